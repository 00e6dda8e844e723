"""Deals shapes at random, and says how many pieces each level supplies."""

from retroplay.errors import UsageError
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.pentiles.rules.shapes import SHAPES

LEVEL_1_SUPPLY = {3: 15, 4: 14, 5: 14, 6: 14}
CHOSEN_SUPPLY = 12
MOST_EXTRA_PIECES = 3


def draw(count: int, rng: Rng) -> tuple[tuple[str, ...], Rng]:
    shapes = []
    for _ in range(count):
        shape, rng = rng.choice(SHAPES)
        shapes.append(shape)
    return tuple(shapes), rng


def practice_shapes(options: Options) -> tuple[str, ...]:
    """Return the shapes that the option `deal` puts first. Raise UsageError if it cannot."""
    if options["deal"] and options["level"] != 1:
        raise UsageError(f"deal is for level 1 only, not level {options['level']}")
    depth = options["depth"]
    supply = LEVEL_1_SUPPLY[depth]
    letters = tuple("".join(options["deal"].upper().replace(",", " ").split()))
    for letter in letters:
        if letter not in SHAPES:
            raise UsageError(f"deal has no shape {letter!r}; the shapes are {', '.join(SHAPES)}")
    if len(letters) > supply:
        raise UsageError(
            f"deal has {len(letters)} shapes, but depth {depth} gives only {supply} pieces"
        )
    return letters
