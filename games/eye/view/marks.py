"""Draws what is laid over the board: the cursor, a turn's numbered trail, and the tags of a threat.

Where a cell holds two colours, each mark takes whole cells. The cursor has those at a counter's
corners, and tags have those at its sides, so none hides another.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import atan2, hypot, tau

import numpy as np

from retroplay.games.eye.rules import events
from retroplay.games.eye.view.layout import Layout
from retroplay.games.eye.view.pieces import blank, blit_centred, centred
from retroplay.games.eye.view.rosette import Rosette
from retroplay.games.eye.view.wheels import counter_radius
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, drawn, grown
from retroplay.platforms.drawing.screen import Screen

Move = events.Placed | events.Moved | events.Turned | events.Evicted
Point = tuple[int, int]

TRAIL: Ink = "cyan"
LONGEST_TRAIL = 9
"""A badge has room for one digit."""

_CELL_ARROWS = (
    "....#... ....##.. #######. ######## ######## #######. ....##.. ....#...",
    ".#...... ###..... .###..## ..###.## ...##### ....#### ..###### ..######",
)
_CELL_CORNER = "######## ######## ######## ###..... ###..... ###..... ###..... ###....."


@lru_cache(maxsize=32)
def _cell(screen: Screen, art: str, quarter_turns: int, ink: Ink) -> Canvas:
    sprite = Canvas(screen, (8, 8))
    sprite.fill(sprite.rect, "black", mark=Mark.POINTER)
    sprite.paint(np.rot90(drawn(art), -quarter_turns), 0, 0, ink, mark=Mark.POINTER)
    return sprite.finished()


@lru_cache(maxsize=40)
def _frame(rosette: Rosette, square: int, ink: Ink) -> Canvas:
    screen = rosette.screen
    margin = 4
    mask = np.pad(rosette.patches[square].mask, margin)
    sprite = Canvas(screen, mask.shape[::-1])
    frame = grown(mask, 1 if screen.wide else 2 * screen.dot, 2) & grown(~mask, screen.dot, 1)
    sprite.paint(grown(frame, screen.dot, 1), 0, 0, "black")
    sprite.paint(frame, 0, 0, ink, mark=Mark.TEXT)
    return sprite.finished()


def draw_frame(canvas: Canvas, layout: Layout, square: int, ink: Ink = "white") -> None:
    """Draw a thick frame round a square, or four corners where cells hold two colours."""
    if canvas.screen.two_colour_cells:
        x, y = layout.centre(square)
        for turns, (right, down) in enumerate(((-8, -8), (8, -8), (8, 8), (-8, 8))):
            blit_centred(
                canvas, _cell(canvas.screen, _CELL_CORNER, turns, ink), (x + right, y + down)
            )
    else:
        patch = layout.rosette.patches[square]
        x = layout.board.x + patch.x - 4
        y = layout.board.y + patch.y - 4
        canvas.blit(_frame(layout.rosette, square, ink), x, y)


@lru_cache(maxsize=24)
def _badge(screen: Screen, text: str, ink: Ink) -> Canvas:
    sprite, right, down = blank(screen, 7)
    glyph = screen.lettering(text, "bold")[:7]
    if screen.two_colour_cells:
        plate = centred(sprite, np.ones((8, 8), bool))
        glyph = np.pad(glyph, ((1, 0), (0, 0)))
    elif screen.wide or not text.isdigit():
        plate = centred(
            sprite, np.ones((9, glyph.shape[1] + (2 if screen.wide else 4 * screen.dot)), bool)
        )
    else:
        plate = np.hypot(right, down) < 5.7
    sprite.paint(grown(plate, screen.dot, 1), 0, 0, "black")
    sprite.paint(plate, 0, 0, ink, mark=Mark.TEXT)
    sprite.paint(centred(sprite, glyph), 0, 0, "black", mark=Mark.TEXT)
    return sprite.finished()


def _beside(layout: Layout, square: int, side: int) -> Point:
    """Return the middle of a tag to the left (-1) or right (1) of a square's counter."""
    screen = layout.rosette.screen
    (x, y) = layout.centre(square)
    if screen.two_colour_cells:
        return x + 8 * side, y
    reach = counter_radius(layout.rosette) + 3
    return x + side * screen.across(reach + 1.5 * screen.wide), y - round(reach) + 1


