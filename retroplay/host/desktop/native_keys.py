"""Finds the physical key behind each of pyglet's key events, on X11, Windows and macOS.

pyglet reports only a symbol, which changes with the layout and with Shift. The rest is read from
the system's own event. That needs a few of pyglet's private names, so its minor version is pinned.
"""

import ctypes
import sys
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

import pyglet

from retroplay.host.desktop.keys import Key

_PC_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
_MAC_ROWS = {0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"}


def _places(rows: dict[int, str]) -> dict[int, str]:
    """Return the US character of each key code, from runs of keys and each run's first code."""
    return {
        code: character for first, row in rows.items() for code, character in enumerate(row, first)
    }


_PC_PLACES = _places(_PC_ROWS)
_MAC_PLACES = _places(_MAC_ROWS)


class NativeKeys(ABC):
    @abstractmethod
    def current(self, symbol: int) -> Key:
        """Return the key of the event that pyglet is dispatching with `symbol`."""


def native_keys(window: Any) -> NativeKeys:
    if pyglet.compat_platform == "darwin":
        return _MacKeys()
    return _WindowsKeys(window) if sys.platform == "win32" else _X11Keys(window)


def _ascii(character: int) -> str:
    return chr(character).lower() if ord("!") <= character <= ord("~") else ""


def _run_before(
    handlers: dict[int, Any], messages: tuple[int, ...], hook: Callable[..., None]
) -> None:
    """Have `hook` see some of the system's messages before pyglet's own handlers do."""

    def hooked(handler: Callable[..., object]) -> Callable[..., object]:
        def both(*arguments: object) -> object:
            hook(*arguments)
            return handler(*arguments)

        return both

    handlers.update(
        {message: hooked(handlers[message]) for message in messages if message in handlers}
    )


class _X11Keys(NativeKeys):
    _FIRST_KEYCODE = 8  # X11's codes are the PC's scan codes, moved up by this
    _KEY_A = 30 + _FIRST_KEYCODE
    _LAYOUT_AND_NUM_LOCK = 0x6010  # the bits of an event's state that choose these

    def __init__(self, window: Any) -> None:
        from pyglet.libs.x11 import xlib

        self._xlib: Any = xlib
        self._window = window
        self._key = Key(0, 0)
        for handlers in (window._event_handlers, window._view_event_handlers):
            _run_before(handlers, (xlib.KeyPress, xlib.KeyRelease), self._read)

    def current(self, symbol: int) -> Key:
        return self._key

    def _read(self, event: Any) -> None:
        # pyglet filters repeats by symbol, and so loses presses once Shift has changed one.
        self._window.pressed_keys.clear()
        code = event.xkey.keycode
        symbol = self._unshifted(event, code)
        place = _PC_PLACES.get(code - self._FIRST_KEYCODE, "")
        # Greek has a semicolon in the place of Q.
        latin = _ascii(self._unshifted(event, self._KEY_A))
        self._key = Key(code, symbol, place, _ascii(symbol) if latin else "")

    def _unshifted(self, event: Any, code: int) -> int:
        plain = self._xlib.XKeyEvent.from_buffer_copy(event.xkey)
        symbol = self._xlib.KeySym()
        plain.keycode = code
        plain.state &= self._LAYOUT_AND_NUM_LOCK
        self._xlib.XLookupString(plain, None, 0, ctypes.byref(symbol), None)
        return int(symbol.value)


class _WindowsKeys(NativeKeys):
    _MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN and WM_SYSKEYUP
    _TO_SCAN_CODE = 0
    _TO_CHARACTER = 2

    def __init__(self, window: Any) -> None:
        from pyglet.libs.win32 import _user32

        self._map: Callable[[int, int], int] = _user32.MapVirtualKeyW
        self._virtual_key = 0
        self._code = 0
        _run_before(window._event_handlers, self._MESSAGES, self._read)

    def current(self, symbol: int) -> Key:
        shift_keys = (pyglet.window.key.LSHIFT, pyglet.window.key.RSHIFT)
        if symbol in shift_keys:  # these come by raw input
            return Key(symbol, symbol)
        if not (place := _PC_PLACES.get(self._code, "")):
            return Key(self._code, symbol)
        # A letter's virtual key is its Latin capital on every layout, even of other scripts.
        is_letter = ord("A") <= self._virtual_key <= ord("Z")
        cap = self._virtual_key if is_letter else self._map(self._virtual_key, self._TO_CHARACTER)
        return Key(self._code, symbol, place, _ascii(cap))

    def _read(self, _message: int, virtual_key: int, flags: int) -> None:
        """Take the scan code, and the bit that marks an extended key. A program may send none."""
        self._virtual_key = virtual_key
        self._code = flags >> 16 & 0x1FF or self._map(virtual_key, self._TO_SCAN_CODE)


class _MacKeys(NativeKeys):
    def __init__(self) -> None:
        from pyglet.libs.darwin import cocoapy

        self._cocoa: Any = cocoapy
        self._latin = True
        """Whether the last letter typed was Latin. A key event tells nothing more of the layout."""

    def current(self, symbol: int) -> Key:
        cocoa = self._cocoa
        event = cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
        is_key = event is not None and event.type() in (cocoa.NSKeyDown, cocoa.NSKeyUp)
        if not is_key:  # a modifier has changed
            return Key(symbol, symbol)
        code = event.keyCode()
        if not (place := _MAC_PLACES.get(code, "")):
            return Key(code, symbol)
        characters = cocoa.cfstring_to_string(event.charactersIgnoringModifiers())
        typed = characters[:1]  # a dead key has none
        if typed.isalpha():
            self._latin = unicodedata.name(typed, "").startswith("LATIN")
        return Key(code, symbol, place, _ascii(ord(typed)) if typed and self._latin else "")
