"""A game in the window, with the host's keys for hints, undo and changing machine."""

from collections.abc import Callable

from retroplay.console import Console
from retroplay.errors import Error
from retroplay.games.kit import beeps
from retroplay.games.kit.requests import Notice
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.sound.chip import Chip
from retroplay.shell.stack_program import StackProgram


class Playing(StackProgram[Console]):
    @property
    def chip(self) -> Chip:
        return self.stack.platform.chip

    def key_down(self, key: str) -> None:
        console = self.stack
        host_keys: dict[str, Callable[[], None]] = {
            "CTRL+K": self._next_machine,
            "CTRL+G": console.ask_for_hint,
            "CTRL+Z": console.undo,
        }
        if key not in host_keys:
            super().key_down(key)
            return
        try:
            host_keys[key]()
        except Error as error:
            console.carry_out([beeps.REFUSE, Notice(str(error))])

    def let_go(self) -> None:
        super().let_go()
        self.stack.pause()

    def think(self) -> bool:
        return self.stack.think()

    def save(self) -> None:
        self.stack.autosave(leaving=True)

    def caption(self) -> str:
        return f"{self.stack.game.title} on the {self.stack.platform.title} - retroplay"

    def draws_pointer(self) -> bool:
        return not self.stack.platform.controls.stylus

    def finished(self) -> bool:
        return self.stack.wants_to_quit

    def _next_machine(self) -> None:
        names = list(TITLES)
        self.stack.switch(find_platform(names[(names.index(self.stack.platform.name) + 1) % len(names)]))
        self.stack.notify(self.stack.platform.title)
