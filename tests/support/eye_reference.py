"""Opponents for measuring Eye's computer player. They share none of its code.

They know the two-player game without variations, and each returns the actions of a whole turn.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from random import Random

from retroplay.errors import IllegalAction
from retroplay.games.eye import rules
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State

Actions = tuple[str, ...]


def _mask(squares: frozenset[int]) -> int:
    return sum(1 << square for square in squares)


@cache
def _colour_masks(phase: int) -> list[int]:
    return [_mask(squares) for squares in board.squares_by_colour(phase, swapped=False)]


@cache
def _slides(own: int) -> list[tuple[int, int, str]]:
    return [
        (1 << target, own - (1 << source) + (1 << target), rules.moving(source, target))
        for source in board.SQUARES
        if own >> source & 1
        for target in board.neighbours(source)
        if not own >> target & 1
    ]


@cache
def _wheel_steps(phase: int) -> list[tuple[int, str]]:
    return [(board.phase_after(phase, step), rules.turning(step)) for step in board.STEPS]


def _every_turn(own: int, rival: int, phase: int, moves: int) -> Iterator[tuple[int, int, Actions]]:
    """The counters, phase and actions of each different outcome."""
    seen = set()
    level: list[tuple[int, int, Actions]] = [(own, phase, ())]
    for _ in range(moves):
        parents = level
        level = []
        for own, phase, actions in parents:
            options = [
                (moved, phase, action)
                for target, moved, action in _slides(own)
                if not target & rival
            ]
            options += [(own, turned, action) for turned, action in _wheel_steps(phase)]
            for moved, turned, action in options:
                if (moved, turned) not in seen:
                    seen.add((moved, turned))
                    level.append((moved, turned, (*actions, action)))
        yield from level


def _winning_turn(seat: int, own: int, rival: int, phase: int, moves: int) -> Actions | None:
    for moved, turned, actions in _every_turn(own, rival, phase, moves):
        if not _colour_masks(turned)[seat] & ~moved:
            return actions
    return None


def has_win(state: State) -> bool:
    """Whether the mover has won or can win this turn, with all that it may evict out of the way."""
    if state.over:
        return True
    own = state.counters[state.turn]
    rival = state.counters[1 - state.turn] - state.evictable
    return (
        _winning_turn(state.turn, _mask(own), _mask(rival), state.phase, state.moves_left)
        is not None
    )


def _play_out(state: State, actions: Actions) -> tuple[State, Actions]:
    """Adds `end` if the turn needs it."""
    seat = state.turn
    for action in actions:
        state, _ = rules.act(state, action)
    if state.over or state.turn != seat:
        return state, actions
    return rules.act(state, "end")[0], (*actions, "end")


def _openings(state: State) -> Iterator[tuple[Actions, int]]:
    """No eviction and each single eviction, with the rival's counters afterwards."""
    rival = _mask(state.counters[1 - state.turn])
    yield (), rival
    for source in sorted(state.evictable):
        for target in state.destinations(source):
            yield (rules.evicting(source, target),), rival - (1 << source) + (1 << target)


def blocker(state: State, random: Random) -> Actions:
    """Tries every turn of up to one eviction: takes any win, or else a safe turn at random."""
    seat = state.turn
    phase = state.phase
    moves = state.moves_left
    own = _mask(state.counters[seat])
    openings = list(_openings(state))
    if has_win(state):
        for eviction, rival in openings:
            if win := _winning_turn(seat, own, rival, phase, moves):
                return eviction + win
    random.shuffle(openings)
    for eviction, rival in openings:
        turns = [actions for _, _, actions in _every_turn(own, rival, phase, moves)]
        random.shuffle(turns)
        for turn in turns:
            after, actions = _play_out(state, eviction + turn)
            if not has_win(after):
                return actions
    return actions


def beginner(state: State, random: Random) -> Actions:
    """Gets as many counters on its own colour as it can each turn. It never blocks or evicts."""
    seat = state.turn
    own = _mask(state.counters[seat])
    rival = _mask(state.counters[1 - seat])
    turns = list(_every_turn(own, rival, state.phase, state.moves_left))
    random.shuffle(turns)
    _, _, actions = max(
        turns, key=lambda turn: (turn[0] & _colour_masks(turn[1])[seat]).bit_count()
    )
    actions = _winning_turn(seat, own, rival, state.phase, state.moves_left) or actions
    return _play_out(state, actions)[1]


def greedy_placement(state: State, random: Random) -> Actions:
    """The square that comes nearest a win, counting wheel steps and two moves for each gap."""
    own = state.counters[state.turn]
    empty = sorted(set(board.SQUARES) - state.occupied)
    random.shuffle(empty)
    rivals = state.occupied - own
    goals = [
        (steps, goal)
        for phase, steps in _wheel_distances().items()
        if not (goal := board.squares_by_colour(phase, swapped=False)[state.turn]) & rivals
    ]

    def moves_to_win(square: int) -> list[int]:
        return sorted(steps + 2 * len(goal - own - {square}) for steps, goal in goals)

    return (rules.placing(min(empty, key=moves_to_win)),)


def own_colour_placement(state: State, random: Random) -> Actions:
    """On its own colour while there is room, then beside it, then anywhere."""
    home = board.squares_by_colour(state.phase, swapped=False)[state.turn]
    empty = sorted(set(board.SQUARES) - state.occupied)
    random.shuffle(empty)
    best = max(
        empty, key=lambda square: (square in home, not home.isdisjoint(board.neighbours(square)))
    )
    return (rules.placing(best),)


@cache
def _wheel_distances() -> dict[int, int]:
    distances = {0: 0}
    queue = [0]
    for phase in queue:
        for turned, _ in _wheel_steps(phase):
            if turned not in distances:
                distances[turned] = distances[phase] + 1
                queue.append(turned)
    return distances


def every_turn(state: State) -> Iterator[tuple[State, Actions]]:
    """Each way to spend the mover's turn, with any evictions, and the state that it leads to."""
    own, rival = (_mask(state.counters[seat]) for seat in (state.turn, 1 - state.turn))
    for _, _, actions in _every_turn(own, rival, state.phase, state.moves_left):
        with suppress(IllegalAction):  # the game was won on the way
            yield _play_out(state, actions)
    for source in sorted(state.evictable):
        for target in state.destinations(source):
            eviction = rules.evicting(source, target)
            for after, actions in every_turn(rules.act(state, eviction)[0]):
                yield after, (eviction, *actions)
