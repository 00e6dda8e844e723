"""Checks that a machine's screen holds only what that machine could have shown in its day."""

import re

_MODERN = r"""
    tab | ctrl | gamepad | browser | launcher | retroplay | screenshots?
    | online | offline | links? | invite | rematch | club | guests?
    | (un)?ranked | assisted | daily | streak | today's\ game | your\ days | coach
"""
_OF_THE_POCKET_PC = r"""
    server | https? | account | user\ settings | password | log\ (in|out) | register | report
"""
"""3Dris's manual has the Pocket PC report its scores."""
_OF_THE_HOST = r"break/esc | stop/esc | copy/end"
"""A machine's key, named beside the player's."""
_OF_A_KEYBOARD = "press"


def anachronisms(canvas, context):
    """Return a sentence for each word, and each clickable key cap, that belongs in the frame."""
    patterns = [_MODERN, _OF_THE_HOST]
    if not context.controls.stylus:
        patterns.append(_OF_THE_POCKET_PC)
    if context.device == "touch":
        patterns.append(_OF_A_KEYBOARD)
    modern = re.compile(rf"\b({'|'.join(patterns)})\b", re.VERBOSE | re.IGNORECASE)
    words = " ".join(text for text, _ in canvas.written)
    faults = [f"it says {found[0]!r}" for found in modern.finditer(words)]
    style = canvas.screen.style
    caps = [spot.key for spot in canvas.hotspots if spot.rect not in (style.close, style.ok)]
    return faults + [f"it has a cap for {key}" for key in caps]
