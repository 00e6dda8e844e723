"""Tiles' sound effects, one for each thing that can be under a tile."""

from retroplay.games.kit.requests import PlaySound
from retroplay.games.kit.scene import Requests
from retroplay.games.tiles.rules import events
from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, DOWN, LEFT, NEWPOS, PLUS, RIGHT, UP
from retroplay.platforms.sound.notes import effect

FUSE_MS = 260
"""How long a bomb fizzes before it explodes."""

_CLACK = "~C7:15@5"
_TURNED = {
    UP: effect(f"{_CLACK} E5>E6:80@7"),
    DOWN: effect(f"{_CLACK} E5>E4:80@7"),
    LEFT: effect(f"{_CLACK} E5:40@7 C#5@7"),
    RIGHT: effect(f"{_CLACK} E5:40@7 A5@7"),
    BONUS: effect(f"{_CLACK} A5:45 C#6 E6 A6:120"),
    PLUS: effect(f"{_CLACK} E4:110 D#4 D4>B3:220"),
    NEWPOS: effect("A4>A6:140@7 A6>E5@7 E5>E7@6 E7>A5@5 A5>A7@3"),
    BOMB: effect(
        f"~C8:{FUSE_MS - 40}@4 -:40 ~C7:70 A3>A2:70 ~G6>C5:200 E3>E2:50 ~C6>C4:220 ~C5>C3:260@7"
    ),
    COIN: effect("E6:60 A6:180 -:40 A5:70 C#6 E6 A6 E6 A5+C#6+A6:360"),
}
_LAID = effect("~C7:15@5 -:15 ~A6@5 - ~F6@4 - ~D6@4 - ~C6@3")


def sounds_of(what: object) -> Requests:
    """Return the requests that play the sound of a rules event, if it has one."""
    match what:
        case events.Turned(mark=mark):
            return [PlaySound(_TURNED[mark])]
        case events.BoardLaid():
            return [PlaySound(_LAID)]
    return []
