"""The lesson that begins a first visit to practice: each kind of move and turn, then a drop."""

from typing import NamedTuple

from retroplay.games.kit.commands import Keymap
from retroplay.games.threedris.rules import events
from retroplay.games.threedris.scenes.controls import Device

SETTING = "3dris.lesson"


class _Step(NamedTuple):
    task: str
    commands: tuple[str, ...]
    by_pointer: str
    by_stick: str


_STEPS = {
    "move": _Step("Move the piece", (), "{tap} beside it", "Push the stick"),
    "z": _Step(
        "Spin it round", ("spin_left", "spin_right"), "Slide on a slant", "Fire and a corner"
    ),
    "x": _Step("Roll it over", ("roll_up", "roll_down"), "Slide up or down", "Fire and ↑ or ↓"),
    "y": _Step(
        "Roll it sideways", ("roll_left", "roll_right"), "Slide left or right", "Fire and ← or →"
    ),
    "drop": _Step("Drop it", ("select",), "{tap} it twice", "Fire twice"),
}


class Lesson:
    def __init__(self) -> None:
        self._left = list(_STEPS)

    @property
    def finished(self) -> bool:
        return not self._left

    def follow(self, event: object) -> bool:
        """Pass the step being taught, if `event` is what it asks for. Returns whether it was."""
        done = {events.Moved: "move", events.Dropped: "drop"}.get(type(event))
        if self._left[:1] != [event.axis if isinstance(event, events.Turned) else done]:
            return False
        del self._left[0]
        return True

    def words(self, device: Device, keymap: Keymap) -> tuple[str, str]:
        """What to do next, and how to do it with the player's own device."""
        step = _STEPS[self._left[0]]
        number = len(_STEPS) - len(self._left) + 1
        keys = " or ".join(map(keymap.label, step.commands)) or keymap.steering_label()
        how = {"pointer": step.by_pointer, "stick": step.by_stick}.get(device)
        tap = "Tap" if keymap.controls.stylus else "Click"
        return f"{number}/{len(_STEPS)} {step.task}", how.format(
            tap=tap
        ) if how else f"Press {keys}"
