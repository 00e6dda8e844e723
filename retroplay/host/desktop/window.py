"""The desktop window: it feeds pyglet's events to the loop and paints what the loop decides."""

from time import perf_counter

import pyglet
from pyglet.window import mouse

from retroplay.host import geometry
from retroplay.host.desktop.audio import Audio
from retroplay.host.desktop.driver import gl_config, importing
from retroplay.host.desktop.gamepads import Gamepads
from retroplay.host.desktop.keyboard import COMMAND_KEYS, HeldKeys
from retroplay.host.desktop.native_keys import native_keys
from retroplay.host.icon import icon
from retroplay.host.loop import THINKING_SECONDS, Loop, Picture
from retroplay.host.pacing import STEP_MS
from retroplay.host.painter import Painter
from retroplay.host.program import Program, Viewport
from retroplay.platforms.input.controls import Button
from retroplay.storage.settings import Settings

_BUTTONS: dict[int, Button] = {mouse.LEFT: "left", mouse.MIDDLE: "middle", mouse.RIGHT: "right"}
_MIN_SIZE = (160, 120)
_ICON_SIDES = (32, 64, 128)


class Window:
    def __init__(self, program: Program, settings: Settings) -> None:
        self._loop = Loop(program, settings)
        self._settings = settings
        self._notices: list[str] = []
        self._audio = Audio(self._notices.append)
        self._gamepads = Gamepads(self._key_down, self._loop.key_up, self._notices.append)
        self._keyboard = HeldKeys(self._key_down, self._loop.key_up)
        self._last_frame_at = 0.0
        self._shown: Picture | None = None
        self._button: Button | None = None
        self._cursor_hidden = False
        screen = pyglet.display.get_display().get_default_screen()
        inset = program.inset()
        lines = inset.area.height / geometry.trimmed(inset.frame.display).height if inset else 1
        size = geometry.window_size(
            program.frame().display, lines, settings.get("scale"), (screen.width, screen.height)
        )
        with importing("retroplay.host.desktop.opengl"):
            self._window = pyglet.window.Window(
                *size, program.caption(), resizable=True, config=gl_config()
            )
        from retroplay.host.desktop.opengl import OpenGl

        self._windowed_size = size
        self._native_keys = native_keys(self._window)
        self._window.set_minimum_size(*_MIN_SIZE)
        self._window.push_handlers(self)
        self._window.draw = self._advance  # pyglet's own flips the buffers for an unchanged frame
        self._painter = Painter(OpenGl())

    def run(self) -> None:
        self._window.dispatch_events()
        self._present()
        self._set_icon()  # after the first frame, since pyglet is slow to convert its pixels
        self._gamepads.watch()
        self._last_frame_at = perf_counter()
        try:
            pyglet.app.run(STEP_MS / 1000)
        finally:
            self._loop.save()
            self._audio.close()
            self._window.close()

    def ask_to_close(self) -> None:
        self._loop.close()

    def on_close(self) -> bool:
        self.ask_to_close()
        return True

    def on_resize(self, width: int, height: int) -> None:
        scale = self._window.scale
        self._loop.program.fit(Viewport(round(width / scale), round(height / scale)))

    def on_expose(self) -> None:
        self._shown = None

    def on_activate(self) -> None:
        self._loop.focused = True

    def on_deactivate(self) -> None:
        self._button = None
        self._loop.lose_focus()
        self._keyboard.release_all()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._loop.focused = True
        if symbol in COMMAND_KEYS:
            self._loop.save()  # macOS ends the process at Cmd+Q, with no further word
        self._keyboard.press(self._native_keys.current(symbol), modifiers)
        return True  # or pyglet would close the window at Escape

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self._keyboard.release(self._native_keys.current(symbol))

    def on_text(self, text: str) -> None:
        self._loop.type_text(text)

    def on_mouse_motion(self, x: int, y: int, *_: int) -> None:
        picture = self._shown or self._picture()
        self._loop.point(picture, x, picture.height - 1 - y, self._button)

    def on_mouse_drag(self, x: int, y: int, *_: int) -> None:
        self.on_mouse_motion(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, _modifiers: int) -> None:
        self._button = _BUTTONS.get(button, self._button)
        self.on_mouse_motion(x, y)
        self._advance_soon()

    def on_mouse_release(self, x: int, y: int, button: int, _modifiers: int) -> None:
        if self._button == _BUTTONS.get(button):
            self._button = None
        self.on_mouse_motion(x, y)

    def _advance(self, _seconds: float) -> None:
        began = perf_counter()
        self._loop.advance(began - self._last_frame_at)
        self._last_frame_at = began
        if self._loop.finished:
            pyglet.app.exit()
            return
        program = self._loop.program
        self._audio.update(program.take_sounds(), program.music(), self._loop.gain)
        if self._notices:
            program.notify(self._notices.pop(0))
        if copied := program.take_copied():
            self._window.set_clipboard_text(copied)
        self._present()
        self._loop.think(until=began + THINKING_SECONDS)

    def _key_down(self, name: str) -> None:
        if name == "CTRL+V":
            self._loop.type_text(self._window.get_clipboard_text().strip())
        else:
            self._loop.key_down(name)
        self._advance_soon()

    def _advance_soon(self) -> None:
        """Run a frame once the queued events are handled, so that a press is answered at once."""
        pyglet.clock.unschedule(self._advance)
        pyglet.clock.schedule_once(self._advance, 0)

    def _picture(self) -> Picture:
        return self._loop.picture(*self._window.get_framebuffer_size())

    def _present(self) -> None:
        self._update_window()
        picture = self._picture()
        if picture == self._shown or not (picture.width and picture.height):
            return
        self._shown = picture
        self._window.switch_to()
        self._painter.paint(picture.layers(), picture.height)
        self._window.flip()

    def _update_window(self) -> None:
        window = self._window
        hidden = self._loop.hides_cursor
        if hidden != self._cursor_hidden:
            self._cursor_hidden = hidden
            window.set_mouse_visible(not hidden)
        if (caption := self._loop.program.caption()) != window.caption:
            window.set_caption(caption)
        must_change = self._settings.get("fullscreen") != window.fullscreen
        # The key that asked for the change would repeat in the new window, and ask again.
        if must_change and not self._keyboard.newest_is_down:
            self._toggle_fullscreen()

    def _toggle_fullscreen(self) -> None:
        """Go to full screen or back. pyglet makes a new window, which knows of no held key."""
        window = self._window
        self._keyboard.release_all()
        if window.fullscreen:
            # pyglet's own record of the size is in pixels, which a Mac reads as points.
            width, height = self._windowed_size
            window.set_fullscreen(False, width=width, height=height)
        else:
            width, height = window.get_size()
            self._windowed_size = round(width / window.scale), round(height / window.scale)
            window.set_fullscreen(True)
        self._set_icon()
        self._shown = None

    def _set_icon(self) -> None:
        images = [
            pyglet.image.ImageData(side, side, "RGBA", icon(side)[::-1].tobytes())
            for side in _ICON_SIDES
        ]
        self._window.set_icon(*images)
