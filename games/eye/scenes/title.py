"""Eye's title, and the page of things to practise."""

from collections.abc import Sequence

from retroplay.games.eye.music import TUNE
from retroplay.games.eye.scenes.history import History
from retroplay.games.eye.scenes.lesson import Lesson
from retroplay.games.eye.scenes.menus import COACH_AND_PACE
from retroplay.games.eye.scenes.problem_book import ProblemBook
from retroplay.games.eye.scenes.questions import NewGame
from retroplay.games.eye.scenes.tactics import tactics
from retroplay.games.eye.view.poster import draw_title
from retroplay.games.kit.scene import Context, Item
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.title import Title
from retroplay.games.kit.widgets.menu import Menu, back_item, opens


class _Practice(Menu):
    heading = "Practice"

    def items(self, context: Context) -> list[Item]:
        return [
            opens("Lesson", Lesson, "Learn the game by playing it."),
            opens("Problems", ProblemBook, "Positions to win or to save."),
            opens("Tactics", tactics, "How games are won."),
            back_item(),
        ]


class EyeTitle(Title):
    def __init__(self) -> None:
        further = (opens("Practice", _Practice), opens("Define keys", KeyMenu))
        super().__init__(TUNE, NewGame, further, draw_title)

    def menu_items(self, context: Context) -> Sequence[Item]:
        history = opens("History", History, "Your finished games, to review or to save as files.")
        return [*super().menu_items(context), history, COACH_AND_PACE]
