"""The base class of every screen, the context that it reads, and the requests that it returns.

A scene never changes the game itself. The requests are a closed union in a few families, each with
one handler, so a request that nothing handles is a type error.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from retroplay.games.kit import requests
from retroplay.games.kit.commands import STEPS, Keymap
from retroplay.games.kit.events import Event
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.options import Options
from retroplay.games.kit.player_data import Account, PlayerData, SavedGame, Score
from retroplay.games.kit.rules import Seen
from retroplay.games.kit.value import Value
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.input.controls import Controls
from retroplay.platforms.sound.notes import Sound

if TYPE_CHECKING:  # Python 3.11's own TypeVar takes no default, which only mypy needs
    import typing_extensions

    ContextSeen_co = typing_extensions.TypeVar(
        "ContextSeen_co", bound=Seen | None, covariant=True, default=Seen | None
    )
    SceneSeen = typing_extensions.TypeVar("SceneSeen", bound=Seen | None, default=Any)
else:
    ContextSeen_co = TypeVar("ContextSeen_co", covariant=True)
    SceneSeen = TypeVar("SceneSeen")


Device = Literal["keys", "mouse", "touch"]


class Past(Protocol):
    """The actions of the running game."""

    @property
    def action_count(self) -> int: ...

    def since(self, first: int) -> list[tuple[Any, str]]:
        """List the actions from number `first` on, each after the state that its maker saw."""


class Context(NamedTuple, Generic[ContextSeen_co]):
    """Everything that a scene may read.

    `Context[X]` belongs to a running game whose visible state is an `X`. A bare `Context` may
    belong to any game, or to none.
    """

    game: GameSpec
    screen: Screen
    controls: Controls
    keymap: Keymap
    now_ms: int
    """The animation clock. Unlike the game's clock, it never stops."""
    seen: ContextSeen_co
    """The visible state of the running game, or None if no game is running."""
    past: Past | None
    options: Options
    """The running game's options or, before a game starts, those given on the command line."""
    watching: bool
    """True in a demo or a replay, where the player gives no input."""
    assisted: bool
    """True once a hint or an undo has made the game unranked."""
    day: date | None
    """The date, if the running game is a day's game."""
    new_score: Score | None
    """The score of the game that has just ended, if it is ranked. It is already in its table."""
    setting: Callable[[str], Any]
    player_data: PlayerData
    account: Callable[[], Account]
    """Reads the player's account from the disk: call it when `Entered`, not in every frame."""
    online: OnlineGame | None
    """The running game's players and connection, if it is played between computers."""
    online_games: Callable[[], tuple[OnlineGame, ...]]
    """Lists the player's online games, and keeps them up to date for as long as it is called."""
    device: Device = "keys"
    """What the player last used. By touch, a machine with no stylus has a stick and `buttons`."""
    chosen_seed: int | None = None
    """The seed given on the command line, until a game has been dealt from it."""


class Item(NamedTuple):
    """One choice in a menu."""

    label: str
    choose: Callable[[], "Requests"]
    value: str = ""
    adjust: Callable[[int], "Requests"] | None = None
    """Moves the value by a number of steps. Left and right call it with -1 or 1."""
    note: str = ""
    """An explanation, shown while the item is selected."""
    key: str = ""
    """A shortcut key that chooses the item at once."""
    choices: tuple[str, ...] = ()
    """Every `value` that `adjust` goes through, if they are few. A style may show them all."""
    typed: bool = False
    """True if choosing the item asks for its value as text."""
    enabled: bool = True
    """False for an item that only keeps its place. It is drawn faint, and cannot be selected."""


class KeyHint(NamedTuple):
    """A key that matters now, for the frame to show. A click on its cap presses it."""

    commands: str | tuple[str, ...]
    """A command, several that share one caption, or in capitals one of the machine's keys."""
    does: str

    @property
    def names(self) -> tuple[str, ...]:
        return (self.commands,) if isinstance(self.commands, str) else self.commands


MOVE = tuple(STEPS)
"""The four directions, as in `KeyHint(MOVE, "Move")`."""


