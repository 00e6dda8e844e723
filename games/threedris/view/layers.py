"""What marks a layer of the pit: its ink, its number, and what is engraved on its cubes' tops."""

from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.drawing.masks import Mask, stretched

INKS: tuple[Ink, ...] = ("red", "green", "blue")

_DOT_RADIUS = 0.22
_NUMBERED_DOT_RADIUS = 0.42
"""As shares of a top's side."""


def ink_of(z: int) -> Ink:
    return INKS[z % len(INKS)]


@lru_cache(maxsize=64)
def numeral(number: int, dot: int) -> Mask:
    """A layer's number, five lines high and narrow enough for one colour cell."""
    glyphs = [lettering(digit, "small", "square")[:5] for digit in str(number)]
    if number >= 10:
        stroke = np.ones((5, 1), bool)
        glyphs = [stroke, stroke if number == 11 else glyphs[1]]
    spaced = np.hstack([np.pad(glyph, ((0, 0), (1, 0))) for glyph in glyphs])
    return stretched(spaced[:, 1:], dot)


@lru_cache(maxsize=512)
def engraving(width: int, height: int, dotted: bool, number: int, dot: int) -> Mask:
    """The black in the middle of a top: the manual's dot, and the column's height."""
    mask = np.zeros((height, width), bool)
    if dotted:
        across = ((np.arange(width) + 0.5) / width - 0.5) ** 2
        down = ((np.arange(height) + 0.5) / height - 0.5) ** 2
        radius = _NUMBERED_DOT_RADIUS if number else max(_DOT_RADIUS, 1.2 / min(width, height))
        mask |= down[:, None] + across < radius**2
    if number:
        _engrave_number(mask, numeral(number, dot), dotted)
    return mask


def _engrave_number(mask: Mask, digits: Mask, dotted: bool) -> None:
    """Cut a number into the middle of a top. On a dot, it is left standing in the black."""
    height, width = mask.shape
    if height >= 20 and width >= 3 * digits.shape[1]:
        digits = stretched(digits, 2, 2)
    patch = np.pad(digits, 1) ^ dotted
    spare_rows = max(len(patch) - height + 1, 0) // 2
    spare_columns = max(patch.shape[1] - width + 1, 0) // 2
    patch = patch[spare_rows:, spare_columns:][:height, :width]
    top = (height - len(patch)) // 2
    left = (width - patch.shape[1]) // 2
    mask[top : top + len(patch), left : left + patch.shape[1]] = patch


@lru_cache(maxsize=256)
def pattern_of(ink: Ink, width: int, height: int) -> Mask:
    """A colour-blind mark: level bars for red, upright bars for green and a cross for blue."""
    rows, columns = np.indices((height, width))
    from_top = np.minimum(rows, rows[::-1])
    from_side = np.minimum(columns, columns[:, ::-1])
    down = max(height // 6, 1)
    across = max(width // 6, 1)
    pattern: Mask
    if ink == "red":
        bars = (from_top >= down) & (from_top < down + max(height // 10, 1))
        pattern = bars & (from_side >= across)
    elif ink == "green":
        bars = (from_side >= across) & (from_side < across + max(width // 10, 1))
        pattern = bars & (from_top >= down)
    else:
        slant = abs((from_top + 0.5) / height - (from_side + 0.5) / width)
        pattern = (slant <= max(0.55 / min(width, height), 0.05)) & (from_top >= 1)
        pattern &= from_top < height * 0.36
    return pattern
