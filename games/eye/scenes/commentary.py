"""Eye's words: news of events, summaries of turns and threats, and advice on what to do next."""

from collections.abc import Sequence

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot.threats import Threat
from retroplay.games.eye.rules import board, events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes.steps import Step
from retroplay.games.eye.view.cursor import Selection
from retroplay.games.eye.view.panel import TIMES, Note, Wordings

STRENGTHS = {1: "Gentle", 2: "Sharp", 3: "Ruthless"}


def name_of(seat: int) -> str:
    return SEATS[seat].capitalize()


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"


def news_of(event: object) -> str:
    match event:
        case events.Captured(seat, colour, None):
            return f"{name_of(seat)} now controls {board.COLOURS[colour]}"
        case events.Captured(seat, colour, int(loser)):
            return f"{name_of(seat)} steals {board.COLOURS[colour]} from {name_of(loser)}"
        case events.SeatOut(seat, None):
            return f"{name_of(seat)} resigns"
        case events.SeatOut(seat, int(captor)):
            return f"{name_of(captor)} took {SEATS[seat]}, so {name_of(seat)} is out"
        case events.Evicted(seat, owner):
            return f"{name_of(seat)} evicts a {SEATS[owner]} counter"
        case events.ColoursSwapped():
            return "Pink swaps with grey, orange with mauve"
    return ""


def latest_news(steps: Sequence[Step]) -> str:
    news = [news_of(stage.event) for step in steps for stage in step.stages]
    return next(filter(None, reversed(news)), "")


def notation(action: str) -> str:
    """Return an action as a move list writes it: "1,2", "1,2→2,2" or "A▶"."""
    match action.split():
        case ["place", square]:
            return square
        case ["move" | "evict" as verb, source, target]:
            return f"{source}{'→' if verb == 'move' else TIMES}{target}"
        case ["turn", wheel, way]:
            return wheel.upper() + ("▶" if way == "cw" else "◀")
    return action.split()[0].capitalize()


def summary(actions: Sequence[str]) -> Wordings:
    """Sum up a turn, such as "A◀, 2 moves"."""
    verbs = [action.split()[0] for action in actions]
    parts = [
        "eviction" * ("evict" in verbs),
        " ".join(notation(action) for action in actions if action.startswith("turn")),
        counted(verbs.count("move"), "move") * ("move" in verbs),
        counted(verbs.count("place"), "counter") * ("place" in verbs),
    ]
    full = ", ".join(filter(None, parts))
    return full, full.replace(",", ""), counted(len(verbs) - verbs.count("end"), "step")


def in_words(actions: Sequence[str]) -> str:
    """Describe a turn without symbols, such as "an eviction, 2 moves and wheel A"."""
    verbs = [action.split()[0] for action in actions]
    wheels = sorted({action.split()[1].upper() for action in actions if action.startswith("turn")})
    parts = [
        *["an eviction"] * ("evict" in verbs),
        *[counted(verbs.count("move"), "move")] * ("move" in verbs),
        *(["both wheels"] if len(wheels) > 1 else [f"wheel {wheel}" for wheel in wheels]),
    ]
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def turn_note(steps: Sequence[Step], trail: Sequence[object]) -> Note | None:
    """Sum up those of the steps that are in the trail so far."""
    moves = [step for step in steps if step.move][: len(trail)]
    if not moves or moves[0].move != trail[0]:
        return None
    alone = all(step.seat == moves[0].seat for step in moves)
    who = SEATS[moves[0].seat].upper() if alone else "RIVALS"
    return Note((f"{who} PLAYED", f"{who}:"), summary([step.action for step in moves]))


def threat_note(threat: Threat) -> Note:
    who = name_of(threat.seat)
    if not threat.actions:
        return Note(("DANGER",), (f"{who} holds it", "Held"), "yellow")
    needs = summary(threat.actions)
    return Note(("DANGER",), (f"{who} needs {needs[0]}", f"{who}: {needs[0]}", *needs), "yellow")


def threat_words(threat: Threat) -> str:
    does = "win" if threat.wins else "put you out"
    return f"{name_of(threat.seat)} can {does} on the ! squares"


def losing_step_words(threat: Threat) -> str:
    who = name_of(threat.seat)
    if not threat.actions:
        return (
            f"Careful! This step gives {who} the game"
            if threat.wins
            else "Careful! This step puts you out"
        )
    return f"Careful! Then {who} can {'win' if threat.wins else 'put you out'}"


def hint_words(action: str, source: str = "Hint") -> str:
    verb = action.split()[0]
    if verb == "turn":
        return f"{source}: turn {step_name(action.removeprefix('turn '))}"
    return (
        f"{source}: end your turn"
        if verb == "end"
        else f"{source}: {verb} it {'on' if verb == 'place' else 'to'} {action.split()[-1]}, framed"
    )


def selection_words(selection: Selection, seen: State) -> str:
    """Say what the next press will do with a lifted counter or a wheel, if there is either."""
    if selection.preview:
        return f"Again to turn {step_name(selection.preview)}"
    if selection.lifted is not None:
        free = seen.destinations(selection.lifted)
        return "Put it on a white diamond" if free else "It is hemmed in. Put it back"
    return f"See {step_name(str(selection.cursor))}" if selection.cursor in board.STEPS else ""


def prompt(seen: State) -> str:
    """Say what the mover can do, when nothing is selected."""
    if seen.stage == "setup":
        return f"Place a counter. {seen.needed} on {SEATS[seen.turn]} will win"
    if seen.evictable:
        return "You may first evict a ringed counter"
    if seen.may_end_turn:
        return "Move again, turn a wheel, or end"
    return (
        "Stalled? The menu offers a draw"
        if seen.may_claim_draw
        else "Pick up a counter, or turn a wheel"
    )


def onlookers_words(state: State) -> str:
    if not state.over:
        return f"{name_of(state.turn)} is {'placing' if state.stage == 'setup' else 'moving'}"
    if state.winner is None:
        return "The game is drawn"
    if len(state.out) == state.players - 1:
        return f"{name_of(state.winner)} is the last one left"
    return f"{name_of(state.winner)} wins with {state.needed} counters on {SEATS[state.winner]}"


def step_name(step: str) -> str:
    wheel, way = step.split()
    return f"wheel {wheel.upper()} {'clockwise' if way == 'cw' else 'anticlockwise'}"
