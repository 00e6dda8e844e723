"""Nim: the template for a new game. The tests play it on every machine, and it is not installed."""

from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Number

GAME = GameSpec(
    name="nim",
    title="Nim",
    blurb="Take the last match",
    package=__name__,
    home="bbc",
    options=(Number("rows", "Rows", 3, 2, 5),),
    pace_ms=600,
)
