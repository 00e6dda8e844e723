"""What Esc opens in a timed game: it stops the clock, hides the board, and suits a stick or a stylus."""

from collections.abc import Sequence

from retroplay.games.kit.key_menu import KeyMenu
from retroplay.games.kit.menu import Item, Menu, back_item
from retroplay.games.kit.requests import Save, ToTitle
from retroplay.games.kit.scene import Context
from retroplay.games.kit.title import opens


class GameMenu(Menu):
    heading = "Paused"

    def __init__(self, further: Sequence[Item]) -> None:
        super().__init__()
        self._further = further

    def items(self, context: Context) -> list[Item]:
        return [
            back_item("Back to the game"),
            Item("Save", lambda: [Save()]),
            opens("How to play", context.game.show.how_to_play),
            opens("Keys", KeyMenu),
            *self._further,
            Item("Title page", lambda: [ToTitle()], note="Continue can take this game up again."),
        ]
