"""Deals shapes at random, and says how many pieces each level supplies."""

from retroplay.errors import UsageError
from retroplay.games.kit.rng import Rng
from retroplay.games.pentiles.rules.shapes import SHAPES

LEVEL_1_SUPPLY = {3: 15, 4: 14, 5: 14, 6: 14}
CHOSEN_SUPPLY = 12
EXTRA_PIECES = 3


def draw(count: int, rng: Rng) -> tuple[tuple[str, ...], Rng]:
    shapes = []
    for _ in range(count):
        shape, rng = rng.choice(SHAPES)
        shapes.append(shape)
    return tuple(shapes), rng


def level_1_deal(depth: int, practice: str, rng: Rng) -> tuple[tuple[str, ...], Rng]:
    """Deal level 1's supply: each shape once, then random ones. `practice` replaces the
    first shapes.
    """
    supply = LEVEL_1_SUPPLY[depth]
    letters = tuple("".join(practice.upper().replace(",", " ").split()))
    for letter in letters:
        if letter not in SHAPES:
            raise UsageError(f"deal has no shape {letter!r}; the shapes are {', '.join(SHAPES)}")
    if len(letters) > supply:
        raise UsageError(
            f"deal has {len(letters)} shapes, but depth {depth} gives only {supply} pieces"
        )
    each_once, rng = rng.shuffled(SHAPES)
    others, rng = draw(supply - len(SHAPES), rng)
    return letters + (each_once + others)[len(letters) :], rng
