"""What the programs share: their view of the application, and a way to run a stack of scenes."""

from abc import abstractmethod
from typing import Protocol

from retroplay.games.kit.game import Game
from retroplay.games.kit.online import OnlineGame
from retroplay.host.program import Played, Program
from retroplay.platforms.input.controls import PUNCTUATION
from retroplay.platforms.video.display import Frame
from retroplay.session.launch import Launch
from retroplay.session.scene_stack import SceneStack
from retroplay.session.session import Session
from retroplay.storage.storage import Storage


class Application(Protocol):
    """What a program may ask of the `App` that runs it, besides requests."""

    storage: Storage

    def open(self, launch: Launch) -> None: ...

    def demo(self, game: Game, platform_name: str) -> Session: ...

    def online_games(self, game: Game) -> tuple[OnlineGame, ...]: ...


class SceneProgram(Program):
    """Translates the host's keys to a stack's, and pairs each sound with the chip that plays it."""

    def __init__(self, stack: SceneStack, session: Session) -> None:
        self.stack = stack
        self.session = session
        self._opened_by: str | None = None
        """The held key that opened the top scene, and so must not type into it."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Press one of the stack's own keys."""

    def key_down(self, key: str) -> None:
        before = self.stack.top
        if before.takes_text and key in PUNCTUATION:  # it is typed, not the Pocket PC's button
            return
        if own := self.stack.input.keymap.controls.from_host(key):
            self.press(own)
        self._opened_by = None if self.stack.top is before else key

    def key_up(self, key: str) -> None:
        if key == self._opened_by:
            self._opened_by = None
        if own := self.stack.input.keymap.controls.from_host(key):
            self.stack.key_up(own)

    def type_text(self, text: str) -> None:
        if not self._opened_by:
            self.stack.type_text(text)

    def release_all(self) -> None:
        self.stack.release_all()

    def notify(self, text: str) -> bool:
        self.stack.notify(text)
        return True

    def frame(self) -> Frame:
        return self.stack.frame()

    def take_sounds(self) -> list[Played]:
        sounds = self.stack.sounds
        self.stack.sounds = []
        return [Played(self.session.platform.chip, sound) for sound in sounds]

    def takes_text(self) -> bool:
        return self.stack.top.takes_text
