"""Which colours a seat could hold within one turn, found without playing the turn out.

Every short way of filling a colour's squares is tabled once as a route: where counters must start,
which squares must be clear of rivals, and how many moves it takes. Wheel steps and counter moves
can be made in any order, so the moves left over say from which phases a route works. One pass over
the table then answers for every colour and every phase at once.
"""

from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.masks import PATTERNS, fullest_groups, groups, members, phases_within

LONGEST = 3
"""The most counter moves in a route.

Four, which is rare, would make the table five times as big.
"""

Masks = NDArray[np.uint32]


class Routes(NamedTuple):
    starts: Masks
    clear: Masks
    moves: Masks
    group: Masks
    """An index into `_all_groups()`."""

    def where(self, chosen: NDArray[np.bool_]) -> "Routes":
        rows = chosen.nonzero()[0]
        return Routes(self.starts[rows], self.clear[rows], self.moves[rows], self.group[rows])


@cache
def _all_groups() -> list[int]:
    return [group for pattern in range(PATTERNS) for group in groups(pattern)]


@cache
def _walks(end: int) -> Masks:
    """Return every short walk to `end` as a column: its start, its squares and its length."""
    walks = [(end, 1 << end, 0)]
    for start, trodden, length in walks:
        if length < LONGEST:
            fresh = (square for square in board.neighbours(start) if not trodden >> square & 1)
            walks += [(square, trodden | 1 << square, length + 1) for square in fresh]
    rows = [(1 << start, trodden, length) for start, trodden, length in walks]
    return np.array(rows, np.uint32).T


def _routes_to(ends: tuple[int, ...], group: int, longest: int) -> Routes:
    starts, clear, moves = np.array([[0], [_all_groups()[group]], [0]], np.uint32)
    for end in ends:
        start, trodden, length = _walks(end)
        old, new = np.nonzero((moves[:, None] + length <= longest) & (starts[:, None] & start == 0))
        starts = starts[old] | start[new]
        clear = clear[old] | trodden[new]
        moves = moves[old] + length[new]
    return Routes(starts, clear, moves, np.full_like(moves, group))


@cache
def _table(needed: int) -> Routes:
    parts = [
        _routes_to(ends, group, min(needed, LONGEST))
        for group, squares in enumerate(_all_groups())
        for ends in combinations(members(squares), needed)
    ]
    return Routes(*map(np.concatenate, zip(*parts, strict=True)))


@cache
def _phases_near_colour(steps: int) -> Masks:
    """By group and colour, the phases from which this many steps give the group that colour."""
    near = np.zeros((len(_all_groups()), len(board.COLOURS)), np.uint32)
    if steps >= 0:
        for phase, colour in product(range(board.PHASES), range(len(board.COLOURS))):
            near[_all_groups().index(groups(phase)[colour]), colour] |= phases_within(phase, steps)
    return near


@cache
def _working_phases(allowances: tuple[int, ...]) -> Masks:
    """By a route's moves, its group and a colour, the phases from which it holds it in time."""
    working = np.zeros((LONGEST + 1, len(_all_groups()), len(board.COLOURS)), np.uint32)
    for moves, (pattern, allowance) in product(range(LONGEST + 1), enumerate(allowances)):
        same_pattern = sum(1 << phase for phase in range(pattern, board.PHASES, PATTERNS))
        working[moves] |= _phases_near_colour(allowance - moves) & np.uint32(same_pattern)
    return working


@lru_cache(maxsize=1 << 12)
def _open_routes(own: int, needed: int, moves: int | None) -> tuple[Masks, Masks]:
    """For each route open to these counters, the squares to be clear and the phases that work."""
    table = _table(needed)
    routes = table.where(table.starts & own == table.starts)
    allowances = fullest_groups(own)[0] if moves is None else (moves,) * PATTERNS
    return routes.clear, _working_phases(allowances)[routes.moves, routes.group]


@lru_cache(maxsize=1 << 13)
def reach(own: int, rivals: int, needed: int, moves: int | None = None) -> tuple[int, ...]:
    """For each unswapped colour, the phases from which these counters can hold it in one turn.

    The turn has `moves`, or else the allowance that it would be given at each phase.
    """
    clear, phases = _open_routes(own, needed, moves)
    return tuple(np.bitwise_or.reduce(phases.compress(clear & rivals == 0, axis=0)).tolist())


@lru_cache(maxsize=1 << 15)
def first_turn_routes(own: int, needed: int, colours: tuple[int, ...]) -> tuple[int, ...]:
    """The empty squares that each way of holding one of `colours` on the first turn relies on."""
    starts, clear = _first_turn_table(needed, colours, fullest_groups(own)[0][0])
    return tuple({squares & ~own for squares in clear[starts & own == starts].tolist()})


@cache
def _first_turn_table(needed: int, colours: tuple[int, ...], allowance: int) -> tuple[Masks, Masks]:
    table = _table(needed)
    phases = _working_phases((allowance,) * PATTERNS)[table.moves, table.group]
    routes = table.where(np.bitwise_or.reduce(phases[:, colours], axis=1) & 1 == 1)
    return routes.starts, routes.clear
