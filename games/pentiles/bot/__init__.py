"""Pentiles' computer player. It uses no randomness, so a position always gets the same hint."""

from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking
from retroplay.games.pentiles.bot import hands
from retroplay.games.pentiles.bot.placing import best_placement
from retroplay.games.pentiles.rules.original import BARRIER_CLOSES_SECONDS
from retroplay.games.pentiles.rules.shapes import SHAPES, Piece
from retroplay.games.pentiles.rules.state import Seen

_WIDTH_TO_PLACE = 10
_WIDTH_TO_CHOOSE = 3
_CANNOT_BE_FIXED = -10_000
_SECONDS_A_PIECE = 25
"""The time that it allows for each piece still to come, when the barrier is closing."""


def think(seen: Seen, rng: Rng) -> Thinking:
    """Plan one decision about a hand or an order, or all the actions that fix the live piece."""
    if seen.piece:
        return (yield from _place(seen, seen.piece))
    if seen.stage == "buy":
        return (_order(seen),)
    return (yield from _choose_or_change(seen))


def _place(seen: Seen, piece: Piece) -> Thinking:
    turning = seen.stage == "rotate"
    pieces = piece.turned_each_way() if turning else [piece]
    best = yield from best_placement(seen, pieces, _WIDTH_TO_PLACE)
    if best is None:
        return ("finish",)
    plan = ("rotate",) * (best.piece.turns - piece.turns)
    if turning and best.piece.turns_left:
        plan += ("accept",)
    return (*plan, *best.slide, "fix")


def _choose_or_change(seen: Seen) -> Thinking:
    worths = {}
    for shape in SHAPES if seen.can_change else dict.fromkeys(seen.hand):
        pieces = seen.entering(shape).turned_each_way()
        best = yield from best_placement(seen, pieces, _WIDTH_TO_CHOOSE)
        worths[shape] = best.worth if best else _CANNOT_BE_FIXED
    slots: hands.Slots = ()
    if seen.can_change and not seen.changes_unlimited:
        slots = yield from hands.slots_for_one_round(seen.hand, worths)
    elif seen.can_change and _has_time_for(seen, seen.pieces_left):
        slots = hands.slots_for_free_rounds(seen.hand, worths)
    if slots:
        return (f"change {','.join(map(str, slots))}",)
    return (f"choose {hands.best_slot(seen.hand, worths)}",)


def _order(seen: Seen) -> str:
    """Order all that there is time to play: with free changes, a piece earns more than it costs."""
    counts = range(len(seen.orders))
    playable = [count for count in counts if _has_time_for(seen, seen.pieces_left + count)]
    return seen.orders[max(playable, default=0)]


def _has_time_for(seen: Seen, pieces: int) -> bool:
    return not seen.has_barrier or seen.seconds + pieces * _SECONDS_A_PIECE < BARRIER_CLOSES_SECONDS
