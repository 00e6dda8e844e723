"""The interface of a sound chip. Nothing after the chip is modelled: no amplifier or speaker."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.notes import Sound

RATE = 44100
BLOCK_FRAMES = 5292  # 0.12 s
_EDGE_FRAMES = 88  # 2 ms

Samples = NDArray[np.float32]  # frames x 2 (left, right), within -1..1
Mono = NDArray[np.float32]
Blocks = Iterator[Samples]
"""A sound in pieces of at most `BLOCK_FRAMES`, each made when it is asked for."""


class Chip(ABC):
    """Renders sounds to samples. Each is a frozen dataclass, so that it can key a cache."""

    has_spare_voices: ClassVar[bool] = True
    """Whether two voices of music leave one for the effects, so that play can have music."""

    @property
    @abstractmethod
    def name(self) -> str: ...

    @abstractmethod
    def blocks(self, sound: Sound) -> Blocks:
        """Render a sound block by block, each in a few milliseconds."""

    def render(self, sound: Sound) -> Samples:
        """Render a whole sound at once. A tune takes longer than a frame, so hosts use `blocks`."""
        return np.concatenate(list(self.blocks(sound)))


def clip(left: Mono, right: Mono | None = None, first: bool = True, last: bool = True) -> Samples:
    """Join the channels. A sound fades in and out at its ends, so that it loops with no click."""
    samples = np.empty((len(left), 2), np.float32)
    samples[:, 0] = left
    samples[:, 1] = left if right is None else right
    edge = min(_EDGE_FRAMES, len(left) // 2)
    fade = np.linspace(0, 1, edge, dtype=np.float32)[:, None]
    if first:
        samples[:edge] *= fade
    if last:
        samples[len(left) - edge :] *= fade[::-1]
    return np.clip(samples, -1, 1, out=samples)
