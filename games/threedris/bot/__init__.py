"""The computer player: it picks the best landing that it can reach by turns, moves and a drop.

The order of landings does not depend on where the piece is, and the rest of a plan is itself a
plan. So thinking again after each action finds a better landing or a shorter way to the same one,
and cannot loop.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, tee

from retroplay.errors import IllegalAction
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking
from retroplay.games.threedris.bot.evaluate import ranking
from retroplay.games.threedris.rules import DROP, MOVES, TURNS
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.state import Seen

Plan = tuple[str, ...]

SHORTLIST = 4
"""How many of the best landings are evaluated again with the next piece played on top."""
MOST_TURNS = 3
"""Three quarter turns reach any orientation."""


def think(seen: Seen, rng: Rng) -> Thinking:
    """Plan all the falling piece's actions, ending in a drop. The search uses no random numbers."""
    pit = seen.pit
    piece = seen.piece
    if piece is None:
        raise IllegalAction("The game is over")
    landings = ranking(pit, piece.pose.offsets)

    outlook = {}
    for rank in range(SHORTLIST):
        yield
        landed = landings.piece(rank)
        after = pit.holding(landed)
        after = after.without(after.full_layers())
        outlook[landed] = ranking(after, seen.next_shape).least_cost
    others = map(landings.piece, range(SHORTLIST, len(landings.spots_by_cost)))

    turnings = _turnings(pit, piece)
    slides = cache(partial(_slides, pit))
    for target in chain(sorted(outlook, key=outlook.__getitem__), others):
        turnings, from_the_first = tee(turnings)  # worked out once, and only as far as needed
        for turned, turns in from_the_first:
            if turned.pose.mask == target.pose.mask:
                yield
                if (moves := slides(turned).get(target.mask)) is not None:
                    return (*turns, *moves, DROP)
    return (DROP,)


def _turnings(pit: Pit, piece: Piece) -> Iterator[tuple[Piece, Plan]]:
    """Yield each position that turns alone can reach, with those turns, fewest first."""
    met = {piece}
    queue: deque[tuple[Piece, Plan]] = deque([(piece, ())])
    yield queue[0]
    while queue and len(queue[0][1]) < MOST_TURNS:
        piece, plan = queue.popleft()
        for name, turn in TURNS.items():
            if (turned := pit.turn(piece, *turn)) and turned not in met:
                met.add(turned)
                queue.append((turned, (*plan, name)))
                yield queue[-1]


def _slides(pit: Pit, piece: Piece) -> dict[int, Plan]:
    """The fewest moves to each place that the piece can be dropped on, by that place's mask."""
    plans: dict[Piece, Plan] = {piece: ()}
    queue = deque([piece])
    while queue:
        piece = queue.popleft()
        for name, step in MOVES.items():
            if (moved := piece.moved(*step)) not in plans and pit.fits(moved):
                plans[moved] = (*plans[piece], name)
                queue.append(moved)
    return {pit.landing(moved).mask: plan for moved, plan in plans.items()}
