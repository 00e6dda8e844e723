"""The coach in a game: the threat that it marks, its objection to an action, and its advice."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.errors import IllegalAction
from retroplay.games.eye import rules
from retroplay.games.eye.bot import coach
from retroplay.games.eye.bot.coach import Danger, Plan
from retroplay.games.eye.bot.reasons import reason_for
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.bot.threats import Threat
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.scenes import commentary
from retroplay.games.eye.scenes.steps import Step, played_out
from retroplay.games.eye.view.colours import colour_name
from retroplay.platforms.drawing.screen import Screen

_REASONS = {
    "wins": "It wins the game.",
    "puts out": "It puts {rival} out.",
    "stops": "It stops {rival}'s threat.",
    "captures": "It captures {colour}.",
    "threatens": "It threatens to win.",
    "blocks": "It blocks {rival}'s shape.",
    "builds": "It makes three in a shape.",
}


class Alarm(NamedTuple):
    threat: Threat
    warning: str = ""
    """What to say at once, if the previewed step would lose."""


@lru_cache(maxsize=16)
def alarm(seen: State, preview: str | None, coached: bool) -> Alarm | None:
    """Return what to warn of: a previewed step that would lose or, if `coached`, any threat."""
    seat = seen.turn
    if preview and seen.stage == "play":
        action = rules.turning(preview)
        losing = coach.threat_after(seen, action)
        if losing and not (seen.problem and losing.actions and not coached):
            return Alarm(losing, commentary.losing_step_words(losing))
        seen = rules.act(seen, action)[0]
        if seen.over or seen.turn != seat:
            return None
    threat = coach.standing_threat(seen, seat) if coached or preview else None
    if threat and preview and not threat.actions:
        return Alarm(threat, f"Careful! Stop there and {commentary.name_of(threat.seat)} has it")
    return Alarm(threat) if threat and coached else None


def judge(seen: State, action: str) -> Work[Danger | None]:
    """Judge any action. An illegal one passes, so that the rules refuse it with their reason."""
    try:
        return (yield from coach.danger(seen, action))
    except IllegalAction:
        return None


def objection(danger: Danger) -> str:
    threat = danger.threat
    who = commentary.name_of(danger.rival)
    if danger.shape:
        return (
            f"{who} has three in a shape, and wheels can make it {who.lower()}. Block the ! square."
        )
    if threat is None:
        return f"After that move, {who} can force a win. Try another."
    if threat.actions:
        return f"After that move, {commentary.threat_words(threat)}."
    return f"That move gives {who} the game." if threat.wins else "That move puts you out."


def reason(seen: State, plan: Plan, screen: Screen) -> str:
    """Say what a plan does, if anything can be shown."""
    found = reason_for(seen, plan)
    if found is None:
        return ""
    colour = colour_name(screen, found.subject)
    words = _REASONS[found.kind].format(rival=colour.capitalize(), colour=colour)
    moves = [action for action in plan if action != "end"]
    return words if len(moves) < 2 else words.replace("It", "This turn", 1)


def safest(seen: State, plan: Plan) -> Work[Plan]:
    """Return the computer's plan, unless the coach can prove that it loses and has a better."""
    danger = yield from coach.danger(played_out(seen, plan)[-1].before, plan[-1])
    if danger and not danger.shape:
        return (yield from coach.advice(seen)) or plan
    return plan


class Advice(NamedTuple):
    start: State
    """Where the plan begins."""
    plan: Plan
    taken_back: int = 0
    """How many of the turn's actions must be taken back to get there."""


def advise(seen: State, turn_so_far: list[Step]) -> Work[Advice]:
    """Find a safe way on from here or, failing that, from the start of the turn."""
    plan = yield from coach.advice(seen)
    if plan or not turn_so_far:
        return Advice(seen, plan)
    start = turn_so_far[0].before
    plan = yield from coach.advice(start)
    return Advice(start, plan, len(turn_so_far) if plan else 0)
