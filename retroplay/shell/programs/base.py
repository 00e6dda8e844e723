"""Adapts a stack of scenes to the host's `Program` interface."""

from abc import abstractmethod
from typing import Any, Generic, TypeVar

from retroplay.games.kit.requests import Quit
from retroplay.host.program import Played, Program
from retroplay.platforms.input.controls import PUNCTUATION, Button
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Frame
from retroplay.session.scene_stack import SceneStack

Stack = TypeVar("Stack", bound=SceneStack[Any])


class SceneProgram(Program, Generic[Stack]):
    """Translates the host's keys to the machine's, and pairs each sound with the chip that plays it."""

    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self._opened_by: str | None = None
        """The held key that opened the top scene, and so must not type into it."""

    @property
    @abstractmethod
    def chip(self) -> Chip: ...

    def key_down(self, key: str) -> None:
        before = self.stack.scenes[-1]
        if (
            before.takes_text and key in PUNCTUATION
        ):  # it is being typed, and not the Pocket PC's button
            return
        if own := self.stack.input.keymap.controls.from_host(key):
            self.stack.key_down(own)
        self._opened_by = None if self.stack.scenes[-1] is before else key

    def key_up(self, key: str) -> None:
        if key == self._opened_by:
            self._opened_by = None
        if own := self.stack.input.keymap.controls.from_host(key):
            self.stack.key_up(own)

    def type_text(self, text: str) -> None:
        if not self._opened_by:
            self.stack.type_text(text)

    def point(self, x: int, y: int, button: Button | None) -> None:
        self.stack.point(
            x, y, button if button in self.stack.input.keymap.controls.buttons else None
        )

    def release_all(self) -> None:
        self.stack.release_all()

    def notify(self, text: str) -> bool:
        self.stack.notify(text)
        return True

    def tick(self, ms: int) -> None:
        self.stack.tick(ms)

    def frame(self) -> Frame:
        return self.stack.frame()

    def take_sounds(self) -> list[Played]:
        sounds = self.stack.sounds
        self.stack.sounds = []
        return [Played(self.chip, sound) for sound in sounds]

    def take_copied(self) -> str | None:
        copied = self.stack.copied
        self.stack.copied = None
        return copied

    def music(self) -> Played | None:
        return Played(self.chip, tune) if (tune := self.stack.music) else None

    def takes_text(self) -> bool:
        return self.stack.scenes[-1].takes_text

    def finished(self) -> bool:
        return isinstance(self.stack.outcome, Quit)

    def _hand_over_to(self, following: Program) -> Program:
        """Release all held input, since its key-up events will go to `following`."""
        self.stack.release_all()
        return following
