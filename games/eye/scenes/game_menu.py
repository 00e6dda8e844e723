"""The menus of a game in progress. They give a stick or stylus every command."""

from collections.abc import Callable
from functools import partial

from retroplay.games.eye import SEATS
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes.how_to_play import how_to_play
from retroplay.games.eye.scenes.problem_book import ProblemBook, start_problem
from retroplay.games.eye.scenes.tactics import tactics
from retroplay.games.kit.requests import Act, Hint, Notice, Pop, Save, ToTitle, Undo
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.screens import online
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.pause import restart_item
from retroplay.games.kit.screens.settings import SettingsMenu, sound_items
from retroplay.games.kit.widgets.menu import Dialog, Menu, back_item, confirm, opens


def seat_switch(seat: int, seen: State) -> Requests:
    player, words = (
        ("human", "A person") if seat in seen.computers else ("computer", "The computer")
    )
    notice = [] if seen.problem else [Notice(f"{words} now plays {SEATS[seat]}")]
    return [Act(f"seat {SEATS[seat]} {player}"), *notice]


def ask_to_leave(context: Context[State]) -> Dialog:
    question = "End this game? Continue can take it up again."
    if context.seen.problem:
        question = "Leave this problem?"
    elif context.online:
        question = "Leave for now? The server keeps the game, and Continue opens it."
    return confirm(question, [ToTitle()], context)


class OptionsMenu(SettingsMenu):
    """The coach, the computer's pace, sound and keys."""

    def __init__(self) -> None:
        super().__init__("Options", ("coach", "pace"))

    def items(self, context: Context) -> list[Item]:
        *own, back = super().items(context)
        return [*own, *sound_items(context), opens("Keys", KeyMenu), back]


class GameMenu(Menu[State]):
    heading = "Eye"

    def __init__(self, show_again: Callable[[], Requests]) -> None:
        super().__init__()
        self._show_again = show_again

    def items(self, context: Context[State]) -> list[Item]:
        return [
            back_item("Back to the game"),
            Item("Show the last turn", lambda: [Pop(), *self._show_again()]),
            *_game_items(context),
            opens("Coach, pace, sound", OptionsMenu),
            opens("How to play", how_to_play),
            opens("Tactics", tactics),
            Item("Title page", lambda: [Push(ask_to_leave(context))]),
        ]


def _problem_items(number: int) -> list[Item]:
    return [
        Item("Hint", lambda: [Pop(), Hint()]),
        Item("Retry", lambda: [start_problem(number)]),
        opens("The book", partial(ProblemBook, number)),
    ]


def _game_items(context: Context[State]) -> list[Item]:
    seen = context.seen
    if context.online:
        return (
            online.in_play_items(context)
            if context.online.state == "open"
            else online.game_over_items(context)[:-1]
        )
    if seen.problem:
        return _problem_items(seen.problem.number)
    resign = confirm(f"Resign as {SEATS[seen.turn]}?", [Pop(), Act("resign")], context)
    return [
        Item("Hint", lambda: [Pop(), Hint()]),
        Item("Undo", lambda: [Pop(), Undo()]),
        Item("Save", lambda: [Pop(), Save()]),
        restart_item(context),
        opens("Who plays", SeatMenu),
        Item("Claim a draw", lambda: [Pop(), Act("draw")]),
        Item("Resign", lambda: [Pop(), Act("resign")] if seen.computer_to_move else [Push(resign)]),
    ]


class SeatMenu(Menu[State]):
    heading = "Who plays"

    def items(self, context: Context[State]) -> list[Item]:
        seen = context.seen
        seats = [
            Item(
                SEATS[seat].capitalize(),
                partial(seat_switch, seat, seen),
                "Computer" if seat in seen.computers else "Person",
            )
            for seat in sorted(seen.seats_in_order)
        ]
        return [*seats, back_item()]
