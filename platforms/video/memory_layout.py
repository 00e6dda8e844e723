"""The interface of a video memory layout, which converts between pixels and a machine's bytes."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.int32]
"""What a canvas holds: each pixel is a pen in the low 24 bits, then a weight and marks."""

Memory = NDArray[np.uint8]
Pens = NDArray[np.uint8] | NDArray[np.uint16] | NDArray[np.uint32]
"""What video memory says of each pixel: a palette register, a colour number or a packed colour."""

CLEAR = -1
"""A transparent pixel of a sprite."""
PEN_BITS = 0xFFFFFF
WEIGHT_SHIFT = 24
WIDE = 1 << 26
"""The pixel is half of one that was drawn in multicolour."""
BACKGROUND = 1 << 27
"""The pixel has its line's background colour."""
BORDER = 1 << 28
"""The pixel has its line's border colour."""
FLASH = 1 << 29
BACKDROP = 1 << 30
"""The pixel has the background colour of every line that marks none of its own."""


def widened(pixels: Pixels) -> Pixels:
    """A multicolour picture in pixels half as wide. Those that are clear stay so."""
    return (pixels | WIDE).repeat(2, axis=1)


def marked_lines(pixels: Pixels, marks: Pixels, mark: int) -> tuple[NDArray[np.intp], Pixels]:
    """The lines that hold a mark, and the pen that has it. `marks` is all of each line's marks."""
    lines = np.flatnonzero(marks & mark)
    return lines, pixels[lines, (pixels[lines] & mark).argmax(axis=1)] & PEN_BITS


class MemoryLayout(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    def encode(self, pixels: Pixels) -> Memory:
        """Video memory that shows `pixels` as closely as the hardware allows."""

    def decode(self, memory: Memory, flashed: bool = False) -> Pens:
        """The pen of every pixel, in the first or the second phase of flashing."""
