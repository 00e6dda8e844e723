"""What to ask a player before a request that would cost them a game, or its place in a table."""

from retroplay.games.kit.requests import Forfeit, Hint, Restart, Undo
from retroplay.games.kit.scene import GameRequest, PlayOn
from retroplay.records.ranking import could_be_ranked
from retroplay.records.timeline import Timeline


def question_before(request: GameRequest, timeline: Timeline) -> str | None:
    match request:
        case Hint() if timeline.game.has_bot:
            deed = "Show a hint?"
        case Undo() if timeline.action_count or timeline.game.rewind_ms:
            deed = "Rewind?" if timeline.game.rewind_ms else "Undo?"
        case Restart():
            deed = "Start this game again?"
        case Forfeit():
            deed = "That ends this game. Go on?"
        case PlayOn(saved=None):
            deed = "Play on from there?"
        case _:
            return None
    if timeline.seen.over:
        return None
    if not could_be_ranked(timeline):
        return deed if isinstance(request, Restart | Forfeit) else None
    if timeline.day:
        return f"{deed} It spends today's only counted try."
    return f"{deed} The game will then enter no table."
