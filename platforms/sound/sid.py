"""Models the SID: three voices of triangle, saw, pulse or noise, with envelopes and a filter.

The filter is an ideal resonant low-pass of two poles, applied to the bass's harmonics.
Not modelled: ring modulation, sync, combined waves, other filter modes, and the 6581's distortion.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.chip import Mono
from retroplay.platforms.sound.driver import TICK_HZ, Ticks, Track, share, tracks
from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Instrument, Part, Section
from retroplay.platforms.sound.synth import (
    NOISE_STEPS_PER_CYCLE,
    Harmonics,
    Signal,
    Synth,
    one_cycle,
    saw,
    shift_register,
    triangle,
)

_ACCUMULATOR = 2**24
_HIGHEST_REGISTER = 0xFFFF
_NOISE_SHIFTS_PER_CYCLE = 16
_NOISE_OUTPUT_BITS = (20, 18, 14, 11, 9, 5, 2, 0)
_NOISE_LENGTH = 1 << 16  # of the register's eight million steps
# Clock cycles for each of the envelope's 255 steps, at each of the 16 rates.
_RATE_CYCLES = (9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251)
# A falling envelope slows down as it passes these levels, and so imitates a curve.
_FALL_LEVELS = (0, 6, 14, 26, 54, 93, 255)
_FALL_SLOWING = (30, 16, 8, 4, 2, 1)
_FALL_STEPS_LEFT = np.append(0, np.cumsum(np.diff(_FALL_LEVELS) * _FALL_SLOWING))
_CUTOFF_OPEN_HZ = 2400
_CUTOFF_SHUT_HZ = 450
_SWEEP_SECONDS = 0.09
_RESONANCE = 2.0
_CUTOFFS_PER_OCTAVE = 4
_FILTER_REACH = 7  # times the cutoff: the harmonics above are 48 dB down or more, and left out
_GAIN = 0.19


class _Envelope(NamedTuple):
    """An ADSR envelope, as the four nibbles that the chip's registers hold."""

    attack: int
    decay: int
    sustain: int
    release: int


class _Patch(NamedTuple):
    wave: Literal["triangle", "saw", "filtered saw", "thin pulse", "swept pulse"]
    envelope: _Envelope


_PLAIN: dict[Part, _Patch] = {
    "lead": _Patch("swept pulse", _Envelope(1, 9, 10, 8)),
    "bass": _Patch("filtered saw", _Envelope(0, 9, 11, 3)),
    "harmony": _Patch("saw", _Envelope(0, 9, 8, 8)),
    "drums": _Patch("triangle", _Envelope(0, 7, 0, 0)),
    "effect": _Patch("swept pulse", _Envelope(0, 9, 9, 0)),
}
_PATCHES: dict[Instrument, _Patch] = {
    "pluck": _Patch("thin pulse", _Envelope(0, 9, 2, 6)),
    "flute": _Patch("triangle", _Envelope(5, 9, 10, 9)),
    "brass": _Patch("saw", _Envelope(2, 8, 12, 7)),
    "bell": _Patch("triangle", _Envelope(0, 10, 1, 10)),
}


@dataclass(frozen=True)
class Sid(MixingChip):
    clock_hz: float
    name: ClassVar[str] = "SID"

    @property
    def range_hz(self) -> tuple[float, float]:
        return 0, self.clock_hz * _HIGHEST_REGISTER / _ACCUMULATOR

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        wanted = (replace(track, volume=self._envelope(track)) for track in tracks(section))
        for track in share(wanted, 3):
            tone, hiss = track.split(_GAIN * track.volume)
            hz = self._tuned(np.minimum(track.hz, self.range_hz[1]))
            yield Channel(_tone(synth, track, hz, tone))
            if track.noise.any():
                noise_hz = self._tuned(track.hz * NOISE_STEPS_PER_CYCLE / _NOISE_SHIFTS_PER_CYCLE)
                yield Channel(synth.noise(_noise, noise_hz * _NOISE_SHIFTS_PER_CYCLE, 1.5 * hiss))

    def _tuned(self, hz: Ticks) -> Ticks:
        step_hz = self.clock_hz / _ACCUMULATOR
        return np.rint(hz / step_hz) * step_hz

    def _envelope(self, track: Track) -> Ticks:
        envelope = _patch(track).envelope
        attack = self.clock_hz / _RATE_CYCLES[envelope.attack]
        decay = self.clock_hz / _RATE_CYCLES[envelope.decay]
        release = self.clock_hz / _RATE_CYCLES[envelope.release]
        seconds = track.age + 1 / TICK_HZ
        decayed = np.maximum(_decayed(255, (seconds - 255 / attack) * decay), envelope.sustain * 17)
        held = np.minimum(seconds * attack, decayed)
        now = np.arange(len(held))
        last_gated = np.maximum.accumulate(np.where(track.volume > 0, now, 0))
        level = np.floor(_decayed(held[last_gated], (now - last_gated) / TICK_HZ * release)) / 255
        # The driver's hard restart: silence just before each note, so that every attack is alike.
        level[np.append(track.age[1:] == 0, True)] = 0
        return level * track.volume[last_gated]


def _decayed(level: Ticks | float, steps: Ticks) -> Ticks:
    steps_left = np.interp(level, _FALL_LEVELS, _FALL_STEPS_LEFT) - steps
    return np.asarray(np.interp(steps_left, _FALL_STEPS_LEFT, _FALL_LEVELS))


def _patch(track: Track) -> _Patch:
    return _PATCHES.get(track.instrument) or _PLAIN[track.part]


def _tone(synth: Synth, track: Track, hz: Ticks, level: Ticks) -> Signal:
    match _patch(track).wave:
        case "triangle":
            return synth.tone(triangle, hz, (2 if track.part == "drums" else 1.6) * level)
        case "saw":
            return synth.tone(saw, hz, 1.4 * level)
        case "filtered saw":
            sweep = np.exp(-track.age / _SWEEP_SECONDS)
            cutoff_hz = _CUTOFF_SHUT_HZ + (_CUTOFF_OPEN_HZ - _CUTOFF_SHUT_HZ) * sweep
            rungs = np.rint(np.log2(cutoff_hz / hz) * _CUTOFFS_PER_OCTAVE).astype(np.intp)
            return synth.morph(_filtered_saw, rungs, hz, 1.1 * level)
        case "thin pulse":
            return synth.pulse(hz, np.minimum(0.2 + track.age / 2, 0.4), level)
        case "swept pulse":  # the SID's best-known sound
            return synth.pulse(hz, 0.32 - 0.16 * np.cos(2 * np.pi * 0.9 * track.age), level)


@cache
def _filtered_saw(rung: int) -> Mono:
    cutoff = 2 ** (rung / _CUTOFFS_PER_OCTAVE)  # as a multiple of the note's pitch

    def filtered(k: Harmonics) -> NDArray[np.complex128]:
        return np.asarray(saw(k) / (1 - (k / cutoff) ** 2 + 1j * k / cutoff / _RESONANCE))

    return one_cycle(filtered, int(cutoff * _FILTER_REACH))


@cache
def _noise() -> Mono:
    """Return the noise wave. Each sample is eight bits of a 23-bit shift register."""
    bits = shift_register(23, 18, 2 * _NOISE_LENGTH)  # the first half is left out: it begins sparse
    byte = np.zeros(_NOISE_LENGTH, np.float32)
    for bit in _NOISE_OUTPUT_BITS:
        byte = 2 * byte + bits[_NOISE_LENGTH - bit :][:_NOISE_LENGTH]
    return byte / np.float32(127.5) - 1
