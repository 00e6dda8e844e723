"""The music driver: turns each voice's notes into a pitch and a volume for every tick.

On a real machine this was the routine that wrote the chip's registers. No CPU is modelled, so its
timing is exact.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.notes import Instrument, Note, Part, Section, Sound, Voice

TICK_HZ = 300  # six to a 50 Hz frame, so that short effects keep their shape
_ARPEGGIO_TICKS = 12  # two frames a note
_PITCH_RANGE = (23, 120)  # what can be written; a sliding chord could leave it
_VIBRATO_HZ = 6
_VIBRATO_DELAY = 0.25

Ticks = NDArray[np.float64]  # a value for each tick


class _Shape(NamedTuple):
    """An instrument as a driver made one from a single waveform: by volume and pitch alone."""

    sustain: float  # the level that a note settles at
    decay_seconds: float  # the time to get most of the way there
    attack_seconds: float = 0
    vibrato: float = 0  # in semitones, on a lead's long notes
    bend: float = 0  # a note begins this many semitones off its pitch...
    bend_seconds: float = 0  # ...and is on it after this long
    bend_slides: bool = False  # whether it slides there, or jumps


_PLAIN: dict[Part, _Shape] = {
    "lead": _Shape(0.6, 0.25, vibrato=0.18),
    "bass": _Shape(0.5, 0.2),
    "harmony": _Shape(0.4, 0.2),
}
_SHAPES: dict[Instrument, _Shape] = {
    "pluck": _Shape(0.15, 0.16),
    "flute": _Shape(0.7, 0.15, attack_seconds=0.07, vibrato=0.3),
    "brass": _Shape(
        0.75, 0.12, attack_seconds=0.015, vibrato=0.12, bend=-1, bend_seconds=0.05, bend_slides=True
    ),
    "bell": _Shape(0.1, 0.5, bend=12, bend_seconds=0.02),
}
_BALANCE: dict[Part, float] = {"lead": 1, "bass": 0.8, "harmony": 0.55, "drums": 0.9, "effect": 1}


@dataclass(frozen=True, eq=False)
class Track:
    """One voice on one channel, as arrays with a value for each tick."""

    part: Part
    instrument: Instrument
    hz: Ticks
    volume: Ticks  # as written, weighted by the part; 0 between notes
    age: Ticks  # seconds since the note began
    progress: Ticks  # 0 to 1 through the note
    noise: NDArray[np.bool_]

    @property
    def level(self) -> Ticks:
        """The volume under a software envelope, for chips that have none of their own."""
        if self.part == "drums":
            return self.volume * (1 - 0.8 * self.progress)
        if self.part == "effect":
            return self.volume * (1 - 0.6 * self.progress**2)
        shape = _shape(self.part, self.instrument)
        level = shape.sustain + (1 - shape.sustain) * np.exp(-self.age / shape.decay_seconds)
        if shape.attack_seconds:
            level *= np.minimum((self.age + 1 / TICK_HZ) / shape.attack_seconds, 1)
        return self.volume * level

    def split(self, level: Ticks) -> tuple[Ticks, Ticks]:
        """Divide a level between the ticks that are tone and those that are noise."""
        return np.where(self.noise, 0, level), np.where(self.noise, level, 0)

    def muted(self, when: NDArray[np.bool_]) -> "Track":
        return replace(self, volume=np.where(when, 0, self.volume))

    def delayed(self, ticks: int) -> "Track":
        """Return the same notes, later. They are cut off where the track ended."""
        now = np.arange(len(self.hz))
        then = np.maximum(now - ticks, 0)
        volume = np.where((now >= ticks) & (now < now[-1]), self.volume[then], 0)
        return Track(
            self.part,
            self.instrument,
            self.hz[then],
            volume,
            self.age[then],
            self.progress[then],
            self.noise[then],
        )


def _shape(part: Part, instrument: Instrument) -> _Shape:
    return _SHAPES.get(instrument) or _PLAIN.get(part) or _Shape(1, 1)


def within(sound: Sound, lowest_hz: float, highest_hz: float) -> Sound:
    """Move each part that leaves a chip's range into it by octaves, keeping its shape."""
    pitches: dict[Part, list[int]] = {}
    for section in sound.sections:
        for voice in section.voices:
            tones = [note for note in voice.notes if not note.noise]
            reached = pitches.setdefault(voice.part, [])
            reached += [at + by for note in tones for at in note.pitches for by in (0, note.slide)]
    shifts = {part: _shift(each, lowest_hz, highest_hz) for part, each in pitches.items() if each}

    def moved(voice: Voice) -> Voice:
        shift = shifts.get(voice.part)
        if not shift:
            return voice
        return voice._replace(notes=tuple(_transposed(note, shift) for note in voice.notes))

    sections = (each._replace(voices=tuple(map(moved, each.voices))) for each in sound.sections)
    return Sound(tuple(sections))


