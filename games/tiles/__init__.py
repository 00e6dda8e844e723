"""Tiles: arrows under the tiles point towards a hidden coin."""

from retroplay.games.kit.game import GameSpec, Scoring
from retroplay.games.kit.options import Number, OneOf, Options

MATCH_BOARDS = 5
SINGLE_TABLE = "One player"
MATCH_TABLE = "Match"


def players_in(options: Options) -> int:
    """Return how many play. A computer opponent makes two, whatever `players` says."""
    return 2 if options["opponent"] == "computer" else int(options["players"])


def _table(options: Options) -> str | None:
    if players_in(options) > 1:
        return None
    return SINGLE_TABLE if options["boards"] == 1 else MATCH_TABLE


GAME = GameSpec(
    name="tiles",
    title="Tiles",
    blurb="Follow the arrows, find the coin",
    package=__name__,
    home="archimedes",
    options=(
        Number("players", "How many play", 1, 1, 2),
        OneOf(
            "opponent",
            "Who plays second; the computer makes it a two-player game",
            "person",
            ("person", "computer"),
        ),
        Number(
            "boards",
            "One board, or a match",
            1,
            1,
            MATCH_BOARDS,
            step=MATCH_BOARDS - 1,
        ),
    ),
    pace_ms=900,
    hesitation_ms=lambda seen: seen.hesitation_ms,
    scoring=Scoring(
        table=_table,
        tables=(SINGLE_TABLE, MATCH_TABLE),
        places=10,
        lowest_wins=True,
        daily={"boards": MATCH_BOARDS},
    ),
    timed=True,
)
