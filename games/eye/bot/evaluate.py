"""The computer's evaluation function: scores a position for one seat, between two turns."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.eye.bot.model import Model, Position
from retroplay.games.eye.bot.routes import reach
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.masks import PATTERNS, fullest_groups, phases_within, territory

WON = 1_000_000
_LOSING = 100_000
"""The score for a position in which the next mover can win, or put the scored seat out."""
DECIDED = _LOSING // 2
"""A score beyond this means a forced result: the positional terms never add up to it."""

_CONTROL = 450
_MOVE_NOW = 120
_MOVE_IN_A_PATTERN = 20
_WINNING_PHASE = 15
_CAPTURING_PHASE = 4
_CAPTURE_NOW = 300
_EVICTION_NOW = 80
_INESCAPABLE = 800
"""The score for a threat that works from every phase that the next mover can reach."""
_STANDING_THREAT = 300
"""The score for a later seat's threat from this phase, which the seats between may ignore."""
_RIVAL_OUT = 1000


class _Outlook(NamedTuple):
    """The part of one seat's score that does not depend on the phase."""

    worth: int
    allowances: tuple[int, ...]
    holding_phases: tuple[int, ...]
    """For each colour, a mask of the phases from which the seat can hold it in one turn."""
    capturing_phases: int


@lru_cache(maxsize=1 << 13)
def _outlook(seat: int, own: int, rivals: int, needed: int, barred: int, swapped: bool) -> _Outlook:
    holding = reach(own, rivals, needed)
    capturing = 0
    for colour, phases in enumerate(holding):
        if not barred >> (board.SWAPPED[colour] if swapped else colour) & 1:
            capturing |= phases
    allowances = fullest_groups(own)[0]
    worth = (
        _MOVE_IN_A_PATTERN * sum(allowances)
        + _WINNING_PHASE * holding[seat].bit_count()
        + _CAPTURING_PHASE * capturing.bit_count()
    )
    return _Outlook(worth, allowances, holding, capturing)


def score(model: Model, position: Position, last_mover: int, me: int) -> int:
    """Score the position that `last_mover` has left. Higher is better for `me`."""
    counters, phase, swapped, _, controls, winner = position
    if winner is not None or not counters[me]:
        return WON if winner == me else -WON
    seats = [seat for seat in model.order_from[(last_mover + 1) % model.players] if counters[seat]]
    rival_count = len(seats) - 1
    occupied = sum(counters)
    total = _RIVAL_OUT * (model.players - len(seats))
    escapes = 0
    for seat in seats:
        own = counters[seat]
        moves_next = seat == seats[0]
        rivals = occupied - own
        evictable = rivals & territory(controls[seat], phase, swapped) if moves_next else 0
        barred = model.barred_colours(position, seat)
        worth, allowances, holding, capturing = _outlook(
            seat, own, rivals - evictable, model.needed, barred, swapped
        )
        worth += _CONTROL * controls[seat].bit_count()

        deadly = holding[seat]
        if model.players > 2 and seat != me:
            deadly |= holding[me]
        elif model.players > 2 and rival_count == 1:
            deadly |= holding[sum(seats) - me]

        if moves_next:
            allowance = allowances[phase % PATTERNS]
            escapes = phases_within(phase, allowance)
            worth += _MOVE_NOW * allowance + _EVICTION_NOW * evictable.bit_count()
            if capturing >> phase & 1:
                worth += _CAPTURE_NOW
            threat = _LOSING if deadly >> phase & 1 else 0
        else:
            threat = _INESCAPABLE * (deadly & escapes).bit_count() ** 2 // escapes.bit_count() ** 2
            if seat != me and rival_count > 1 and deadly >> phase & 1:
                threat += _STANDING_THREAT
        total += worth + threat if seat == me else -(worth // rival_count + threat)
    return total
