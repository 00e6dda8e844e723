"""The player's selection: the cursor, the lifted counter and the previewed wheel step."""

from dataclasses import dataclass

from retroplay.games.eye import rules
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.state import State

Spot = int | str
"""What the cursor can be on: a square, one of `board.STEPS`, or "end"."""


def _lines(*lines: str) -> list[list[Spot]]:
    return [[board.SQUARES_BY_NAME.get(name, name) for name in line.split("|")] for line in lines]


_ROWS = _lines(
    "a acw|3,6|2,7|3,7|a cw",
    "2,6|1,7|1,0|2,0",
    "3,5|1,6|0,7|0,0|0,1|1,1|3,0",
    "2,5|0,6|0,2|2,1",
    "3,4|1,5|0,5|0,4|0,3|1,2|3,1",
    "2,4|1,4|1,3|2,2",
    "b acw|3,3|2,3|3,2|b cw|end",
)
_COLUMNS = _lines(
    "a acw|3,5|2,5|3,4|b acw",
    "2,6|1,6|1,5|2,4",
    "3,6|1,7|0,7|0,6|0,5|1,4|3,3",
    "2,7|0,0|0,4|2,3",
    "3,7|1,0|0,1|0,2|0,3|1,3|3,2",
    "2,0|1,1|1,2|2,2",
    "a cw|3,0|2,1|3,1|b cw|end",
)


def _along(lines: list[list[Spot]], spot: Spot, steps: int) -> Spot:
    line = next(line for line in lines if spot in line)
    return line[(line.index(spot) + steps) % len(line)]


def _line_of(lines: list[list[Spot]], spot: Spot) -> int:
    return next(number for number, line in enumerate(lines) if spot in line)


def steered(spot: Spot, right: int, down: int) -> Spot:
    """Return the next spot in a direction.

    Rows and columns wrap round, so that the opposite step always comes back.
    """
    if not down:
        return _along(_ROWS, spot, right)
    if not right:
        return _along(_COLUMNS, spot, down)
    costs = {}
    for other in (each for row in _ROWS for each in row):
        across = (_line_of(_COLUMNS, other) - _line_of(_COLUMNS, spot)) * right
        below = (_line_of(_ROWS, other) - _line_of(_ROWS, spot)) * down
        if across > 0 and below > 0:
            costs[other] = max(across, below), across + below
    return min(costs, key=costs.__getitem__, default=spot)


@dataclass
class Selection:
    cursor: Spot = board.SQUARES_BY_NAME["1,0"]
    lifted: int | None = None
    preview: str | None = None
    pressed: Spot | None = None
    """Where the pointer last went down. A counter lifted by that press can be dragged."""

    def point(self, spot: Spot) -> None:
        if spot != self.cursor:
            self.cursor = spot
            self.preview = None

    def cancel(self) -> bool:
        """Cancel the lifted counter and the preview. Return whether there was either."""
        held = self.lifted is not None or self.preview is not None
        self.lifted = None
        self.preview = None
        return held

    def choose(self, spot: Spot, seen: State) -> str | None:
        """Choose a spot, and return the action that this completes, if any.

        The action may be illegal: the rules then refuse it, and give the player the reason.
        """
        if spot == "end":
            return "end"
        if isinstance(spot, str):
            return self._try_wheel(spot, seen)
        self.preview = None
        if seen.stage == "setup":
            return rules.placing(spot)
        owner = seen.owner(spot)
        if spot == self.lifted:
            self.lifted = None
        elif owner == seen.turn or spot in seen.evictable:
            self.lifted = spot
        elif self.lifted is not None:
            taking = rules.evicting if self.lifted in seen.evictable else rules.moving
            return taking(self.lifted, spot)
        elif owner is not None and seen.controlled_by(seen.turn):
            return rules.evicting(spot, spot)
        else:
            return rules.moving(spot, spot)
        return None

    def prepare(self, action: str) -> None:
        """Select the action's counter and target, so that one more press makes it."""
        self.cancel()
        verb, *words = action.split()
        if verb == "end":
            self.cursor = verb
        elif verb == "turn":
            self.cursor = " ".join(words)
            self.preview = self.cursor
        else:
            self.cursor = board.SQUARES_BY_NAME[words[-1]]
            self.lifted = None if verb == "place" else board.SQUARES_BY_NAME[words[0]]

    def _try_wheel(self, step: str, seen: State) -> str | None:
        if self.preview == step or seen.stage == "setup":
            return rules.turning(step)
        self.lifted = None
        self.preview = step
        return None
