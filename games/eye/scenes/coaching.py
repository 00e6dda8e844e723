"""The coach in a game: the threat that it marks, its question, and its advice."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from retroplay.errors import IllegalAction
from retroplay.games.eye import rules
from retroplay.games.eye.bot import coach
from retroplay.games.eye.bot.coach import Danger, Plan
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.bot.threats import Threat
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.side_dialog import SideDialog
from retroplay.games.eye.scenes.steps import Step, trail_of
from retroplay.games.eye.view.table import Table
from retroplay.games.kit.requests import Act
from retroplay.games.kit.scene import Item, Push, Requests
from retroplay.games.kit.widgets import beeps


class Alarm(NamedTuple):
    threat: Threat
    words: str
    urgent: bool = False
    """True if the previewed step would lose."""


@lru_cache(maxsize=16)
def alarm(seen: State, preview: str | None, coached: bool) -> Alarm | None:
    """Return what to warn of: a previewed step that would lose or, if `coached`, any threat."""
    seat = seen.turn
    if preview and seen.stage == "play":
        action = rules.turning(preview)
        losing = coach.threat_after(seen, action)
        if losing and not (seen.problem and losing.actions and not coached):
            return Alarm(losing, commentary.losing_step_words(losing), urgent=True)
        seen = rules.act(seen, action)[0]
        if seen.over or seen.turn != seat:
            return None
    threat = coach.standing_threat(seen, seat) if coached or preview else None
    if threat and preview and not threat.actions:
        return Alarm(
            threat, f"Careful! Stop there and {commentary.name_of(threat.seat)} has it", urgent=True
        )
    return Alarm(threat, commentary.threat_words(threat)) if threat and coached else None


def judge(seen: State, action: str) -> Work[Danger | None]:
    """Judge any action. An illegal one passes, so that the rules refuse it with their reason."""
    try:
        return (yield from coach.danger(seen, action))
    except IllegalAction:
        return None


def play_or_ask(
    seen: State, action: str, advise: Callable[[], Requests], danger: Danger | None
) -> Requests:
    if danger is None:
        return [Act(action)]
    threat = danger.threat
    who = commentary.name_of(danger.rival)
    if danger.shape:
        words = f"{who} has three in a shape. A fourth makes it a threat on any colour."
    elif threat is None:
        words = f"After this, {who} can force a win."
    elif threat.actions:
        does = "can win" if threat.wins else "can put you out"
        words = f"After this, {who} {does} with {commentary.in_words(threat.actions)}."
    else:
        words = f"This gives {who} the game." if threat.wins else "This puts you out."
    step = Step.of(seen, action)
    after = Table(
        step.stages[0].state if step.move else seen,
        trail=trail_of([step]),
        threatened=threat.squares if threat else danger.shape,
    )
    answers = [
        Item("Go back", list, key="N"),
        Item("Show me", advise, key="S"),
        Item("Play it", lambda: [Act(action)], key="Y"),
    ]
    early = "Block the empty ! square" if danger.shape else "The game can be lost this early"
    message = commentary.threat_words(threat) if threat else early
    return [beeps.REFUSE, Push(SideDialog(after, "COACH", words, answers, message))]


class Advice(NamedTuple):
    taken_back: int
    """How many of the turn's actions must be taken back before the plan can be followed."""
    plan: Plan


def advise(seen: State, turn_so_far: list[Step]) -> Work[Advice]:
    """Find a safe way on from here or, failing that, from the start of the turn."""
    plan = yield from coach.advice(seen)
    if plan or not turn_so_far:
        return Advice(0, plan)
    plan = yield from coach.advice(turn_so_far[0].before)
    return Advice(len(turn_so_far) if plan else 0, plan)
