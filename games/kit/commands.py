"""Commands, declared once as data, and the keys that give them on one machine."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from retroplay.errors import Error, known_name
from retroplay.platforms.input.controls import SHIFTS, Controls


class Command(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...] = ()
    """A machine has those of them that it can press. On-screen help names the first."""


KeyTable = Mapping[str, tuple[str, ...]]
"""Keys that replace a command's usual ones on one machine."""

PAUSE_KEY = "P"
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The four commands that repeat while held, and the way that each goes on the screen."""

_ALWAYS = {
    "up": ("UP", "JOY_UP"),
    "down": ("DOWN", "JOY_DOWN"),
    "left": ("LEFT", "JOY_LEFT"),
    "right": ("RIGHT", "JOY_RIGHT"),
    "select": ("RETURN", "JOY_FIRE", "BUTTON_A"),
    "back": ("ESCAPE",),
}


class Keymap:
    """Every game has up, down, left, right, select and back, whose arrows, Enter, Esc and stick always work.

    A key has one meaning. The player's own choice comes first, then the game's table for this machine,
    then the machine's cursor keys, then the game's usual keys.
    """

    def __init__(
        self, commands: Sequence[Command], controls: Controls, table: KeyTable, rebound: Mapping[str, str]
    ) -> None:
        self.controls = controls
        standard = [
            *(
                Command(name, name.title(), (key,))
                for name, key in zip(STEPS, controls.cursor_keys, strict=True)
            ),
            Command("select", "Select", ("SPACE",)),
            Command("back", "Back", (controls.break_key,)),
        ]
        self.commands = {command.name: command for command in (*standard, *commands)}
        self.rebound: dict[str, str] = {}
        self.problems: list[str] = []
        for name, key in rebound.items():
            try:
                self._rebind(known_name(name, self.commands, "command"), controls.named(key))
            except Error as error:
                self.problems.append(str(error))

        self._meanings = {key: name for name, keys in _ALWAYS.items() for key in keys if controls.has(key)}
        usual = {name: command.keys for name, command in self.commands.items()}
        chosen = {name: (key,) for name, key in self.rebound.items()}
        self._keys: dict[str, list[str]] = {}
        for layer in (chosen, table, usual):
            for name, keys in layer.items():
                if name not in self._keys:
                    pressable = filter(controls.has, (*keys, *_ALWAYS.get(name, ())))
                    own = [key for key in pressable if self._meanings.setdefault(key, name) == name]
                    self._keys[name] = list(dict.fromkeys(own))

    def command(self, key: str, held: Collection[str] = ()) -> str | None:
        chords = [f"{shift}+{key}" for shift in SHIFTS if shift in held]
        return next((self._meanings[chord] for chord in (*chords, key) if chord in self._meanings), None)

    def keys(self, name: str) -> list[str]:
        return self._keys[name]

    def label(self, name: str) -> str:
        """What to press, or nothing if the command has no key here."""
        if name == "back" and name not in self.rebound:
            return self.controls.label("ESCAPE")
        return self.controls.label(self._keys[name][0]) if self._keys[name] else ""

    def steering_label(self) -> str:
        """The arrows, which need no learning, unless the player has chosen other keys."""
        if self.rebound.keys() & STEPS:
            return " ".join(self.label(name) for name in ("left", "up", "down", "right"))
        return "←↑↓→"

    def clash(self, name: str, key: str) -> str | None:
        """Why `key` cannot be given to a command, if it cannot."""
        meaning = self._meanings.get(key, name)
        if meaning != name:
            return f"{self.controls.label(key)} is in use: {self.commands[meaning].label}"
        return self._reserved(name, key)

    def _reserved(self, name: str, key: str) -> str | None:
        label = self.controls.label(key)
        if key == PAUSE_KEY:
            return f"{label} is in use: Pause"
        if key in SHIFTS:
            return f"{label} only works with another key"
        if any(key in keys for other, keys in _ALWAYS.items() if other != name):
            return f"{label} always keeps its meaning"
        return None

    def _rebind(self, name: str, key: str) -> None:
        if reason := self._reserved(name, key):
            raise Error(reason)
        if key in self.rebound.values():
            raise Error(f"{key} is given to two commands")
        self.rebound[name] = key
