"""The Python half of a tab. static/main.js calls it with events, and it calls back to paint."""

import json
from time import perf_counter
from typing import Protocol

from retroplay.host.loop import Loop, Picture
from retroplay.host.painter import Gpu, Painter
from retroplay.host.program import Program, Viewport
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


class Tab:
    """Runs a program in a canvas."""

    def __init__(self, program: Program, settings: Settings, devices: Devices) -> None:
        self._touch = False
        self._devices = devices
        self._painter = Painter(devices.gpu)
        self._audio = Audio(devices.speaker)
        self.loop = Loop(program, settings)
        self._size = (640, 400)
        self._shown: Picture | None = None
        self._state: object = None

    def resize(self, width: int, height: int, pixel_ratio: float, touch: bool) -> None:
        """Take the canvas's size in device pixels. It is blank after a resize."""
        self._touch = touch
        across = round(width / pixel_ratio)
        self.loop.program.fit(Viewport(across, round(height / pixel_ratio), touch, browser=True))
        self._size = (width, height)
        self._shown = None

    def start_painting_again(self) -> None:
        """Forget all that the GPU held, because the browser has lost and restored it."""
        self._painter = Painter(self._devices.gpu)
        self._shown = None

    def key_down(self, key: str) -> None:
        self.loop.key_down(key)

    def key_up(self, key: str) -> None:
        self.loop.key_up(key)

    def type_text(self, text: str) -> None:
        self.loop.type_text(text)

    def point(self, x: float, y: float, button: Button | None = None) -> None:
        self.loop.point(self._shown or self._picture(), x, y, button)

    def focus(self, focused: bool) -> None:
        if focused:
            self.loop.focused = True
        else:
            self.loop.lose_focus()
            self.loop.save()

    def frame(self, seconds: float) -> str | None:
        """Run a frame, `seconds` after the last. Return the page's state, if that has changed."""
        began = perf_counter()
        self.loop.advance(seconds)
        program = self.loop.program
        self.paint()
        self._audio.update(program.take_sounds(), program.music(), self.loop.gain)
        if copied := program.take_copied():
            self._devices.copy(copied)
        self.loop.think(until=began + _THINKING_SECONDS)
        return self._changed_state(program)

    def paint(self) -> None:
        picture = self._picture()
        if picture == self._shown:
            return
        self._shown = picture
        self._painter.paint(picture.layers(), picture.room.height)

    def _picture(self) -> Picture:
        return self.loop.picture(*self._size)

    def _changed_state(self, program: Program) -> str | None:
        state = {
            "title": program.caption(),
            "buttons": program.touch_buttons() if self._touch else [],
            "hidesCursor": self.loop.hides_cursor,
        }
        changed = state != self._state
        self._state = state
        return json.dumps(state) if changed else None
