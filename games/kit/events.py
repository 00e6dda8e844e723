"""All that a scene can be told."""

from typing import Literal, NamedTuple

from retroplay.platforms.input.controls import Button


class Pressed(NamedTuple):
    command: str | None
    key: str
    repeated: bool = False


class Released(NamedTuple):
    command: str | None
    key: str


class Typed(NamedTuple):
    """Only for a scene that `takes_text`."""

    text: str


class Pointer(NamedTuple):
    """In native pixels. A stylus moves only while it is down."""

    kind: Literal["down", "move", "up"]
    x: int
    y: int
    button: Button | None


class Tick(NamedTuple):
    ms: int


class Happened(NamedTuple):
    """One of the rules' events. `context.seen` is already the state after the whole action."""

    what: object


class Refused(NamedTuple):
    action: str
    reason: str


class Hinted(NamedTuple):
    plan: tuple[str, ...]
    """What the computer would do from here."""


class Replied(NamedTuple):
    """The score server has answered, or could not be reached."""


class Entered(NamedTuple):
    """The scene has come to the top: it is new, or whatever covered it has gone."""


class Interrupted(NamedTuple):
    """The scene will not hear the release of any key or button that is now held."""


Event = (
    Pressed | Released | Typed | Pointer | Tick | Happened | Refused | Hinted | Replied
    | Entered | Interrupted
)  # fmt: skip
