"""Decides which shapes of a hand to pick or change, given what each shape is worth on the field."""

from collections import Counter
from collections.abc import Generator, Mapping
from functools import lru_cache
from itertools import combinations

from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE, VALUE_OF_COPIES
from retroplay.games.pentiles.rules.shapes import SHAPES
from retroplay.games.pentiles.rules.state import HAND_SIZE

Hand = tuple[str, ...]
Slots = tuple[int, ...]
Worths = Mapping[str, int]

# A slot takes seven changes on average to show a given shape. Each also costs about a second.
_PRICE_OF_A_COPY = (len(SHAPES) - 1) * (CHANGE_PRICE + 1)


def best_slot(hand: Hand, worths: Worths) -> int:
    return hand.index(max(hand, key=lambda shape: _as_it_is(hand, shape, worths))) + 1


def slots_for_one_round(hand: Hand, worths: Worths) -> Generator[None, None, Slots]:
    """Return the slots whose change gives the best expected hand after paying; none to keep it."""
    results: dict[Slots, int] = {}
    for count in range(HAND_SIZE + 1):
        for slots in combinations(range(1, HAND_SIZE + 1), count):
            kept = tuple(shape for slot, shape in enumerate(hand, 1) if slot not in slots)
            draws = _draws(tuple(sorted(hand[slot - 1] for slot in slots)))
            total = sum(ways * _best_as_it_is(kept + new, worths) for new, ways in draws.items())
            results[slots] = total // draws.total() - CHANGE_PRICE * count
            yield
    return max(results, key=results.__getitem__)


def slots_for_free_rounds(hand: Hand, worths: Worths) -> Slots:
    """Return the slots to change when rounds are unlimited, and five of a kind often pays."""
    wanted = max(SHAPES, key=lambda shape: _when_collected(hand, shape, worths))
    if _when_collected(hand, wanted, worths) <= _best_as_it_is(hand, worths):
        return ()
    return tuple(slot for slot, shape in enumerate(hand, 1) if shape != wanted)


def _as_it_is(hand: Hand, shape: str, worths: Worths) -> int:
    return worths[shape] + VALUE_OF_COPIES[hand.count(shape)]


def _when_collected(hand: Hand, shape: str, worths: Worths) -> int:
    missing = HAND_SIZE - hand.count(shape)
    return worths[shape] + VALUE_OF_COPIES[HAND_SIZE] - _PRICE_OF_A_COPY * missing


def _best_as_it_is(hand: Hand, worths: Worths) -> int:
    return max(_as_it_is(hand, shape, worths) for shape in hand)


@lru_cache(maxsize=64)
def _draws(replaced: Hand) -> Counter[Hand]:
    """Count the ways in which each set of shapes can replace these. None comes back as itself."""
    if not replaced:
        return Counter({(): 1})
    draws: Counter[Hand] = Counter()
    for drawn, ways in _draws(replaced[1:]).items():
        for shape in SHAPES:
            if shape != replaced[0]:
                draws[tuple(sorted((*drawn, shape)))] += ways
    return draws
