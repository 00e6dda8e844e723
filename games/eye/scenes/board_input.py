"""Turns keys and the pointer into movements of the board's cursor, and into choices of a spot."""

from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.cursor import Selection, Spot, steered
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.scene import MOVE, Context, KeyHint, Sentence

_WAYS = STEPS | {
    "up_left": (-1, -1),
    "up_right": (1, -1),
    "down_left": (-1, 1),
    "down_right": (1, 1),
}

WHEEL_HINTS = (KeyHint(("a acw", "a cw"), "Wheel A"), KeyHint(("b acw", "b cw"), "Wheel B"))
WHEEL_BUTTONS = (("A ↺", "a acw"), ("A ↻", "a cw"), ("B ↺", "b acw"), ("B ↻", "b cw"))
"""For a phone's on-screen buttons."""


def chosen_spot(event: Event, selection: Selection, state: State, context: Context) -> Spot | None:
    """Move the selection as an event asks, and return the spot that the event chooses, if any."""
    if isinstance(event, Pressed) and event.command:
        if way := _WAYS.get(event.command):
            selection.point(steered(selection.cursor, *way))
            return None
        if event.command == "select":
            return selection.cursor
        return event.command if event.command in (*board.STEPS, "end") else None
    if not isinstance(event, Pointer):
        return None
    if event.kind == "down" and event.button != "left":
        selection.cancel()
        return None
    spot = layout_for(context.screen, state.players).spot_at(event.x, event.y)
    if spot is None:
        return None
    selection.point(spot)
    if event.kind == "down":
        selection.pressed = spot
        return spot
    lifted = selection.lifted
    if event.kind != "up" or lifted is None or lifted != selection.pressed:
        return None
    return spot if spot in state.destinations(lifted) else None


def with_free_keys(sentence: Sentence, context: Context) -> Sentence:
    """Take from a sentence's choices any key that the player has given to a command."""
    choices = [
        item._replace(key="") if context.keymap.command(item.key) else item
        for item in sentence.choices
    ]
    return sentence._replace(choices=choices)


def hints(selection: Selection, state: State) -> list[KeyHint]:
    """List the keys for a person's turn, which are the same in a game and in the lesson."""
    move = KeyHint(MOVE, "Move")
    hint = KeyHint("hint", "Hint")
    if state.stage == "setup":
        return [move, KeyHint("select", "Place"), hint]
    does = "Pick up" if selection.lifted is None else "Put down"
    if isinstance(selection.cursor, str):
        does = "Choose"
    end = [KeyHint("end", "End turn")] if state.may_end_turn else []
    return [move, KeyHint("select", does), *end, *WHEEL_HINTS, hint]


def buttons(state: State) -> list[tuple[str, str]]:
    """List a phone's buttons. They keep their places through a turn."""
    if state.stage == "setup":
        return [("Hint", "hint"), ("Place", "select")]
    return [*WHEEL_BUTTONS, ("Hint", "hint"), ("End turn", "end"), ("Pick", "select")]
