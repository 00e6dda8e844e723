"""Eye's verdict for the ending page: who won, how, and what to do next."""

from typing import Literal

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot import SEAT_STRENGTH
from retroplay.games.eye.rules import events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.commentary import STRENGTHS, name_of
from retroplay.games.eye.scenes.questions import rematch_at
from retroplay.games.eye.scenes.review import Review
from retroplay.games.eye.scenes.steps import Step, latest_turn
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens import online
from retroplay.games.kit.screens.ending import BOARD, TITLE, Verdict, again_item
from retroplay.games.kit.widgets.menu import Dialog, Item, opens

_LONGEST_TURN = 12


def verdict(context: Context[State]) -> Verdict:
    seen = context.seen
    past = context.past
    assert past
    last_turn = latest_turn(
        [Step.of(*each) for each in past.since(max(past.action_count - _LONGEST_TURN, 0))]
    )
    outcome = _outcome(context)
    buttons = [again_item(context), opens("Review", lambda: Review(past.since(0))), BOARD, TITLE]
    lines = [_why(seen, last_turn), _how(seen, last_turn)]
    stronger = (seen.strength or SEAT_STRENGTH) + 1
    if context.online:
        rematch, *_ = online.game_over_items(context)
        more = opens("More", lambda: Dialog("The game is over.", online.game_over_items(context)))
        buttons = [rematch._replace(label=rematch.label.split()[0]), buttons[1], BOARD, more]
    elif outcome == "won" and seen.computers and stronger in STRENGTHS:
        buttons.insert(0, Item(f"Try {STRENGTHS[stronger]}", lambda: rematch_at(stronger, context)))
    elif outcome == "lost":
        buttons[:2] = buttons[1], buttons[0]
    heading = (
        "A draw"
        if seen.winner is None
        else f"{name_of(seen.winner)} wins{'!' * (outcome == 'won')}"
    )
    return Verdict(
        heading, outcome, [line for line in lines if line], _diagram(seen).draw, buttons=buttons
    )


def _outcome(context: Context[State]) -> Literal["won", "lost", "ended"]:
    seen = context.seen
    if seen.winner is None or len(seen.computers) == seen.players:
        return "ended"
    if context.online:
        return "won" if SEATS[seen.winner] in context.online.mine else "lost"
    return "lost" if seen.winner in seen.computers else "won"


def _diagram(seen: State) -> Diagram:
    held = None if seen.winner is None else seen.held_colour(seen.winner)
    return (
        Diagram(0, (), seen.counters, colours=seen.colours)
        if held is None
        else Diagram.of(seen, held)
    )


def _why(seen: State, last_turn: list[Step]) -> str:
    if seen.winner is None:
        if seen.computers.issuperset(seen.seats_in_order):
            return f"No winner in {seen.turns_played} turns"
        return f"{seen.quiet_turns} turns with no capture"
    if len(seen.out) < seen.players - 1:
        colour = SEATS[seen.winner]
        return (
            f"All four {colour} squares held"
            if seen.players == 2
            else f"{seen.needed} on {colour}, and no rival"
        )
    last_out = [
        each.event for each in last_turn[-1].stages if isinstance(each.event, events.SeatOut)
    ]
    return commentary.news_of(last_out[-1])


def _how(seen: State, last_turn: list[Step]) -> str:
    if (
        seen.winner is None
        or seen.stage == "setup"
        or (not last_turn[-1].move and last_turn[-1].action != "end")
    ):
        return ""
    turn = seen.turns_played // seen.players + 1
    last = last_turn[-1]
    if last.seat != seen.winner:
        return f"{name_of(last.seat)} gave it away on turn {turn}"
    means = (
        f"Wheel {last.move.step[0].upper()}"
        if isinstance(last.move, events.Turned)
        else "A counter's move"
    )
    return f"{means} won it on turn {turn}"
