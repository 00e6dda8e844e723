"""Models the BBC Micro's SN76489: three square waves and noise, with volume in steps of 2 dB.

Not modelled: periodic noise, noise clocked by the third tone, and the sag of the real output.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import tee
from typing import ClassVar

import numpy as np

from retroplay.platforms.sound.driver import divided, share, stepped, tracks
from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Section
from retroplay.platforms.sound.synth import NOISE_STEPS_PER_CYCLE, Synth, one_bit_noise, square

_TONE_DIVIDER = 32
_LONGEST_PERIOD = 1023
_NOISE_DIVIDERS = np.array([2048, 1024, 512])
_LEVELS = np.append(0, 10 ** (np.arange(-28, 1, 2) / 20))
_GAIN = 0.15


@dataclass(frozen=True)
class Sn76489(MixingChip):
    clock_hz: float
    name: ClassVar[str] = "SN76489"

    @property
    def range_hz(self) -> tuple[float, float]:
        return self.clock_hz / _TONE_DIVIDER / _LONGEST_PERIOD, np.inf

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        wanted, noisy = tee(tracks(section))
        base_hz = self.clock_hz / _TONE_DIVIDER
        for track in share((track.muted(track.noise) for track in wanted), 3):
            hz = divided(base_hz, track.hz, _LONGEST_PERIOD)
            yield Channel(synth.tone(square, hz, _GAIN * stepped(track.level, _LEVELS)))
        for track in share((track.muted(~track.noise) for track in noisy if track.noise.any()), 1):
            # Half the usual rate, so that snare and hi-hat fall on different ones of the three.
            wanted_hz = track.hz * NOISE_STEPS_PER_CYCLE / 2
            shift_hz = stepped(wanted_hz, self.clock_hz / _NOISE_DIVIDERS)
            level = _GAIN * stepped(track.level, _LEVELS)
            yield Channel(synth.noise(partial(one_bit_noise, 15, 14), shift_hz, level))
