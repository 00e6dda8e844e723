"""Exhaustive searches of a two-player game: forced wins, and defences against them.

The coach, the review and the problems all rest on these, so nothing here is a guess. A search that
would visit too many positions raises `TooHard`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import TypeVar

from retroplay.games.eye import rules
from retroplay.games.eye.bot.model import Line, Model, Position, Turn, position_of
from retroplay.games.eye.bot.placing import later_placers, squares_by_score
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.bot.threats import deciding_line
from retroplay.games.eye.rules.holding import can_hold, touching
from retroplay.games.eye.rules.masks import (
    ALL_SQUARES,
    PATTERNS,
    fullest_groups,
    members,
    phases_within,
)
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.rng import Rng

T = TypeVar("T")

_RED = 0
_POSITIONS_A_SLICE = 32
_SAMPLES = 8


class TooHard(Exception):
    """The search reached its limit of positions, and proved nothing."""


def finished(work: Work[T]) -> T:
    """Run a search to its end without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


class Prover:
    """Searches under one game's options. A search's `depth` is the attacker's number of turns."""

    def __init__(self, state: State, most_positions: int) -> None:
        self.model = Model(state)
        self.positions = 0
        self.most_positions = most_positions
        self._orders: dict[int, list[int]] = {}

    def win(self, turn: Turn, depth: int) -> Work[Line | None]:
        """Find a turn that wins by force within `depth` turns, this one included."""
        if self.wins_at_once(turn):
            return deciding_line(self.model, turn)
        if depth > 1:
            for line in self.outcomes(turn):
                if not (yield from self.survives(self.reply(line, turn), depth - 1)):
                    return line
        return None

    def defence(self, turn: Turn, depth: int) -> Work[Line | None]:
        """Find a turn after which the rival cannot force a win within `depth` turns."""
        if self.wins_at_once(turn):
            return deciding_line(self.model, turn)
        yield from self._count()
        may_escape = partial(_may_escape, 1 - turn.seat, self.model.needed)
        hopeful = None if self.model.any_time else may_escape
        for line in self.outcomes(turn, hopeful):
            if not (yield from self.can_force(self.reply(line, turn), depth)):
                return line
        return None

    def can_force(self, turn: Turn, depth: int) -> Work[bool]:
        """Whether the mover can force a win within `depth` turns."""
        yield from self._count()
        if self.wins_at_once(turn):
            return True
        return depth > 1 and (yield from self.win(turn, depth)) is not None

    def survives(self, turn: Turn, depth: int) -> Work[bool]:
        """Whether the mover has a defence."""
        return self.wins_at_once(turn) or (yield from self.defence(turn, depth)) is not None

    def survives_set_up(
        self, position: Position, placers: Sequence[int], seat: int, depth: int
    ) -> Work[bool]:
        """Whether `seat` can place so that its rival cannot force a win, after `placers`."""
        if not placers:
            first = self.model.begin_turn(position, _RED)
            if seat == _RED:
                return (yield from self.survives(first, depth))
            return not (yield from self.can_force(first, depth))
        placer = placers[0]
        occupied = sum(position.counters)
        order = self._orders.setdefault(len(placers), list(members(ALL_SQUARES)))
        for square in [square for square in order if not occupied >> square & 1]:
            placed = position.with_counter(placer, square)
            survives = yield from self.survives_set_up(placed, placers[1:], seat, depth)
            if survives == (placer == seat):
                order.remove(square)  # a square that settles one branch often settles the next
                order.insert(0, square)
                return survives
        return placer != seat

    def wins_at_once(self, turn: Turn) -> bool:
        position = turn.position
        seat = turn.seat
        if position.winner is not None:
            return position.winner == seat
        own = position.counters[seat]
        rival = position.counters[1 - seat] & ~turn.evictable
        if not can_hold(own, rival, position.phase, seat, self.model.needed, turn.moves):
            return False
        # With `any_time`, a wheel step on the way may hand the rival the game.
        return not self.model.any_time or deciding_line(self.model, turn) is not None

    def reply(self, line: Line, turn: Turn) -> Turn:
        """Return the rival's turn after a line."""
        return self.model.begin_turn(line.position, 1 - turn.seat)

    def _count(self) -> Work[None]:
        self.positions += 1
        if self.positions % _POSITIONS_A_SLICE == 0:
            if self.positions > self.most_positions:
                raise TooHard
            yield

    def outcomes(
        self, turn: Turn, promising: Callable[[Position, int], bool] | None = None
    ) -> Iterator[Line]:
        """Yield every way to spend the turn, those with the fewest evictions first.

        `promising` prunes as it does in `Model.lines`.
        """
        if turn.may_end:
            yield Line(turn.position)
        openings = [(Line(turn.position), turn.evictable)]
        known = set()
        for opening, evictable in openings:
            yield from self.model.lines(opening, turn.seat, turn.moves, promising)
            if opening.position.winner is not None:
                continue
            for source in members(evictable):
                for target in members(ALL_SQUARES - sum(opening.position.counters)):
                    line = self.model.evicted(opening, turn.seat, source, target)
                    others = evictable ^ 1 << source
                    if (line.position, others) not in known:
                        known.add((line.position, others))
                        openings.append((line, others))


def _may_escape(attacker: int, needed: int, position: Position, moves: int) -> bool:
    """Whether the defender might still stop the attacker with these moves. False is certain.

    For each number of wheel steps, the defender is taken to stand on every square that the rest
    could reach.
    """
    own = position.counters[attacker]
    reach = position.counters[1 - attacker]
    allowances = fullest_groups(own)[0]
    for steps in range(moves, -1, -1):
        for phase in members(phases_within(position.phase, steps)):
            if not _can_hold(own, reach, phase, attacker, needed, allowances[phase % PATTERNS]):
                return True
        reach |= touching(reach) & ~own
    return False


_can_hold = lru_cache(maxsize=1 << 12)(can_hold)


def saving_plan(state: State, depth: int, most_positions: int) -> Work[tuple[str, ...]]:
    """Find a placement or turn after which the rival cannot force a win within `depth` turns.

    An empty plan proves that there is none.
    """
    prover = Prover(state, most_positions)
    if state.stage == "play":
        turn = Turn.of(state)
        line = yield from prover.defence(turn, depth)
        return turn.completed(line) if line else ()
    position = position_of(state)
    placers = later_placers(state)
    for square in (yield from squares_by_score(state, Rng(0), _SAMPLES)):
        placed = position.with_counter(state.turn, square)
        if (yield from prover.survives_set_up(placed, placers, state.turn, depth)):
            return (rules.placing(square),)
    return ()
