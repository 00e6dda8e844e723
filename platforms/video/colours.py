"""The colours that a machine can show, by their hardware numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.masks import Field

Numbers = NDArray[np.integer[Any]]

_OPAQUE = np.uint32(255 << 24)
_EYE_WEIGHTS = np.sqrt([3.0, 4.0, 2.0])


def nearest(wanted: Field, among: NDArray[Any]) -> Numbers:
    """For each colour on the last axis of `wanted`, the row of `among` that looks most like it."""
    choices = among * _EYE_WEIGHTS
    # With the choices along the last axis, this is four times quicker under WebAssembly.
    distance = np.einsum("...c,ck->...k", wanted * _EYE_WEIGHTS, -2 * choices.T.copy())
    distance += (choices**2).sum(axis=1)
    rows: Numbers = distance.argmin(axis=-1)
    return rows


def _packed(red: Numbers, green: Numbers, blue: Numbers) -> NDArray[np.uint32]:
    return (red | green << 8 | blue << 16 | _OPAQUE).astype("<u4")


@dataclass(frozen=True)
class ColourList:
    """The colours of a machine that has a few hundred at most, computed from their numbers."""

    count: int
    rgb_of: Callable[[int], tuple[int, ...]]

    @cached_property
    def rgb(self) -> NDArray[np.uint8]:
        return np.array([self.rgb_of(number) for number in range(self.count)], np.uint8)

    @cached_property
    def _rgba(self) -> NDArray[np.uint32]:
        return _packed(*self.rgb.astype(np.uint32).T)

    @cached_property
    def _by_12_bits(self) -> Numbers:
        return nearest(np.indices((16, 16, 16)).reshape(3, -1).T * 17.0, self.rgb)

    def rgba(self, numbers: Numbers) -> NDArray[np.uint32]:
        """The colours as 32-bit words whose bytes are red, green, blue and alpha."""
        packed: NDArray[np.uint32] = self._rgba.take(numbers, mode="clip")
        return packed

    def quantised(self, rgb: Field, threshold: Field | float) -> Numbers:
        """The number of each colour, with `threshold` (0 to 1) deciding between neighbours."""
        levels = (rgb / 17 + np.expand_dims(threshold, -1)).clip(0, 15).astype(np.intp)
        twelve_bits = levels[..., 0] << 8 | levels[..., 1] << 4 | levels[..., 2]
        numbers: Numbers = self._by_12_bits.take(twelve_bits)
        return numbers


@dataclass(frozen=True)
class DirectColour:
    """The colours of a true-colour screen. A number packs red, green and blue, with blue lowest."""

    bits: tuple[int, int, int]

    @property
    def count(self) -> int:
        return 1 << sum(self.bits)

    @cached_property
    def _rgba(self) -> NDArray[np.uint32]:
        return self._computed(np.arange(self.count, dtype=np.uint32))

    def _computed(self, numbers: Numbers) -> NDArray[np.uint32]:
        _, green, blue = self.bits
        tops = [(1 << bits) - 1 for bits in self.bits]
        shifts = (green + blue, blue, 0)
        fields = zip(shifts, tops, strict=True)
        channels = [(numbers >> shift & top) * 255 // top for shift, top in fields]
        return _packed(*channels)

    def rgba(self, numbers: Numbers) -> NDArray[np.uint32]:
        if self.bits == (8, 8, 8):
            packed: NDArray[np.uint32] = numbers.astype("<u4").byteswap() >> 8 | _OPAQUE
        else:
            packed = self._rgba.take(numbers, mode="clip")
        return packed

    def quantised(self, rgb: Field, threshold: Field | float) -> Numbers:
        numbers: Numbers = np.zeros((), np.int32)
        for channel, bits in enumerate(self.bits):
            top = (1 << bits) - 1
            level = rgb[..., channel] * np.float64(top / 255) + threshold
            numbers = numbers << bits | level.clip(0, top).astype(np.int32)
        return numbers


Colours = ColourList | DirectColour
