"""Pentiles' sound effects, one for each rules event."""

from retroplay.games.pentiles.rules import events
from retroplay.platforms.sound.notes import Sound, effect

BUMP = effect("G2:45@5")
_SLIDE = effect("C5:12@3")
_TURN = effect("E4>B4:60@5")
_FLIP = effect("E4>E5:50@5 E5>E4:50@5")
_CHOSEN = effect("G4:40@6 D5:60@6")
_CHANGED = effect("A5:25@5 F5 D5 F5 A5")
_FIXED_INSIDE = effect("~C4>C2:40@6 G4:45 B4 D5:90")
_FIXED_ASTRAY = effect("~C4>C2:40@6 G4:45 E4:90")
_ALL_SHAPES = effect("-:220 D5:60 G5 B5 G5 B5 D6:160")
_BOUGHT = effect("B5:50@6 E6:160@6")
_BARRIER = effect("D3:60@6 -:30 D3:60@6")
_COVERED = effect("-:220 G4:90 B4 D5 G5:180 D5:90 G5:360")
_STOPPED = effect("-:220 D5:130 B4 A4 G4:320")


def sound_of(event: object) -> Sound | None:
    match event:
        case events.Moved():
            return _SLIDE
        case events.Turned(_, flipped):
            return _FLIP if flipped else _TURN
        case events.Chosen() | events.Accepted():
            return _CHOSEN
        case events.Changed():
            return _CHANGED
        case events.Fixed(piece, covered):
            return _FIXED_INSIDE if covered == len(piece.cells) else _FIXED_ASTRAY
        case events.AllShapesInside():
            return _ALL_SHAPES
        case events.Bought():
            return _BOUGHT
        case events.BarrierGrew():
            return _BARRIER
        case events.Ended(ending):
            return _COVERED if ending == "covered" else _STOPPED
    return None
