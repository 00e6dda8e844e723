"""Helps to fit a picture to a screen whose cells can each hold only a few colours."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.video.memory_layout import WEIGHT_SHIFT, Memory, Pixels

WEIGHTS = np.array([1, 4, 64, 4096])
"""What a pixel of each weight counts for, when a cell has too many colours."""
_EQUAL = np.ones(4, np.int64)


class CellEncoder:
    """Encodes only the cells that differ from the last picture's, which are nearly always few.

    `encode` is given a row of pixels for each cell, and returns a row of bytes for each.
    """

    def __init__(self, cell_width: int, encode: Callable[[Pixels], Memory]) -> None:
        self._cell_width = cell_width
        self._encode = encode
        self._last: tuple[Pixels, Memory] | None = None

    def __call__(self, pixels: Pixels) -> Memory:
        width = self._cell_width
        last = self._last
        if last is None:
            encoded = self._encode(self._tiled(pixels).reshape(-1, 8 * width))
        else:
            encoded = last[1].copy()
            by_line = (pixels != last[0]).view(f"u{width}").reshape(len(pixels) // 8, 8, -1)
            changed = np.flatnonzero(np.bitwise_or.reduce(by_line, axis=1))
            if len(changed):
                cells = self._tiled(pixels)[np.divmod(changed, by_line.shape[2])]
                encoded[changed] = self._encode(cells.reshape(-1, 8 * width))
        self._last = pixels.copy(), encoded  # Replaced whole, since threads may share a layout.
        return encoded

    def _tiled(self, pixels: Pixels) -> Pixels:
        return pixels.reshape(len(pixels) // 8, 8, -1, self._cell_width).swapaxes(1, 2)


class ColourCounts:
    """Counts the colours in each cell of a 16-colour picture, to decide which ones a cell keeps."""

    def __init__(self, cells: Pixels) -> None:
        kinds = (cells | cells >> WEIGHT_SHIFT - 4) & 63
        self._slots = kinds + np.arange(0, len(cells) * 64, 64)[:, None]
        self.counts = np.bincount(self._slots.ravel(), minlength=len(cells) * 64).reshape(-1, 4, 16)
        """The number of pixels, by cell, weight and colour."""

    def pixels(self) -> NDArray[np.int64]:
        """The number of pixels, by cell and colour."""
        total: NDArray[np.int64] = _EQUAL @ self.counts
        return total

    def weighted(self) -> NDArray[np.int64]:
        """The number of pixels by cell and colour, where text and the like count for more."""
        total: NDArray[np.int64] = WEIGHTS @ self.counts
        return total

    def looked_up(self, table: Memory) -> Memory:
        """For each pixel, its entry in a table by cell, weight and colour."""
        return table.take(self._slots, mode="clip")
