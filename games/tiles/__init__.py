"""Tiles: arrows under the tiles point towards a hidden coin."""

from retroplay.games.kit.game import Game, Scoring
from retroplay.games.kit.options import Number

GAME = Game(
    name="tiles",
    title="Tiles",
    blurb="Follow the arrows, find the coin",
    package=__name__,
    home="archimedes",
    options=(Number("players", "Players", 1, 1, 2),),
    pace_ms=900,
    scoring=Scoring(
        table=lambda options: "One player" if options["players"] == 1 else None,
        tables=("One player",),
        places=10,
        lowest_wins=True,
    ),
    timed=True,
)
