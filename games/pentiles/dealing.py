"""Which shapes are dealt, and how many."""

from retroplay.errors import UsageError
from retroplay.games.kit.chance import Chance
from retroplay.games.pentiles.shapes import SHAPES

LEVEL_1_SUPPLY = {3: 15, 4: 14, 5: 14, 6: 14}
CHOSEN_SUPPLY = 12
EXTRA_PIECES = 3


def draw(count: int, chance: Chance) -> tuple[tuple[str, ...], Chance]:
    shapes = []
    for _ in range(count):
        shape, chance = chance.choice(SHAPES)
        shapes.append(shape)
    return tuple(shapes), chance


def level_1_deal(depth: int, practice: str, chance: Chance) -> tuple[tuple[str, ...], Chance]:
    """Each shape once and then any, with the letters of `practice` in place of the first."""
    supply = LEVEL_1_SUPPLY[depth]
    letters = tuple("".join(practice.upper().replace(",", " ").split()))
    for letter in letters:
        if letter not in SHAPES:
            raise UsageError(f"deal has no shape {letter!r}; the shapes are {', '.join(SHAPES)}")
    if len(letters) > supply:
        raise UsageError(f"deal has {len(letters)} shapes, but depth {depth} gives only {supply} pieces")
    each_once, chance = chance.shuffled(SHAPES)
    others, chance = draw(supply - len(SHAPES), chance)
    return letters + (each_once + others)[len(letters) :], chance
