"""Eye's computer player, at three strengths."""

from typing import NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.bot.model import Line, Model, Turn
from retroplay.games.eye.bot.placing import placement
from retroplay.games.eye.bot.proof import Prover, TooHard
from retroplay.games.eye.bot.search import Search, Work
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking

SEAT_STRENGTH = 2
HINT_STRENGTH = 3


class _Placing(NamedTuple):
    samples: int
    foresight: int
    most_positions: int


_PLACING = {1: _Placing(1, -1, 0), 2: _Placing(8, 2, 100_000), 3: _Placing(32, 3, 500_000)}

_NOVICE_MOVES_TO_A_WIN = 2
_NOVICE_TURNS_NOTICED = 4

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
    """Choose one placement in the set-up, or all the remaining actions of a turn."""
    strength = seen.strength or (SEAT_STRENGTH if seen.computer_to_move else HINT_STRENGTH)
    if seen.stage == "setup":
        square = yield from placement(seen, rng, *_PLACING[strength])
        return (rules.placing(square),)
    turn = Turn.of(seen)
    if seen.problem and not seen.solved and (proved := (yield from _proved(seen, turn))):
        return turn.completed(proved)
    search = Search(Model(seen), seen.turn)
    if strength == 1:
        line = yield from _novice(search, turn, rng)
    else:
        line = yield from _expert(search, turn, rng, seen, looks_ahead=strength == 3)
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


def _novice(search: Search, turn: Turn, rng: Rng) -> Work[Line]:
    """Play at strength 1: take a short win, or else the best of a few turns picked at random."""
    short = turn._replace(moves=min(turn.moves, _NOVICE_MOVES_TO_A_WIN), evictable=0)
    if win := (yield from search.win(short)):
        return win
    choices = yield from search.ranked(turn)
    noticed = []
    for _ in range(_NOVICE_TURNS_NOTICED):
        choice, rng = rng.choice(choices)
        noticed.append(choice)
    return max(noticed, key=lambda choice: choice.score).line


def _expert(search: Search, turn: Turn, rng: Rng, seen: State, looks_ahead: bool) -> Work[Line]:
    if win := (yield from search.win(turn)):
        return win
    most_noise = min(_LEAST_NOISE + _NOISE_A_QUIET_TURN * seen.quiet_turns, _MOST_NOISE)
    candidates = []
    for choice in (yield from search.ranked(turn))[:_CANDIDATES]:
        noise, rng = rng.below(most_noise)
        candidates.append(choice._replace(noise=noise))
    candidates.sort(key=lambda choice: -choice.score - choice.noise)
    if not looks_ahead:
        return candidates[0].line
    widths = _FOLLOWING_TURNS[len(seen.seats_in_order)]
    return (yield from search.best(candidates, widths, _MOST_POSITIONS))
