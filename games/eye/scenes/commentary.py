"""Eye's words: news of events, accounts of turns and threats, and what to do next.

The board shows no coordinates, so a square is named by its colour or its mark.
"""

from collections.abc import Sequence

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot.threats import Threat
from retroplay.games.eye.rules import board, events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes.steps import Step
from retroplay.games.eye.view.colours import colour_name, swap_words
from retroplay.games.eye.view.cursor import Selection
from retroplay.platforms.drawing.screen import Screen

STRENGTHS = {1: "Gentle", 2: "Sharp", 3: "Ruthless", 4: "Master"}


def name_of(seat: int) -> str:
    return SEATS[seat].capitalize()


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def step_name(step: str) -> str:
    wheel, way = step.split()
    return f"wheel {wheel.upper()} {'clockwise' if way == 'cw' else 'anticlockwise'}"


def news_of(event: object, screen: Screen) -> str:
    match event:
        case events.Captured(seat, colour, None):
            return f"{name_of(seat)} now controls {colour_name(screen, colour)} squares"
        case events.Captured(seat, colour, int(loser)):
            return f"{name_of(seat)} steals {colour_name(screen, colour)} from {name_of(loser)}"
        case events.SeatOut(seat, None):
            return f"{name_of(seat)} resigns"
        case events.SeatOut(seat, int(captor)):
            return f"{name_of(captor)} took {SEATS[seat]}, so {name_of(seat)} is out"
        case events.Evicted(seat, owner):
            return f"{name_of(seat)} evicts a {SEATS[owner]} counter"
        case events.ColoursSwapped():
            return f"Swap {swap_words(screen)}"
    return ""


def latest_news(steps: Sequence[Step], screen: Screen) -> str:
    news = [news_of(stage.event, screen) for step in steps for stage in step.stages]
    return next(filter(None, reversed(news)), "")


def described(step: Step, screen: Screen) -> str:
    """Describe a step for a list of moves, such as "Pink to grey"."""
    names = [colour_name(screen, colour) for colour in step.before.colours]
    match step.move:
        case events.Placed(_, square):
            return f"Place on {names[square]}"
        case events.Moved(_, source, target):
            return f"Move {names[source]} to {names[target]}"
        case events.Evicted(_, _, source, target):
            return f"Evict {names[source]} to {names[target]}"
        case events.Turned(_, wheel_step):
            return "W" + step_name(wheel_step)[1:]
    verb = step.action.split()[0]
    return {"end": "End the turn", "seat": "Change players"}.get(verb, verb.capitalize())


def in_words(actions: Sequence[str]) -> str:
    """Describe a turn, such as "an eviction, 2 slides and wheel A"."""
    verbs = [action.split()[0] for action in actions]
    nouns = {"place": "placement", "evict": "eviction", "move": "slide"}
    parts = [counted(verbs.count(verb), noun) for verb, noun in nouns.items() if verb in verbs]
    steps = [action.split()[1].upper() for action in actions if action.startswith("turn")]
    if len(set(steps)) > 1:
        parts.append("both wheels")
    elif steps:
        parts.append(f"{counted(len(steps), 'step')} of wheel {steps[0]}")
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))


def _placement_words(step: Step, screen: Screen) -> str:
    if not isinstance(step.move, events.Placed):
        return ""
    colour = colour_name(screen, step.before.colours[step.move.square])
    return f"{name_of(step.seat)} placed a counter on {colour}."


def turn_words(steps: Sequence[Step], screen: Screen) -> str:
    """Sum up what others have done in play, or else say where they placed."""
    moves = [step for step in steps if step.move and step.before.stage == "play"]
    if not moves:
        return " ".join(filter(None, (_placement_words(step, screen) for step in steps)))
    alone = all(step.seat == moves[0].seat for step in moves)
    who = name_of(moves[0].seat) if alone else "The others"
    return f"{who} played {in_words([step.action for step in moves])}."


def threat_words(threat: Threat) -> str:
    """Say what a threat is, in words that can follow a comma."""
    who = name_of(threat.seat)
    if not threat.actions:
        return f"{who} holds the starred squares"
    does = "win" if threat.wins else "put you out"
    return f"{who} can {does} on the starred squares, with {in_words(threat.actions)}"


def losing_step_words(threat: Threat) -> str:
    who = name_of(threat.seat)
    if threat.actions:
        return f"Careful! Then {who} can {'win' if threat.wins else 'put you out'}"
    return f"Careful! That gives {who} the game" if threat.wins else "Careful! That puts you out"


def advice_words(action: str) -> str:
    """Say how to make an action that has been marked on the board."""
    verb, _, rest = action.partition(" ")
    return {
        "place": "Place a counter in the cross-hairs.",
        "move": "Move the lifted counter to the cross-hairs.",
        "evict": "Evict the lifted counter to the cross-hairs.",
        "end": "End your turn.",
    }.get(verb) or f"Turn {step_name(rest)}."


def selection_words(selection: Selection, seen: State, targets: frozenset[int]) -> str:
    """Say what the next press will do with a lifted counter or a wheel, if there is either."""
    if selection.preview:
        return f"Again to turn {step_name(selection.preview)}"
    if selection.lifted is not None:
        free = seen.destinations(selection.lifted)
        if not targets.isdisjoint(free):
            return "Put it in the cross-hairs"
        return "Put it on a white diamond" if free else "It is hemmed in. Put it back"
    if selection.cursor in board.STEPS and seen.stage == "play":
        return f"Look at {step_name(str(selection.cursor))}"
    return ""


def prompt(seen: State) -> str:
    """Say what the mover can do, when nothing is selected."""
    if seen.stage == "setup":
        colour = SEATS[seen.turn]
        if seen.squares_of(seen.turn) & seen.occupied <= seen.counters[seen.turn]:
            return f"Place a counter. {seen.needed} on {colour} will win"
        return f"A rival is on {colour}. Place anywhere"
    if seen.evictable:
        return "You may evict from a hollow square"
    if seen.may_end_turn:
        return "Move again, or END TURN"
    if seen.may_claim_draw:
        return "Stalled? You may claim a draw"
    return "Pick up a counter, or turn a wheel"


def onlookers_words(state: State) -> str:
    if not state.over:
        return f"{name_of(state.turn)} is {'placing' if state.stage == 'setup' else 'moving'}"
    if state.winner is None:
        return "The game is drawn"
    if len(state.out) == state.players - 1:
        return f"{name_of(state.winner)} is the last one left"
    return f"{name_of(state.winner)} wins with {state.needed} on {SEATS[state.winner]}"
