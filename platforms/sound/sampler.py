"""Plays a sound on synthesised instruments, for the machines that used samples. All of them are invented."""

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
_NOISE_VOLUME = 0.6


class Timbre(NamedTuple):
    body: Wave
    strike: Wave  # added at the start of a note, and soon gone
    strike_seconds: float


class Placed(NamedTuple):
    signal: Signal
    position: int  # from -3 on the left to 3 on the right


_TIMBRES: dict[Instrument, Timbre] = {
    "pluck": Timbre(lambda k: k**-1.7, lambda k: 0.8 * saw(k) * np.sin(k * 0.9), 0.06),
    "flute": Timbre(
        lambda k: 1.1 * (k == 1) + 0.3 * (k == 2) + 0.12 * (k == 3), lambda k: 0.2 * (k == 3), 0.1
    ),
    "brass": Timbre(
        lambda k: 1.5 * saw(k) * np.exp(-k / 9), lambda k: 0.25 * (k > 2) * np.exp(-k / 5), 0.1
    ),
    "bell": Timbre(
        lambda k: 1.0 * (k == 1) + 0.3 * (k == 3), lambda k: 0.4 * (k == 5) + 0.25 * (k == 8), 0.25
    ),
}


def sampled(section: Section, plain: Mapping[Part, Timbre], synth: Synth) -> Iterator[Placed]:
    """Yield up to seven channels: the lead, its echo, the bass, each note of a chord, and the drums.

    `plain` holds the machine's own timbre for each part, which a voice has unless it names an instrument.
    """
    ticks = tick_count(section)
    for voice in section.voices:
        play = partial(_play, synth, _TIMBRES.get(voice.instrument) or plain[voice.part])
        if voice.part == "harmony":
            for chord_note in range(max(len(note.pitches) for note in voice.notes)):
                yield Placed(
                    play(track(voice, ticks, chord_note), _CHORD_VOLUME), (-2, 2, 1)[chord_note]
                )
        elif voice.part == "lead":
            lead = track(voice, ticks)
            yield Placed(play(lead, 1), -1)
            yield Placed(play(lead.delayed(_ECHO_TICKS), _ECHO_VOLUME), 3)
        else:
            yield Placed(play(track(voice, ticks), 1), 0)


def _play(synth: Synth, timbre: Timbre, notes: Track, volume: float) -> Signal:
    level = volume * notes.level
    tone = level * ~notes.noise
    hiss = _NOISE_VOLUME * level * notes.noise
    share = np.exp(-notes.age / timbre.strike_seconds)
    signal = synth.struck(timbre.body, timbre.strike, notes.hz, share, tone)
    if not hiss.any():
        return signal
    return added(
        signal, synth.noise(partial(one_bit_noise, 17, 14), notes.hz * NOISE_STEPS_PER_CYCLE, hiss)
    )
