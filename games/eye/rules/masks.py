"""Sets of squares, colours and phases as bit masks, which the searches use for speed."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from retroplay.games.eye.rules import board

ALL_SQUARES = (1 << len(board.SQUARES)) - 1
PATTERNS = len(board.PATTERNS)


def mask_of(members: Iterable[int]) -> int:
    return sum(1 << member for member in members)


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@cache
def groups(phase: int, swapped: bool = False) -> tuple[int, ...]:
    """Return each colour's four squares, its group. Phases with one pattern share their groups."""
    return tuple(mask_of(squares) for squares in board.squares_by_colour(phase, swapped))


@cache
def territory(colours: int, phase: int, swapped: bool) -> int:
    return sum(groups(phase, swapped)[colour] for colour in members(colours))


@cache
def phases_within(phase: int, steps: int) -> int:
    near = 1 << phase
    if steps:
        for step in board.STEPS:
            near |= phases_within(board.phase_after(phase, step), steps - 1)
    return near


@lru_cache(maxsize=1 << 13)
def fullest_groups(own: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return, for each pattern, the most of these counters on one colour, and its squares."""
    fullest = [
        max([((own & group).bit_count(), group) for group in groups(pattern)])
        for pattern in range(PATTERNS)
    ]
    counts, squares = zip(*fullest, strict=True)
    return counts, squares
