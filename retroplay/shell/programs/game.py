"""Runs a session in the window, and adds the shortcuts for the menu, hints, undo and changing machine."""

from collections.abc import Callable

from retroplay.errors import Error
from retroplay.games.kit.requests import (
    Hint,
    Notice,
    OpenMenu,
    Quit,
    Requests,
    StopClock,
    Switch,
    Undo,
    Watch,
)
from retroplay.host import shortcuts
from retroplay.host.program import Program, TouchButton
from retroplay.platforms.catalogue import find_platform, next_name
from retroplay.platforms.sound.chip import Chip
from retroplay.session.session import Session
from retroplay.shell.programs.base import SceneProgram

_FIXED_KEYS = {"select": "RETURN", "back": "ESCAPE"}
"""The keys that keep their meaning on every screen, even one that takes text."""


class GameProgram(SceneProgram[Session]):
    """A game in the window. With `quits_to_launcher`, Quit goes there instead of closing the window."""

    def __init__(
        self, session: Session, launcher: Callable[[], Program], quits_to_launcher: bool = False
    ) -> None:
        super().__init__(session)
        self._launcher = launcher
        self._quits_to_launcher = quits_to_launcher

    @property
    def chip(self) -> Chip:
        return self.stack.platform.chip

    def key_down(self, key: str) -> None:
        if requests := self._shortcut(key):
            self.stack.carry_out(requests)
        else:
            super().key_down(key)

    def release_all(self) -> None:
        super().release_all()
        self.stack.carry_out([StopClock()])
        self.save()

    def think(self) -> bool:
        return self.stack.think()

    def save(self) -> None:
        self.stack.autosave(leaving=True)

    def caption(self) -> str:
        remote = self.stack.server.remote
        turn = "Your turn - " if remote and remote.game.my_turn else ""
        return f"{turn}{self.stack.game.title} on the {self.stack.platform.title} - retroplay"

    def draws_pointer(self) -> bool:
        return not self.stack.platform.controls.stylus

    def touch_buttons(self) -> list[TouchButton]:
        session = self.stack
        if session.platform.controls.stylus:
            return []
        keymap = session.input.keymap
        return [
            TouchButton(label, tuple(key.split("+")))
            for label, command in session.scenes[-1].buttons(session.context())
            for key in (
                [_FIXED_KEYS[command]] if command in _FIXED_KEYS else keymap.keys(command)[:1]
            )
        ]

    def successor(self) -> Program:
        """Act on the session's outcome. The menu and viewer are imported late, so a game starts sooner."""
        session = self.stack
        match session.take_outcome():
            case OpenMenu():
                from retroplay.shell.programs.menu import menu

                return self._hand_over_to(menu(session, self, self._launcher))
            case Watch(score):
                from retroplay.shell.programs.replay import viewer

                try:
                    record = (
                        session.storage.scores.record(score)
                        if score
                        else session.in_play().record()
                    )
                    return self._hand_over_to(
                        viewer(record, session.platform, session.storage, back=self)
                    )
                except Error as error:
                    session.notify(str(error))
            case Quit() if self._quits_to_launcher:
                return self._launcher()
        return self

    def _shortcut(self, key: str) -> Requests:
        match key:
            case shortcuts.MENU.key:
                return [OpenMenu()]
            case shortcuts.MACHINE.key:
                platform = find_platform(next_name(self.stack.platform.name))
                return [Notice(platform.title), Switch(platform.name)]
            case shortcuts.HINT.key:
                return [Hint()]
            case shortcuts.UNDO.key:
                return [Undo()]
        return []
