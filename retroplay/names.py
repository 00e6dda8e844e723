"""Checks and compares players' names, in any script."""

import unicodedata

from retroplay.errors import Error

LONGEST_NAME = 24
_MOST_CODE_POINTS = 100

_BREAK_HINTS = (0x00AD, 0x200B, 0x2060, 0xFEFF)
_DIRECTION_MARKS = (0x061C, 0x200E, 0x200F, 0x202A, 0x202B, 0x202C, *range(0x2066, 0x206A))
_PASTED = dict.fromkeys([*_BREAK_HINTS, *_DIRECTION_MARKS])
"""Characters that come along unseen when a name is copied. They are dropped."""

_JOINERS = dict.fromkeys([0x180E, 0x200C, 0x200D, *range(0xE0020, 0xE0080)])
"""Invisible characters that shape Persian, Indic and Mongolian letters, and join emoji."""

_FILLERS = (0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2800)
_VARIATION_SELECTORS = (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
_INVISIBLE = dict.fromkeys([*_PASTED, *_JOINERS, *_FILLERS, *_VARIATION_SELECTORS])
"""Characters that show nothing. Ignoring them stops one name from imitating another."""

_EMOJI = range(0x1F000, 0x1FB00)
"""Allowed even where this Python's Unicode tables are older than the player's phone."""


def same_name(one: str, other: str) -> bool:
    """Whether two names differ only in case, spacing, Unicode form or invisible characters."""
    return folded(one) == folded(other)


def folded(name: str) -> str:
    """The form in which names are compared. The server's database stores it."""
    plain = unicodedata.normalize("NFKC", name).translate(_INVISIBLE).casefold()
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def checked_name(given: str) -> str:
    """Return a name as it is to be shown, or raise an Error that says what is wrong with it."""
    name = unicodedata.normalize("NFC", " ".join(given.translate(_PASTED).split()))
    for code in map(ord, name):
        if not (chr(code).isprintable() or code in _JOINERS or code in _EMOJI):
            called = unicodedata.name(chr(code), "not a visible character").lower()
            raise Error(f"a name cannot contain U+{code:04X} ({called})")
    if not folded(name):
        raise Error("a name needs at least one visible character")
    if len(name.translate(_INVISIBLE)) > LONGEST_NAME or len(name) > _MOST_CODE_POINTS:
        raise Error(f"a name can have at most {LONGEST_NAME} characters")
    return name
