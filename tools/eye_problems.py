"""Finds and grades Eye problems in the computer's games against itself, and prints the book.

    python tools/eye_problems.py > found.txt

Game n has seed n, but the output changes with the computer player and the search's limits. Released
problems must never change: to extend the book, number the new lines on and add them at its end.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

import click

from retroplay.games.eye import GAME, bot, rules
from retroplay.games.eye.bot.model import Turn
from retroplay.games.eye.bot.proof import Prover, TooHard, finished
from retroplay.games.eye.bot.threats import threat
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.problems import Goal
from retroplay.games.eye.rules.state import State
from retroplay.games.kit.options import checked
from retroplay.games.kit.rng import Rng

QUOTAS: dict[tuple[int, Goal], int] = {
    (1, "win"): 11, (1, "stop"): 4,
    (2, "win"): 10, (2, "stop"): 5,
    (3, "win"): 7, (3, "stop"): 3, (3, "win-in-two"): 5,
    (4, "win"): 6, (4, "stop"): 3, (4, "win-in-two"): 6,
    (5, "win"): 2, (5, "stop"): 1, (5, "win-in-two"): 12,
}  # fmt: skip
"""How many problems of each grade and goal the book has."""
WHEELS_ALONE = {
    (1, "win"): 2,
    (1, "stop"): 1,
    (2, "stop"): 1,
    (3, "win"): 1,
    (3, "stop"): 1,
    (4, "stop"): 1,
}
"""How many of those may be solved by wheel steps alone, which previewing finds without thought."""

HEADER = """\
# Eye's problems, found by tools/eye_problems.py. Records name them by number: never change a line.
# number grade goal phase | red's counters | blue's counters | red's colours | blue's colours"""

_STRENGTHS = ((1, 1), (1, 0), (2, 1), (0, 1), (1, 2), (0, 0))
"""Red's and blue's, by turns. Strength 0 plays at random, and leaves wins as a beginner does."""
_LONGEST_GAME = 40
_MOST_OUTCOMES = 2500
_MOST_POSITIONS = 60_000
_LEAST_RARITY = 3
_GAMES_SEARCHED_DEEPLY = 300


class Found(NamedTuple):
    """A position that makes a problem."""

    state: State
    goal: Goal
    easiest: tuple[str, ...]
    """The answer that takes the least `_effort`."""
    rarity: float
    """How many possible turns there are for each right one."""
    wheels_alone: bool


def red_turns(seed: int) -> Iterator[State]:
    """Play one game, and yield the start of each of red's turns."""
    state = rules.start(checked(GAME.options, {}), seed, GAME.revision)
    rng = Rng(seed)
    strengths = _STRENGTHS[seed % len(_STRENGTHS)]
    while not state.over and state.turns_played < _LONGEST_GAME:
        if state.stage == "play" and state.turn == 0 and state.allowance == state.moves_left:
            yield state._replace(turns_played=0)
        if strength := strengths[state.turn]:
            number, rng = rng.below(1 << 62)
            plan = finished(bot.play(state, Rng(number), strength))
        else:
            actions = [each for each in rules.actions(state) if not each.startswith("evict")]
            action, rng = rng.choice(actions)
            plan = (action,)
        for action in plan:
            state, _ = rules.act(state, action)


def problem_in(state: State, in_two: bool) -> Found | None:
    """Return the problem that a position makes, if it has few enough answers."""
    prover = Prover(state, _MOST_POSITIONS)
    turn = Turn.of(state)
    wins = prover.wins_at_once(turn)
    threatened = threat(state, 1, 0) is not None
    if not (wins or threatened or in_two):
        return None
    most = _MOST_OUTCOMES * (8 if wins else 1)
    lines = list(islice(prover.outcomes(turn), most))
    goal: Goal = "win"
    if wins:
        answers = [line for line in lines if line.position.winner == 0]
    elif len(lines) == most:
        return None
    else:
        safe = [line for line in lines if not prover.wins_at_once(prover.reply(line, turn))]
        replies = [(line, prover.reply(line, turn)) for line in safe]
        answers = [line for line, reply in replies if not finished(prover.survives(reply, 1))]
        goal = "win-in-two" if answers else "stop"
        if not answers and threatened and len(safe) * _LEAST_RARITY <= len(lines):
            answers = safe
    if not answers:
        return None
    turns = [line.actions for line in answers]
    wheels_alone = any(all(action.startswith("turn") for action in each) for each in turns)
    return Found(state, goal, min(turns, key=_effort), len(lines) / len(turns), wheels_alone)


def problems_in_game(seed: int) -> Iterator[Found]:
    for state in red_turns(seed):
        with suppress(TooHard):
            if found := problem_in(state, in_two=seed < _GAMES_SEARCHED_DEEPLY):
                yield found


def _effort(actions: tuple[str, ...]) -> int:
    """A wheel step counts for more than a slide, because its colours must be foreseen."""
    return sum({"move": 2, "turn": 3, "evict": 4}[action.split()[0]] for action in actions)


def _difficulty(found: Found) -> tuple[int, float]:
    return _effort(found.easiest), found.rarity


def grade(found: Found) -> int:
    """Grade a win by the effort of its easiest answer, and a defence also by its rarity."""
    effort = _effort(found.easiest)
    actions = len(found.easiest)
    if found.goal == "win":
        return 1 + bisect_right((5, 6, 8, 9), effort)
    if found.goal == "win-in-two":
        return 3 + bisect_right((4, 5), effort)
    if actions == 1:
        return 1 + bisect_right((8, 15), found.rarity)
    return min(actions + (2 if found.rarity > 30 else 1), 5)


def selection(games: Iterable[list[Found]]) -> list[Found]:
    """Fill the quotas, easiest first, with one problem from a game so that no two are alike."""
    chosen: dict[tuple[int, Goal], list[Found]] = {kind: [] for kind in QUOTAS}
    for game in games:
        scarcest = sorted(game, key=lambda each: (each.goal == "stop", grade(each)), reverse=True)
        for found in scarcest:
            kind = grade(found), found.goal
            taken = chosen.get(kind, [])
            by_wheels = [each for each in taken if each.wheels_alone]
            rationed = found.wheels_alone and len(by_wheels) >= WHEELS_ALONE.get(kind, 0)
            distracting = kind[0] == 1 and bool(found.state.evictable)
            if len(taken) < QUOTAS.get(kind, 0) and not (distracting or rationed):
                taken.append(found)
                break
        if all(len(chosen[kind]) == quota for kind, quota in QUOTAS.items()):
            break
    spread = [
        (level, (place + (0 if goal == "win" else 0.7)) / len(taken), found)
        for (level, goal), taken in chosen.items()
        for place, found in enumerate(sorted(taken, key=_difficulty))
    ]
    return [found for *_, found in sorted(spread, key=lambda entry: entry[:2])]


def _line(number: int, found: Found) -> str:
    state = found.state
    counters = (" ".join(map(board.square_name, sorted(squares))) for squares in state.counters)
    colours = (
        " ".join(board.COLOURS[colour] for colour in state.controlled_by(seat)) for seat in (0, 1)
    )
    head = f"{number} {grade(found)} {found.goal} {state.phase}"
    return " | ".join((head, *counters, *colours)).rstrip()


@click.command(help=__doc__)
def main() -> None:
    click.echo(HEADER)
    for number, found in enumerate(selection(list(problems_in_game(seed)) for seed in count()), 1):
        click.echo(_line(number, found))


if __name__ == "__main__":
    main()
