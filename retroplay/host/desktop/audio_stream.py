"""A sound that the window's thread renders while the audio driver's thread reads it."""

from collections.abc import Iterator
from threading import Lock
from time import perf_counter

import numpy as np

from retroplay.platforms.sound.chip import RATE, Samples

_FULL_SCALE = 32767
_FRAME_BYTES = 4


class Stream:
    """Holds the 16-bit stereo samples that have been rendered and not yet read."""

    def __init__(self, blocks: Iterator[Samples]) -> None:
        self._blocks = blocks
        self._pcm = bytearray()
        self._lock = Lock()
        self.complete = False
        """Whether the last block has been rendered."""
        self.started = False
        """Whether a player has been given the stream."""

    def holds(self, seconds: float) -> bool:
        """Whether so much is ready, or else all that there will be."""
        return self.complete or len(self._pcm) >= seconds * RATE * _FRAME_BYTES

    def render(self, seconds: float, until: float) -> None:
        """Render until `seconds` are held or `perf_counter` reaches `until`, but at least twice.

        Most effects are one block. The second step finds their end, so they start at once.
        """
        steps = 0
        while not self.holds(seconds) and (steps < 2 or perf_counter() < until):
            steps += 1
            block = next(self._blocks, None)
            if block is None:
                self.complete = True
                return
            pcm = np.multiply(
                block, _FULL_SCALE, out=np.empty(block.shape, "<i2"), casting="unsafe"
            )
            with self._lock:
                self._pcm += pcm.tobytes()

    def skip(self, seconds: float) -> None:
        self.read(round(seconds * RATE) * _FRAME_BYTES)

    def read(self, size: int) -> bytes:
        """Take `size` bytes, or fewer at the end. If rendering lags, silence makes up the rest."""
        with self._lock:
            pcm = bytes(self._pcm[:size])
            del self._pcm[:size]
            return pcm if self.complete else pcm.ljust(size, b"\0")
