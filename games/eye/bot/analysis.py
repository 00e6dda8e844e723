"""Analyses a finished two-player game for the review, by exhaustive search."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from retroplay.games.eye.bot.model import Turn
from retroplay.games.eye.bot.proof import Prover, TooHard, saving_plan
from retroplay.games.eye.bot.search import Work
from retroplay.games.eye.rules.state import State

_MOST_POSITIONS = 150_000


class Remark(NamedTuple):
    """A fact about the turn or placement that begins after `action_count` actions."""

    action_count: int
    kind: Literal["missed", "lost", "thrown", "doomed"]
    """A win was missed; the game was lost here; both; or it was lost at a point not found."""
    better: tuple[str, ...] = ()
    """The win that was missed, or what would have saved the game."""
    turns: int = 1
    """How many turns the rival needed from here.

    After `better`, it could force no win in as many.
    """


def remarks(states: Sequence[State], found: list[Remark]) -> Work[None]:
    """Add remarks to `found` as they are proved.

    `states` holds the position after each number of actions.
    """
    end = states[-1]
    if end.players != 2:
        return
    beginnings = [
        count
        for count, state in enumerate(states)
        if not state.over and (count == 0 or state.turn != states[count - 1].turn)
    ]
    for count in beginnings:
        state = states[count]
        won = end.winner == state.turn and end.turns_played == state.turns_played
        if state.stage == "play" and not won:
            turn = Turn.of(state)
            if win := (yield from Prover(state, _MOST_POSITIONS).win(turn, 1)):
                found.append(Remark(count, "missed", win.actions))
            yield
    if end.winner is not None and not end.out:
        losers = [count for count in beginnings if states[count].turn != end.winner]
        if lost := (yield from _where_it_was_lost(states, losers)):
            _add_loss(lost, found)


def _add_loss(lost: Remark, found: list[Remark]) -> None:
    for index, remark in enumerate(found):
        if remark.action_count == lost.action_count:
            found[index] = remark._replace(kind="thrown")
            return
    found.append(lost)


def _where_it_was_lost(states: Sequence[State], beginnings: Sequence[int]) -> Work[Remark | None]:
    """Go back through the loser's turns and placements, while nothing could have saved them."""
    doomed = None
    depth = 0
    later = None
    for count in reversed(beginnings):
        state = states[count]
        # Each earlier turn gives the winner one more, but none lies before red's first.
        if later is None or state.stage == "play" or (later.stage == "play" and state.turn != 0):
            depth += 1
        try:
            better = yield from saving_plan(state, depth, _MOST_POSITIONS)
        except TooHard:
            break
        if better:
            return Remark(count, "lost", better, depth)
        doomed = Remark(count, "doomed", (), depth)
        later = state
    return doomed
