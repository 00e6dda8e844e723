"""The rules of Pentiles. A game is played by `original`, unless its record is of `early` rules."""

from retroplay.errors import IllegalAction
from retroplay.games.kit.options import Options
from retroplay.games.kit.rules import Events
from retroplay.games.pentiles.rules import early, handling, original
from retroplay.games.pentiles.rules.state import Seen, State


def start(options: Options, seed: int, revision: int) -> State:
    begin = early.start if revision < original.REVISION else original.start
    return begin(options, seed, revision)


def visible(state: State) -> Seen:
    return state.seen


def actions(state: State) -> list[str]:
    return handling.legal_actions(state.seen)


def act(state: State, action: str) -> tuple[State, Events]:
    if state.seen.over:
        raise IllegalAction("The game is over")
    apply = early.act if state.revision < original.REVISION else original.act
    if result := apply(state, handling.words_of(action)):
        return result
    raise IllegalAction(f"Pentiles has no action {action.strip()!a:.20}")


def wait(state: State, ms: int) -> tuple[State, Events]:
    if state.revision < original.REVISION:
        return early.wait(state, ms)
    return state.at_time(state.ms + ms), ()
