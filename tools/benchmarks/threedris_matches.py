"""Measures how long the 3Dris computer player lasts."""

from retroplay.games.threedris import GAME
from retroplay.games.threedris.rules.levels import LEVELS, Level
from tests.support.solo import Solo
from tests.support.threedris_matches import play

CHARGES_MS = (100, GAME.pace_ms)
"""Game time before every action, the drop included: a very quick player's, then the demo's."""


def match(solo: Solo, level: Level, games: int, pieces: int, charge_ms: int) -> str:
    """Play `games` games, with seeds from 0, and report how many lasted."""
    ends = [play(solo, level.number, seed, pieces, charge_ms) for seed in range(games)]
    lasted = [seen for seen in ends if seen.pieces >= pieces]
    return (
        f"3Dris {level.name}, {charge_ms} ms an action: "
        f"{len(lasted)} of {games} games last {pieces} pieces "
        f"(fewest {min(seen.pieces for seen in ends)}, "
        f"top final speed {max(seen.speed for seen in ends)})"
    )


def run(quick: bool) -> list[str]:
    solo = Solo(GAME)
    games, pieces = (1, 100) if quick else (30, 1000)
    lines = [
        match(solo, level, games, pieces, charge_ms) for charge_ms in CHARGES_MS for level in LEVELS
    ]
    return [*lines, solo.timing()]
