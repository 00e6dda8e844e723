"""Models the Archimedes' VIDC: 8-bit logarithmic samples at 20.833 kHz, in seven stereo positions.

Not modelled: the channels taking turns at one converter. The analogue filter is ideal here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise
from typing import ClassVar

import numpy as np

from retroplay.platforms.sound.chip import RATE, Mono
from retroplay.platforms.sound.driver import TICK_HZ, stepped
from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Part, Section
from retroplay.platforms.sound.sampler import Timbre, harmonics, sampled
from retroplay.platforms.sound.synth import Signal, Synth, saw, square, triangle

_SAMPLE_HZ = 1e6 / 48
_SPAN_IN = 625  # samples at the chip's rate...
_SPAN_OUT = 1323  # ...and the same stretch of time at ours
_ROLL_OFF = 0.06  # the top of the band, in which the oscillators put nothing
_FULL_SCALE = 2.5  # in the instruments' units
_LINEAR_STEPS = 1 << 13
_GAIN = 0.155

_STRINGS = Timbre(lambda k: saw(k) * 1.3 / (1 + k / 12), lambda k: 0.4 * square(k), 0.08)
_PLUCK = Timbre(lambda k: 0.9 * k**-1.5 * np.cos(k // 2 * np.pi), lambda k: 0.7 * saw(k), 0.12)
_TIMBRES: dict[Part, Timbre] = {
    "lead": _PLUCK,
    "bass": Timbre(triangle, lambda k: saw(k) * np.exp(-k / 14), 0.1),
    "harmony": _STRINGS,
    "drums": Timbre(harmonics({1: 1.3}), lambda k: 0.4 * square(k), 0.01),
    "effect": _PLUCK,
}


@dataclass(frozen=True)
class Vidc(MixingChip):
    name: ClassVar[str] = "VIDC"
    rate: ClassVar[float] = _SAMPLE_HZ

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        gain = _FULL_SCALE * _GAIN
        for signal, position in sampled(section, _TIMBRES, synth):
            as_bytes = (logarithmic(block / np.float32(_FULL_SCALE)) for block in signal)
            yield Channel(as_bytes, gain * (1 - position / 3), gain * (1 + position / 3))

    def _output(self, mix: Signal) -> Signal:
        """Resample each block with the edges of its neighbours, so that the joins are seamless."""
        nothing = np.zeros((2, _SPAN_IN), np.float32)
        before = nothing
        for block, after in pairwise(chain(mix, [nothing])):
            frames = round(block.shape[1] * TICK_HZ / _SAMPLE_HZ) * RATE // TICK_HZ
            padded = np.hstack([before[:, -_SPAN_IN:], block, after[:, :_SPAN_IN]])
            yield _resampled(padded, block.shape[1] // _SPAN_IN + 2)[:, _SPAN_OUT:][:, :frames]
            before = block


def logarithmic(signal: Mono) -> Mono:
    """Round a signal to the values that a logarithmic sample byte can hold."""
    places = np.rint(np.clip(signal, -1, 1) * _LINEAR_STEPS).astype(np.int32) + _LINEAR_STEPS
    return _nearest_levels().take(places)


@cache
def _nearest_levels() -> Mono:
    """Return the table for `logarithmic`.

    A byte is a sign, one of eight chords and one of 16 points. A chord's steps double the last's.
    """
    chord, point = np.divmod(np.arange(128), 16)
    sizes = (16 + point) * 2.0**chord - 16
    wanted = np.linspace(-1, 1, 2 * _LINEAR_STEPS + 1)
    return (np.sign(wanted) * stepped(np.abs(wanted), sizes / sizes[-1])).astype(np.float32)


def _resampled(signal: Mono, spans: int) -> Mono:
    """Convert so many spans of each row to `RATE`. The filter is gentle, so it rings briefly."""
    spectrum = np.fft.rfft(signal, spans * _SPAN_IN, norm="forward")
    roll_off = round(spectrum.shape[1] * _ROLL_OFF)
    spectrum[:, -roll_off:] *= np.hanning(2 * roll_off)[roll_off:]
    return np.fft.irfft(spectrum, spans * _SPAN_OUT, norm="forward").astype(np.float32, copy=False)
