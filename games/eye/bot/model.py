"""A fast copy of the rules for searching: positions as bit masks, and no events."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.masks import PATTERNS, fullest_groups, mask_of, members, territory
from retroplay.games.eye.rules.state import State

_SLIDES = [
    [(1 << target, rules.moving(source, target)) for target in board.neighbours(source)]
    for source in board.SQUARES
]
_WHEEL_STEPS = [
    [(board.phase_after(phase, step), rules.turning(step)) for step in board.STEPS]
    for phase in range(board.PHASES)
]


class Position(NamedTuple):
    counters: tuple[int, ...]
    """Each seat's squares, as a mask. A seat that is out has none."""
    phase: int
    swapped: bool
    moves_to_swap: int
    """The moves until the colours swap, or 0 if they never do."""
    controls: tuple[int, ...]
    """The colours that each seat controls, as a mask."""
    winner: int | None = None

    def stops(self, seat: int) -> bool:
        """Whether play has ended for the seat: the game is over, or the seat is out."""
        return self.winner is not None or not self.counters[seat]

    def with_counter(self, seat: int, square: int) -> "Position":
        counters = self.counters
        return self._replace(
            counters=(*counters[:seat], counters[seat] | 1 << square, *counters[seat + 1 :])
        )

    def allowance(self, seat: int) -> int:
        return fullest_groups(self.counters[seat])[0][self.phase % PATTERNS]

    def evictable(self, seat: int) -> int:
        rivals = sum(self.counters) - self.counters[seat]
        return rivals & territory(self.controls[seat], self.phase, self.swapped)


class Line(NamedTuple):
    """A sequence of one seat's actions, and the position that it leads to."""

    position: Position
    actions: tuple[str, ...] = ()


class Turn(NamedTuple):
    """What is left of a seat's turn."""

    position: Position
    seat: int
    moves: int
    evictable: int
    may_end: bool = False

    @classmethod
    def of(cls, state: State) -> "Turn":
        return cls(
            position_of(state),
            state.turn,
            state.moves_left,
            mask_of(state.evictable),
            state.may_end_turn,
        )

    def completed(self, line: Line) -> tuple[str, ...]:
        """Return the line's actions, with `end` if they would leave the turn unfinished."""
        moves = [action for action in line.actions if not action.startswith("evict")]
        if len(moves) == self.moves or line.position.stops(self.seat):
            return line.actions
        return (*line.actions, "end")


def position_of(state: State) -> Position:
    return Position(
        tuple(mask_of(squares) for squares in state.counters),
        state.phase,
        state.swapped,
        state.moves_to_swap or 0,
        tuple(mask_of(state.controlled_by(seat)) for seat in range(state.players)),
    )


class Model:
    """Generates moves and applies captures and wins, under one game's options."""

    def __init__(self, state: State) -> None:
        self.players = state.players
        self.needed = state.needed
        self.any_time = state.any_time
        self.steal = state.steal
        self.swap_every = state.swap_every
        seats = list(range(state.players))
        self.order_from = [seats[seat:] + seats[:seat] for seat in seats]

    def seat_after(self, position: Position, seat: int) -> int:
        return next(later for later in self.order_from[seat][1:] if position.counters[later])

    def begin_turn(self, position: Position, seat: int) -> Turn:
        if position.winner is None:
            position = self.checked(position, seat)
        return Turn(position, seat, position.allowance(seat), position.evictable(seat))

    def followed(self, line: Line, seat: int, actions: tuple[str, ...]) -> Line | None:
        """Extend a line by some moves, stopping if play ends. Return None if one is illegal."""
        for wanted in actions:
            if line.position.stops(seat):
                break
            steps = self.lines(line, seat, 1)
            found = next((step for step in steps if step.actions[-1] == wanted), None)
            if found is None:
                return None
            line = found
        return line

    def lines(
        self,
        start: Line,
        seat: int,
        moves: int,
        promising: Callable[[Position, int], bool] | None = None,
    ) -> Iterator[Line]:
        """Yield each distinct position that one to `moves` moves can reach, shortest line first.

        A line is extended only while `promising(position, moves_left)` is true.
        """
        tried: defaultdict[object, set[int]] = defaultdict(set)
        frontier = [start]
        for moves_left in range(moves, 0, -1):
            parents = frontier
            frontier = []
            for position, actions in parents:
                if position.stops(seat) or (promising and not promising(position, moves_left)):
                    continue
                counters, _, swapped, moves_to_swap, controls, _ = position
                before = counters[:seat]
                after = counters[seat + 1 :]
                known = tried[before, after, swapped, moves_to_swap, controls]
                for own, phase, action in _moves(position, seat):
                    key = own * board.PHASES + phase
                    if key in known:
                        continue
                    known.add(key)
                    seats = (*before, own, *after)
                    moved = Position(seats, phase, swapped, moves_to_swap, controls)
                    frontier.append(Line(self._after_move(moved, seat), (*actions, action)))
                    yield frontier[-1]

    def evicted(self, line: Line, seat: int, source: int, target: int) -> Line:
        counters = tuple(
            squares ^ (1 << source | 1 << target) if squares >> source & 1 else squares
            for squares in line.position.counters
        )
        position = self.checked(line.position._replace(counters=counters), seat)
        return Line(position, (*line.actions, rules.evicting(source, target)))

    def checked(self, position: Position, mover: int) -> Position:
        """Return the position after every win and capture that is due."""
        counters = position.counters
        phase = position.phase
        pattern = phase % PATTERNS
        capture = None
        for seat in self.order_from[mover] if self.any_time else (mover,):
            own = counters[seat]
            counts, fullest = fullest_groups(own)
            if counts[pattern] < self.needed or fullest[pattern] & (sum(counters) - own):
                continue
            colour = board.colours_at(phase, position.swapped)[fullest[pattern].bit_length() - 1]
            if colour == seat:
                return position._replace(winner=seat)
            if capture is None and not self.barred_colours(position, seat) >> colour & 1:
                capture = seat, colour
        if capture is None:
            return position
        position = self._captured(position, *capture)
        return self.checked(position, mover) if position.winner is None else position

    def barred_colours(self, position: Position, seat: int) -> int:
        """The colours that the seat cannot capture."""
        return position.controls[seat] if self.steal else sum(position.controls)

    def _captured(self, position: Position, seat: int, colour: int) -> Position:
        controls = [colours & ~(1 << colour) for colours in position.controls]
        controls[seat] |= 1 << colour
        counters = list(position.counters)
        if self.players > 2 and colour < self.players:
            counters[colour] = 0
            controls[colour] = 0
        winner = seat if sum(counters) == counters[seat] else None
        return position._replace(counters=tuple(counters), controls=tuple(controls), winner=winner)

    def _after_move(self, position: Position, seat: int) -> Position:
        position = self.checked(position, seat)
        if not self.swap_every or position.winner is not None:
            return position
        if position.moves_to_swap > 1:
            return position._replace(moves_to_swap=position.moves_to_swap - 1)
        swapped = position._replace(swapped=not position.swapped, moves_to_swap=self.swap_every)
        return self.checked(swapped, seat)


def _moves(position: Position, seat: int) -> list[tuple[int, int, str]]:
    """List each single move as the seat's counters after it, the phase after it, and its action."""
    own = position.counters[seat]
    phase = position.phase
    occupied = sum(position.counters)
    slides = [
        (own ^ 1 << source | target, phase, action)
        for source in members(own)
        for target, action in _SLIDES[source]
        if not target & occupied
    ]
    return [(own, turned, action) for turned, action in _WHEEL_STEPS[phase]] + slides
