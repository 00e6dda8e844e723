"""`Program`, the interface between a host and what it shows. It needs no display."""

from typing import Literal, NamedTuple, Protocol

from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.input.controls import Button
from retroplay.platforms.sound.chip import Blocks, Chip
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame


class Played(NamedTuple):
    """An effect or a tune, with the sound chip that plays it."""

    chip: Chip
    sound: Sound


class Recording(Protocol):
    """Sound that is not made of notes, such as a tape loading."""

    def blocks(self) -> Blocks: ...


class Inset(NamedTuple):
    """A machine's frame, shown at its true aspect ratio in an area of the program's own frame."""

    frame: Frame
    area: Rect


class Viewport(NamedTuple):
    """The window's size, in points or CSS pixels."""

    width: int
    height: int
    touch: bool = False
    browser: bool = False


class Touch(NamedTuple):
    """Where the pointer is, in the frame's pixels, and the button that is now held."""

    x: int
    y: int
    native: tuple[int, int]
    """The same place in the machine's pixels. It may lie outside the machine's screen."""
    button: Button | None
    finger: bool = False


class Control(NamedTuple):
    """Something on the frame that can be pressed or typed in, for a browser to mirror."""

    role: Literal["button", "field", "password"]
    rect: Rect
    label: str
    value: str = ""


class Program(Protocol):
    """What a host shows and sends input to. The loop handles full screen and quitting itself."""

    def fit(self, viewport: Viewport) -> None: ...

    def key_down(self, key: str) -> None:
        """Press a host key: A, 7, SPACE, TAB, F2, JOY_FIRE, or a chord such as CTRL+K."""

    def key_up(self, key: str) -> None: ...

    def type_text(self, text: str) -> None:
        """Receive typed text, after the `key_down` that produced it."""

    def set_text(self, text: str) -> None:
        """Replace the whole text of the field among the `controls`."""

    def point(self, touch: Touch) -> None: ...

    def activate(self, index: int) -> None:
        """Press one of the `controls`."""

    def press_button(self, index: int, held: bool) -> None:
        """Press or release one of the `touch_buttons`."""

    def release_all(self) -> None:
        """Release every held key and button, because the window has lost the focus."""

    def notify(self, text: str) -> None: ...

    def tick(self, ms: int) -> None: ...

    def think(self) -> bool:
        """Do a few milliseconds of background work. Return False if none is left."""

    def save(self) -> None:
        """Save progress now, because the process may be about to end."""

    def frame(self) -> Frame:
        """Return the true-colour frame: the same object for as long as nothing on it changes."""

    def inset(self) -> Inset | None: ...

    def controls(self) -> tuple[Control, ...]: ...

    def spoken(self) -> str:
        """Return the frame's sentence and any notice, for a screen reader."""

    def touch_buttons(self) -> list[str] | None:
        """Return the labels of the buttons beside an on-screen stick, or None for no stick."""

    def steers(self) -> bool:
        """Return whether the on-screen stick has a use now. If not, its room is left empty."""

    def draws_pointer(self) -> bool: ...

    def take_sounds(self) -> list[Played]: ...

    def take_copied(self) -> str | None:
        """Return text to put on the clipboard, once."""

    def take_errand(self) -> str | None:
        """Return, once, what a browser should do now. static/errands.js has the names."""

    def music(self) -> Played | Recording | None:
        """Return what to play for as long as it is returned. Only a tune loops."""

    def caption(self) -> str: ...

    def finished(self) -> bool: ...
