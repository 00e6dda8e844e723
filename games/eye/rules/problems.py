"""The book of problems, read from `problems.txt`.

Records name a problem by its number, so a line of that file never changes once it is released.
"""

from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple, cast

from retroplay.games.eye.rules import board

Goal = Literal["win", "stop", "win-in-two"]


class Problem(NamedTuple):
    """A two-player position at the start of red's turn."""

    number: int
    grade: int
    goal: Goal
    phase: int
    counters: tuple[frozenset[int], ...]
    controls: tuple[int | None, ...]


@cache
def book() -> tuple[Problem, ...]:
    file = files("retroplay.games.eye.rules") / "problems.txt"
    lines = file.read_text("ascii").splitlines()
    return tuple(_problem(line) for line in lines if not line.startswith("#"))


def squares(names: str) -> frozenset[int]:
    """Parse squares written as "0,1 2,3"."""
    return frozenset(board.SQUARES_BY_NAME[name] for name in names.split())


def _problem(line: str) -> Problem:
    head, red, blue, red_colours, blue_colours = line.split("|")
    number, grade, goal, phase = head.split()
    holders = dict.fromkeys(red_colours.split(), 0) | dict.fromkeys(blue_colours.split(), 1)
    controls = tuple(holders.get(colour) for colour in board.COLOURS)
    return Problem(
        int(number),
        int(grade),
        cast(Goal, goal),
        int(phase),
        (squares(red), squares(blue)),
        controls,
    )
