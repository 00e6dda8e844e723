"""Tunes and effects as machine-independent data, and the parser of their notation.

docs/reference/sound.md describes the notation.
A voice names its part and a kind of instrument. Each chip decides how it can make that sound.
"""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, cast, get_args

from retroplay.errors import Error, known_name

Part = Literal["lead", "bass", "harmony", "drums", "effect"]
Instrument = Literal["plain", "pluck", "flute", "brass", "bell"]

STEPS_PER_BEAT = 4
SHORTEST_SECONDS = 0.01
LONGEST_SECONDS = 120
_GAP_SECONDS = 0.02  # the silence between one note of a tune and the next
_LOUDEST = 9
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_PITCH = r"[A-G][#b]?[1-8]"
_WORD = (
    rf"(?:(?P<noise>~)?(?P<chord>{_PITCH}(?:\+{_PITCH}){{0,2}})(?:>(?P<target>{_PITCH}))?|(?P<name>[-KSH]))"
    r"(?::(?P<length>[1-9][0-9]{0,5}))?(?:@(?P<volume>[1-9]))?"
)


class Note(NamedTuple):
    """A note, chord or burst of noise. Times are seconds; pitches are MIDI's (69 is 440 Hz)."""

    start: float
    seconds: float
    pitches: tuple[int, ...]  # up to three make a chord; for noise, higher is brighter
    slide: int = 0  # semitones travelled by the end
    volume: float = 1.0  # 0 to 1
    noise: bool = False


class Voice(NamedTuple):
    part: Part
    notes: tuple[Note, ...]
    instrument: Instrument = "plain"


class Section(NamedTuple):
    """Some bars in which the voices keep their instruments. The chief voice comes first."""

    voices: tuple[Voice, ...]
    seconds: float


@dataclass(frozen=True)
class Sound:
    """A tune or an effect: sections that are played one after another."""

    sections: tuple[Section, ...]

    def __post_init__(self) -> None:
        if not SHORTEST_SECONDS <= self.seconds <= LONGEST_SECONDS:
            limits = f"from {SHORTEST_SECONDS} to {LONGEST_SECONDS} s"
            raise Error(f"a sound must last {limits}, not {self.seconds:g} s")

    @property
    def seconds(self) -> float:
        return sum(section.seconds for section in self.sections)

    @property
    def is_effect(self) -> bool:
        return all(voice.part == "effect" for section in self.sections for voice in section.voices)


_DRUMS = {
    "K": Note(0, 0.07, (57,), slide=-22),
    "S": Note(0, 0.10, (84,), noise=True),
    "H": Note(0, 0.03, (108,), volume=0.5, noise=True),
}


def effect(text: str) -> Sound:
    """Parse one voice, with lengths in milliseconds: `effect("C5:60 G5>C6:120 -:20 ~C6:200@5")`.

    `>` slides, `-` rests, `~` is noise, `+` joins a chord and `@` is a volume from 1 to 9.
    A word without a length is as long as the one before.
    """
    notes, milliseconds = _read(text, 0.001, first_length=60, gap=0)
    return _one_section([Voice("effect", notes)], milliseconds / 1000)


def tune(
    tempo: float, *, lead: str = "", harmony: str = "", bass: str = "", drums: str = ""
) -> Sound:
    """Parse parts written as for `effect`, in sixteenth notes at `tempo` beats a minute.

    `K`, `S` and `H` are kick, snare and hi-hat. Bars, parted by `|`, must be equally long.
    A part shorter than the longest repeats. It may begin with its instrument, as in `[flute]`.
    """
    if not tempo > 0:
        raise Error(f"a tempo must be above 0, not {tempo}")
    step = 60 / tempo / STEPS_PER_BEAT
    texts: dict[Part, str] = {"lead": lead, "bass": bass, "harmony": harmony, "drums": drums}
    written = {part: _split_instrument(text) for part, text in texts.items() if text.strip()}
    parts = {part: _read(text, step, 1, _GAP_SECONDS) for part, (_, text) in written.items()}
    total = max((steps for _, steps in parts.values()), default=0)
    voices = []
    for part, (notes, steps) in parts.items():
        if not steps or total % steps:
            raise Error(
                f"the {part} has {steps} steps, which do not go evenly into the tune's {total}"
            )
        repeats = [at * step for at in range(0, total, steps)]
        repeated = tuple(Note(at + note.start, *note[1:]) for at in repeats for note in notes)
        voices.append(Voice(part, repeated, written[part][0]))
    return _one_section(voices, total * step)


