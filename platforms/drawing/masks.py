"""Masks, which are boolean arrays that a canvas paints through, and operations on them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.floating[Any]]
"""A number for each pixel, such as a shade or a distance."""


def drawn(rows: str, marks: str = "#") -> Mask:
    """Parse ASCII art, whose rows are separated by white space. Characters in `marks` are true."""
    return np.array([[pixel in marks for pixel in row] for row in rows.split()])


def stretched(mask: Mask, across: int, down: int = 1) -> Mask:
    return mask.repeat(down, axis=0).repeat(across, axis=1)


def shifted(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    x = abs(right)
    y = abs(down)
    padded = np.pad(mask, ((y, y), (x, x)))
    return padded[y - down : y - down + height, x - right : x - right + width]


def grown(mask: Mask, across: int = 1, down: int = 1) -> Mask:
    """Return the mask dilated by some pixels each way, in an array of the same size."""
    height, width = mask.shape
    # Rows shift fastest as one long row. A gap after each stops it from growing into the next.
    result = np.zeros((height, width + across), bool)
    result[:, :width] = mask
    flat = result.ravel()
    for reach, step in (across, 1), (down, width + across):
        source = flat.copy()
        for shift in range(step, step * reach + 1, step):
            flat[shift:] |= source[:-shift]
            flat[:-shift] |= source[shift:]
    return result[:, :width]


def cells_of(mask: Mask) -> Mask:
    """Return every 8x8 cell that a mask touches. The mask must be whole cells each way."""
    # A cell's line is one word.
    lines = np.ascontiguousarray(mask).view(np.uint64).reshape(len(mask) // 8, 8, -1)
    touched: Mask = np.bitwise_or.reduce(lines, axis=1) != 0
    return touched.repeat(8, axis=1).repeat(8, axis=0)


def doubled(mask: Mask) -> Mask:
    """Return the mask at twice the size, with its diagonals smoothed."""
    padded = np.pad(mask, 1)
    above = padded[:-2, 1:-1]
    below = padded[2:, 1:-1]
    left = padded[1:-1, :-2]
    right = padded[1:-1, 2:]
    result = stretched(mask, 2, 2)
    result[::2, ::2] |= above & left & ~right & ~below
    result[::2, 1::2] |= above & right & ~left & ~below
    result[1::2, ::2] |= below & left & ~right & ~above
    result[1::2, 1::2] |= below & right & ~left & ~above
    return result


def angles(y: Field, x: Field) -> Field:
    """Return `arctan2` rounded to 32 bits, because processors disagree on the last digits."""
    result: Field = np.arctan2(y, x, dtype=np.float64).astype(np.float32)
    return result
