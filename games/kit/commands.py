"""A game's commands, and the keymap that binds them to one machine's keys."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from retroplay.errors import Error, known_name
from retroplay.platforms.input.controls import SHIFTS, Controls


class Command(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...] = ()
    """The default keys. A machine uses those that it has, and on-screen help shows the first."""


class Clash(NamedTuple):
    """A key that a game asks for twice on one machine. Only `winner` gets it."""

    key: str
    winner: str
    loser: str


KeyTable = Mapping[str, tuple[str, ...]]
"""Keys by command name, which replace the default keys on one machine."""

PAUSE_KEY = "P"
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
"""The four commands that repeat while held, with the (x, y) step of each."""

_ARROWS = "←↑↓→"
_ALWAYS = {
    "up": ("UP", "JOY_UP"),
    "down": ("DOWN", "JOY_DOWN"),
    "left": ("LEFT", "JOY_LEFT"),
    "right": ("RIGHT", "JOY_RIGHT"),
    "select": ("RETURN", "JOY_FIRE", "BUTTON_A"),
    "back": ("ESCAPE",),
}


class Keymap:
    """Maps keys to commands, for one game on one machine.

    Every game has up, down, left, right, select and back, for which the arrows, Enter, Esc and the
    joystick always work. A key has one meaning. The player's own choice wins, then the game's table
    for this machine, then the machine's cursor keys, then the game's default keys. A table may
    also list Esc for a command, as some manuals do: it still arrives as back.
    """

    def __init__(
        self,
        commands: Sequence[Command],
        controls: Controls,
        table: KeyTable,
        rebound: Mapping[str, str],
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
        """Why some of the player's own choices were refused."""
        self.clashes: list[Clash] = []
        """The keys that a command lost to another, other than by the player's choice."""
        for name, key in rebound.items():
            try:
                self._rebind(known_name(name, self.commands, "command"), controls.named(key))
            except Error as error:
                self.problems.append(str(error))

        self._meanings = {
            key: name for name, keys in _ALWAYS.items() for key in keys if controls.has(key)
        }
        usual = {name: command.keys for name, command in self.commands.items()}
        chosen = {name: (key,) for name, key in self.rebound.items()}
        self._keys: dict[str, list[str]] = {}
        for layer in (chosen, table, usual):
            for name, keys in layer.items():
                if name not in self._keys:
                    self._bind(name, (*keys, *_ALWAYS.get(name, ())))

    def command(self, key: str, held: Collection[str] = ()) -> str | None:
        """Return the command that `key` gives while the keys in `held` are down."""
        chords = [f"{shift}+{key}" for shift in SHIFTS if shift in held]
        return next(
            (self._meanings[chord] for chord in (*chords, key) if chord in self._meanings), None
        )

    def keys(self, name: str) -> list[str]:
        return self._keys[name]

    def label(self, name: str) -> str:
        """Return the machine's key for a command, if it has one, and the player's if it differs."""
        own = self.legend(name)
        yours = own and self.controls.stand_in(self._keys[name][0])
        return f"{own}/{yours}" if yours else own

    def legend(self, name: str) -> str:
        """Return the machine's key for a command, if it has one, as its own screen names it."""
        keys = self._keys[name]
        return self.controls.legend(keys[0]) if keys else ""

    def steering(self, names: Sequence[str] = tuple(STEPS)) -> list[str]:
        """Return some of the four directions, in the order in which their keys are shown."""
        labels = {name: self.label(name) for name in names}
        if self.rebound.keys() & STEPS:
            return [name for name in ("left", "up", "down", "right") if name in names]
        if all(label.isdigit() for label in labels.values()):
            return sorted(names, key=labels.__getitem__)
        if set(labels.values()) <= set(_ARROWS):
            return sorted(names, key=lambda name: _ARROWS.index(labels[name]))
        return list(names)

    def steering_label(self, names: Sequence[str] = tuple(STEPS)) -> str:
        """Return the keys for moving, such as "5678", or for only the directions in `names`."""
        labels = [self.label(name) for name in self.steering(names)]
        apart = self.rebound.keys() & STEPS or (
            len(labels) < len(STEPS) and labels[0] not in _ARROWS
        )
        return (" " if apart else "").join(labels)

    def objection(self, name: str, key: str) -> str | None:
        """Return the reason why `key` cannot be given to a command, or None if it can."""
        meaning = self._meanings.get(key, name)
        if meaning != name:
            return f"{self.controls.label(key)} is in use: {self.commands[meaning].label}"
        return self._reserved(name, key)

    def _bind(self, name: str, keys: Sequence[str]) -> None:
        self._keys[name] = []
        for key in filter(self.controls.has, dict.fromkeys(keys)):
            owner = self._meanings.setdefault(key, name)
            if owner == name or key == "ESCAPE":
                self._keys[name].append(key)
            elif self.rebound.get(owner) != key:
                self.clashes.append(Clash(key, owner, name))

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
