"""Turns a scene's key hints into caps: the machine's keys, and the player's that differ."""

from functools import lru_cache

from retroplay.games.kit.commands import STEPS, Keymap
from retroplay.games.kit.scene import KeyHint
from retroplay.platforms.input.controls import DIRECTIONS
from retroplay.shell.pages.strip import StripKey

START = "START"
"""The handheld's button that opens the frame's menu."""

_SPELT_OUT = {",": "Comma", ".": "Full stop", "/": "Slash", ";": "Semicolon"}


def chord_for(keymap: Keymap, name: str) -> str | None:
    """Return the key for a hint's command, or the key that it names, if this machine has one."""
    if name in keymap.commands:
        keys = [key for key in keymap.keys(name) if key != START]
        on_the_case = [key for key in keys if key.startswith("BUTTON_")]
        chosen = keys if name in keymap.rebound else on_the_case or keys
        return chosen[0] if chosen else None
    return name if keymap.controls.has(name) else None


@lru_cache(maxsize=128)
def caps_for(keymap: Keymap, hint: KeyHint) -> StripKey | None:
    names = list(hint.names)
    steers = all(name in STEPS for name in names)
    if steers:
        names = keymap.steering(names)
    chords = [chord for name in names if (chord := chord_for(keymap, name))]
    if not chords:
        return None
    legends = [_legends(keymap, chord) for chord in chords]
    if len(chords) == 1:
        own, yours = legends[0]
        if yours and names == ["back"]:
            yours = "Esc"  # which goes back on every machine
        return StripKey(own.replace("+", " "), hint.does, chords[0], yours=yours)
    yours = " ".join(yours for _, yours in legends if yours)
    if steers and not set(chords) <= set(DIRECTIONS):
        yours = "Arrows"
    return StripKey(" ".join(own for own, _ in legends), hint.does, " ".join(chords), yours=yours)


def _legends(keymap: Keymap, chord: str) -> tuple[str, str]:
    """Return what is printed on the machine's key, and the player's key if that differs."""
    controls = keymap.controls
    own = controls.legend(chord).removeprefix("BUTTON ")
    yours = controls.stand_in(chord)
    return own.replace(" ", "_"), _SPELT_OUT.get(yours, yours.title())
