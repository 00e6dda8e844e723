"""Turns the computer player's plan into a hint: an outline on the field, and a sentence."""

from retroplay.games.pentiles.rules.field import DIRECTIONS
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.state import Seen


class Hint:
    def __init__(self, seen: Seen, plan: tuple[str, ...]) -> None:
        self._first = plan[0]
        self.target = _fixed_by(seen.piece, plan) if seen.piece and plan[-1] == "fix" else None

    def words(self, seen: Seen) -> str:
        if self.target and seen.piece:
            return _about_the_piece(seen, seen.piece, self.target)
        verb, _, slots = self._first.partition(" ")
        if seen.stage == "buy":
            count = seen.orders.index(self._first)
            return f"Buy {count or 'no'} extra {'piece' if count == 1 else 'pieces'}."
        if verb == "choose":
            return f"Pick number {slots}."
        if verb == "change":
            return f"Change {slots.replace(',', ', ')}. They are marked, ready to swap."
        return "This piece has nowhere to go. Give up."


def _fixed_by(piece: Piece, plan: tuple[str, ...]) -> Piece:
    for action in plan:
        if action == "rotate":
            piece = piece.turned()
        elif action.startswith("move"):
            piece = piece.moved(*DIRECTIONS[action.split()[1]])
    return piece


def _about_the_piece(seen: Seen, piece: Piece, target: Piece) -> str:
    if not any(map(seen.zone.holds, target.cells)):
        return "It fits nowhere. Fix it away from the red, for its value."
    turns = target.turns - piece.turns
    if turns > 0 and seen.can_turn:
        return f"Give it {turns} more {'turn' if turns == 1 else 'turns'} first."
    return "Take it to the outline."
