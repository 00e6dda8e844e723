"""3Dris's key commands, the rules action for each, and the key help for each input device."""

from functools import lru_cache
from typing import Literal

from retroplay.games.kit.commands import Command, Keymap
from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets import footer
from retroplay.games.kit.widgets.footer import Key
from retroplay.games.threedris.rules import DROP

Device = Literal["keys", "stick", "pointer"]

COMMANDS = (
    Command("select", "Drop", ("SPACE",)),
    Command("roll_up", "Roll up", ("Q",)),
    Command("roll_down", "Roll down", ("A",)),
    Command("roll_left", "Roll left", ("W",)),
    Command("roll_right", "Roll right", ("S",)),
    Command("spin_left", "Spin left", ("E",)),
    Command("spin_right", "Spin right", ("D",)),
    Command("accelerate", "Accelerate", ("Z",)),
)
ACTIONS = {
    "up": "move y+", "down": "move y-", "left": "move x-", "right": "move x+",
    "roll_up": "turn x-", "roll_down": "turn x+", "roll_left": "turn y-", "roll_right": "turn y+",
    "spin_left": "turn z+", "spin_right": "turn z-", "select": DROP,
}  # fmt: skip
BUTTONS = (
    ("Pause", "back"), ("Fast", "accelerate"), ("Roll ↑", "roll_up"), ("Roll ↓", "roll_down"),
    ("Roll ←", "roll_left"), ("Roll →", "roll_right"),
    ("Spin ↺", "spin_left"), ("Spin ↻", "spin_right"), ("Drop", "select"),
)  # fmt: skip
"""The label and command of each button beside a phone's on-screen stick."""


def key_help(device: Device, context: Context) -> tuple[Key, ...]:
    """What a device's controls do, and last how to reach the menu."""
    keymap = context.keymap
    if device == "pointer":
        tap = "Tap" if keymap.controls.stylus else "Click"
        gestures = (tap, "Move"), ("Slide", "Turn"), ("Twice", "Drop"), ("Hold", "Fast")
        pause = Key("Pause", "", ("ESCAPE",))
        menu = footer.tab(context)
        return *(Key(*each) for each in gestures), *(
            (pause, menu) if keymap.controls.stylus else (menu, pause)
        )
    if device == "stick":
        moves = (
            ("←↑↓→", "Move"),
            ("FIRE x2", "Drop"),
            ("HOLD", "Fast"),
            ("FIRE ↑", "Roll"),
            ("FIRE ↑→", "Spin"),
        )
        return *(Key(*each) for each in moves), footer.tab(context)
    return footer.steering(context), *_command_keys(keymap), footer.tab(context)


@lru_cache(maxsize=2)
def _command_keys(keymap: Keymap) -> tuple[Key, ...]:
    def keys(does: str, *commands: str) -> Key:
        presses = tuple(key for command in commands for key in keymap.keys(command)[:1])
        return Key(" ".join(map(keymap.label, commands)), does, presses)

    return (
        keys("Drop", "select"),
        keys("Fast", "accelerate"),
        keys("Roll ↑↓", "roll_up", "roll_down"),
        keys("Roll ←→", "roll_left", "roll_right"),
        keys("Spin ↺↻", "spin_left", "spin_right"),
    )
