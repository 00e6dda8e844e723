"""The message under the grid, which says what has just happened or what to do next."""

from retroplay.games.tiles.rules import BONUS_GOES, PLUS_GOES
from retroplay.games.tiles.rules.board import DOWN, LEFT, RIGHT, UP, Kind, mark_at
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.panels import player_name

TIMES = "\N{MULTIPLICATION SIGN}"
_WAYS = {LEFT: "further left", RIGHT: "further right", UP: "higher up", DOWN: "lower down"}
_SURPRISES: dict[Kind | None, str] = {
    "bonus": f"Bonus! {BONUS_GOES} goes fewer",
    "plus": f"Plus! {PLUS_GOES} goes more",
    "bomb": "Bomb! Everything starts again",
    "newpos": "NewPos! The coin is moving",
}


def commentary(seen: Seen, verb: str = "Turn") -> str:
    """Return the message for this position. `verb` names the player's way of turning a tile."""
    if seen.last_place is None and seen.computer_to_move:
        return "The computer is thinking"
    if seen.last_place is None and seen.boards > 1:
        return f"Board {seen.board_number} of {seen.boards}: {verb.lower()} a tile"
    if seen.last_place is None:
        return f"{verb} a tile to look for the coin"
    if seen.players > 1 and seen.found:
        return winner_news(seen) if seen.over else f"{player_name(seen, seen.turn)} found the coin"
    if seen.found:
        seconds = max(seen.seconds[0], 1)
        return f"The coin! {seen.goes[0]} {TIMES} {seconds} = {seen.board_scores[0]}"
    if seen.last == "bomb" and seen.boards > 1:
        return "Bomb! This board starts again"
    return _SURPRISES.get(seen.last) or f"The coin is {_WAYS[mark_at(seen.tiles, seen.last_place)]}"


def winner_news(seen: Seen) -> str:
    """Return how a two-player game has ended."""
    if seen.winner is None:
        return "A draw"
    if seen.against_computer:
        return "You win!" if seen.winner == 1 else "You lose"
    return f"Player {seen.winner} wins!"
