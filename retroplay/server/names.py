"""Checks and compares players' names, in any script."""

import unicodedata

from retroplay.server.errors import Refusal

LONGEST_NAME = 24
_MOST_CODE_POINTS = 100

_PASTED = dict.fromkeys(
    [
        0x00AD,
        0x061C,
        0x200B,
        0x200E,
        0x200F,
        0x202A,
        0x202B,
        0x202C,
        0x2060,
        *range(0x2066, 0x206A),
        0xFEFF,
    ]
)
"""Direction marks and line-break hints, which come along unseen when a name is copied. They are dropped."""

_JOINERS = dict.fromkeys([0x180E, 0x200C, 0x200D, *range(0xE0020, 0xE0080)])
"""Invisible characters that shape Persian, Indic and Mongolian letters, and join emoji. They are kept."""

_INVISIBLE = _JOINERS | dict.fromkeys(
    [
        0x034F,
        0x115F,
        0x1160,
        0x17B4,
        0x17B5,
        0x2800,
        *range(0xFE00, 0xFE10),
        *range(0xE0100, 0xE01F0),
    ]
)
"""Characters that show nothing. Ignoring them stops one name from imitating another."""

_EMOJI = range(0x1F000, 0x1FB00)
"""Allowed even where this Python's Unicode tables are older than the player's phone."""


def folded(name: str) -> str:
    """The form in which names are compared: normalised, case-folded, with no invisible characters."""
    plain = unicodedata.normalize("NFKC", name).translate(_INVISIBLE).casefold()
    return " ".join(unicodedata.normalize("NFKC", plain).split())


def checked_name(given: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(given.translate(_PASTED).split()))
    for code in map(ord, name):
        if not (chr(code).isprintable() or code in _JOINERS or code in _EMOJI):
            called = unicodedata.name(chr(code), "not a visible character").lower()
            raise Refusal("bad-request", f"a name cannot contain U+{code:04X} ({called})")
    if not folded(name):
        raise Refusal("bad-request", "a name needs at least one visible character")
    if len(name.translate(_INVISIBLE)) > LONGEST_NAME or len(name) > _MOST_CODE_POINTS:
        raise Refusal("bad-request", f"a name can have at most {LONGEST_NAME} characters")
    return name
