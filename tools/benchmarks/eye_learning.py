"""Measures how soon a newcomer to Eye loses, with and without the coach, and its tactics."""

from collections.abc import Iterator

from retroplay.games.eye.scenes.commentary import STRENGTHS
from tests.support.eye_newcomer import aimless, coached, early_losses, greedy
from tests.support.eye_tactics import CLAIMS, tally


def newcomers(games: int) -> Iterator[str]:
    for newcomer in (greedy, aimless):
        for strength in (1, 2):
            alone, heeding = (
                early_losses(each, strength, games) for each in (newcomer, coached(newcomer))
            )
            yield (
                f"Eye, the {newcomer.__name__} newcomer against {STRENGTHS[strength]}: "
                f"lost within two turns {alone} of {games} alone, and {heeding} heeding the coach"
            )


def tactics(games: int) -> Iterator[str]:
    counts = tally(games)
    for claim, words in CLAIMS.items():
        yield f"Eye, {words}: {counts[claim][True]} of {counts[claim].total()}"


def run(quick: bool) -> Iterator[str]:
    yield from tactics(3 if quick else 150)
    yield from newcomers(2 if quick else 100)
