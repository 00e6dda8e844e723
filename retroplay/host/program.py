"""`Program`, the interface between a host and what it shows. It needs no display."""

from abc import ABC, abstractmethod
from typing import NamedTuple, Protocol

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
    """A browser's room for the picture, in CSS pixels, and whether it is worked by touch."""

    width: int
    height: int
    touch: bool


class TouchButton(NamedTuple):
    """An on-screen button, and the host keys that it holds down."""

    label: str
    keys: tuple[str, ...]


class Program(ABC):
    """Something that a host shows and sends input to, such as the launcher or a game.

    Only `frame` is required. The loop handles the full-screen and quit shortcuts itself.
    """

    is_home = False
    """True of the launcher, which stays beneath the games that it opens."""

    def key_down(self, key: str) -> None:
        """Press a host key: A, 7, SPACE, TAB, F2, JOY_FIRE, or a chord such as CTRL+K."""
        return

    def key_up(self, key: str) -> None:
        return

    def type_text(self, text: str) -> None:
        """Receive typed text, after the `key_down` that produced it."""
        return

    def point(self, x: int, y: int, button: Button | None) -> None:
        """Move the pointer, in the frame's pixels, with the button that is now held."""
        return

    def release_all(self) -> None:
        """Release every held key and button, because the window has lost the focus."""
        return

    def fit(self, viewport: Viewport) -> None:
        """Adapt to a browser. The desktop never calls this, since it scales the frame instead."""
        return

    def notify(self, text: str) -> bool:
        """Show a notice from the host. Return False if this program has nowhere to show one."""
        return False

    def tick(self, ms: int) -> None:
        return

    def think(self) -> bool:
        """Do a few milliseconds of background work. Return False if none is left."""
        return False

    def save(self) -> None:
        """Save progress now, because the process may be about to end."""
        return

    @abstractmethod
    def frame(self) -> Frame:
        """The frame to show. It is the same object for as long as nothing changes."""

    def inset(self) -> Inset | None:
        return None

    def take_sounds(self) -> list[Played]:
        return []

    def take_copied(self) -> str | None:
        """Text to put on the clipboard. Each is returned once."""
        return None

    def music(self) -> Played | Recording | None:
        """The music to play for as long as it is returned. A tune loops; a recording plays once."""
        return None

    def caption(self) -> str:
        return "retroplay"

    def takes_look(self) -> bool:
        """Whether the frame is an old machine's, so that the CRT look applies to it."""
        return True

    def draws_pointer(self) -> bool:
        return False

    def touch_buttons(self) -> list[TouchButton]:
        """The buttons to put beside an on-screen stick. With none, there is no stick either."""
        return []

    def takes_text(self) -> bool:
        """Whether text is wanted now, so that a phone can offer its keyboard."""
        return False

    def uncover(self) -> None:
        """Carry on, now that the program that covered this one has closed."""
        return

    def finished(self) -> bool:
        return False
