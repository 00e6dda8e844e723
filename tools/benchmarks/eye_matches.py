"""Measures how Eye's computer player fares in seeded matches, and how long it thinks."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean

from tests.support import eye_reference as reference
from tests.support.eye_matches import (
    ALL_VARIATIONS,
    Computer,
    fair_set_up,
    first_turn_losses,
    match,
    new_game,
)


def _timing(computer: Computer, stage: str) -> str:
    seconds = computer.seconds[stage] or [0.0]
    return f"{mean(seconds):.2f} s on average, {max(seconds):.2f} s at most"


def _summary(results: Counter[str]) -> str:
    return f"won {results['won']}, lost {results['lost']}, drew {results['drew']}"


def against_blocker(games: int) -> Iterator[str]:
    computer = Computer(3)
    results = match(computer, reference.blocker, games, fair_set_up)
    timing = _timing(computer, "play")
    yield f"Eye, strength 3 against the blocker: {_summary(results)}; a turn took {timing}"


def against_greedy_placing(games: int) -> Iterator[str]:
    placers = {
        "nearest-win": reference.greedy_placement,
        "own-colour": reference.own_colour_placement,
    }
    for name, placer in placers.items():
        computer = Computer(3)
        losses = first_turn_losses(placer, computer, games)
        yield (
            f"Eye, strength 3 as blue against {name} placing: "
            f"lost {losses} of {games} on the first turn; "
            f"a placement took {_timing(computer, 'setup')}"
        )


def against_beginner(games: int) -> Iterator[str]:
    results = match(Computer(1), reference.beginner, games, fair_set_up)
    yield f"Eye, strength 1 against the beginner: {_summary(results)}"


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
    for strength, games in ((2, 2), (3, 2)) if quick else ((2, 240), (3, 24)):
        for players in (2, 3, 4):
            yield rung(strength, games, players=players)
            yield rung(strength, games, players=players, **ALL_VARIATIONS)


def run(quick: bool) -> Iterator[str]:
    yield from against_blocker(10 if quick else 400)
    yield from against_greedy_placing(3 if quick else 100)
    yield from against_beginner(10 if quick else 100)
    yield from ladder(quick)
