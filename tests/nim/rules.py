"""The rules of Nim: take any number of matches from one row. Whoever takes the last match wins."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from retroplay.errors import IllegalAction
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events

LONGEST_ROW = 7


class State(NamedTuple):
    """A position. Nim hides nothing, so this is also the game's `Seen`."""

    rows: tuple[int, ...]
    computer_last: bool = True
    """Whether the computer made the last move. The player goes first."""

    @property
    def over(self) -> bool:
        return not any(self.rows)

    @property
    def computer_to_move(self) -> bool:
        return not self.over and not self.computer_last

    @property
    def final_score(self) -> int | None:
        return None

    def status(self) -> dict[str, Any]:
        last = "computer" if self.computer_last else "player"
        return {"rows": list(self.rows), "winner": last if self.over else None}


@dataclass(frozen=True)
class Taken:
    count: int


def take(count: int, row: int) -> str:
    """The text of an action. Players count rows from 1."""
    return f"take {count} from {row + 1}"


def start(options: Options, seed: int, revision: int) -> State:
    rng = Rng(seed)
    rows = []
    for _ in range(options["rows"]):
        length, rng = rng.choice(range(1, LONGEST_ROW + 1))
        rows.append(length)
    return State(tuple(rows))


def actions(state: State) -> list[str]:
    return list(_moves(state))


def act(state: State, action: str) -> tuple[State, Events]:
    if state.over:
        raise IllegalAction("The game is over")
    if action not in _moves(state):
        raise IllegalAction("Try take 1 from 2, in a row with matches")
    count, row = _moves(state)[action]
    rows = list(state.rows)
    rows[row] -= count
    return State(tuple(rows), not state.computer_last), (Taken(count),)


def wait(state: State, ms: int) -> tuple[State, Events]:
    return state, ()


def visible(state: State) -> State:
    return state


def _moves(state: State) -> dict[str, tuple[int, int]]:
    return {
        take(count, row): (count, row)
        for row, length in enumerate(state.rows)
        for count in range(1, length + 1)
    }
