"""The lesson that begins a first visit to practice: each kind of move and turn, then a drop."""

from typing import NamedTuple

from retroplay.games.kit.scene import Context, Sentence
from retroplay.games.threedris.rules import events
from retroplay.games.threedris.scenes.controls import Device
from retroplay.games.threedris.scenes.wording import way_to, way_to_move
from retroplay.games.threedris.view.layout import has_perspective

SETTING = "3dris.lesson"
SWAP = "swap"


class _Step(NamedTuple):
    task: str
    command: str | None
    more: str = ""


_STEPS = {
    "move": _Step("Move the piece", None, "The gold outline is where it will land."),
    "z": _Step("Spin it round", "spin_right"),
    "x": _Step("Roll it over", "roll_up", "Both views show the same piece."),
    "y": _Step("Roll it sideways", "roll_right"),
    SWAP: _Step("Swap the two views", "swap_views", "Do it again to swap back."),
    "drop": _Step("Drop it", "select"),
}


def step_of(event: object) -> str | None:
    """The step that one of the rules' events passes."""
    if isinstance(event, events.Turned):
        return event.axis
    return {events.Moved: "move", events.Dropped: "drop"}.get(type(event))


class Lesson:
    def __init__(self) -> None:
        self._passed: set[str] = set()

    @property
    def finished(self) -> bool:
        return "drop" in self._passed

    def follow(self, step: str | None, context: Context) -> bool:
        """Pass `step` if it is the one being taught. Returns whether it was."""
        if step != self._current(context):
            return False
        self._passed.add(step)
        return True

    def sentence(self, device: Device, context: Context) -> Sentence:
        """What to do next, and how to do it with the player's own device."""
        names = _names(context)
        name = self._current(context)
        task, command, more = _STEPS[name]
        way = way_to(command, device, context) if command else way_to_move(device, context)
        heading = f"Lesson {names.index(name) + 1}/{len(names)}"
        return Sentence(f"{task}: {way}. {more}".strip(), heading)

    def _current(self, context: Context) -> str:
        return next(name for name in _names(context) if name not in self._passed)


def _names(context: Context) -> list[str]:
    return [name for name in _STEPS if name != SWAP or has_perspective(context.screen)]
