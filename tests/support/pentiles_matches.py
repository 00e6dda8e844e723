"""Lets Pentiles' computer player finish seeded deals."""

from retroplay.games.pentiles import GAME, rules
from tests.support.solo import Solo, new_game

CHARGED_SECONDS = 180


def charged_games(solo: Solo, level: int, depth: int, games: int) -> list:
    """Game n has seed n. The time passes first, so level 3's barrier grows to 8 cells at once."""
    starts = (new_game(GAME, seed, level=level, depth=depth) for seed in range(games))
    return [solo.play(rules.wait(state, CHARGED_SECONDS * 1000)[0]) for state in starts]
