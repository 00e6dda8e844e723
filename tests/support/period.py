"""Checks that a machine's screen holds only what that machine could have shown in its day."""

import re
from functools import cache

from retroplay.shell.pages.keyboard import keyboard_of

_MODERN = r"""
    tab | ctrl | gamepad | browser | launcher | retroplay | screenshots?
    | online | offline | links? | invite | rematch | club | guests?
    | (un)?ranked | assisted | daily | streak | today's\ game | your\ days | coach
"""
_OF_THE_POCKET_PC = r"""
    server | https? | account | user\ settings | password | log\ (in|out) | register | report
"""
"""3Dris's manual has the Pocket PC report its scores."""
_OF_A_KEYBOARD = "press"

_ALWAYS_A_KEY = r"""
    ((caps|symbol)\ )?shift | enter | esc | backspace | alt | cbm | f\d\d? | page\ (up|down)
"""
_SOMETIMES_A_KEY = "return | escape | break | copy | stop | end | home | del | delete | caps | sym"
"""Ordinary words too. They name a key after "press" or "hold", or when joined to another."""
_KEY = re.compile(
    rf"""
    \b({_ALWAYS_A_KEY})\b
    | ((?<=press\ ) | (?<=hold\ ) | (?<=\w[+/])) ({_SOMETIMES_A_KEY})\b
    | \b({_SOMETIMES_A_KEY}) (?=[+/]\w)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def anachronisms(canvas, platform, device="keys"):
    """Return a sentence for each word, and each clickable key cap, that belongs in the frame."""
    words = " ".join(text for text, _ in canvas.written)
    style = canvas.screen.style
    caps = [spot.key for spot in canvas.hotspots if spot.rect not in (style.close, style.ok)]
    return modern_words(words, platform, device) + [f"it has a cap for {key}" for key in caps]


def modern_words(words, platform, device="keys"):
    """Return a sentence for each word of a later day, and for each key that the machine lacks."""
    patterns = [_MODERN]
    if not platform.controls.stylus:
        patterns.append(_OF_THE_POCKET_PC)
    if device == "touch":
        patterns.append(_OF_A_KEYBOARD)
    modern = re.compile(rf"\b({'|'.join(patterns)})\b", re.VERBOSE | re.IGNORECASE)
    named = [found[0].upper() for found in _KEY.finditer(words)]
    faults = [f"it says {found[0]!r}" for found in modern.finditer(words)]
    return faults + [f"it has no {key} key" for key in named if key not in _key_names(platform)]


@cache
def _key_names(platform):
    """What is printed on a machine's keys, and the shorter names that its screens give them."""
    keyboard = keyboard_of(platform)
    keys = [*keyboard.keys, *keyboard.keypad_keys] if keyboard else []
    return {key.legend.upper() for key in keys} | set(platform.controls.legends.values())
