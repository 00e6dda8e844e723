"""Screen memory of the BBC Micro and the Amstrad CPC, whose bytes interleave their pixels' bits."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from retroplay.platforms.video.memory_layout import FLASH, Memory, Pixels

_LINE_BYTES = 80


@dataclass(frozen=True)
class _InterleavedLayout:
    height: int
    pen_bits: tuple[int, ...]
    """The bits that give a byte's leftmost pen, lowest first. Each next pixel is a bit lower."""

    @property
    def width(self) -> int:
        return _LINE_BYTES * self._per_byte

    @property
    def _per_byte(self) -> int:
        return 8 // len(self.pen_bits)

    @cached_property
    def _pens_of_byte(self) -> Memory:
        bits = np.array(self.pen_bits) - np.arange(self._per_byte)[:, None]
        set_bits = np.arange(256)[:, None, None] >> bits & 1
        pens: Memory = (set_bits << np.arange(len(self.pen_bits))).sum(axis=2).astype(np.uint8)
        return pens

    @cached_property
    def _bits_of_pair(self) -> Memory:
        """The bits that a byte's first two pens set, by the first plus 256 times the second."""
        pens = np.arange(256, dtype=np.uint8)
        bits = np.zeros(256, np.uint8)
        for place, bit in enumerate(self.pen_bits):
            bits |= (pens >> place & 1) << bit
        return (bits | bits[:, None] >> 1).astype(np.uint8).ravel()

    def _packed(self, pens: Memory) -> Memory:
        """Pack rows of pens into rows of bytes."""
        pairs = self._bits_of_pair.take(pens.view("<u2"), mode="clip")
        pairs = pairs.reshape(self.height, _LINE_BYTES, -1)
        packed = pairs[..., 0]
        for later in range(1, self._per_byte // 2):
            packed = packed | pairs[..., later] >> np.uint8(2 * later)
        return packed

    def _unpacked(self, lines: Memory) -> Memory:
        return self._pens_of_byte.take(lines, axis=0, mode="clip").reshape(self.height, self.width)


@dataclass(frozen=True)
class BbcLayout(_InterleavedLayout):
    """20K in rows of eight lines, by default in MODE 2. Pens 8 to 15 flash to their complements."""

    height: int = 256
    pen_bits: tuple[int, ...] = (1, 3, 5, 7)

    def encode(self, pixels: Pixels) -> Memory:
        pens = pixels.astype(np.uint8)
        if pixels.max() >= FLASH:
            pens[pixels >= FLASH] |= 8
        return self._packed(pens).reshape(-1, 8, _LINE_BYTES).swapaxes(1, 2).flatten()

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        pens = self._unpacked(memory.reshape(-1, _LINE_BYTES, 8).swapaxes(1, 2))
        return pens ^ (pens >> 3) * np.uint8(7) if flashed else pens


@dataclass(frozen=True)
class CpcLayout(_InterleavedLayout):
    """The CPC's screen: 16K in eight blocks, each holding every eighth line."""

    def _lines(self, memory: Memory) -> Memory:
        """Return a view of the memory, indexed by character row, line within that row, and byte."""
        blocks = memory.reshape(8, -1)[:, : self.height // 8 * _LINE_BYTES]
        return blocks.reshape(8, -1, _LINE_BYTES).swapaxes(0, 1)

    def encode(self, pixels: Pixels) -> Memory:
        memory = np.zeros(0x4000, np.uint8)
        self._lines(memory)[:] = self._packed(pixels.astype(np.uint8)).reshape(-1, 8, _LINE_BYTES)
        return memory

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        return self._unpacked(self._lines(memory))


CPC_MODE_0 = CpcLayout(200, (7, 3, 5, 1))
CPC_MODE_1 = CpcLayout(200, (7, 3))
