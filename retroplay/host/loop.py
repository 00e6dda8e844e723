"""The loop that drives a `Program`: it passes on input, advances time and decides what to draw.

Every host uses it. A host supplies the events and the clock, paints the layers and plays the
sounds.
"""

from time import perf_counter
from typing import NamedTuple

from retroplay.host import geometry, shortcuts
from retroplay.host.pacing import STEP_MS, Pacer
from retroplay.host.program import Inset, Program, Touch
from retroplay.host.television import Layer, set_for
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.input.controls import Button
from retroplay.platforms.video.display import Frame
from retroplay.storage.settings import Settings

THINKING_SECONDS = 0.7 * STEP_MS / 1000
"""How far into a step the computer players may go on thinking."""

_MAX_VOLUME = 10


class Picture(NamedTuple):
    """All that decides what the window shows. A host need not redraw while it stays equal."""

    frame: Frame
    inset: Inset | None
    flashed: bool
    look: str
    width: int
    height: int
    whole: bool

    def layers(self) -> list[Layer]:
        """The frame, whose edges extend to the window's, and then the machine's picture."""
        room = Rect(0, 0, self.width, self.height)
        placing = geometry.fitted(self.frame.display, room)
        layers = [Layer(self.frame, False, placing, room, "SHARP")]
        if self.inset:
            frame = self.inset.frame
            area = placing.covering(self.inset.area)
            within = geometry.inset_placing(frame.display, area, self.whole)
            layers.append(
                Layer(frame, self.flashed, within, area, set_for(frame.display, self.look))
            )
        return layers


class Loop:
    def __init__(self, program: Program, settings: Settings) -> None:
        self.program = program
        self._settings = settings
        self._pacer = Pacer()
        self.now_ms = 0
        self._closing = False
        self.focused = True

    @property
    def finished(self) -> bool:
        return self._closing or self.program.finished()

    @property
    def gain(self) -> float:
        """The volume as an amplitude from 0 to 1. It is squared because loudness is not linear."""
        volume: int = 0 if self._settings.get("mute") else self._settings.get("volume")
        return (volume / _MAX_VOLUME) ** 2

    @property
    def hides_cursor(self) -> bool:
        """Whether the program is drawing its own pointer where the host's would be."""
        return self.program.draws_pointer()

    def close(self) -> None:
        """Make `finished` true. Safe to call from a signal handler."""
        self._closing = True

    def save(self) -> None:
        self.program.save()

    def key_down(self, key: str) -> None:
        if key == shortcuts.QUIT.key:
            self.close()
        elif key == shortcuts.FULLSCREEN.key:
            self._settings.override("fullscreen", not self._settings.get("fullscreen"))
        elif self.focused:  # a gamepad still reports while another window has the focus
            self.program.key_down(key)

    def key_up(self, key: str) -> None:
        self.program.key_up(key)

    def type_text(self, text: str) -> None:
        if not any(character < " " or character == "\x7f" for character in text):  # such as Tab
            self.program.type_text(text)

    def point(
        self, picture: Picture, x: float, y: float, button: Button | None, finger: bool = False
    ) -> None:
        """Move the pointer to a pixel of the window, counted from its top left."""
        layers = picture.layers()
        self.program.point(Touch(*layers[0].native(x, y), layers[-1].native(x, y), button, finger))

    def lose_focus(self) -> None:
        self.focused = False
        self.program.release_all()

    def advance(self, seconds: float) -> None:
        """Tick the program in fixed steps, for the real time that has passed."""
        for _ in range(self._pacer.steps(seconds)):
            self.now_ms += STEP_MS
            self.program.tick(STEP_MS)

    def picture(self, width: int, height: int) -> Picture:
        """What a window of this size in pixels should show now."""
        setting = self._settings.get
        program = self.program
        frame = program.frame()
        inset = program.inset()
        machine = inset.frame if inset else frame
        flashed = machine.display.flashed(self.now_ms) and not setting("calm") and machine.flashes
        look = setting("look")
        return Picture(frame, inset, flashed, look, width, height, setting("whole_scaling"))

    def think(self, until: float) -> None:
        """Let the program think once, then until it is done or `perf_counter` reaches `until`."""
        program = self.program
        while program.think() and perf_counter() < until:
            pass
