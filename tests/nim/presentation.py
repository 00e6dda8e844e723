"""Nim's palette and scenes. The title, set-up, help and pause screens all come from the kit."""

from retroplay.games.kit.options import Number
from retroplay.games.kit.presentation import Presentation
from retroplay.games.kit.scene import Scene
from retroplay.games.kit.screens.help import HelpPage, HelpPages
from retroplay.games.kit.screens.set_up import Question, SetUp
from retroplay.games.kit.screens.title import Title
from retroplay.platforms.drawing.screen import Brand
from tests.nim import music, view
from tests.nim.scenes import Playing

_RULES = "Take any number of matches from one row. Whoever takes the last match wins."


def _new_game() -> Scene:
    rows = Question("rows", "Rows", "How many rows of matches?", Number("rows", "Rows", 3, 2, 5))
    return SetUp(lambda answers: iter([rows]), seeded=True)


def _how_to_play() -> Scene:
    return HelpPages([HelpPage("The rules", _RULES, None)])


PRESENTATION = Presentation(
    tones=(("white", 0), ("yellow", 0), ("cyan", 0), ("navy", 0), ("red", 0)),
    poster=view.poster,
    brand=Brand("Nim", "red"),
    title=lambda: Title(music.TUNE, _new_game, []),
    playing=Playing,
    how_to_play=_how_to_play,
)
