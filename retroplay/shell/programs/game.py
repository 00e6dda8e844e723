"""Runs a session in the window, with the shortcuts for the menu, hints, undo and the machine."""

from retroplay.games.kit.requests import ChangeMachine, Hint, Notice, OpenMenu, Undo
from retroplay.games.kit.scene import Requests
from retroplay.host import shortcuts
from retroplay.host.program import Played, TouchButton
from retroplay.platforms.catalogue import find_platform, next_name
from retroplay.platforms.input.controls import Button
from retroplay.session.session import Session
from retroplay.shell.scene_program import SceneProgram

_FIXED_KEYS = {"select": "RETURN", "back": "ESCAPE"}
"""The keys that keep their meaning on every screen, even one that takes text."""


class GameProgram(SceneProgram):
    def __init__(self, session: Session) -> None:
        super().__init__(session.stack, session)

    def key_down(self, key: str) -> None:
        if requests := self._shortcut(key):
            self.stack.carry_out(requests)
        else:
            super().key_down(key)

    def press(self, key: str) -> None:
        self.session.key_down(key)

    def point(self, x: int, y: int, button: Button | None) -> None:
        known = button in self.session.platform.controls.buttons
        self.session.point(x, y, button if known else None)

    def tick(self, ms: int) -> None:
        self.session.tick(ms)

    def think(self) -> bool:
        return self.session.think()

    def save(self) -> None:
        self.session.autosave(leaving=True)

    def music(self) -> Played | None:
        tune = self.session.music
        return Played(self.session.platform.chip, tune) if tune else None

    def draws_pointer(self) -> bool:
        return not self.session.platform.controls.stylus

    def touch_buttons(self) -> list[TouchButton]:
        if self.session.platform.controls.stylus:
            return []
        buttons = []
        for label, command in self.stack.top.buttons(self.session.context()):
            if command in _FIXED_KEYS:
                buttons.append(TouchButton(label, (_FIXED_KEYS[command],)))
            elif chords := self.stack.input.keymap.keys(command):
                buttons.append(TouchButton(label, tuple(chords[0].split("+"))))
        return buttons

    def _shortcut(self, key: str) -> Requests:
        match key:
            case shortcuts.MENU.key:
                return [OpenMenu()]
            case shortcuts.MACHINE.key:
                platform = find_platform(next_name(self.session.platform.name))
                return [Notice(platform.title), ChangeMachine(platform.name)]
            case shortcuts.HINT.key:
                return [Hint()]
            case shortcuts.UNDO.key:
                return [Undo()]
        return []