def figure(pattern: str, chords: str) -> str:
    """Write a bar of `pattern` for each chord, to accompany: `figure("x:4 z *:8", "C4+E4+G4")`.

    In the pattern, `x`, `y` and `z` stand for a chord's three notes and `*` for all of them.
    """
    bars = []
    for chord in chords.split():
        if chord.count("+") != 2:
            raise Error(f"{chord[:40]!r} is not a chord of three notes")
        x, y, z = chord.split("+")
        bars.append(pattern.translate(str.maketrans({"*": chord, "x": x, "y": y, "z": z})))
    return " | ".join(bars) + " |"


def song(*tunes: Sound, volume: float = 1) -> Sound:
    """Join tunes end to end, with every note's volume multiplied by `volume`."""
    sections = (section for each in tunes for section in each.sections)
    if volume != 1:
        sections = (_scaled(section, volume) for section in sections)
    return Sound(tuple(sections))


def _scaled(section: Section, volume: float) -> Section:
    def scaled(voice: Voice) -> Voice:
        notes = (note._replace(volume=note.volume * volume) for note in voice.notes)
        return voice._replace(notes=tuple(notes))

    return section._replace(voices=tuple(map(scaled, section.voices)))


def _split_instrument(text: str) -> tuple[Instrument, str]:
    """Return the instrument that a part names, and the rest of its text."""
    if match := re.match(r"\s*\[(\w+)]", text):
        name = known_name(match[1], get_args(Instrument), "instrument")
        return cast(Instrument, name), text[match.end() :]
    return "plain", text


def _one_section(voices: list[Voice], seconds: float) -> Sound:
    return Sound((Section(tuple(voice for voice in voices if voice.notes), seconds),))


def _read(text: str, step: float, first_length: int, gap: float) -> tuple[tuple[Note, ...], int]:
    """Parse one part. Returns its notes and its length in steps."""
    notes = []
    at = 0
    length = first_length
    bar_steps = 0
    for number, bar in enumerate(filter(str.strip, text.split("|")), 1):
        for word in bar.split():
            if not (match := re.fullmatch(_WORD, word)):
                raise Error(f"{word[:40]!r} is not a note, a drum or a rest")
            length = int(match["length"] or length)
            if match["name"] != "-":
                seconds = length * step
                if seconds < SHORTEST_SECONDS:
                    raise Error(f"{word!r} is too short to hear: the least is {SHORTEST_SECONDS} s")
                notes.append(_note(match, at * step, max(seconds - gap, SHORTEST_SECONDS)))
            at += length
        bar_steps = bar_steps or at
        if at != number * bar_steps:
            steps = at - (number - 1) * bar_steps
            raise Error(f"bar {number} has {steps} steps, but bar 1 has {bar_steps}")
    return tuple(notes), at


def _note(word: re.Match[str], start: float, seconds: float) -> Note:
    volume = int(word["volume"] or _LOUDEST) / _LOUDEST
    if drum := _DRUMS.get(word["name"]):
        return drum._replace(
            start=start, seconds=min(seconds, drum.seconds), volume=volume * drum.volume
        )
    pitches = tuple(map(_pitch, word["chord"].split("+")))
    slide = _pitch(word["target"]) - pitches[0] if word["target"] else 0
    return Note(start, seconds, pitches, slide, volume, bool(word["noise"]))


def _pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + _ACCIDENTALS[name[1:-1]]
