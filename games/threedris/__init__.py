"""3Dris: a falling-block game in three dimensions. Full layers of the pit are cleared."""

from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec, Scoring
from retroplay.games.kit.options import Number, OneOf, Options, Switch

_CLASSIC_TABLES = ("Level 0", "Level 1", "Level 2", "Level 3")
_SPRINT_TABLES = ("Sprint 0", "Sprint 1", "Sprint 2", "Sprint 3")


def _table(options: Options) -> str | None:
    by_mode = {"classic": _CLASSIC_TABLES, "sprint": _SPRINT_TABLES}
    tables = by_mode.get(options.get("mode", "classic"))
    return tables[int(options["level"])] if tables else None


GAME = GameSpec(
    name="3dris",
    title="3Dris",
    blurb="Fill whole planes in a deep pit",
    package=__name__,
    home="pocketpc",
    options=(
        Number("level", "Level, which sets the pit and the shapes", 0, 0, 3),
        OneOf(
            "mode",
            "Play for points, race to ten planes, or practise with nothing falling",
            "classic",
            ("classic", "sprint", "practice"),
        ),
    ),
    pace_ms=160,
    settings=(
        Number("accelerate_wait_ms", "Accelerate wait time", 400, 100, 2000, step=50),
        Number("double_click_ms", "Double click time", 300, 100, 1000, step=50),
        Number("tolerance_px", "Stylus tolerance", 12, 2, 60, step=2),
        OneOf("view", "Large view", "above", ("above", "cutaway")),
        Switch("ghost", "Landing ghost", True),
        Switch("preview", "Next piece", True),
        Switch("heights", "Height numbers", False),
        Switch("lesson", "Practice lesson", True),
    ),
    scoring=Scoring(
        table=_table,
        tables=_CLASSIC_TABLES + _SPRINT_TABLES,
        places=10,
        timed_tables=(*_SPRINT_TABLES, daily.TABLE),
        daily={"mode": "sprint"},
    ),
    timed=True,
    rewind_ms=5000,
)
