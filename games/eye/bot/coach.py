"""The coach's judgement: which threats stand, what walks into one, and what to do instead."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.bot import BEST_STRENGTH, play
from retroplay.games.eye.bot.model import Model, Turn, position_of
from retroplay.games.eye.bot.placing import later_placers, squares_by_score
from retroplay.games.eye.bot.proof import Prover, TooHard, saving_plan
from retroplay.games.eye.bot.search import Search, Work
from retroplay.games.eye.bot.threats import Threat, threat, threat_of_mover
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.rng import Rng

_PLACEMENTS_CHECKED = 2
"""How many of a player's last placements are searched, in a two-player game."""
_MOST_POSITIONS = 16_000
_SAMPLES = 8
_TURNS_TRIED = 100
"""How many of the best-looking turns are tried for safety, with three or four players."""

Plan = tuple[str, ...]


class Danger(NamedTuple):
    rival: int
    threat: Threat | None
    """None if the rival's win is further off than its next turn."""
    shape: frozenset[int] = frozenset()
    """A shape that the rival's next counter would complete. With neither, it can force a win."""


def standing_threat(state: State, seat: int) -> Threat | None:
    """Return what the first rival with a threat could do to `seat`, if its turn began now."""
    rivals = (
        rival
        for rival in state.seats_in_order
        if rival != seat and len(state.counters[rival]) >= state.needed
    )
    return next(filter(None, (threat(state, rival, seat) for rival in rivals)), None)


def threat_after(state: State, action: str) -> Threat | None:
    """Return the threat that a legal action leaves when the mover can do no more about it.

    An action that loses on the spot gives a threat with no actions.
    """
    seat = state.turn
    after = rules.act(state, action)[0]
    if after.winner not in (None, seat) or seat in after.out:
        rival = after.turn if after.winner is None else after.winner
        return Threat(rival, after.over, (), after.fullest_colour(rival))
    if after.over or after.turn == seat or after.to_place[seat]:
        return None
    if after.stage == "setup":
        earlier = [rival for rival in after.seats_in_order if rival < seat]
        return next(filter(None, (threat(after, rival, seat) for rival in sorted(earlier))), None)
    found = threat_of_mover(after, seat)
    if found is None and state.players > 2:
        return standing_threat(after, seat)
    return found


def danger(state: State, action: str) -> Work[Danger | None]:
    """Judge a legal action.

    In the opening of a two-player game the coach looks further than the next turn. It faults an
    early placement that leaves a shape open, and then any action that is proved to lose, if another
    is not.
    """
    if found := threat_after(state, action):
        return Danger(found.seat, found)
    seat = state.turn
    after = rules.act(state, action)[0]
    if state.players > 2 or after.over or after.turn == seat or state.turns_played > 1:
        return None
    if state.to_place[seat] > _PLACEMENTS_CHECKED:
        shapes = open_shapes(after, 1 - seat)
        return Danger(1 - seat, None, shapes[0]) if shapes and _block(state) else None
    for depth in _depths(state):
        if (yield from _is_lost(state, after, depth)):
            hope = yield from _best_hope(state, depth)
            return Danger(1 - seat, None) if hope else None
    return None


def advice(state: State) -> Work[Plan]:
    """Return a placement, or the rest of a turn, that leaves no threat; or else nothing."""
    if state.players > 2:
        return (yield from _safe_among_rivals(state))
    if state.to_place[state.turn] > _PLACEMENTS_CHECKED:
        return _block(state)
    plan: Plan = ()
    if state.stage == "play":
        plan = tuple((yield from play(state, Rng(0), BEST_STRENGTH)))
    for depth in reversed(_depths(state)):
        if plan and not (yield from _is_lost(state, _after(state, plan), depth)):
            return plan
        if hope := (yield from _best_hope(state, depth)):
            return hope
    return ()


def open_shapes(state: State, seat: int) -> list[frozenset[int]]:
    """List the shapes, in any pattern, that one more of a seat's counters would complete."""
    own = state.counters[seat]
    empty = set(board.SQUARES) - state.occupied
    shapes = (
        shape
        for phase in range(len(board.PATTERNS))
        for shape in board.squares_by_colour(phase, False)
    )
    return [shape for shape in shapes if len(shape - own) == 1 and shape - own <= empty]


def _block(state: State) -> Plan:
    """Return the placement that blocks every shape that the rival has open, if one does."""
    rival = 1 - state.turn
    gaps = {gap for shape in open_shapes(state, rival) for gap in shape - state.counters[rival]}
    return (rules.placing(*gaps),) if len(gaps) == 1 else ()


def _depths(state: State) -> range:
    """How many of the rival's turns are searched: two, from the mover's last placement on."""
    return range(1, 3 if state.to_place[state.turn] <= 1 else 2)


def _is_lost(state: State, after: State, depth: int) -> Work[bool]:
    """Whether the turn or placement that led to `after` is proved to lose in `depth` turns."""
    if after.over:
        return after.winner != state.turn
    for turns in range(1, depth + 1):
        prover = Prover(state, _MOST_POSITIONS)
        with suppress(TooHard):
            if after.stage == "play":
                lost = yield from prover.can_force(Turn.of(after), turns)
            else:
                placers = later_placers(state)
                survival = prover.survives_set_up(position_of(after), placers, state.turn, turns)
                lost = not (yield from survival)
            if lost:
                return True
    return False


def _best_hope(state: State, depth: int) -> Work[Plan]:
    """Return a turn proved safe, or the best-looking placement that is not proved to lose."""
    if state.stage == "play":
        with suppress(TooHard):
            return (yield from saving_plan(state, depth, _MOST_POSITIONS))
        return ()
    for square in (yield from squares_by_score(state, Rng(0), _SAMPLES)):
        plan = (rules.placing(square),)
        if not (yield from _is_lost(state, _after(state, plan), depth)):
            return plan
    return ()


def _after(state: State, actions: Sequence[str]) -> State:
    for action in actions:
        state = rules.act(state, action)[0]
    return state


def _safe_among_rivals(state: State) -> Work[Plan]:
    plans: list[Plan]
    if state.stage == "setup":
        squares = yield from squares_by_score(state, Rng(0), _SAMPLES)
        plans = [(rules.placing(square),) for square in squares]
    else:
        turn = Turn.of(state)
        choices = yield from Search(Model(state), state.turn).ranked(turn)
        plans = [turn.completed(choice.line) for choice in choices[:_TURNS_TRIED]]
    for plan in plans:
        if not threat_after(_after(state, plan[:-1]), plan[-1]):
            return plan
        yield
    return ()
