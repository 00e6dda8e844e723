"""The events that a scene receives: input, time, and the results of its requests."""

from dataclasses import dataclass
from typing import Literal

from retroplay.games.kit.value import Value
from retroplay.platforms.input.controls import Button


class Pressed(Value):
    command: str | None
    key: str
    repeated: bool = False


class Released(Value):
    command: str | None
    key: str


class Typed(Value):
    """Typed text. Only a scene that `takes_text` receives it."""

    text: str


class Pointer(Value):
    """A mouse or stylus event, in native pixels. A stylus moves only while it is down."""

    kind: Literal["down", "move", "up"]
    x: int
    y: int
    button: Button | None


@dataclass(frozen=True)
class Tick:
    """Time has passed. It is no `Value`, since every frame makes one and this is quicker."""

    ms: int


class Happened(Value):
    """One of the rules' events. `context.seen` is already the state after the whole action."""

    what: object


class Refused(Value):
    action: str
    reason: str


class Hinted(Value):
    plan: tuple[str, ...]
    """The actions that the bot would take from here."""


class Replied(Value):
    """The score server has answered, or could not be reached."""


class Entered(Value):
    """The scene has come to the top: it is new, or whatever covered it has gone."""


class Interrupted(Value):
    """Input was cut off: the scene will not receive the release of any key or button now held."""


Event = (
    Pressed | Released | Typed | Pointer | Tick | Happened | Refused | Hinted | Replied
    | Entered | Interrupted
)  # fmt: skip
