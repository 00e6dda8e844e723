"""Finds the turn with which a seat would win, or put a given seat out, under any options."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from retroplay.games.eye.bot.model import Line, Model, Position, Turn, position_of
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.holding import can_hold
from retroplay.games.eye.rules.masks import ALL_SQUARES, groups, members
from retroplay.games.eye.rules.state import State


class Threat(NamedTuple):
    seat: int
    wins: bool
    """False if the turn only puts the threatened seat out."""
    actions: tuple[str, ...]
    """Empty if the seat would win just by beginning its turn."""
    squares: frozenset[int]
    """The squares that the deciding colour would then have."""


def threat(state: State, seat: int, victim: int) -> Threat | None:
    """Return what `seat` could do to `victim` if its turn began in this position."""
    model = Model(state)
    return _described(model, model.begin_turn(position_of(state), seat), victim)


def threat_of_mover(state: State, victim: int) -> Threat | None:
    """Return what the mover can do to `victim` with the rest of its turn."""
    return _described(Model(state), Turn.of(state), victim)


def _described(model: Model, turn: Turn, victim: int) -> Threat | None:
    line = deciding_line(model, turn, victim)
    if line is None:
        return None
    end = line.position
    own = end.counters[turn.seat]
    fullest = max(groups(end.phase), key=lambda group: (group & own).bit_count())
    return Threat(turn.seat, end.winner == turn.seat, line.actions, frozenset(members(fullest)))


def deciding_line(model: Model, turn: Turn, victim: int | None = None) -> Line | None:
    """Find a turn that wins or puts `victim` out, with the fewest evictions and then moves.

    The search is exhaustive with one exception. With three or four players and `any_time`, it does
    not try evicting a counter to where it would capture a colour.
    """
    seat = turn.seat

    def decides(position: Position) -> bool:
        if position.winner is not None:
            return position.winner == seat
        return victim is not None and not position.counters[victim]

    def promising(position: Position, moves: int) -> bool:
        counters = position.counters
        if model.players > 2 and model.any_time:
            return True
        own = counters[seat]
        rivals = sum(counters) - counters[seat]
        seats = [each for each, held in enumerate(counters) if held]
        colours = [seat] if model.players == 2 else seats
        phase = position.phase
        return any(can_hold(own, rivals, phase, each, model.needed, moves) for each in colours)

    if decides(turn.position):
        return Line(turn.position)
    if turn.position.stops(seat):
        return None
    for evicted in _subsets(turn.evictable):
        lifted = _off_the_board(turn.position, evicted)
        start = Line(model.checked(lifted, seat) if evicted else lifted)
        longer = model.lines(start, seat, turn.moves, promising)
        for line in (start,) if decides(start.position) else longer:
            if not decides(line.position):
                continue
            if real := _with_evictions(model, turn, evicted, line.actions, decides):
                return real
    return None


def _subsets(squares: int) -> Iterator[tuple[int, ...]]:
    for size in range(squares.bit_count() + 1):
        yield from combinations(members(squares), size)


def _off_the_board(position: Position, squares: tuple[int, ...]) -> Position:
    """Move counters to bits beyond the board, where they block nothing but stay in the game."""
    counters = position.counters
    for square in squares:
        both = 1 << square | 1 << square + len(board.SQUARES)
        counters = tuple(own ^ both if own >> square & 1 else own for own in counters)
    return position._replace(counters=counters)


def _with_evictions(
    model: Model,
    turn: Turn,
    evicted: tuple[int, ...],
    moves: tuple[str, ...],
    decides: Callable[[Position], bool],
) -> Line | None:
    """Find real squares for the evicted counters, from which they do not spoil the moves."""
    empty = list(members(ALL_SQUARES - sum(turn.position.counters)))
    for targets in combinations(reversed(empty), len(evicted)):
        line = Line(turn.position)
        for source, target in zip(evicted, targets, strict=True):
            if not line.position.stops(turn.seat) and sum(line.position.counters) >> source & 1:
                line = model.evicted(line, turn.seat, source, target)
        end = model.followed(line, turn.seat, moves)
        if end and decides(end.position):
            return end
    return None
