"""The points at which a machine waits for its owner. In an automatic load, they play themselves.

A key is a character that was typed, or a name such as RETURN, DELETE, SHIFT+ESCAPE or PLAY.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from retroplay.platforms.loading.stages import Job, Stage, still
from retroplay.platforms.sound.chip import Blocks
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame

Point = tuple[int, int]
Lines = tuple[str, ...]


class Cap(NamedTuple):
    """A key that the player needs, what is printed on it, and the player's own if that differs."""

    key: str
    legend: str
    yours: str = ""


RETURN = Cap("RETURN", "RETURN")
ENTER = Cap("RETURN", "ENTER")
DELETE = Cap("DELETE", "DELETE")
PLAY = Cap("PLAY", "PLAY", "Space")


class MachinePrompt(ABC):
    """A machine that waits. Attributes are replaced, not changed, so a copy keeps a moment."""

    words: str
    """The manual's step."""
    caps: tuple[Cap, ...]
    """The keys of that step, in order."""
    click: Sound | None = None
    """The sound of a key."""
    has_pointer = False
    key_seconds = 0.06

    def __init__(self, job: Job) -> None:
        self.job = job
        self.done = False

    @abstractmethod
    def frame(self, seconds: float) -> Frame: ...

    @abstractmethod
    def press(self, key: str) -> None: ...

    def point(self, at: Point, clicked: bool, seconds: float) -> None:
        return

    def to_press(self) -> tuple[Cap, ...]:
        """The keys that would finish the step from here, mending any mistake."""
        return self.caps

    def waiting(self, seconds: float, sound: Callable[[], Blocks] | None = None) -> Stage:
        """A stage that shows it as it is now."""
        return Stage(seconds, copy(self).frame, sound)

    def demonstrated(self) -> Iterator[Stage]:
        """The stages in which the step takes itself."""
        click = partial(self.job.platform.chip.blocks, self.click) if self.click else None
        *leading, last = self.to_press()
        for cap in leading:
            self.press(cap.key)
            yield still(self.frame(0), self.key_seconds, click)
        yield still(self.frame(0), 0.2)
        self.press(last.key)


def mended(typed: str, wanted: tuple[Cap, ...]) -> tuple[Cap, ...]:
    """The keys that turn what has been typed into what is wanted. Spaces and case do not matter."""
    rest = wanted
    for place, character in enumerate(typed):
        if character.upper() == rest[0].key:
            rest = rest[1:]
        elif character != " ":
            return (*[DELETE] * (len(typed) - place), *rest)
    return rest


class Console(NamedTuple):
    """How a machine's BASIC looks and answers."""

    draw: Callable[[Lines, float], Frame]
    """Shows lines with the cursor after the last, at a time."""
    reply: Callable[[str], Lines | None]
    """Answers a command, given in capitals and without spaces. None means that it loads."""
    sign: str = ""
    capitals: bool = True
    enter: Cap = RETURN
    key_replies: Mapping[str, Lines] = MappingProxyType({})
    """What some keys print, such as Escape."""


class CommandLine(MachinePrompt):
    """BASIC's prompt, which knows how to load and nothing else.

    The step is to type a command, or to press a `chord`. The other works too, if there is one.
    """

    _LONGEST = 38
    _MOST_LINES = 32

    def __init__(
        self, job: Job, console: Console, lines: Lines, words: str, command: str, chord: Cap | None
    ) -> None:
        super().__init__(job)
        self.lines = lines
        self.words = words
        self.by_chord = False
        self._console = console
        self._chord = chord
        self._typed = ""
        letters = command.upper().replace(" ", "")
        self.caps = (chord,) if chord else (*(Cap(key, key) for key in letters), console.enter)

    def frame(self, seconds: float) -> Frame:
        return self._console.draw((*self.lines, self._console.sign + self._typed), seconds)

    def to_press(self) -> tuple[Cap, ...]:
        return self.caps if self._chord else mended(self._typed, self.caps)

    def press(self, key: str) -> None:
        console = self._console
        if self._chord and key == self._chord.key:
            self.by_chord = True
            self.done = True
        elif key == "RETURN":
            reply = console.reply(self._typed.upper().replace(" ", "")) if self._typed else ()
            self._answer(reply or ())
            self.done = reply is None
        elif key in console.key_replies:
            self._answer(console.key_replies[key])
        elif key == "DELETE":
            self._typed = self._typed[:-1]
        elif len(key) == 1 and len(self._typed) < self._LONGEST:
            self._typed += key.upper() if console.capitals else key

    def _answer(self, reply: Lines) -> None:
        self.lines = (*self.lines, self._console.sign + self._typed, *reply)[-self._MOST_LINES :]
        self._typed = ""


class PressPlay(MachinePrompt):
    """A machine that is listening for a tape. Escape gives up, and sets `broken`."""

    words = "Press PLAY on the cassette recorder."
    caps: tuple[Cap, ...] = (PLAY,)

    def __init__(self, job: Job, frame: Callable[[float], Frame]) -> None:
        super().__init__(job)
        self._frame = frame
        self.broken = False

    def frame(self, seconds: float) -> Frame:
        return self._frame(seconds)

    def press(self, key: str) -> None:
        self.broken = key == "ESCAPE"
        self.done = key in (PLAY.key, " ", "ESCAPE")
