"""Decides which shapes of a hand to pick or change, given what each shape is worth on the field."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE, VALUE_OF_COPIES
from retroplay.games.pentiles.rules.shapes import SHAPES
from retroplay.games.pentiles.rules.state import HAND_SIZE

Hand = tuple[str, ...]
Slots = tuple[int, ...]
Worths = Mapping[str, int]

# A slot takes eight changes on average to show a given shape. Each also costs about a second.
_PRICE_OF_A_COPY = len(SHAPES) * (CHANGE_PRICE + 1)


def best_slot(hand: Hand, worths: Worths) -> int:
    return hand.index(max(hand, key=lambda shape: _as_it_is(hand, shape, worths))) + 1


def slots_for_one_round(hand: Hand, worths: Worths) -> Generator[None, None, Slots]:
    """Return the slots whose change gives the best expected hand after paying; none to keep it."""
    results: dict[Slots, int] = {}
    for count in range(HAND_SIZE + 1):
        for slots in combinations(range(1, HAND_SIZE + 1), count):
            kept = tuple(shape for slot, shape in enumerate(hand, 1) if slot not in slots)
            results[slots] = _mean_over_draws(kept, worths, _best_as_it_is) - CHANGE_PRICE * count
            yield
    return max(results, key=results.__getitem__)


def slots_for_free_rounds(hand: Hand, worths: Worths) -> Slots:
    """Return the slots to change when rounds are unlimited, where collecting five of a
    kind often pays.
    """
    wanted = max(SHAPES, key=lambda shape: _when_collected(hand, shape, worths))
    if _when_collected(hand, wanted, worths) <= _best_as_it_is(hand, worths):
        return ()
    return tuple(slot for slot, shape in enumerate(hand, 1) if shape != wanted)


def worth_of_a_fresh_hand(worths: Worths) -> int:
    """Return the expected worth of a new hand that may be changed without limit."""
    return _mean_over_draws((), worths, _best_with_free_rounds)


def _as_it_is(hand: Hand, shape: str, worths: Worths) -> int:
    return worths[shape] + VALUE_OF_COPIES[hand.count(shape)]


def _when_collected(hand: Hand, shape: str, worths: Worths) -> int:
    return (
        worths[shape]
        + VALUE_OF_COPIES[HAND_SIZE]
        - _PRICE_OF_A_COPY * (HAND_SIZE - hand.count(shape))
    )


def _best_as_it_is(hand: Hand, worths: Worths) -> int:
    return max(_as_it_is(hand, shape, worths) for shape in hand)


def _best_with_free_rounds(hand: Hand, worths: Worths) -> int:
    return max(
        _best_as_it_is(hand, worths), *(_when_collected(hand, shape, worths) for shape in SHAPES)
    )


def _mean_over_draws(kept: Hand, worths: Worths, judge: Callable[[Hand, Worths], int]) -> int:
    draws = _draws(HAND_SIZE - len(kept))
    return sum(ways * judge(kept + drawn, worths) for drawn, ways in draws.items()) // sum(
        draws.values()
    )


@cache
def _draws(count: int) -> dict[Hand, int]:
    """Map each multiset of `count` shapes to the number of orders in which it can be drawn."""
    return {
        drawn: factorial(count) // prod(map(factorial, Counter(drawn).values()))
        for drawn in combinations_with_replacement(SHAPES, count)
    }
