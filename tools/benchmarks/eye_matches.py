"""Measures how Eye's computer player fares in seeded matches, and how long it thinks."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean

from retroplay.games.eye.bot import BEST_STRENGTH
from tests.support import eye_reference as reference
from tests.support.eye_matches import (
    Computer,
    fair_set_up,
    first_turn_losses,
    match,
    new_game,
)
from tests.support.eye_newcomer import greedy


def _timing(computer: Computer, stage: str) -> str:
    seconds = computer.seconds[stage] or [0.0]
    return f"{mean(seconds):.2f} s on average, {max(seconds):.2f} s at most"


def _summary(results: Counter[str]) -> str:
    return f"won {results['won']}, lost {results['lost']}, drew {results['drew']}"


def against_blocker(strength: int, games: int) -> str:
    results = match(Computer(strength), reference.blocker, games, fair_set_up)
    return f"Eye, strength {strength} against the blocker: {_summary(results)}"


def against_greedy_placing(strength: int, games: int) -> Iterator[str]:
    placers = {
        "nearest-win": reference.greedy_placement,
        "own-colour": reference.own_colour_placement,
    }
    for name, placer in placers.items():
        computer = Computer(strength)
        losses = first_turn_losses(placer, computer, games)
        yield (
            f"Eye, strength {strength} as blue against {name} placing: "
            f"lost {losses} of {games} on the first turn; "
            f"a placement took {_timing(computer, 'setup')}"
        )


def against_beginner(games: int) -> Iterator[str]:
    for strength in (1, 2):
        results = match(Computer(strength), greedy, games, lambda _: new_game())
        yield f"Eye, strength {strength} against the beginner: {_summary(results)}"


def rung(strength: int, games: int, **options: object) -> str:
    """Play whole games, set-up included, with one seat at `strength` and the others one below."""
    computer = Computer(strength)
    results = match(computer, Computer(strength - 1), games, lambda _: new_game(**options))
    variation = ", ".join(f"{name}={value}" for name, value in options.items())
    return (
        f"Eye, strength {strength} against {strength - 1} ({variation}): {_summary(results)}; "
        f"a turn took {_timing(computer, 'play')}"
    )


def ladder(quick: bool) -> Iterator[str]:
    for players, games in ((2, 200), (3, 60), (4, 60)):
        for strength in (2, 3):
            yield rung(strength, 2 if quick else games, players=players)
    yield rung(BEST_STRENGTH, 2 if quick else 40, players=2)


def run(quick: bool) -> Iterator[str]:
    for strength in (3, BEST_STRENGTH):
        yield against_blocker(strength, 4 if quick else 100)
    yield from against_greedy_placing(3, 3 if quick else 100)
    yield from against_beginner(10 if quick else 200)
    yield from ladder(quick)
