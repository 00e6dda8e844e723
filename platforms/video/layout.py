"""What every video memory layout promises, and the arithmetic that several share."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.int32]
"""What a canvas holds: for each pixel a pen in the low 24 bits, then a weight and a flash bit."""

Memory = NDArray[np.uint8]
Pens = NDArray[np.uint8] | NDArray[np.uint16] | NDArray[np.uint32]
"""What video memory says of each pixel: a palette register, a colour number or a packed colour."""

PEN_BITS = 0xFFFFFF
WEIGHT_SHIFT = 24
FLASH = 1 << 26

_CLAIMS = np.array([1, 4, 64, 4096])


class Layout(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def encode(self, pixels: Pixels) -> Memory:
        """Memory that comes as near to `pixels` as the hardware allows."""

    def decode(self, memory: Memory, flashed: bool = False) -> Pens:
        """Height by width pens, in the first or the second phase of flashing."""


def in_cells(picture: NDArray[np.int32], cell_width: int, cell_height: int = 8) -> NDArray[np.int32]:
    """A row for each cell, in reading order, of its pixels in reading order."""
    height, width = picture.shape
    tiled = picture.reshape(height // cell_height, cell_height, width // cell_width, cell_width)
    return tiled.swapaxes(1, 2).reshape(-1, cell_width * cell_height)


class Census:
    """Who is in each cell of a 16-colour picture, for screens that must drop some of a cell's colours."""

    def __init__(self, cells: Pixels) -> None:
        kinds = cells & 15 | cells >> WEIGHT_SHIFT - 4 & 0x30
        self._slots = kinds + np.arange(len(cells))[:, None] * 64
        self.counts = np.bincount(self._slots.ravel(), minlength=len(cells) * 64).reshape(-1, 4, 16)
        """Pixels by cell, weight and colour."""

    def pixels(self) -> NDArray[np.int64]:
        """Pixels by cell and colour."""
        total: NDArray[np.int64] = np.einsum("cwk->ck", self.counts)
        return total

    def claims(self) -> NDArray[np.int64]:
        """By cell and colour, with heavy pixels counting for more."""
        total: NDArray[np.int64] = np.einsum("cwk,w->ck", self.counts, _CLAIMS)
        return total

    def looked_up(self, table: Memory) -> Memory:
        """For each pixel, its entry in a table by cell, weight and colour."""
        return np.broadcast_to(table, self.counts.shape).take(self._slots)
