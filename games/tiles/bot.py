"""Tiles' computer player: works out the odds of where the coin is, and narrows them fastest."""

from collections import Counter

from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Thinking
from retroplay.games.tiles.rules import turn_action
from retroplay.games.tiles.rules.board import ARROWS, PLACES, Place, mark_at, true_arrows
from retroplay.games.tiles.rules.state import Seen

# All arithmetic is in integers, so that a seed plays the same on every computer.
_ONE_GO = 1000
_PER_HALVING = 600
"""The cost of halving the possible places, in thousandths of a go. Tuned by trial."""
_LOG_STEPS = 16


def think(seen: Seen, rng: Rng) -> Thinking:
    """Choose the tile that leaves the fewest expected goes, breaking ties at random."""
    # While the old board is still showing, the next go will be on a fresh one.
    weights = coin_weights(seen) if seen.stage == "play" else dict.fromkeys(PLACES, 1)
    costs = {}
    for place in weights:
        costs[place] = _goes_still_to_come(place, weights)
        yield
    least = min(costs.values())
    place, _ = rng.choice([place for place, cost in costs.items() if cost == least])
    return (turn_action(place),)


def coin_weights(seen: Seen) -> dict[Place, int]:
    """Return the relative odds of the coin being under each covered tile that the arrows allow.

    An arrow in the coin's row or column is the only one possible there, while any other is one of
    two. So each arrow doubles the odds along its own row or column.
    """
    weights = dict.fromkeys(seen.covered, 1)
    for place in PLACES:
        if (arrow := mark_at(seen.tiles, place)) in ARROWS:
            possible = {coin: true_arrows(place, coin) for coin in weights}
            weights = {
                coin: weights[coin] * 2 // len(arrows)
                for coin, arrows in possible.items()
                if arrow in arrows
            }
    return weights


def _goes_still_to_come(place: Place, weights: dict[Place, int]) -> int:
    """Estimate the goes needed after turning `place`, weighting each arrow that it may show."""
    odds: Counter[str] = Counter()
    squares: Counter[str] = Counter()
    for coin, weight in weights.items():
        arrows = true_arrows(place, coin)
        for arrow in arrows:
            share = weight * 2 // len(arrows)
            odds[arrow] += share
            squares[arrow] += share * share
    # odds ** 2 / squares is how many equally likely places would be as hard to search as these.
    return sum(
        odds[arrow] * (_ONE_GO + _cost_to_search(odds[arrow] ** 2, squares[arrow]))
        for arrow in odds
    )


def _cost_to_search(numerator: int, denominator: int) -> int:
    """Return the cost, a scaled log2, of searching `numerator / denominator` equal places."""
    log2_in_steps = int(numerator**_LOG_STEPS // denominator**_LOG_STEPS).bit_length() - 1
    return _PER_HALVING * log2_in_steps // _LOG_STEPS
