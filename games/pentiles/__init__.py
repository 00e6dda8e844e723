"""Pentiles: slide five-square shapes in to cover a red zone."""

from retroplay.games.kit.game import GameSpec, Scoring
from retroplay.games.kit.options import Number, Text

GAME = GameSpec(
    name="pentiles",
    title="Pentiles",
    blurb="Cover the red zone with twelve pieces",
    package=__name__,
    home="bbc",
    options=(
        Number("level", "Skill level", 1, 1, 3),
        Number("depth", "Depth of the zone", 6, 3, 6),
        Text("deal", "Letters of the first shapes dealt, for practice at level 1", 40),
    ),
    pace_ms=110,
    scoring=Scoring(
        table=lambda options: None if options["deal"] else f"Level {options['level']}",
        tables=("Level 1", "Level 2", "Level 3"),
        places=5,
        daily={"level": 2},
    ),
    timed=True,
    revision=3,
)
