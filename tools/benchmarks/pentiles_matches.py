"""Measures the scores of Pentiles' computer player on seeded deals."""

from statistics import mean

from retroplay.games.pentiles import GAME
from tests.support.pentiles_matches import CHARGED_SECONDS, charged_games
from tests.support.solo import Solo, new_game

PERSON_PACE_MS = 700


def _summary(conditions: str, ends: list) -> str:
    scores = [seen.score for seen in ends]
    return (
        f"Pentiles, level {ends[0].level}, depth {ends[0].zone.height}, "
        f"{len(ends)} deals {conditions}: "
        f"mean {mean(scores):.0f}, lowest {min(scores)}, "
        f"{mean(len(seen.red) for seen in ends):.1f} cells left red, "
        f"{sum(not seen.red for seen in ends)} full covers"
    )


def run(quick: bool) -> list[str]:
    solo = Solo(GAME)
    charged = f"charged {CHARGED_SECONDS} s"
    main_games, other_games = (5, 1) if quick else (100, 10)
    lines = [_summary(charged, charged_games(solo, 1, 6, main_games))]
    for level, depth in ((1, 5), (1, 4), (1, 3), (2, 6), (2, 3), (3, 6)):
        lines.append(_summary(charged, charged_games(solo, level, depth, other_games)))
    racing = [
        solo.play(new_game(GAME, seed, level=3), PERSON_PACE_MS) for seed in range(other_games)
    ]
    return [*lines, _summary(f"at {PERSON_PACE_MS} ms an action", racing), solo.timing()]
