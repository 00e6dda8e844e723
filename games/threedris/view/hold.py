"""The ring that closes round a press as it becomes a hold."""

from functools import lru_cache
from math import pi
from typing import NamedTuple

import numpy as np

from retroplay.games.threedris.view.colours import aid_colour
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import angles, grown
from retroplay.platforms.drawing.screen import Screen

_RADIUS = 20
"""In lines. It is wide enough to be seen round a fingertip."""
_STEPS = 12


class Hold(NamedTuple):
    x: int
    y: int
    share: float
    """From 0 when pressed to 1 when the piece accelerates."""


def draw_hold(canvas: Canvas, hold: Hold) -> None:
    ring = _ring(canvas.screen, int(hold.share * _STEPS))
    canvas.blit(ring, hold.x - ring.width // 2, hold.y - ring.height // 2)


@lru_cache(maxsize=_STEPS + 1)
def _ring(screen: Screen, steps: int) -> Canvas:
    width = 2 * screen.across(_RADIUS + 3)
    height = 2 * (_RADIUS + 3)
    right, down = screen.offsets(width, height, width // 2, height // 2)
    inside = _RADIUS - np.sqrt(right**2 + down**2)
    track = (inside >= 0) & (inside < 5)
    sprite = Canvas(screen, (width, height))
    sprite.paint(grown(track, screen.dot), 0, 0, "black")
    sprite.paint(track & (inside < 1.5), 0, 0, "white", mark=Mark.POINTER)
    swept = pi - angles(right, down) <= 2 * pi * steps / _STEPS
    sprite.paint(track & swept, 0, 0, aid_colour(screen), mark=Mark.POINTER)
    return sprite
