"""Plays a sound on invented, synthesised instruments, for the machines that used samples."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

import numpy as np

from retroplay.platforms.sound.driver import Track, tick_count, track
from retroplay.platforms.sound.notes import Instrument, Part, Section
from retroplay.platforms.sound.synth import (
    NOISE_STEPS_PER_CYCLE,
    Signal,
    Synth,
    Wave,
    added,
    one_bit_noise,
    saw,
)

_ECHO_TICKS = 54
_ECHO_VOLUME = 0.3
_CHORD_VOLUME = 0.65
_CHORD_POSITIONS = (-2, 2, 1)
_NOISE_VOLUME = 0.6


class Timbre(NamedTuple):
    body: Wave
    strike: Wave  # added at the start of a note, and soon gone
    strike_seconds: float


class Placed(NamedTuple):
    signal: Signal
    position: int  # from -3 on the left to 3 on the right


def harmonics(amplitudes: Mapping[int, float]) -> Wave:
    """A wave of only these harmonics, each given by its number."""
    return lambda k: np.select([k == number for number in amplitudes], list(amplitudes.values()))


_TIMBRES: dict[Instrument, Timbre] = {
    "pluck": Timbre(lambda k: k**-1.7, lambda k: 0.8 * saw(k) * np.sin(k * 0.9), 0.06),
    "flute": Timbre(harmonics({1: 1.1, 2: 0.3, 3: 0.12}), harmonics({3: 0.2}), 0.1),
    "brass": Timbre(
        body=lambda k: 1.5 * saw(k) * np.exp(-k / 9),
        strike=lambda k: np.where(k > 2, 0.25 * np.exp(-k / 5), 0),
        strike_seconds=0.1,
    ),
    "bell": Timbre(harmonics({1: 1.0, 3: 0.3}), harmonics({5: 0.4, 8: 0.25}), 0.25),
}


def sampled(section: Section, plain: Mapping[Part, Timbre], synth: Synth) -> Iterator[Placed]:
    """Yield up to seven channels: the lead, its echo, the bass, a chord's notes, and the drums.

    `plain` holds the machine's own timbre for each part, for a voice that names no instrument.
    """
    ticks = tick_count(section)
    for voice in section.voices:
        play = partial(_play, synth, _TIMBRES.get(voice.instrument) or plain[voice.part])
        if voice.part == "harmony":
            for chord_note in range(max(len(note.pitches) for note in voice.notes)):
                signal = play(track(voice, ticks, chord_note), _CHORD_VOLUME)
                yield Placed(signal, _CHORD_POSITIONS[chord_note])
        elif voice.part == "lead":
            lead = track(voice, ticks)
            yield Placed(play(lead, 1), -1)
            yield Placed(play(lead.delayed(_ECHO_TICKS), _ECHO_VOLUME), 3)
        else:
            yield Placed(play(track(voice, ticks), 1), 0)


def _play(synth: Synth, timbre: Timbre, notes: Track, volume: float) -> Signal:
    tone, hiss = notes.split(volume * notes.level)
    share = np.exp(-notes.age / timbre.strike_seconds)
    signal = synth.struck(timbre.body, timbre.strike, notes.hz, share, tone)
    if not hiss.any():
        return signal
    register = partial(one_bit_noise, 17, 14)
    noise = synth.noise(register, notes.hz * NOISE_STEPS_PER_CYCLE, _NOISE_VOLUME * hiss)
    return added(signal, noise)
