"""Says how to give a command with the device that the player is using."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.scene import Context
from retroplay.games.threedris.scenes.controls import BUTTONS, Device

_ARROWS = "←↑↓→"
_BY_POINTER = {
    "up": "{tap} above it", "down": "{tap} below it",
    "left": "{tap} to its left", "right": "{tap} to its right",
    "roll_up": "slide up", "roll_down": "slide down",
    "roll_left": "slide left", "roll_right": "slide right",
    "spin_left": "slide on a slant to the left", "spin_right": "slide on a slant to the right",
    "select": "{tap} it twice",
}  # fmt: skip
_BY_STICK = {
    "roll_up": "hold {fire} and push up", "roll_down": "hold {fire} and push down",
    "roll_left": "hold {fire} and push left", "roll_right": "hold {fire} and push right",
    "spin_left": "hold {fire} and push to a left corner",
    "spin_right": "hold {fire} and push to a right corner",
}  # fmt: skip


def way_to(command: str, device: Device, context: Context) -> str:
    """A few words, such as "press Q" or "slide up"."""
    if device == "pointer" and command in _BY_POINTER:
        return _BY_POINTER[command].format(tap=_tap(context))
    if device in ("stick", "buttons") and command in STEPS:
        return f"push the stick {command}"
    if device == "stick" and command in _BY_STICK:
        return _BY_STICK[command].format(fire=_fire(context))
    if device == "stick" and command == "select":
        return "press button A" if context.controls.has("BUTTON_A") else "press fire twice"
    if device == "buttons" or context.device == "touch":
        return f"tap {BUTTONS[command]}"
    if device != "keys" and "BUTTON_C" in context.keymap.keys(command):
        return "press button C"
    return f"press {context.keymap.label(command)}"


def way_to_move(device: Device, context: Context) -> str:
    if device == "pointer":
        return f"{_tap(context)} on the side that it should go to"
    if device != "keys":
        return "push the stick"
    keys = context.keymap.steering_label()
    return "press the arrows" if keys == _ARROWS else f"press the arrows, or {keys}"


def gestures(device: Device, context: Context) -> str | None:
    """All that a stylus or a joystick can do, since no key's cap shows it."""
    tap = _tap(context)
    if device == "pointer":
        return (
            f"{tap.title()} beside the piece to move it, and slide to turn it. "
            f"{tap.title()} it twice to drop it."
        )
    if device == "stick":
        return (
            f"Hold {_fire(context)} and push to roll, or push to a corner to spin. "
            f"To drop, {way_to('select', device, context)}."
        )
    return None


def _fire(context: Context) -> str:
    return "button A" if context.controls.has("BUTTON_A") else "fire"


def _tap(context: Context) -> str:
    return "tap" if context.controls.stylus and context.device != "mouse" else "click"
