"""Names a physical key as programs know it, whatever the keyboard's layout."""

from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from pyglet.window import key

from retroplay.platforms.input.controls import DIRECTIONS, function_keys

_SAME_NAME = (
    *DIRECTIONS, *function_keys(1, 12),
    "SPACE", "RETURN", "ESCAPE", "TAB", "BACKSPACE", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN",
)  # fmt: skip
_BY_SYMBOL: dict[int, str] = {
    **{getattr(key, name): name for name in _SAME_NAME},
    **{getattr(key, f"NUM_{name}"): name for name in (*digits, *DIRECTIONS)},
    **dict.fromkeys((key.LSHIFT, key.RSHIFT), "SHIFT"),
    **dict.fromkeys((key.LALT, key.RALT, key.LOPTION, key.ROPTION), "ALT"),
    key.NUM_ENTER: "RETURN",
    key.NUM_ADD: "EQUAL",
    key.NUM_SUBTRACT: "MINUS",
}
_LETTERS = dict(zip(ascii_lowercase, ascii_uppercase, strict=True))
_MARKS = {",": "COMMA", ".": "PERIOD", "/": "SLASH", ";": "SEMICOLON", "-": "MINUS", "=": "EQUAL"}
_BY_CHARACTER = _LETTERS | _MARKS | {digit: digit for digit in digits}


class Key(NamedTuple):
    code: int
    """The system's number for the physical key, which no layout or modifier changes."""
    symbol: int
    """pyglet's symbol. It names only the keys that type nothing."""
    place: str = ""
    """What the key in this position types on a US keyboard, if anything."""
    cap: str = ""
    """What it types with no modifier on the player's layout, if that is ASCII."""


def key_name(pressed: Key) -> str | None:
    """Name a key by its cap if that is a Latin letter or a mark that games use, else by its place.

    The digit row is always the digits. The US slash's place is SLASH unless it has a letter,
    because French, German and Russian need Shift for a slash.
    """
    _, symbol, place, cap = pressed
    if not (place or cap):
        return _BY_SYMBOL.get(symbol)
    if not place.isdigit() and (cap in _LETTERS or (cap in _MARKS and place != "/")):
        return _BY_CHARACTER[cap]
    return _BY_CHARACTER.get(place)
