"""Eye's verdict for the ending page: who won, how, and what to do next."""

from typing import Literal

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot import SEAT_STRENGTH
from retroplay.games.eye.rules import events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.commentary import STRENGTHS, name_of
from retroplay.games.eye.scenes.questions import rematch_at
from retroplay.games.eye.scenes.review import review_item
from retroplay.games.eye.scenes.steps import Step, latest_turn
from retroplay.games.eye.view.diagram import Diagram
from retroplay.games.kit.scene import Context, Item
from retroplay.games.kit.screens.ending import BOARD, TITLE, Verdict, again_item
from retroplay.platforms.drawing.screen import Screen

_LONGEST_TURN = 12


def verdict(context: Context[State]) -> Verdict:
    seen = context.seen
    past = context.past
    assert past
    recent = past.since(max(past.action_count - _LONGEST_TURN, 0))
    last_turn = latest_turn([Step.of(*each) for each in recent])
    outcome = _outcome(context)
    buttons = [again_item(context), review_item(context), BOARD, TITLE]
    lines = [_why(seen, last_turn, context.screen), _how(seen, last_turn)]
    stronger = (seen.strength or SEAT_STRENGTH) + 1
    if context.online:
        del buttons[0]
    elif outcome == "won" and seen.computers and stronger in STRENGTHS:
        buttons.insert(0, Item(f"Try {STRENGTHS[stronger]}", lambda: rematch_at(stronger, context)))
    elif outcome == "lost":
        buttons.insert(0, buttons.pop(1))
    heading = "A draw"
    if seen.winner is not None:
        heading = f"{name_of(seen.winner)} wins" + ("!" if outcome == "won" else "")
    lines = [line for line in lines if line]
    return Verdict(heading, outcome, lines, _diagram(seen).draw, buttons=buttons)


def _outcome(context: Context[State]) -> Literal["won", "lost", "ended"]:
    seen = context.seen
    if seen.winner is None or len(seen.computers) == seen.players:
        return "ended"
    if context.online:
        return "won" if SEATS[seen.winner] in context.online.mine else "lost"
    return "lost" if seen.winner in seen.computers else "won"


def _diagram(seen: State) -> Diagram:
    held = None if seen.winner is None else seen.held_colour(seen.winner)
    if held is None:
        return Diagram(0, (), seen.counters, colours=seen.colours)
    return Diagram.of(seen, held)


def _why(seen: State, last_turn: list[Step], screen: Screen) -> str:
    if seen.winner is None:
        if seen.computers.issuperset(seen.seats_in_order):
            return f"No winner in {seen.turns_played} turns"
        return f"{seen.quiet_turns} turns with no capture"
    if len(seen.out) < seen.players - 1:
        colour = SEATS[seen.winner]
        if seen.players == 2:
            return f"All four {colour} squares held"
        return f"{seen.needed} on {colour}, and no rival"
    happened = [stage.event for stage in last_turn[-1].stages]
    gone = [event for event in happened if isinstance(event, events.SeatOut)]
    return commentary.news_of(gone[-1], screen)


def _how(seen: State, last_turn: list[Step]) -> str:
    last = last_turn[-1]
    if seen.winner is None or not (last.move or last.action == "end"):
        return ""
    turn = seen.turns_played // seen.players + 1
    if last.seat != seen.winner:
        return f"{name_of(last.seat)} gave it away on turn {turn}"
    if isinstance(last.move, events.Turned):
        return f"Wheel {last.move.step[0].upper()} won it on turn {turn}"
    return f"A counter's move won it on turn {turn}"
