"""Draws the pit in a screen's most colourful mode, where it has two."""

from collections.abc import Iterator
from contextlib import contextmanager

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


def narrowed(screen: Screen, x: int) -> int:
    """One of a screen's columns of pixels, as a column of `screen.multicolour`."""
    return x * screen.multicolour.width // screen.width


@contextmanager
def in_multicolour(canvas: Canvas, room: Rect) -> Iterator[tuple[Canvas, Rect]]:
    """Give the canvas to draw on and the room there, and then show what was drawn in `room`."""
    screen = canvas.screen
    if screen.multicolour is screen:
        yield canvas, room
        return
    picture = Canvas(screen.multicolour)
    yield picture, room._replace(x=narrowed(screen, room.x), width=narrowed(screen, room.width))
    canvas.blit(picture, room.x, room.y, None if room == screen.rect else room)
