"""The Python half of a tab. static/main.js calls it with events, and it calls back to paint."""

import json
from time import perf_counter
from typing import Protocol

from retroplay.host.finger import Finger
from retroplay.host.loop import Loop, Picture
from retroplay.host.painter import Gpu, Painter
from retroplay.host.program import Control, Program, Viewport
from retroplay.host.web.audio import Audio, Speaker
from retroplay.platforms.input.controls import Button
from retroplay.storage.settings import Settings

_THINKING_SECONDS = 0.010
"""How far into one of the browser's 16 ms frames the computer players may go on thinking."""


class Devices(Protocol):
    """What the page's JavaScript provides."""

    gpu: Gpu
    speaker: Speaker

    def copy(self, text: str) -> None: ...

    def run_errand(self, errand: str, server: str) -> None: ...


class Tab:
    """Runs a program in a canvas."""

    def __init__(self, program: Program, settings: Settings, devices: Devices) -> None:
        self.loop = Loop(program, settings)
        self._program = program
        self._settings = settings
        self._devices = devices
        self._painter = Painter(devices.gpu)
        self._audio = Audio(devices.speaker)
        self._size = (640, 400)
        self._pixel_ratio = 1.0
        self._touch = False
        self._finger = Finger()
        self._is_pressed = False
        self._shown: Picture | None = None
        self._state: object = None

    def resize(self, width: int, height: int, pixel_ratio: float, touch: bool) -> None:
        """Take the canvas's size in device pixels. It is blank after a resize."""
        across = round(width / pixel_ratio)
        self._program.fit(Viewport(across, round(height / pixel_ratio), touch, browser=True))
        self._size = (width, height)
        self._pixel_ratio = pixel_ratio
        self._touch = touch
        self._shown = None

    def start_painting_again(self) -> None:
        """Forget all that the GPU held, because the browser has lost and restored it."""
        self._painter = Painter(self._devices.gpu)
        self._shown = None

    def key_down(self, key: str) -> None:
        self.loop.key_down(key)
        self._run_errands()

    def key_up(self, key: str) -> None:
        self.loop.key_up(key)

    def type_text(self, text: str) -> None:
        self.loop.type_text(text)

    def set_text(self, text: str) -> str:
        """Take the whole text of the field, and return as much as the program has accepted."""
        self._program.set_text(text)
        return "".join(each.value for each in self._program.controls() if each.role != "button")

    def point(self, x: float, y: float, finger: bool, button: Button | None = None) -> None:
        self._is_pressed = button is not None
        if finger:
            ratio = self._pixel_ratio
            x, y = self._finger.steadied((x / ratio, y / ratio), self._is_pressed, self.loop.now_ms)
            x *= ratio
            y *= ratio
        self.loop.point(self._shown or self._picture(), x, y, button, finger)
        self._run_errands()

    def activate(self, index: int) -> None:
        self._program.activate(index)
        self._run_errands()

    def press_button(self, index: int, held: bool) -> None:
        self._program.press_button(index, held)
        self._is_pressed = held
        self._run_errands()

    def notify(self, text: str) -> None:
        self._program.notify(text)

    def focus(self, focused: bool) -> None:
        if focused:
            self.loop.focused = True
            return
        self._is_pressed = False
        self._finger = Finger()
        self.loop.lose_focus()
        self.loop.save()

    def frame(self, seconds: float) -> str | None:
        """Run a frame, `seconds` after the last. Return the page's state, if that has changed."""
        began = perf_counter()
        self.loop.advance(seconds)
        self.paint()
        self._audio.update(self._program.take_sounds(), self._program.music(), self.loop.gain)
        self._run_errands()
        self.loop.think(until=began + _THINKING_SECONDS)
        return self._changed_state()

    def step_unseen(self, seconds: float) -> str | None:
        """Run a frame that nobody can see or hear, so that files and online games keep up."""
        self.loop.advance(seconds)
        self._program.take_sounds()
        return self._changed_state()

    def paint(self) -> None:
        picture = self._picture()
        if picture != self._shown:
            self._shown = picture
            self._painter.paint(picture.layers(), picture.height)

    def _run_errands(self) -> None:
        """Do what a browser allows only inside a gesture. A finger's counts once it has lifted."""
        if self._is_pressed:
            return
        if copied := self._program.take_copied():
            self._devices.copy(copied)
        if errand := self._program.take_errand():
            self._devices.run_errand(errand, self._settings.get("server.address"))

    def _picture(self) -> Picture:
        return self.loop.picture(*self._size)

    def _changed_state(self) -> str | None:
        program = self._program
        controls = program.controls()
        state = {
            "title": program.caption(),
            "spoken": program.spoken(),
            "buttons": program.touch_buttons() if self._touch else None,
            "steers": program.steers(),
            "hidesCursor": self.loop.hides_cursor,
        }
        known = (state, controls, self._size, self._pixel_ratio)
        if known == self._state:
            return None
        self._state = known
        return json.dumps(state | {"controls": self._mirrored(controls)})

    def _mirrored(self, controls: tuple[Control, ...]) -> list[dict[str, object]]:
        placing = self._picture().layers()[0].placing
        return [
            {
                "role": role,
                "box": [side / self._pixel_ratio for side in placing.covering(rect)],
                "label": label,
                "value": value,
            }
            for role, rect, label, value in controls
        ]
