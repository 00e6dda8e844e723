"""The teletext title of a tape whose game gives none: its name in blocks, on a blue band."""

import numpy as np

from retroplay.platforms.drawing.lettering import set_in
from retroplay.platforms.drawing.masks import Mask, stretched
from retroplay.platforms.video.teletext import (
    BLUE,
    COLUMNS,
    CYAN,
    DOUBLE_HEIGHT,
    FLASH,
    MOSAIC,
    NEW_BACKGROUND,
    RED,
    SEPARATED,
    TEXT,
    WHITE,
    YELLOW,
    TeletextPage,
)

_BAND = range(5, 14)
_ROOM = 2 * (COLUMNS - 4)
"""The blocks across a row, less those that its codes take."""
_ALL_BLOCKS = 255


def plain_title(name: str) -> TeletextPage:
    page = TeletextPage()
    for row in _BAND:
        page.write(row, 0, TEXT + BLUE, NEW_BACKGROUND)
    for row in _BAND.start - 1, _BAND.stop:
        page.write(row, 0, MOSAIC + RED, SEPARATED, *[_ALL_BLOCKS] * (COLUMNS - 3))
    blocks = _in_blocks(name.upper())
    if blocks is None:
        page.write(8, 2, DOUBLE_HEIGHT, TEXT + YELLOW, name.center(COLUMNS - 8))
    else:
        above = (3 * len(_BAND) - len(blocks)) // 2
        left = max(COLUMNS - 6 - blocks.shape[1] // 2, 0)
        page.mosaic(_BAND.start, 2, YELLOW, np.pad(blocks, ((above, 0), (left, 0))))
    page.write(17, 14, FLASH, TEXT + WHITE, "Loading")
    page.write(20, 7, TEXT + CYAN, "Leave the tape playing")
    return page


def _in_blocks(name: str) -> Mask | None:
    """The name in the boldest letters that fit, or None if it is too long for any."""
    for font, across in ("heavy", 2), ("heavy", 1), ("regular", 1), ("narrow", 1):
        letters = set_in(name, font)
        if letters.shape[1] * across <= _ROOM:
            return stretched(letters[letters.any(axis=1)], across, 3)
    return None
