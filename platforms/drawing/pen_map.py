"""Maps pictures' pens to registers, on screens that share their registers out for each frame."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.video.memory_layout import Pixels

Allocation = tuple[Pixels, tuple[int, ...]]
"""An array of registers, and the colour number that each register holds."""


class _Mapped(NamedTuple):
    pens: NDArray[np.uint16]
    counts: NDArray[np.intp]
    table: Pixels | None
    registers: Pixels


class PenMap:
    """Counts and maps only the pixels that differ from the last picture's: usually few."""

    def __init__(self, pixel_count: int, pen_count: int) -> None:
        pens = np.zeros(pixel_count, np.uint16)
        counts = np.bincount(pens, minlength=pen_count)
        self._last = _Mapped(pens, counts, None, pens.astype(np.int32))

    def __call__(
        self, pixels: Pixels, allocate: Callable[[tuple[int, ...]], Allocation]
    ) -> Allocation:
        """Return each pixel's register, and the registers' colours.

        `allocate` is given the pens that the picture uses, and returns each pen's register and
        those colours.
        """
        pens = pixels.astype(np.uint16).ravel()  # the cast drops each pixel's marks
        last = self._last
        changed = np.flatnonzero(pens != last.pens)
        new = pens.take(changed)
        old = last.pens.take(changed)
        size = len(last.counts)
        counts = last.counts + np.bincount(new, minlength=size) - np.bincount(old, minlength=size)
        table, colours = allocate(tuple(np.flatnonzero(counts).tolist()))
        if table is last.table:
            registers = last.registers.copy()
            registers[changed] = table.take(new)
        else:
            registers = table.take(pens, mode="clip")
        # Replaced whole, since threads may share a palette.
        self._last = _Mapped(pens, counts, table, registers)
        return registers.reshape(pixels.shape), colours
