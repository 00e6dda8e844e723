"""Eye's computer player, at four strengths."""

from typing import NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.bot.evaluate import DECIDED
from retroplay.games.eye.bot.model import Line, Model, Turn
from retroplay.games.eye.bot.placing import best_placement, plain_placement
from retroplay.games.eye.bot.proof import Prover, TooHard
from retroplay.games.eye.bot.search import Search, Work
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking

SEAT_STRENGTH = 2
BEST_STRENGTH = 4

_RED = 0


class _Habits(NamedTuple):
    """How one of the lower strengths falls short."""

    samples: int
    """How many random finishes of the set-up it judges a square by."""
    moves_to_a_win: int | None
    """The longest win that it sees, with no eviction. None if it sees what the best does."""
    most_noticed: int
    """It notices from one turn up to this many, by chance."""
    wary: bool = False
    """True if it passes over turns that lose at once, and guards against red's first turn."""


_HABITS = {1: _Habits(1, 2, 1), 2: _Habits(2, None, 12), 3: _Habits(8, None, 20, True)}

# Noise is added to each score, and more as a game stalls, so that play does not go in circles.
_LEAST_NOISE = 24
_NOISE_A_QUIET_TURN = 12
_MOST_NOISE = 600

_CANDIDATES = 24
_FOLLOWING_TURNS = {2: (3, 1), 3: (2, 2, 1), 4: (2, 2, 2, 1)}
"""By the number of seats left, how many ways each turn is tried until our own next turn is over."""
_MOST_POSITIONS = 16_000
_MOST_PROBLEM_POSITIONS = 500_000


def think(seen: State, rng: Rng) -> Thinking:
    """Play the computer's seat at the game's strength. A person's seat gets the best play."""
    strength = seen.strength or SEAT_STRENGTH
    return play(seen, rng, strength if seen.computer_to_move else BEST_STRENGTH)


def play(seen: State, rng: Rng, strength: int) -> Thinking:
    """Choose one placement in the set-up, or all the remaining actions of a turn."""
    habits = _HABITS.get(strength)
    if seen.stage == "setup":
        if habits and not (habits.wary and seen.turn != _RED):
            work = plain_placement(seen, rng, habits.samples)
        else:
            work = best_placement(seen, rng)
        return (rules.placing((yield from work)),)
    turn = Turn.of(seen)
    if seen.problem and not seen.solved and (proved := (yield from _proved(seen, turn))):
        return turn.completed(proved)
    search = Search(Model(seen), seen.turn)
    if habits:
        line = yield from _noticed(search, turn, rng, habits)
    else:
        line = yield from _best(search, turn, rng, seen)
    return turn.completed(line)


def _proved(seen: State, turn: Turn) -> Work[Line | None]:
    """Play a problem exactly: red's hints solve it, and blue refutes a wrong answer."""
    prover = Prover(seen, _MOST_PROBLEM_POSITIONS)
    in_two = seen.problem is not None and seen.problem.goal == "win-in-two"
    try:
        if in_two and not seen.turns_played:
            return (yield from prover.win(turn, 2))
        return (yield from prover.defence(turn, 1))
    except TooHard:
        return None


def _noticed(search: Search, turn: Turn, rng: Rng, habits: _Habits) -> Work[Line]:
    """Take a win that can be seen, or else the best of some turns picked at random."""
    in_sight = turn
    if habits.moves_to_a_win:
        in_sight = turn._replace(moves=min(turn.moves, habits.moves_to_a_win), evictable=0)
    if win := (yield from search.win(in_sight)):
        return win
    choices = yield from search.ranked(turn)
    if habits.wary:
        choices = [choice for choice in choices if choice.score > -DECIDED] or choices
    noticed = []
    more, rng = rng.below(habits.most_noticed)
    for _ in range(1 + more):
        choice, rng = rng.choice(choices)
        noticed.append(choice)
    return max(noticed, key=lambda choice: choice.score).line


def _best(search: Search, turn: Turn, rng: Rng, seen: State) -> Work[Line]:
    if win := (yield from search.win(turn)):
        return win
    most_noise = min(_LEAST_NOISE + _NOISE_A_QUIET_TURN * seen.quiet_turns, _MOST_NOISE)
    candidates = []
    for choice in (yield from search.ranked(turn))[:_CANDIDATES]:
        noise, rng = rng.below(most_noise)
        candidates.append(choice._replace(noise=noise))
    candidates.sort(key=lambda choice: -choice.score - choice.noise)
    widths = _FOLLOWING_TURNS[len(seen.seats_in_order)]
    return (yield from search.best(candidates, widths, _MOST_POSITIONS))
