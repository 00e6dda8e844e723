"""Eye's name in Roman capitals, for the head of the panel."""

from functools import lru_cache

import numpy as np

from retroplay.games.eye.view.colours import INKS, shade_of
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.screen import Screen

_E = (
    (0, 0), (18, 0), (18, 7), (17, 7), (14, 3), (8, 3), (8, 10), (11, 10), (13, 7), (14, 7),
    (14, 16), (13, 16), (11, 13), (8, 13), (8, 21), (14, 21), (18, 16), (19, 16), (18, 24),
    (0, 24), (0, 22.6), (3, 21.5), (3, 2.5), (0, 1.4),
)  # fmt: skip
_Y = (
    (0, 0), (11, 0), (11, 1.4), (9, 2.5), (13.4, 10.5), (18, 2.5), (15, 1.4), (15, 0), (24, 0),
    (24, 1.4), (21.5, 2.6), (15, 14), (15, 21.5), (18, 22.6), (18, 24), (7, 24), (7, 22.6),
    (10, 21.5), (10, 14.5), (3, 2.6), (0, 1.4),
)  # fmt: skip
_LETTERS = ((0, _E), (21, _Y), (47, _E))
"""Each letter's left edge and outline, in a design of 66 by 24."""
_SAMPLES = 3


def _cover(width: int, height: int) -> Field:
    """Return the share of each pixel that the letters cover."""
    y = ((np.arange(height * _SAMPLES) + 0.5) * 24 / height / _SAMPLES)[:, None]
    x = (np.arange(width * _SAMPLES) + 0.5) * 66 / width / _SAMPLES
    inside = np.zeros((len(y), len(x)), bool)
    for left, outline in _LETTERS:
        for (x0, y0), (x1, y1) in zip(outline, (*outline[1:], outline[0]), strict=True):
            if y0 != y1:
                crossing = left + x0 + (y - y0) * (x1 - x0) / (y1 - y0)
                inside ^= ((y0 <= y) != (y1 <= y)) & (x < crossing)
    cover: Field = inside.reshape(height, _SAMPLES, width, _SAMPLES).mean(axis=(1, 3))
    return cover


@lru_cache(maxsize=4)
def logo(screen: Screen, width: int, height: int) -> Canvas:
    """Draw the logo. Its bands of colour keep to the cells if its foot is on a cell's."""
    sprite = Canvas(screen, (width, height))
    cover = _cover(width, height)
    down = np.linspace(0, 1, height, endpoint=False)[:, None]
    if screen.shading == "continuous":
        sprite.paint(cover, 0, 0, "yellow", 2 - down * 4)
        sprite.paint(np.where(down > 0.5, cover, 0), 0, 0, "orange", 2.4 - down * 3.6)
        return sprite.finished()
    bands: tuple[Ink, ...] = ("red", "orange", "yellow", "white")
    band = height / len(bands)
    if screen.celled:
        bands = ("red", "yellow", "white")
        band = 8
    up = np.arange(height)[::-1, None]
    for number, ink in enumerate(bands):
        shade = shade_of(screen, INKS.index(ink)) if ink == "red" else 0
        sprite.paint((cover > 0.5) & (up >= number * band), 0, 0, ink, shade, Mark.DETAIL)
    return sprite.finished()
