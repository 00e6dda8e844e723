"""The line under the grid, which says what has happened or what to do."""

from retroplay.games.tiles.board import DOWN, LEFT, RIGHT, UP, Kind, mark_at
from retroplay.games.tiles.rules import BONUS_GOES, PLUS_GOES
from retroplay.games.tiles.state import Seen

_WAYS = {LEFT: "further left", RIGHT: "further right", UP: "higher up", DOWN: "lower down"}
_SURPRISES: dict[Kind | None, str] = {
    "bonus": f"Bonus! {BONUS_GOES} goes fewer",
    "plus": f"Plus! {PLUS_GOES} goes more",
    "bomb": "Bomb! Everything starts again",
    "newpos": "NewPos! The coin is moving",
}


def commentary(seen: Seen, verb: str = "Turn") -> str:
    if seen.last_place is None:
        who = f"Player {seen.turn}: {verb.lower()}" if seen.players > 1 else verb
        return f"{who} a tile" + ("" if seen.players > 1 else " to look for the coin")
    if seen.over:
        return f"Player {seen.turn} found the coin" if seen.players > 1 else "The coin is found"
    return _SURPRISES.get(seen.last) or f"The coin is {_WAYS[mark_at(seen.tiles, seen.last_place)]}"
