"""The page on which the player redefines keys by pressing them."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.kit.events import Event, Pressed
from retroplay.games.kit.requests import Notice, Rebind
from retroplay.games.kit.scene import MOVE, Context, Item, KeyHint, Requests
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Menu, back_item


class KeyMenu(Menu):
    heading = "Keys"

    def __init__(self) -> None:
        super().__init__()
        self._waiting: str | None = None

    def items(self, context: Context) -> list[Item]:
        keymap = context.keymap
        rows = [
            Item(
                command.label,
                partial(self._wait_for, name),
                "Which key?" if name == self._waiting else keymap.legend(name) or "None",
            )
            for name, command in keymap.commands.items()
            if name != "back"
        ]
        return [
            *rows,
            Item("Reset all keys", lambda: [Rebind({}), Notice("The keys are reset")]),
            back_item(),
        ]

    def hints(self, context: Context) -> Sequence[KeyHint]:
        if self._waiting:
            return [KeyHint("ESCAPE", "Cancel")]
        return [KeyHint(MOVE, "Move"), KeyHint("select", "Change"), KeyHint("back", "Back")]

    def update(self, event: Event, context: Context) -> Requests:
        name = self._waiting
        if name is None:
            return super().update(event, context)
        if page.clicked(event, context.screen.rect) or page.wants_back(event):
            return self._wait_for(None)
        if not isinstance(event, Pressed) or event.repeated:
            return []
        if reason := context.keymap.objection(name, event.key):
            return [beeps.REFUSE, Notice(reason)]
        self.cursor.index += 1
        return [
            *self._wait_for(None),
            beeps.CHOOSE,
            Rebind({**context.keymap.rebound, name: event.key}),
        ]

    def _wait_for(self, name: str | None) -> Requests:
        self._waiting = name
        self.takes_text = name is not None
        return []