def _shift(pitches: list[int], lowest_hz: float, highest_hz: float) -> int:
    """The semitones, in whole octaves, that bring pitches into a range."""
    hz = _hz(np.array(pitches))
    up = ceil(log2(max(lowest_hz / hz.min(), 1)))
    down = ceil(log2(max(hz.max() / highest_hz, 1)))
    return 12 * (up - down)


def _transposed(note: Note, semitones: int) -> Note:
    if note.noise:
        return note
    return note._replace(pitches=tuple(pitch + semitones for pitch in note.pitches))


def _hz(pitch: Ticks) -> Ticks:
    return 440 * 2 ** ((pitch - 69) / 12)


def tick_count(section: Section) -> int:
    return round(section.seconds * TICK_HZ)


def track(voice: Voice, ticks: int, chord_note: int | None = None) -> Track:
    """Lay a voice out tick by tick. Chords become arpeggios, unless `chord_note` picks a note."""
    starts, seconds, chords, slides, volumes, noises = zip(*voice.notes, strict=True)
    first = np.rint(np.array(starts) * TICK_HZ)
    last = np.rint(np.add(starts, seconds) * TICK_HZ) - 1
    last = np.minimum(last, np.append(first[1:], ticks) - 1)  # however the two were rounded
    now = np.arange(ticks)
    note = np.maximum(np.searchsorted(first, now, "right") - 1, 0)
    elapsed = np.maximum(now - first[note], 0).astype(int)
    age = elapsed / TICK_HZ
    progress = np.minimum(elapsed / np.maximum(last - first, 1)[note], 1)
    # A note's last tick is silent: the level glides to zero in it.
    sounding = (now >= first[note]) & (now < last[note])

    sizes = np.array([len(chord) for chord in chords])[note]
    if chord_note is None:
        member = elapsed // _ARPEGGIO_TICKS % sizes
    else:
        member = np.full(ticks, chord_note)
        sounding &= chord_note < sizes
    pitch = np.array([(chord * 3)[:3] for chord in chords], float)[note, member]
    pitch += np.array(slides)[note] * progress
    shape = _shape(voice.part, voice.instrument)
    if shape.bend:
        to_go = np.maximum(1 - age / shape.bend_seconds, 0)
        pitch += shape.bend * (to_go if shape.bend_slides else np.ceil(to_go))
    pitch = np.clip(pitch, *_PITCH_RANGE)
    if voice.part == "lead":
        depth = shape.vibrato * np.clip(age / _VIBRATO_DELAY - 1, 0, 1)
        pitch += depth * np.sin(2 * np.pi * _VIBRATO_HZ * age)
    volume = np.where(sounding, np.array(volumes)[note], 0) * _BALANCE[voice.part]
    hz = _hz(pitch)
    return Track(voice.part, voice.instrument, hz, volume, age, progress, np.array(noises)[note])


def tracks(section: Section) -> Iterator[Track]:
    return (track(voice, tick_count(section)) for voice in section.voices)


def share(wanted: Iterator[Track], channels: int) -> Iterator[Track]:
    """Fit tracks to a chip's channels. Extra tracks interrupt the last one, as real drums did."""
    yield from islice(wanted, channels - 1)
    sharing = list(wanted)
    for number, early in enumerate(sharing, 1):
        yield early.muted(np.any([late.volume > 0 for late in sharing[number:]], axis=0))


def divided(base_hz: float, hz: Ticks, largest: int) -> Ticks:
    """Return the nearest pitches that a counter makes by dividing `base_hz` by 1 to `largest`."""
    return np.asarray(base_hz / np.clip(np.rint(base_hz / hz), 1, largest))


def stepped(level: Ticks, steps: Ticks) -> Ticks:
    """Round to the nearest of a chip's output levels, which are given in rising order."""
    return steps[np.searchsorted((steps[1:] + steps[:-1]) / 2, level)]
