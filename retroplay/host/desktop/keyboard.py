"""Tracks the physical keys that are down, so that a release ends the press of the same key."""

from collections.abc import Callable

from pyglet.window import key

from retroplay.host import shortcuts
from retroplay.host.desktop.keys import Key, key_name

COMMAND_KEYS = (key.LCOMMAND, key.RCOMMAND)


class HeldKeys:
    def __init__(self, key_down: Callable[[str], None], key_up: Callable[[str], None]) -> None:
        self._key_down = key_down
        self._key_up = key_up
        self._held: dict[int, str | None] = {}
        """Each held key's name, by its code. A shortcut has none, since nothing awaits its end."""
        self._newest: int | None = None

    @property
    def newest_is_down(self) -> bool:
        """Whether the key that was pressed last is still held, and so may repeat."""
        return self._newest in self._held

    def press(self, pressed: Key, modifiers: int) -> None:
        if pressed.symbol in COMMAND_KEYS:
            self.release_all()  # AppKit reports no release while Cmd is down
            return
        if pressed.code in self._held:
            return
        name = key_name(pressed)
        shortcut = name and _shortcut(name, modifiers)
        if name == "TAB" and modifiers & key.MOD_ALT:  # the desktop is switching windows
            name = None
        if not modifiers & key.MOD_COMMAND:
            self._newest = pressed.code
            self._held[pressed.code] = None if shortcut else name
        if sent := shortcut or name:
            self._key_down(sent)

    def release(self, released: Key) -> None:
        self._release(released.code)

    def release_all(self) -> None:
        for code in list(self._held):
            self._release(code)

    def _release(self, code: int) -> None:
        name = self._held.pop(code, None)
        if name and name not in self._held.values():  # both Shift keys have one name
            self._key_up(name)


def _shortcut(name: str, modifiers: int) -> str | None:
    """Return the shortcut that a press makes. Ctrl with Alt makes none: on Windows it is AltGr."""
    alt = modifiers & key.MOD_ALT
    if name == "F11" or (name == "RETURN" and alt):
        return shortcuts.FULLSCREEN.key
    if modifiers & key.MOD_COMMAND or (modifiers & key.MOD_CTRL and not alt):
        return f"CTRL+{name}"
    return None
