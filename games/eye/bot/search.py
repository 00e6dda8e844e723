"""The computer's search for a turn: exhaustive for an immediate win, and selective otherwise."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple, TypeVar

from retroplay.games.eye.bot import routes
from retroplay.games.eye.bot.evaluate import DECIDED, WON, score
from retroplay.games.eye.bot.model import Line, Model, Position, Turn
from retroplay.games.eye.rules.masks import ALL_SQUARES, members

T = TypeVar("T")
Work = Generator[None, None, T]
"""A search that can be paused: it yields after each slice of work, then returns its result."""

_POSITIONS_A_SLICE = 32


class Choice(NamedTuple):
    score: int
    line: Line
    noise: int = 0
    """A random bonus, added to the line's final score so that play varies."""


class Search:
    """Searches for one seat's best turn, counting the positions that it visits."""

    def __init__(self, model: Model, me: int) -> None:
        self.model = model
        self.me = me
        self.positions = 0

    def win(self, turn: Turn) -> Work[Line | None]:
        """Find a win within the turn that takes at most one eviction."""
        start = Line(turn.position)
        evictions = [
            line
            for source in members(turn.evictable)
            for line in self._evictions(start, turn.seat, source)
        ]
        for opening in (start, *evictions):
            if opening.position.winner == self.me:
                return opening
            for line in self.model.lines(opening, turn.seat, turn.moves, self._might_win):
                if line.position.winner == self.me:
                    return line
                if self._slice_ends():
                    yield
        return None

    def ranked(self, turn: Turn) -> Work[list[Choice]]:
        """List every way to spend the turn after its most useful evictions, best first."""
        start = yield from self._evict(turn)
        choices = []
        if turn.may_end or start.position.stops(turn.seat):
            choices.append(self._scored(start, turn.seat))
        for line in self.model.lines(start, turn.seat, turn.moves):
            choices.append(self._scored(line, turn.seat))
            if self._slice_ends():
                yield
        return sorted(choices, key=lambda choice: -choice.score)

    def best(
        self, choices: Sequence[Choice], widths: Sequence[int], most_positions: int
    ) -> Work[Line]:
        """Pick the choice that fares best in later turns, trying `widths[n]` lines in the nth."""
        best = choices[0].line
        best_score = -2 * WON
        for _, line, noise in choices:
            floor = best_score - noise
            found = yield from self._outcome(line.position, self.me, widths, floor, 2 * WON)
            if found + noise > best_score:
                best = line
                best_score = found + noise
            if best_score > DECIDED or self.positions > most_positions:
                break
        return best

    def _outcome(
        self, position: Position, last_mover: int, widths: Sequence[int], floor: int, ceiling: int
    ) -> Work[int]:
        """Score a position by alpha-beta. Each rival plays the best turn that hurts us most."""
        static_score = score(self.model, position, last_mover, self.me)
        if not widths or abs(static_score) > DECIDED:
            # A sooner win and a later loss are the better ones.
            return static_score + len(widths) * (DECIDED // 10) * (1 if static_score > 0 else -1)
        seat = self.model.seat_after(position, last_mover)
        choices = yield from self.ranked(self.model.begin_turn(position, seat))
        for choice in choices[: widths[0]]:
            found = yield from self._outcome(choice.line.position, seat, widths[1:], floor, ceiling)
            if seat == self.me:
                floor = max(floor, found)
            else:
                ceiling = min(ceiling, found)
            if floor >= ceiling:
                break
        return floor if seat == self.me else ceiling

    def _might_win(self, position: Position, moves: int) -> bool:
        """Whether a win may be left; False is certain. A win needs a seat's colour to be held."""
        if moves > routes.LONGEST:
            return True
        model = self.model
        counters = position.counters
        own = counters[self.me]
        eliminating = model.players > 2
        # With `any_time`, rivals may clear each other out of the way.
        in_the_way = 0 if eliminating and model.any_time else sum(counters) - own
        holding = routes.reach(own, in_the_way, model.needed, moves)
        seats = [seat for seat, squares in enumerate(counters) if squares]
        colours = seats if eliminating else [self.me]
        return any(holding[colour] >> position.phase & 1 for colour in colours)

    def _evict(self, turn: Turn) -> Work[Line]:
        """Choose evictions greedily: send each counter to its best-scoring square, or leave it."""
        line = Line(turn.position)
        for source in members(turn.evictable):
            # An earlier eviction may have put this counter's seat out.
            owners = zip(turn.position.counters, line.position.counters, strict=True)
            still_there = any((was & now) >> source & 1 for was, now in owners)
            if still_there and not line.position.stops(turn.seat):
                options = (line, *self._evictions(line, turn.seat, source))
                line = max(options, key=lambda option: self._scored(option, turn.seat).score)
                self.positions += len(options)
                yield
        return line

    def _evictions(self, line: Line, seat: int, source: int) -> Iterator[Line]:
        for target in members(ALL_SQUARES - sum(line.position.counters)):
            yield self.model.evicted(line, seat, source, target)

    def _scored(self, line: Line, seat: int) -> Choice:
        return Choice(score(self.model, line.position, seat, seat), line)

    def _slice_ends(self) -> bool:
        self.positions += 1
        return self.positions % _POSITIONS_A_SLICE == 0
