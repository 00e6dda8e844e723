"""Turns gamepad input into key presses. A pad can be plugged in at any time."""

from collections.abc import Callable
from contextlib import suppress
from traceback import walk_tb
from typing import Any

_BUTTONS = {"a": "JOY_FIRE", "b": "ESCAPE", "x": "PAD_X", "y": "PAD_Y", "start": "TAB"}
_PUSHED = 0.6
_RETURNED = 0.4
"""How far a stick moves to press a key and to release it. The gap stops chatter."""


class Gamepads:
    """Handles pyglet's controller events. A key is down while any control of any pad holds it.

    A pad or driver that fails is dropped, and `notify` is told.
    """

    def __init__(
        self,
        key_down: Callable[[str], None],
        key_up: Callable[[str], None],
        notify: Callable[[str], None],
    ) -> None:
        self._key_down = key_down
        self._key_up = key_up
        self._notify = notify
        self._held: dict[tuple[Any, str], set[str]] = {}
        self._failed = False

    def watch(self) -> None:
        try:
            from pyglet.input import ControllerManager

            self._manager = ControllerManager()
            self._manager.push_handlers(
                on_connect=self.on_connect, on_disconnect=self.on_disconnect
            )
            pads = self._manager.get_controllers()
        except FileNotFoundError:  # a system with no input devices to list, such as a container
            return
        except Exception:  # importing pyglet.input already calls the system's drivers
            self._report("Gamepads cannot be used. Run retroplay doctor to see why")
            return
        self._guard_polling()
        for pad in pads:
            self.on_connect(pad)

    def on_connect(self, pad: Any) -> None:
        try:
            pad.open()
            pad.push_handlers(self)
        except Exception:
            self._report("A gamepad cannot be opened")

    def on_disconnect(self, pad: Any) -> None:
        self._let_go([held for held in self._held if held[0] is pad])
        if not self._failed:
            self._notify("A gamepad was disconnected")

    def _guard_polling(self) -> None:
        """Survive a failure of pyglet's polling, which happens deep inside its event loop."""
        import pyglet

        loop: Any = pyglet.app.platform_event_loop
        step = loop.step

        def guarded_step(timeout: float | None = None) -> object:
            try:
                return step(timeout)
            except Exception as error:
                if (device := _failed_device(error)) is None:
                    raise
                with suppress(Exception):
                    device.close()
                # Linux would poll it again at once.
                getattr(loop, "select_devices", set()).discard(device)
                self._let_go(list(self._held))
                self._report("A gamepad has stopped working")
                return False

        loop.step = guarded_step

    def _report(self, failure: str) -> None:
        if not self._failed:
            self._failed = True
            self._notify(failure)

    def _let_go(self, controls: list[tuple[Any, str]]) -> None:
        for pad, control in controls:
            self._hold(pad, control, set())

    def on_button_press(self, pad: Any, button: str) -> None:
        if button in _BUTTONS:
            self._hold(pad, button, {_BUTTONS[button]})

    def on_button_release(self, pad: Any, button: str) -> None:
        self._hold(pad, button, set())

    def on_dpad_motion(self, pad: Any, vector: Any) -> None:
        self._steer(pad, "dpad", vector.x, vector.y)

    def on_stick_motion(self, pad: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._steer(pad, "stick", vector.x, vector.y)

    def _steer(self, pad: Any, control: str, right: float, up: float) -> None:
        held = self._held.get((pad, control), set())
        pushes = {"JOY_LEFT": -right, "JOY_RIGHT": right, "JOY_UP": up, "JOY_DOWN": -up}
        threshold = {key: _RETURNED if key in held else _PUSHED for key in pushes}
        self._hold(pad, control, {key for key in pushes if pushes[key] > threshold[key]})

    def _hold(self, pad: Any, control: str, keys: set[str]) -> None:
        before = set().union(*self._held.values())
        self._held[pad, control] = keys
        after = set().union(*self._held.values())
        for key in sorted(before - after):
            self._key_up(key)
        for key in sorted(after - before):
            self._key_down(key)


def _failed_device(error: Exception) -> Any:
    """Return the object of pyglet.input that raised `error`, or None if the fault is ours."""
    device = None
    for frame, _ in walk_tb(error.__traceback__):
        module = frame.f_globals.get("__name__", "")
        if module.startswith("pyglet.input") and device is None:
            device = frame.f_locals.get("self", frame.f_locals.get("device"))
        elif module.startswith("retroplay"):
            device = None
    return device
