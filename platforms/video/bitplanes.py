"""The Atari ST's layout: each 16 pixels are one big-endian word from each plane in turn.

Eight pixels are handled at once, as the bytes of a 64-bit number, because numpy's `packbits` and
`unpackbits` are slow in a browser.
"""

from dataclasses import dataclass

import numpy as np

from retroplay.platforms.video.memory_layout import Memory, Pixels

_LOW_BITS = 0x0101010101010101
_GATHER = 0x8040201008040201
"""Multiplying by this gathers eight bytes' low bits in the top byte, the first pixel highest."""
_SPREAD = np.unpackbits(np.arange(256, dtype=np.uint8)).view("<u8")
"""For each byte of a plane, its eight bits as eight bytes."""


@dataclass(frozen=True)
class BitplaneLayout:
    width: int
    height: int
    planes: int

    def encode(self, pixels: Pixels) -> Memory:
        eights = pixels.astype(np.uint8).ravel().view("<u8")
        planes = [((eights >> plane & _LOW_BITS) * _GATHER >> 56) for plane in range(self.planes)]
        words = [plane.astype(np.uint8).view(np.uint16) for plane in planes]
        return np.stack(words, axis=1).view(np.uint8).ravel()

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        words = memory.view(np.uint16).reshape(-1, self.planes)
        planes = np.ascontiguousarray(words.T).view(np.uint8)
        eights = _SPREAD.take(planes[0], mode="wrap")
        for plane in range(1, self.planes):
            eights |= (_SPREAD << plane).take(planes[plane], mode="wrap")
        pens: Memory = eights.view(np.uint8).reshape(self.height, self.width)
        return pens
