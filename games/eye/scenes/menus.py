"""Eye's items for the frame's menu."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules.state import QUIET_TURNS_FOR_DRAW, State
from retroplay.games.eye.scenes import problem_play
from retroplay.games.eye.scenes.commentary import name_of
from retroplay.games.eye.scenes.review import review_item
from retroplay.games.kit.requests import Act, Notice
from retroplay.games.kit.scene import Context, Item, Requests, Scene
from retroplay.games.kit.screens.settings import SettingsMenu
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, framed, opens


def seat_switch(seat: int, seen: State) -> Requests:
    """Give a seat to the computer, or take it back."""
    if seat in seen.computers:
        return [Act(f"seat {SEATS[seat]} human"), Notice(f"A person now plays {SEATS[seat]}")]
    return [Act(f"seat {SEATS[seat]} computer"), Notice(f"The computer now plays {SEATS[seat]}")]


class _WhoPlays(Menu[State]):
    heading = "Who plays"
    in_frame = True
    stays_open = True

    def items(self, context: Context[State]) -> list[Item]:
        seen = context.seen
        seats = [
            Item(
                name_of(seat),
                partial(seat_switch, seat, seen),
                "Computer" if seat in seen.computers else "Person",
            )
            for seat in sorted(seen.seats_in_order)
        ]
        return [*seats, back_item()]


def _coach_and_pace() -> Scene:
    return framed(SettingsMenu("Coach and pace", ("coach", "pace")))


COACH_AND_PACE = opens(
    "Coach and pace",
    _coach_and_pace,
    "Whether the coach warns you, and how fast the computer moves.",
)


def game_items(context: Context[State]) -> Sequence[Item]:
    seen = context.seen
    if context.watching:
        return []
    if seen.problem:
        return [problem_play.again(seen.problem, "Try again"), problem_play.book(seen.problem)]
    if seen.over:
        return [review_item(context), COACH_AND_PACE]
    if context.online:
        return [COACH_AND_PACE]
    draw_note = f"After {QUIET_TURNS_FOR_DRAW} turns with no capture."
    items = [
        opens("Who plays", _WhoPlays, "Give a seat to the computer, or take it back."),
        COACH_AND_PACE,
        Item("Claim a draw", lambda: [Act("draw")], note=draw_note),
    ]
    people = [seat for seat in seen.seats_in_order if seat not in seen.computers]
    if people:
        colour = SEATS[people[0]]
        ask = partial(confirm, f"Resign as {colour}?", [Act(f"resign {colour}")], context)
        items.append(opens("Resign", ask, f"Resign as {colour}. It counts as a loss."))
    return items
