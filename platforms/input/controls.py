"""A machine's keys, stick and pointer, and the one table that maps the host's keys onto them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase, digits
from typing import Literal

from retroplay.errors import known_name

Button = Literal["left", "middle", "right"]

DIRECTIONS = ("UP", "DOWN", "LEFT", "RIGHT")
TYPING = (*ascii_uppercase, *digits, "SPACE")
PUNCTUATION = ("COMMA", "PERIOD", "SLASH", "SEMICOLON", "MINUS")
STICK = ("JOY_UP", "JOY_DOWN", "JOY_LEFT", "JOY_RIGHT", "JOY_FIRE")
SHIFTS = ("CAPS_SHIFT", "SYMBOL_SHIFT", "SHIFT")

EVERYWHERE = (*DIRECTIONS, "RETURN", "ESCAPE", "DELETE")
"""The host's own keys, which work whether or not the machine had them."""

HOST_KEYS: dict[str, tuple[str, ...]] = {
    "SHIFT": ("CAPS_SHIFT",),
    "ALT": ("SYMBOL_SHIFT", "COMMODORE"),
    "END": ("COPY",),
    "ESCAPE": ("RUN_STOP",),
    "BACKSPACE": ("DELETE",),
    "F10": ("F0",),
    "COMMA": ("BUTTON_A",),
    "PERIOD": ("BUTTON_B",),
    "SLASH": ("BUTTON_C",),
    "SEMICOLON": ("START",),
    "JOY_UP": ("UP",),
    "JOY_DOWN": ("DOWN",),
    "JOY_LEFT": ("LEFT",),
    "JOY_RIGHT": ("RIGHT",),
    "JOY_FIRE": ("BUTTON_A", "RETURN"),
}
"""What a host key stands for where no key has its name. A gamepad's keys are the JOY ones."""

_LABELS = {
    "UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→",
    "RETURN": "ENTER", "ESCAPE": "ESC", "DELETE": "DEL",
    "COMMA": ",", "PERIOD": ".", "SLASH": "/", "SEMICOLON": ";", "MINUS": "-", "JOY_FIRE": "FIRE",
}  # fmt: skip
_OTHER_NAMES = {"ENTER": "RETURN", "ESC": "ESCAPE", "BACKSPACE": "DELETE"}


def function_keys(first: int, last: int) -> tuple[str, ...]:
    return tuple(f"F{number}" for number in range(first, last + 1))


@dataclass(frozen=True)
class Controls:
    keys: tuple[str, ...]
    """The machine's own, and its stick's."""
    cursor_keys: tuple[str, ...] = DIRECTIONS
    """Its keys for up, down, left and right."""
    break_key: str = "ESCAPE"
    pointer: Literal["mouse", "stylus"] | None = None
    buttons: tuple[Button, ...] = ("left", "middle", "right")
    """A machine that had no pointer borrows the host's mouse, with all its buttons."""
    legends: Mapping[str, str] = field(default_factory=dict, hash=False)
    """What is printed on a key or chord, where that is not its usual label."""

    @property
    def stylus(self) -> bool:
        return self.pointer == "stylus"

    def has(self, chord: str) -> bool:
        """Whether a key, or a shift and a key joined by a plus, can be pressed here."""
        return all(key in self.keys or key in EVERYWHERE for key in chord.split("+"))

    def from_host(self, host_key: str) -> str | None:
        candidates = (host_key, *HOST_KEYS.get(host_key, ()))
        present = (key for keys in (self.keys, EVERYWHERE) for key in candidates if key in keys)
        return next(present, None)

    def named(self, name: str) -> str:
        """The key that a person means by `name`, or a UsageError."""
        tidy = name.strip().upper().replace(" ", "_")
        return known_name(_OTHER_NAMES.get(tidy, tidy), (*self.keys, *EVERYWHERE), "key")

    def label(self, chord: str) -> str:
        """What the player really has to press, for on-screen help."""
        host_keys = [key if key in EVERYWHERE else _host_key(key) for key in chord.split("+")]
        return "+".join(map(_label, host_keys))

    def legend(self, chord: str) -> str:
        """The machine's own name for a key or chord, which is all that its screen may show."""
        names = [self.legends.get(key) or _label(key) for key in chord.split("+")]
        return self.legends.get(chord) or "+".join(names)

    def stand_in(self, chord: str) -> str:
        """What the player presses instead, or "" if the host has the same keys."""
        same = all(key in EVERYWHERE or _host_key(key) == key for key in chord.split("+"))
        return "" if same else self.label(chord)


def _label(key: str) -> str:
    return _LABELS.get(key, key.replace("_", " "))


def _host_key(key: str) -> str:
    return next((host for host, keys in HOST_KEYS.items() if key in keys), key)
