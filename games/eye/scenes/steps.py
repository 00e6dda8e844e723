"""A game's actions as steps that can be shown again, and which of them make up the last turn."""

from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from retroplay.games.eye import rules
from retroplay.games.eye.rules.referee import Stage
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.table import Move


class Step(NamedTuple):
    """One action, with the position before it and the events that it caused."""

    before: State
    action: str
    stages: list[Stage]

    @classmethod
    def of(cls, before: State, action: str) -> "Step":
        return cls(before, action.lower(), rules.stages(before, action))

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def move(self) -> Move | None:
        """What the action did on the board, if anything."""
        event = self.stages[0].event if self.stages else None
        return event if isinstance(event, Move) else None

    def in_turn_of(self, state: State) -> bool:
        """Whether the step belongs to the turn, or placement, that `state` is in."""
        return _turn(self.before) == _turn(state)


def _turn(state: State) -> tuple[int, int, int]:
    return state.turn, state.turns_played, sum(state.to_place)


def played_out(state: State, actions: Iterable[str]) -> list[Step]:
    steps = []
    for action in actions:
        steps.append(Step.of(state, action))
        state = rules.act(state, action)[0]
    return steps


def trail_of(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(step.move for step in steps if step.move)


def latest_turn(steps: Sequence[Step]) -> list[Step]:
    """Return the last step, after the others of its turn."""
    return list(takewhile(lambda step: step.in_turn_of(steps[-1].before), reversed(steps)))[::-1]


def to_be_marked(steps: Sequence[Step], now: State, people: Collection[int]) -> list[Step]:
    """Return what others have done since the viewer's last turn. `people` are the seats here."""
    if now.over or not set(people) - set(now.out):
        return latest_turn(steps)
    viewers = {now.turn} if now.turn in people else people
    earlier = [step for step in steps if not (step.seat in viewers and step.in_turn_of(now))]
    return list(takewhile(lambda step: step.seat not in viewers, reversed(earlier)))[::-1]
