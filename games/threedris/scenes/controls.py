"""3Dris's key commands, the rules action for each, and which device the player is using."""

from typing import Literal

from retroplay.games.kit.commands import Command
from retroplay.games.kit.scene import MOVE, Context, KeyHint
from retroplay.games.threedris.rules import DROP
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.view.layout import Layout, has_perspective, layout_for

Device = Literal["keys", "stick", "pointer", "buttons"]
"""The last is a phone's on-screen stick, with the buttons beside it."""

VIEW_SETTING = "3dris.view"

COMMANDS = (
    Command("select", "Drop", ("SPACE",)),
    Command("roll_up", "Roll up", ("Q",)),
    Command("roll_down", "Roll down", ("A",)),
    Command("roll_left", "Roll left", ("W",)),
    Command("roll_right", "Roll right", ("S",)),
    Command("spin_left", "Spin left", ("E",)),
    Command("spin_right", "Spin right", ("D",)),
    Command("accelerate", "Accelerate", ("Z", "BUTTON_B")),
    Command("swap_views", "Swap the views", ("V", "BUTTON_C")),
)
ACTIONS = {
    "up": "move y+", "down": "move y-", "left": "move x-", "right": "move x+",
    "roll_up": "turn x-", "roll_down": "turn x+", "roll_left": "turn y-", "roll_right": "turn y+",
    "spin_left": "turn z+", "spin_right": "turn z-", "select": DROP,
}  # fmt: skip
BUTTONS = {
    "swap_views": "View", "accelerate": "Fast",
    "roll_up": "Roll ↑", "roll_down": "Roll ↓", "roll_left": "Roll ←", "roll_right": "Roll →",
    "spin_left": "Spin ↺", "spin_right": "Spin ↻", "select": "Drop",
}  # fmt: skip
"""The label of each command's button, beside a phone's on-screen stick."""

_HINTS = (
    KeyHint(MOVE, "Move"),
    KeyHint("select", "Drop"),
    KeyHint(("roll_up", "roll_down", "roll_left", "roll_right"), "Roll"),
    KeyHint(("spin_left", "spin_right"), "Spin"),
    KeyHint("swap_views", "View"),
    KeyHint("accelerate", "Fast"),
)


def key_hints(context: Context[Seen]) -> list[KeyHint]:
    return [hint for hint in _HINTS if _works(hint.names[0], context)]


def buttons(context: Context[Seen]) -> list[tuple[str, str]]:
    return [(label, command) for command, label in BUTTONS.items() if _works(command, context)]


def layout_of(context: Context[Seen]) -> Layout:
    above = context.setting(VIEW_SETTING) == "above"
    return layout_for(context.screen.multicolour, context.seen.level.pit_size, above)


def _works(command: str, context: Context[Seen]) -> bool:
    if command == "swap_views":
        return has_perspective(context.screen)
    return command != "accelerate" or context.seen.mode != "practice"
