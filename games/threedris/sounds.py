"""3Dris's sound effects."""

from retroplay.games.kit.requests import PlaySound
from retroplay.games.kit.scene import Requests
from retroplay.games.threedris.rules import events
from retroplay.platforms.sound.notes import Sound, effect

DROP_MS = 100
"""How long a dropped piece takes to fall, in the picture and in the sound."""

BUMP = effect("G2:40@5")
NO_ROOM = effect("F#3:60 -:15 C3:130")
DANGER = effect("-:200 A5:90@6 Eb5@6 A5@6 Eb5@6 A5@6 Eb5:160@6")
WELL_DONE = effect("-:60 G5:40@5 C6@5 E6:90@5")

_MOVE = effect("E5:14@3")
_TURNS = {1: effect("G4>D5:55@4"), -1: effect("D5>G4:55@4")}
_HOP = effect("A3:16@2")
_DROP = effect(f"C6>C4:{DROP_MS}@5 ~C4>C2:70@7")
_LOCK = effect("~C4>C2:70@6")
_CLEARS = (
    effect("-:90 C5:55 Eb5 G5 C6:150"),
    effect("-:90 C5:50 Eb5 G5 C6 Eb6 G6:180"),
    effect("-:90 C5:45 Eb5 G5 C6 G5 C6 Eb6 G6 C7:260"),
)
_FASTER = effect("G5:50@6 -:20 G5:50@6 C6:90@6")
_SLOWER = effect("-:400 C6:50@6 G5:90@6")
_GAME_OVER = effect("-:180 G4:160 F#4 F4 E4 Eb4:220 C4>C2:500")


def sounds_of(event: object, dropped: bool, won: bool) -> Requests:
    """The sound effect for a rules event.

    A lock just after a drop is silent, because the drop ends in a thud. A won sprint ends on its
    last clear.
    """
    sound: Sound | None = None
    match event:
        case events.Moved():
            sound = _MOVE
        case events.Turned(sign=sign):
            sound = _TURNS[sign]
        case events.Hopped():
            sound = _HOP
        case events.Dropped():
            sound = _DROP
        case events.Locked() if not dropped:
            sound = _LOCK
        case events.Cleared(layers):
            sound = _CLEARS[min(len(layers), len(_CLEARS)) - 1]
        case events.SpeedChanged(before, after):
            sound = _FASTER if after > before else _SLOWER
        case events.GameOver() if not won:
            sound = _GAME_OVER
    return [PlaySound(sound)] if sound else []