def draw_threat(canvas: Canvas, layout: Layout, squares: Collection[int]) -> None:
    for square in squares:
        blit_centred(canvas, _badge(canvas.screen, "!", "yellow"), _beside(layout, square, 1))


@lru_cache(maxsize=24)
def _arrow(screen: Screen, across: int, down_by: int, short_by: float, dashed: bool) -> Canvas:
    """Draw an arrow of (`across`, `down_by`), with its middle at the sprite's."""
    width = abs(across) + 2 * screen.across(7)
    height = abs(down_by) + 14
    sprite = Canvas(screen, (width, height))
    right, down = screen.offsets(width, height, (width - across) / 2, (height - down_by) / 2)
    run = across * screen.aspect
    length = hypot(run, down_by)
    along = (right * run + down * down_by) / length
    aside = np.abs(right * down_by - down * run) / length
    tip = length - short_by
    arrow: Mask = (along > 0) & (along < tip - 4) & (aside < 1.5) & ~(dashed & (along % 9 > 5))
    arrow |= (along > tip - 7) & (aside < (tip - along) * 0.7)
    sprite.paint(grown(arrow, screen.dot, 1), 0, 0, "black")
    sprite.paint(arrow, 0, 0, TRAIL, mark=Mark.DETAIL)
    return sprite.finished()


def _draw_arrow(canvas: Canvas, layout: Layout, move: events.Moved | events.Evicted) -> None:
    screen = canvas.screen
    (x, y) = layout.centre(move.source)
    (to_x, to_y) = layout.centre(move.target)
    evicted = isinstance(move, events.Evicted)
    if not screen.two_colour_cells:
        sprite = _arrow(screen, to_x - x, to_y - y, counter_radius(layout.rosette) + 2, evicted)
        blit_centred(canvas, sprite, ((x + to_x) // 2, (y + to_y) // 2))
        return
    way = round(atan2(to_y - y, to_x - x) / tau * 8) % 8
    parts = max(round(hypot(to_x - x, to_y - y) / 20), 2) if evicted else 2
    for part in range(1, parts):
        place = [
            (start + (end - start) * part // parts) // 8 * 8 + 4
            for start, end in ((x, to_x), (y, to_y))
        ]
        blit_centred(
            canvas, _cell(screen, _CELL_ARROWS[way % 2], way // 2, TRAIL), (place[0], place[1])
        )


def draw_arrows(canvas: Canvas, layout: Layout, trail: Sequence[Move]) -> None:
    """Draw a trail's arrows, which lie under the counters. An eviction's arrow is broken."""
    for move in trail:
        if isinstance(move, events.Moved | events.Evicted):
            _draw_arrow(canvas, layout, move)


def draw_numbers(
    canvas: Canvas, layout: Layout, trail: Sequence[Move], covered: Collection[int]
) -> None:
    """Number a trail's moves where each began, or beside the square if that is `covered`."""
    screen = canvas.screen
    taken = set()
    step_across = 8 if screen.two_colour_cells else screen.across(12)
    for number, move in enumerate(trail, 1):
        if isinstance(move, events.Turned):
            button = layout.buttons[move.step]
            way = 1 if move.step.endswith(" acw") else -1
            x = (button.right if way > 0 else button.x) + way * (step_across + 1) // 2
            y = 4 if screen.two_colour_cells else 6
            y = button.y + y if move.step.startswith("a") else button.bottom - y
        else:
            square = move.square if isinstance(move, events.Placed) else move.source
            way = -1
            x, y = _beside(layout, square, way) if square in covered else layout.centre(square)
        while (x, y) in taken:
            x += way * step_across
        taken.add((x, y))
        blit_centred(canvas, _badge(screen, str(number), TRAIL), (x, y))
