"""A program in the application's stack, and what it may ask of the application."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.online import OnlineGame
from retroplay.host.program import Control, Inset, Played, Recording, Touch
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.input.controls import PUNCTUATION
from retroplay.platforms.platform import Platform
from retroplay.session.launch import Launch
from retroplay.shell.pages.layout import Layout
from retroplay.storage.storage import Storage

if TYPE_CHECKING:  # the loading need not wait for them
    from retroplay.games.kit.widgets.text_entry import TextEntry
    from retroplay.session.scene_stack import SceneStack
    from retroplay.session.session import Session


class Application(Protocol):
    storage: Storage
    layout: Layout
    notice: str

    def open(self, launch: Launch) -> None: ...

    def key_down(self, key: str) -> None: ...

    def play_as(self, storage: Storage) -> None: ...

    def new_session(self, game: GameSpec, platform: Platform) -> "Session": ...

    def game_for(self, shown: "Session") -> "Session": ...

    def is_open(self, program: object) -> bool: ...

    def online_games(self, game: GameSpec) -> tuple[OnlineGame, ...]: ...


class Sheet:
    """The shell's screen as it has been drawn, with the controls on it."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.frame = canvas.frame()

    @cached_property
    def controls(self) -> tuple[Control, ...]:
        return tuple(
            Control("button", spot.rect, self._label(spot)) for spot in self.canvas.hotspots
        )

    def hotspot_at(self, x: int, y: int) -> Hotspot | None:
        return next((spot for spot in self.canvas.hotspots if spot.rect.contains(x, y)), None)

    def _label(self, spot: Hotspot) -> str:
        lines = [text for text, rect in self._written if spot.rect.contains(*rect.centre)]
        return spot.label or " ".join(" ".join(lines).replace("◀", "").replace("▶", "").split())

    @cached_property
    def _written(self) -> list[tuple[str, Rect]]:
        return self.canvas.written


class ShellProgram(ABC):
    """The launcher, a loading, a game, the menu or a replay. Only the top one gets input."""

    is_home = False
    """True of the launcher, which stays beneath the games that it opens."""
    is_game = False
    """True of the game that is open."""
    session: "Session | None" = None
    """The session on show, which may be the launcher's demo or a replay."""
    stack: "SceneStack | None" = None

    def __init__(self, app: Application) -> None:
        self.app = app

    @abstractmethod
    def sheet(self) -> Sheet:
        """Return the shell's screen: the same object for as long as nothing on it changes."""

    @abstractmethod
    def inset(self) -> Inset | None: ...

    @abstractmethod
    def key_down(self, key: str) -> None: ...

    @abstractmethod
    def point(self, touch: Touch) -> None: ...

    def key_up(self, key: str) -> None:
        return

    def type_text(self, text: str) -> None:
        return

    def has_stick(self) -> bool:
        """Return whether a phone shows its stick, with `buttons` beside it."""
        return False

    def buttons(self) -> list[tuple[str, str]]:
        """Return the label and the key of each button beside a phone's stick."""
        return []

    def hold(self, key: str, down: bool) -> None:
        """Press or release the key of a button, or of one of the frame's controls."""
        if down:
            self.key_down(key)
        else:
            self.key_up(key)

    def release_all(self) -> None:
        return

    def tick(self, ms: int) -> None:
        return

    def think(self) -> bool:
        return False

    def save(self) -> None:
        return

    def uncover(self) -> None:
        """Carry on, now that the program that covered this one has closed."""
        return

    def meaning(self) -> object:
        """Return a value that differs whenever a click in one place would do something else."""
        return None

    def spoken(self) -> str:
        """Return lines for a screen reader, which says each of them when it first appears."""
        return ""

    def field(self) -> "tuple[TextEntry, Rect] | None":
        """Return the text being typed, and where a browser should put its field."""
        return None

    def draws_pointer(self) -> bool:
        return False

    def take_sounds(self) -> list[Played]:
        return []

    def music(self) -> Played | Recording | None:
        return None

    def caption(self) -> str:
        return "retroplay"


class SceneKeys:
    """Gives the host's keys and text to a stack of scenes, as the keys of its own keyboard."""

    def __init__(self, stack: "SceneStack") -> None:
        self._stack = stack
        self._opened_by: str | None = None
        """The held key that opened the top scene, and so must not type into it."""

    def down(self, key: str) -> None:
        stack = self._stack
        before = stack.top
        if before.takes_text and key in PUNCTUATION:  # it is typed, not the Pocket PC's button
            return
        if own := stack.input.keymap.controls.from_host(key):
            stack.key_down(own)
        self._opened_by = None if stack.top is before else key

    def up(self, key: str) -> None:
        if key == self._opened_by:
            self._opened_by = None
        if own := self._stack.input.keymap.controls.from_host(key):
            self._stack.key_up(own)

    def type(self, text: str) -> None:
        if not self._opened_by:
            self._stack.type_text(text)
