"""Pentiles' sounds. Each does what the original's did, in notes of our own."""

from functools import cache

from retroplay.games.pentiles.rules import events
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.state import Seen
from retroplay.platforms.sound.notes import Sound, effect, song, tune

BELL = effect("C6:250@6")
ENTERED = effect("E7:50@5")
SLOT_CHANGED = effect("F#2+G2:220@7")
BELOW_THE_TABLE = effect("C2+C#2:700@8")
FALLING_TUNE = tune(
    132, lead="D6:2 B5 G5:3 E5:1 D5:2 G4:6 | -:16 | - | - | - | - | - | - | - | - | -"
)
FAREWELL = tune(144, lead="G4:2 B4 D5 E5 G5:8", bass="G2:4 C3 G3:8")

_TURNED = effect("A3+Bb3:70@6")
_INSIDE = effect("D5:70 E5 F#5 G#5 A#5:110")
_HISS = effect("~C7:1000@4")
_RATTLE = effect("~C4:40@6 -:40 " * 12)
_RATTLES_BELOW = 6
"""A piece rattles if its box's centre is further down than the zone's depth and this."""
_NOTE_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_FIRST_COLUMN_PITCH = 67
_FIRST_ROW_PITCH = 96


def sound_of(event: object, seen: Seen) -> Sound | None:
    """Return the sound of a rules event. `seen` is the position after the whole action."""
    match event:
        case events.Moved("left" | "right", piece):
            return _blip(_FIRST_COLUMN_PITCH + piece.x)
        case events.Moved(_, piece):
            return _blip(_FIRST_ROW_PITCH - 2 * piece.y)
        case events.Turned():
            return _TURNED
        case events.Entered() if seen.level > 1:
            return ENTERED
        case events.Fixed(piece):
            # At level 1 the next piece enters at once, so its note waits for this to end.
            return song(_fixed(piece, seen), ENTERED) if seen.piece else _fixed(piece, seen)
    return None


def _fixed(piece: Piece, seen: Seen) -> Sound:
    if all(map(seen.zone.holds, piece.cells)):
        return _INSIDE
    return _RATTLE if piece.y + 1 > seen.zone.height + _RATTLES_BELOW else _HISS


@cache
def _blip(pitch: int) -> Sound:
    octave, note = divmod(pitch, len(_NOTE_NAMES))
    return effect(f"{_NOTE_NAMES[note]}{octave - 1}:30@4")
