"""3Dris's emblem for the shared pages: a stack of three cubes."""

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import grown
from retroplay.platforms.drawing.rect import Rect

_CUBES: tuple[tuple[int, int, Ink], ...] = ((-1, 1, "cyan"), (1, 1, "green"), (0, -1, "red"))
_HALF_WIDTH = 0.87
_SLOPE = 0.577


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    screen = canvas.screen
    at = (rect.x, rect.y)
    x, y = screen.offsets(rect.width, rect.height, rect.width / 2, rect.height / 2)
    rows, columns = np.indices(x.shape)
    # Stippled cubes have no shades to tell them apart, so they stand clear of each other.
    stippled = screen.shading == "flat"
    rise = 1.02 if stippled else 0.75
    edge = min(rect.height / (2.1 + 2 * rise), rect.width * screen.aspect / 3.7)
    darker = -1 if screen.shading == "ramp" else 0  # No register holds the lighter shades.
    for right, down, ink in _CUBES:
        across = x / edge - right * (_HALF_WIDTH + 0.04)
        below = y / edge - down * rise
        cube = (abs(across) < _HALF_WIDTH) & (abs(below) < 1 - abs(across) * _SLOPE)
        top = cube & (below < -abs(across) * _SLOPE)
        canvas.paint(grown(cube, screen.dot), *at, "black")
        if stippled:
            stipple = np.where(across < 0, (rows + columns) % 2, rows % 2 + columns % 2) == 0
            canvas.paint(top | cube & stipple, *at, ink, mark=Mark.DETAIL)
        else:
            lit: Ink = "blue" if ink == "cyan" else ink
            for face, shade in ((cube, -1), (cube & (across < 0), 0), (top, 1)):
                canvas.paint(face, *at, lit, shade + darker, Mark.DETAIL)
