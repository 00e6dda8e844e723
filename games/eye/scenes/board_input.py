"""Turns keys and the pointer into movements of the board's cursor, and into choices of a spot."""

from collections.abc import Sequence

from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.layout import Layout, Spot
from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets import footer

_WAYS = STEPS | {
    "up_left": (-1, -1),
    "up_right": (1, -1),
    "down_left": (-1, 1),
    "down_right": (1, 1),
}

WHEEL_BUTTONS: Sequence[tuple[str, str]] = (
    ("A ↺", "a acw"),
    ("A ↻", "a cw"),
    ("B ↺", "b acw"),
    ("B ↻", "b cw"),
)
"""For a phone's on-screen buttons."""


def chosen_spot(event: Event, selection: Selection, layout: Layout, state: State) -> Spot | None:
    """Move the selection as an event asks, and return the spot that the event chooses, if any."""
    if isinstance(event, Pressed) and event.command:
        if way := _WAYS.get(event.command):
            selection.point(layout.steered(selection.cursor, *way))
            return None
        if event.command == "select":
            return selection.cursor
        return event.command if event.command in layout.buttons else None
    if not isinstance(event, Pointer):
        return None
    if event.kind == "down" and event.button != "left":
        selection.cancel()
        return None
    if (spot := layout.spot_at(event.x, event.y)) is None:
        return None
    lifted = selection.lifted
    selection.point(spot)
    dragged = event.kind == "up" and lifted is not None and spot in state.destinations(lifted)
    return spot if event.kind == "down" or dragged else None


def tab(context: Context) -> footer.Key:
    """Return Tab's entry in the footer, under a name that Eye's own Menu button does not have."""
    return footer.tab(context, "More")


def key_help(
    selection: Selection, state: State, context: Context, other: footer.Key
) -> footer.KeyHelp:
    """Return the footer for a person's turn, with the `other` key that matters most just now."""
    does = "Place" if state.stage == "setup" else "Pick" if selection.lifted is None else "Drop"
    keys = [footer.steering(context), footer.key(context, "select", does), other, tab(context)]
    wheels = "".join(context.keymap.label(step) for step in board.STEPS)
    wheel_keys = footer.Key("1-4" if sorted(wheels) == list("1234") else wheels, "Wheel")
    return keys if state.stage == "setup" else [*keys, wheel_keys]
