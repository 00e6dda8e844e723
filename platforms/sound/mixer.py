"""Mixes a chip's channels into stereo samples, one block at a time."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import ClassVar, NamedTuple

import numpy as np

from retroplay.platforms.sound.chip import RATE, Blocks, Chip, clip
from retroplay.platforms.sound.driver import tick_count, within
from retroplay.platforms.sound.notes import Section, Sound
from retroplay.platforms.sound.synth import Signal, Synth


class Channel(NamedTuple):
    """A signal, and its gain on each side."""

    signal: Signal
    left: float = 1
    right: float = 1


class MixingChip(Chip):
    """A chip whose output is the sum of its channels."""

    rate: ClassVar[float] = RATE

    @property
    def range_hz(self) -> tuple[float, float]:
        """The lowest and highest tones that the chip can play."""
        return 0, inf

    @abstractmethod
    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        """Set up the chip's channels to play one section, each when it is asked for."""

    def _output(self, mix: Signal) -> Signal:
        """Turn a mix, whose blocks have a row for each side, into the chip's output at `RATE`."""
        return mix

    def blocks(self, sound: Sound) -> Blocks:
        """Render each section, and meanwhile set up the next, a channel with each block."""
        sound = within(sound, *self.range_hz)
        synths = [Synth(tick_count(section), self.rate) for section in sound.sections]
        setups = [self._channels(*each) for each in zip(sound.sections, synths, strict=True)]
        ready: list[Channel] = []
        for synth, setup, following in zip(synths, setups, [*setups[1:], iter(())], strict=True):
            mix = _mixed([*ready, *setup], synth)
            ready = []
            for number, (left, right) in enumerate(self._output(mix), 1):
                yield clip(left, right, first=number == 1, last=number == synth.block_count)
                ready += islice(following, 1)


def _mixed(channels: list[Channel], synth: Synth) -> Signal:
    for silence in synth.silence():
        mix = np.stack([silence, silence])
        for signal, left, right in channels:
            block = next(signal)
            mix[0] += block * np.float32(left)
            mix[1] += block * np.float32(right)
        yield mix
