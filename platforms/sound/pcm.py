"""Models the Pocket PC's sound: 16-bit samples at 44.1 kHz, mixed in software for one speaker.

Not modelled: the speaker, and the lower rates that programs chose to save memory.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Part, Section
from retroplay.platforms.sound.sampler import Timbre, harmonics, sampled
from retroplay.platforms.sound.synth import Signal, Synth, triangle

_FULL_SCALE = 1 << 15
_GAIN = 0.17

_MALLET = Timbre(harmonics({1: 1.0, 2: 0.25}), harmonics({4: 0.5, 10: 0.2}), 0.09)
_TIMBRES: dict[Part, Timbre] = {
    "lead": _MALLET,
    "bass": Timbre(lambda k: 0.9 / k**2, lambda k: 0.5 * np.exp(-k / 3), 0.12),
    "harmony": Timbre(triangle, lambda k: 0.6 * np.exp(-k / 2.5), 0.25),
    "drums": Timbre(harmonics({1: 1.3}), lambda k: 0.4 * triangle(k), 0.01),
    "effect": _MALLET,
}


@dataclass(frozen=True)
class Pcm(MixingChip):
    name: ClassVar[str] = "16-bit PCM"

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        for signal, _ in sampled(section, _TIMBRES, synth):
            yield Channel(signal, _GAIN, _GAIN)

    def _output(self, mix: Signal) -> Signal:
        return ((np.rint(block * _FULL_SCALE) / _FULL_SCALE).astype(np.float32) for block in mix)