class Sentence(NamedTuple):
    """What the frame says beneath the picture. The scene goes on taking input meanwhile."""

    words: str
    heading: str = ""
    """Who speaks, such as "Coach"."""
    choices: Sequence[Item] = ()
    """Up to three. Each is clicked, chosen by its `key`, or found at the top of the menu."""


class Scene(ABC, Generic[SceneSeen]):
    """One screen, such as a title, a menu, a score table or the game itself.

    A scene that reads the game's state derives from `Scene[X]` and takes a `Context[X]`. It stores
    board positions, never pixels, because the player can change machine at any moment.
    """

    playing = False
    """True if the scene shows the game. It gets `Happened`, and on top it runs the clock."""
    covers = True
    """True if the scene fills the screen. Otherwise the scene beneath is drawn first."""
    is_dialog = False
    """True if the scenes beneath should show no selection and no keys."""
    in_frame = False
    """True of a menu or question that no old machine could have shown. The frame draws it."""
    takes_text = False
    """True if letters, digits and Space arrive as `Typed`, not as commands or the pause key."""
    alarm_ms = 0
    """A time on `now_ms` at which a `Tick` ends exactly, whatever the frame rate."""
    bot_delay_ms = 0
    """What the bot adds to its pace while the scene is still showing its last action."""
    music: Sound | None = None
    """A tune that loops while the scene is anywhere in the stack."""

    @abstractmethod
    def update(self, event: Event, context: Context[SceneSeen]) -> "Requests": ...

    @abstractmethod
    def draw(self, canvas: Canvas, context: Context[SceneSeen]) -> None: ...

    def hints(self, context: Context[SceneSeen]) -> Sequence[KeyHint]:
        """List the keys that matter now, most important first. The frame adds its own menu's."""
        return [KeyHint(MOVE, "Move"), KeyHint("select", "OK"), KeyHint("back", "Back")]

    def buttons(self, context: Context[SceneSeen]) -> Sequence[tuple[str, str]]:
        """List the label and command of each button beside a phone's stick, the main one last."""
        single = [
            (hint.does, hint.commands)
            for hint in self.hints(context)
            if isinstance(hint.commands, str) and hint.commands not in STEPS
        ]
        return sorted(single, key=lambda button: button[1] == "select")

    def sentence(self, context: Context[SceneSeen]) -> Sentence | None:
        return None

    def menu_items(self, context: Context[SceneSeen]) -> Sequence[Item]:
        """List the game's own items for the frame's menu. Those of every open scene are shown."""
        return ()


class Push(Value):
    scene: Scene


class Demo(Value):
    """Start a game that the computer plays throughout, shown by `scene`. `ToTitle` ends it."""

    scene: Scene


class PlayOn(Value):
    """Play on, assisted, from after so many actions of the running game or of `saved`."""

    action_count: int
    saved: SavedGame | None = None
    scene: Scene | None = None
    """The playing scene, if not a new one."""


StackRequest = Push | requests.Pop | requests.Redraw | requests.GuardClick | requests.PlaySound
"""Requests that a stack of scenes carries out itself."""

GameRequest = (
    requests.Act
    | requests.Start
    | requests.Daily
    | requests.Resume
    | requests.ToTitle
    | requests.Forfeit
    | requests.Undo
    | requests.Hint
    | requests.Restart
    | requests.ChangeMachine
    | requests.PauseGame
    | requests.StopClock
    | requests.Agree
    | PlayOn
)
"""Requests that a session carries out on its game."""

AppRequest = (
    requests.OpenMenu
    | requests.CloseMenu
    | requests.Watch
    | requests.CopyText
    | requests.Quit
    | requests.ToLauncher
    | requests.Exit
    | requests.Notice
    | requests.ExportRecord
    | requests.Errand
    | requests.OnlineRequest
    | Demo
)
"""Requests for whatever runs the session. The Python API ignores them."""

SessionRequest = GameRequest | requests.StorageRequest | AppRequest
Request = StackRequest | SessionRequest
Requests = list[Request]
"""They are carried out in order. If one is refused, a notice says why and the rest are dropped."""
