"""A prompt: something asked of the player, and its answers. The kit and the shell each draw it."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Item, Requests
from retroplay.games.kit.widgets.cursor import Cursor


class Prompt:
    """Words and their answers. The scene that shows it closes before an answer is carried out."""

    def __init__(self, words: str, answers: Sequence[Item], selected: int = 0) -> None:
        self.words = words
        self.answers = [each._replace(choose=partial(_close_and_choose, each)) for each in answers]
        self.cursor = Cursor(selected)


def _close_and_choose(answer: Item) -> Requests:
    return [Pop(), *answer.choose()]


def yes_or_no(words: str, if_yes: Requests, yes: str = "Yes", note: str = "") -> Prompt:
    """Return a prompt with No selected, so that a doubled key press loses nothing."""
    answers = [Item(yes, lambda: if_yes, note=note, key="Y"), Item("No", list, note=note, key="N")]
    return Prompt(words, answers, selected=1)
