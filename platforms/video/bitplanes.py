"""The Atari ST's layout: each 16 pixels are one big-endian word from each plane in turn."""

from dataclasses import dataclass

import numpy as np

from retroplay.platforms.video.memory_layout import Memory, Pixels


@dataclass(frozen=True)
class BitplaneLayout:
    width: int
    height: int
    planes: int

    def encode(self, pixels: Pixels) -> Memory:
        pens = pixels.astype(np.uint8)
        words = [np.packbits(pens & 1 << plane).view(np.uint16) for plane in range(self.planes)]
        return np.stack(words, axis=1).view(np.uint8).ravel()

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        planes = np.ascontiguousarray(memory.view(np.uint16).reshape(-1, self.planes).T).view(np.uint8)
        pens = np.unpackbits(planes[-1])
        for plane in planes[-2::-1]:
            pens += pens
            pens += np.unpackbits(plane)
        return pens.reshape(self.height, self.width)
