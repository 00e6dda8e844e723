"""Pentiles' computer player. It uses no randomness, so a position always gets the same hint."""

from dataclasses import replace

from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking
from retroplay.games.pentiles.bot import hands
from retroplay.games.pentiles.bot.placing import Placement, best_placement, gain_as_last_piece
from retroplay.games.pentiles.rules import field, scoring
from retroplay.games.pentiles.rules.shapes import SHAPES, Piece, pieces_at
from retroplay.games.pentiles.rules.state import Seen

_WIDTH_TO_PLACE = 10
_WIDTH_TO_CHOOSE = 3
_CANNOT_BE_FIXED = -10_000
_HURRY_AT_BARRIER = 15
"""The barrier's length from which there is no time to collect five of a kind."""


def think(seen: Seen, rng: Rng) -> Thinking:
    """Plan one decision about a hand or a purchase, or all the turns and moves that fix
    the live piece.
    """
    if seen.piece:
        return _place(seen, seen.piece)
    return _buy_or_finish(seen) if seen.stage == "buy" else _choose_or_change(seen)


def _place(seen: Seen, piece: Piece) -> Thinking:
    # The barrier may grow while the actions are played out, so leave room for its next cell.
    later = replace(seen, seconds=seen.seconds + field.BARRIER_STEP_SECONDS)
    best = yield from best_placement(later, seen.open_pieces, _WIDTH_TO_PLACE)
    if best and (best.covers_red or not seen.has_barrier):
        return _actions(piece, best)
    best = yield from best_placement(seen, seen.open_pieces, _WIDTH_TO_PLACE)
    return _actions(piece, best)[:1] if best else ("finish",)


def _actions(piece: Piece, placement: Placement) -> tuple[str, ...]:
    return ("rotate",) * (placement.piece.turns - piece.turns) + placement.slide + ("fix",)


def _choose_or_change(seen: Seen) -> Thinking:
    worths = {}
    useful = set()
    for shape in SHAPES if seen.can_change else dict.fromkeys(seen.hand):
        best = yield from best_placement(seen, pieces_at(shape, *field.ENTRY), _WIDTH_TO_CHOOSE)
        worths[shape] = best.worth if best else _CANNOT_BE_FIXED
        if best and best.covers_red:
            useful.add(shape)
    slots: hands.Slots = ()
    if seen.can_change and not seen.changes_unlimited:
        slots = yield from hands.slots_for_one_round(seen.hand, worths)
    elif seen.can_change and (seen.barrier < _HURRY_AT_BARRIER or useful.isdisjoint(seen.hand)):
        slots = hands.slots_for_free_rounds(seen.hand, worths)
    if slots:
        return (f"change {','.join(map(str, slots))}",)
    return (f"choose {hands.best_slot(seen.hand, worths)}",)


def _buy_or_finish(seen: Seen) -> Thinking:
    gains = {}
    for shape in SHAPES:
        gains[shape] = gain_as_last_piece(seen, shape)
        yield
    worth_it = hands.worth_of_a_fresh_hand(gains) > scoring.PIECE_PRICE
    return ("buy",) if worth_it and seen.barrier < _HURRY_AT_BARRIER else ("finish",)
