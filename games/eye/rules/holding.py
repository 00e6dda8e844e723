"""The exact test of whether a seat can come to hold a colour within some moves.

Wheel steps and slides can be made in any order, so the test tries each group of squares that the
wheels can give the colour, with the moves that are left over for slides. A seat's counters are all
alike, so they never block each other: one in the way goes on ahead, and the other takes its place
for the same number of moves.
"""

from functools import cache, lru_cache
from itertools import combinations

from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.masks import groups, mask_of, members, phases_within
from retroplay.games.eye.rules.state import State

_NEIGHBOURS = [mask_of(board.neighbours(square)) for square in board.SQUARES]


def can_hold(own: int, rivals: int, phase: int, colour: int, needed: int, moves: int) -> bool:
    """Whether `own` can get `needed` counters on `colour`, with no rival on it. Rivals stay put."""
    for group, goal, slides in _goals(phase, colour, needed, moves):
        if not group & rivals and _can_fill(goal & ~own, own & ~goal, rivals, slides):
            return True
    return False


def mover_can_win(state: State) -> bool:
    """Whether the mover can win this turn, in a two-player game without `any_time`.

    There is always a harmless square to evict a counter to, so those that can be evicted are left
    out.
    """
    own = state.counters[state.turn]
    rivals = mask_of(state.occupied - own - state.evictable)
    return can_hold(mask_of(own), rivals, state.phase, state.turn, state.needed, state.moves_left)


@cache
def _goals(phase: int, colour: int, needed: int, moves: int) -> list[tuple[int, int, int]]:
    """List each group that the colour can reach, each way to hold it, and the slides left."""
    slides: dict[int, int] = {}
    for steps in range(moves + 1):
        for reached in members(phases_within(phase, steps)):
            slides.setdefault(groups(reached)[colour], moves - steps)
    return [
        (group, mask_of(goal), left)
        for group, left in slides.items()
        for goal in combinations(members(group), needed)
    ]


def _can_fill(gaps: int, spare: int, rivals: int, slides: int) -> bool:
    """Whether a different spare counter can reach each gap, in `slides` moves between them."""
    longest = slides - gaps.bit_count() + 1
    if not gaps or longest < 1:
        return longest > 0
    first = gaps & -gaps
    reached = first
    edge = first
    for length in range(1, longest + 1):
        edge = touching(edge) & ~rivals & ~reached
        reached |= edge
        for source in members(edge & spare):
            if _can_fill(gaps ^ first, spare ^ 1 << source, rivals, slides - length):
                return True
    return False


@lru_cache(maxsize=1 << 12)
def touching(squares: int) -> int:
    """Return every square that touches one of these."""
    found = 0
    for square in members(squares):
        found |= _NEIGHBOURS[square]
    return found
