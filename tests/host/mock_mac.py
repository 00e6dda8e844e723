"""Runs our window on pyglet's own Cocoa code, over a mock AppKit with a screen of 1440x900 points.

`python -m tests.host.mock_mac SCALE` prints what happened, as JSON. The mock keeps only the sizes
of views and the current event, and draws nothing. It is not a Mac.
"""

import json
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pyglet

from retroplay.host.desktop.driver import prepare_libraries
from retroplay.storage.settings import Settings
from tests.host.key_logger import KeyLogger

SCALE = float(sys.argv[1])
KEY_DOWN = 10
KEY_UP = 11
FLAGS_CHANGED = 12
COMMAND_FLAGS = 1 << 20 | 1 << 3
LEFT = 0x7B
COMMAND = 0x37


def rect(x, y, width, height):
    return SimpleNamespace(
        origin=SimpleNamespace(x=x, y=y), size=SimpleNamespace(width=width, height=height)
    )


def to_backing(area):
    origin = area.origin
    size = area.size
    return rect(*(SCALE * each for each in (origin.x, origin.y, size.width, size.height)))


def mock_appkit():
    """Replace the bridge to Objective-C. A class defined through it keeps plain methods."""
    darwin = MagicMock(NSMakeRect=rect, NSLeftCommandKeyMask=1 << 3)
    cocoapy = darwin.cocoapy
    cocoapy.configure_mock(
        NSMakeRect=rect, cfstring_to_string=str, NSKeyDown=KEY_DOWN, NSKeyUp=KEY_UP
    )
    for bit, name in enumerate(
        ["AlphaShift", "Shift", "Control", "Alternate", "Command", "", "", "Function"], 16
    ):
        setattr(cocoapy, f"NS{name}KeyMask", 1 << bit)
    cocoapy.ObjCSubclass.return_value.method = lambda _: lambda method: method
    sys.modules["pyglet.libs.darwin"] = darwin
    sys.modules["pyglet.libs.darwin.cocoapy"] = cocoapy
    quartzkey = runpy.run_path(str(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py"))
    sys.modules["pyglet.libs.darwin.quartzkey"] = SimpleNamespace(**quartzkey)
    for name in "display.cocoa", "window.cocoa.pyglet_delegate", "window.cocoa.pyglet_window":
        sys.modules[f"pyglet.{name}"] = MagicMock()
    return cocoapy


class Mac:
    """A Mac with our window open on it."""

    def __init__(self):
        real_platform = pyglet.compat_platform
        pyglet.compat_platform = "darwin"
        prepare_libraries()
        pyglet.compat_platform = (
            real_platform  # for OpenGL's library, which is loaded but never called
        )
        from retroplay.host.desktop import opengl, window

        pyglet.window.key  # noqa: B018
        self._application = mock_appkit().ObjCClass().sharedApplication()
        pyglet.compat_platform = "darwin"
        from pyglet.window import cocoa

        self._view_methods = cocoa.pyglet_view.PygletView_Implementation
        self._view = MagicMock(
            convertRectToBacking_=to_backing, convertPoint_fromView_=lambda point, _: point
        )
        cocoa.PygletView = MagicMock(
            **{"alloc.return_value.initWithFrame_cocoaWindow_": self._make_view}
        )
        make_window = cocoa.PygletWindow.alloc().initWithContentRect_styleMask_backing_defer_
        make_window().backingScaleFactor.return_value = SCALE
        screen = MagicMock(width=1440, height=900, get_scale=lambda: SCALE)
        context = screen.get_best_config().create_context()
        context.config.screen = screen
        context._nscontext.view = lambda: self._view
        pyglet.display.get_display = lambda: MagicMock(get_default_screen=lambda: screen)
        placing = (
            "_set_nice_window_location",
            "_center_window",
            "_mouse_in_content_rect",
            "set_location",
        )
        unmodelled = (
            "_create_projection",
            "set_icon",
            "set_minimum_size",
            "get_location",
            "_on_internal_resize",
            *placing,
        )
        pyglet.window.Window = type(
            "Window", (cocoa.CocoaWindow,), {name: MagicMock() for name in unmodelled}
        )
        pyglet.window.Window._enable_event_queue = False
        window.gl_config = lambda: MagicMock(is_complete=lambda: False)
        opengl.OpenGl = MagicMock()
        window.Painter = MagicMock()
        self.heard = []
        settings = Settings(None)
        settings.override("mute", True)
        window.Window(KeyLogger(self.heard.append), settings)
        self.painted = window.Painter().paint

    def _make_view(self, frame, window):
        self._view.bounds = lambda: frame
        self._view._window = window
        return self._view

    def look(self):
        """Run a frame. Return the window's size in points, and the pixels to a picture's line."""
        self._view._window.draw(0)
        size = self._view.bounds().size
        layer = self.painted.call_args.args[0][-1]
        return [size.width, size.height, layer.placing.down]

    def key(self, kind, code, characters="", flags=0):
        event = MagicMock(
            type=lambda: kind,
            keyCode=lambda: code,
            charactersIgnoringModifiers=lambda: characters,
            modifierFlags=lambda: flags,
            isARepeat=lambda: False,
        )
        self._application.currentEvent.return_value = event
        method = {KEY_DOWN: "keyDown_", KEY_UP: "keyUp_", FLAGS_CHANGED: "flagsChanged_"}[kind]
        getattr(self._view_methods, method)(self._view, event)

    def command(self, code, characters, times=1):
        """Press a key with Cmd. As on a Mac, its release is not reported."""
        self.key(FLAGS_CHANGED, COMMAND, flags=COMMAND_FLAGS)
        for _ in range(times):
            self.key(KEY_DOWN, code, characters, COMMAND_FLAGS)
        self.key(FLAGS_CHANGED, COMMAND)

    def click(self, x, y):
        """Press the button at a place in points, from the bottom left."""
        place = SimpleNamespace(x=x, y=y)
        self._view_methods.mouseDown_(
            self._view, MagicMock(locationInWindow=lambda: place, modifierFlags=int)
        )

    def take_heard(self):
        heard = " ".join(self.heard)
        self.heard[:] = []
        return heard


def main():
    mac = Mac()
    results = {"opened": mac.look()}
    mac.click(1024 / 2 + 1, 768 / 2 - 1)  # just past the middle of the Spectrum's 256x192 pixels
    results["click"] = mac.take_heard()
    for name in "full screen", "back":
        mac.command(0x03, "f")
        results[name] = mac.look()
    mac.key(KEY_DOWN, LEFT, "\uf702")
    mac.command(0x28, "k", times=2)
    results["let go under Cmd"] = mac.take_heard()
    for layout, keys in {
        "French": {0x12: "&", 0x0C: "a", 0x2E: ","},
        "Russian": {0x23: "з", 0x2C: "."},
    }.items():
        for code, characters in keys.items():
            mac.key(KEY_DOWN, code, characters)
            mac.key(KEY_UP, code, characters)
        results[layout] = mac.take_heard()
    print(json.dumps(results))


if __name__ == "__main__":
    main()
