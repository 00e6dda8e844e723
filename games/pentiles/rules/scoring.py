"""Pentiles' scoring: the values of pieces, prices, bonuses and penalties."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.pentiles.rules.field import ZONE_CELLS, Zone
from retroplay.games.pentiles.rules.shapes import SHAPES, Piece

LEVEL_1_VALUE = 20
VALUE_OF_COPIES = {1: 10, 2: 20, 3: 50, 4: 100, 5: 200}
COVERED_CELL = 5
RED_CELL_PENALTY = 25
ALL_SHAPES_BONUS = 200
FULL_COVER_BONUS = 100
TIME_ALLOWANCE = 600
CHANGE_PRICE = 5
PIECE_PRICE = 50
NOTABLE_SCORE = 1000
VERDICTS = {1: "good", 2: "excellent", 3: "almost impossible"}


class ScoreLines(NamedTuple):
    """The items of a score, in the ending's order. Penalties are negative."""

    values: int
    covered: int
    all_shapes: int
    full_cover: int
    time: int
    red: int
    spent: int

    @property
    def total(self) -> int:
        return sum(self)


@lru_cache(maxsize=16)
def shapes_inside(fixed: tuple[Piece, ...], zone: Zone) -> frozenset[str]:
    """Return the shapes that have been fixed wholly inside the zone."""
    return frozenset(piece.shape for piece in fixed if all(map(zone.holds, piece.cells)))


def cells_covered(piece: Piece, zone: Zone) -> int:
    return sum(map(zone.holds, piece.cells))


@lru_cache(maxsize=16)
def score_lines(fixed: tuple[Piece, ...], zone: Zone, seconds: int, spent: int) -> ScoreLines:
    covered = sum(cells_covered(piece, zone) for piece in fixed)
    return ScoreLines(
        values=sum(piece.value for piece in fixed),
        covered=COVERED_CELL * covered,
        all_shapes=ALL_SHAPES_BONUS if len(shapes_inside(fixed, zone)) == len(SHAPES) else 0,
        full_cover=FULL_COVER_BONUS if covered == ZONE_CELLS else 0,
        time=TIME_ALLOWANCE - seconds,
        red=-RED_CELL_PENALTY * (ZONE_CELLS - covered),
        spent=-spent,
    )
