"""Eye's computer player."""

from retroplay.games.eye import rules
from retroplay.games.eye.state import State
from retroplay.games.kit.chance import Chance
from retroplay.games.kit.rules import Thinking


def think(seen: State, chance: Chance) -> Thinking:
    """The one action that leaves the most counters on the mover's own colour."""

    def progress(action: str) -> int:
        after, _ = rules.act(seen, action)
        return sum(after.colours[square] == seen.turn for square in after.counters[seen.turn])

    actions, _ = chance.shuffled(rules.actions(seen))
    yield
    return (max(actions, key=progress),)
