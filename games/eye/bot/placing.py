"""Chooses the computer's placements. The main risk is that red wins on its first turn."""

from collections.abc import Sequence

from retroplay.games.eye.bot.evaluate import score
from retroplay.games.eye.bot.model import Model, position_of
from retroplay.games.eye.bot.routes import first_turn_routes
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.rules.masks import ALL_SQUARES, members
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.rng import Rng

_RED = 0
_OUTCOME_LIMIT = 1500
"""The cap on one sample's score, so that a single won or lost sample cannot outweigh the rest."""
_POSITIONS_A_SLICE = 256
_SAMPLES = 32
_FORESIGHT = 3
"""Red's first turn is searched once red has this many counters in hand."""
_MOST_POSITIONS = 500_000


def plain_placement(state: State, rng: Rng, samples: int) -> Work[int]:
    """Block a rival who is about to fill its own colour, or else take the best-scoring square."""
    squares = yield from squares_by_score(state, rng, samples)
    for rival in state.seats_in_order[1:]:
        home = state.squares_of(rival)
        taken = home & state.occupied
        if taken <= state.counters[rival] and len(taken) >= state.needed - 1:
            return next((square for square in squares if square in home), squares[0])
    return squares[0]


def best_placement(state: State, rng: Rng) -> Work[int]:
    """Return the best square that decides red's first turn in our favour, or the best of all."""
    squares = yield from squares_by_score(state, rng, _SAMPLES)
    if _RED in state.out or state.to_place[_RED] > _FORESIGHT:
        return squares[0]
    search = _SetUpSearch(state)
    for square in squares:
        if (yield from search.won_by(square)):
            return square
    return squares[0]


def later_placers(state: State) -> list[int]:
    """The seat of each placement after this one."""
    rounds = range(max(state.to_place))
    seats = state.seats_in_order
    placers = [seat for done in rounds for seat in seats if state.to_place[seat] > done]
    return placers[1:]


def squares_by_score(state: State, rng: Rng, samples: int) -> Work[list[int]]:
    """Sort the empty squares by their score over random completions of the set-up, best first."""
    model = Model(state)
    position = position_of(state)
    me = state.turn
    placers = later_placers(state)
    empty, rng = rng.shuffled(list(members(ALL_SQUARES - sum(position.counters))))
    totals = dict.fromkeys(empty, 0)
    for _ in range(samples if placers else 1):
        order, rng = rng.shuffled(empty)
        for square in empty:
            counters = list(position.counters)
            counters[me] |= 1 << square
            others = (other for other in order if other != square)
            for seat, other in zip(placers, others, strict=False):
                counters[seat] |= 1 << other
            found = score(model, position._replace(counters=tuple(counters)), state.players - 1, me)
            totals[square] += max(-_OUTCOME_LIMIT, min(found, _OUTCOME_LIMIT))
        yield
    return sorted(empty, key=lambda square: -totals[square])


class _SetUpSearch:
    """Searches the remaining placements to decide whether red can force a win on its first turn.

    Red assumes that every rival will block. Any other seat assumes that it must block alone.
    """

    def __init__(self, state: State) -> None:
        counters = position_of(state).counters
        self.attacking = state.turn == _RED
        self.red = counters[_RED]
        self.blockers = sum(counters) - counters[_RED]
        self.needed = state.needed
        self.colours = (_RED,) if self.attacking or state.players == 2 else (_RED, state.turn)
        self.placers = [
            seat for seat in later_placers(state) if self.attacking or seat in (_RED, state.turn)
        ]
        self.positions = 0
        self.known: dict[tuple[int, int], bool] = {}
        self.tries = [list(members(ALL_SQUARES)) for _ in self.placers]
        """For each placement to come, the order in which to try squares: last success first."""

    def won_by(self, square: int) -> Work[bool]:
        if self.attacking:
            return (yield from self._red_wins(self.red | 1 << square, self.blockers, 0))
        return not (yield from self._red_wins(self.red, self.blockers | 1 << square, 0))

    def _red_wins(self, red: int, blockers: int, placed: int) -> Work[bool]:
        self.positions += 1
        if self.positions % _POSITIONS_A_SLICE == 0:
            yield
        if self.positions > _MOST_POSITIONS:
            return not self.attacking
        if _RED not in self.placers[placed:]:
            routes = first_turn_routes(red, self.needed, self.colours)
            open_routes = [route for route in routes if not route & blockers]
            return not _can_block(open_routes, len(self.placers) - placed)
        if (red, blockers) not in self.known:
            self.known[red, blockers] = yield from self._try_each(red, blockers, placed)
        return self.known[red, blockers]

    def _try_each(self, red: int, blockers: int, placed: int) -> Work[bool]:
        red_places = self.placers[placed] == _RED
        tries = self.tries[placed]
        for square in tries:
            bit = 1 << square
            if bit & (red | blockers):
                continue
            after = (red | bit, blockers) if red_places else (red, blockers | bit)
            if (yield from self._red_wins(*after, placed + 1)) == red_places:
                tries.remove(square)
                tries.insert(0, square)
                return red_places
        return not red_places


def _can_block(routes: Sequence[int], counters: int) -> bool:
    """Whether this many counters can stand in the way of every route."""
    if not routes or not counters:
        return not routes
    return any(
        _can_block([route for route in routes if not route >> square & 1], counters - 1)
        for square in members(min(routes, key=int.bit_count))
    )
