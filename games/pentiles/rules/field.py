"""The playing field: its size, its red zone, its barrier, and where a piece can slide.

A set of cells is a bit mask, one bit a cell, row by row. Each row has a spare bit that is never
free, so that a shift cannot wrap from one edge to the other. A piece's "corner" is the top left of
its bounding box.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.pentiles.rules.shapes import Cell, Cells, Piece

COLUMNS = 20
ROWS = 19
ENTRY = (8, 0)
BARRIER_ROW = 3
BARRIER_STEP_SECONDS = 16
BARRIER_SECONDS = (COLUMNS - 2) * BARRIER_STEP_SECONDS
"""When the gap becomes too narrow for a piece three cells wide. One of two cells has
one step longer.
"""
ZONE_CELLS = 60
ZONE_TOP = 10
DIRECTIONS = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}

STRIDE = COLUMNS + 1


def bit_of(x: int, y: int) -> int:
    return y * STRIDE + x


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << bit_of(x, y) for x, y in cells)


@lru_cache(maxsize=16)
def mask_of_pieces(pieces: tuple[Piece, ...]) -> int:
    return mask_of(cell for piece in pieces for cell in piece.cells)


FIELD = sum(((1 << COLUMNS) - 1) << bit_of(0, y) for y in range(ROWS))
BELOW_BARRIER = FIELD >> bit_of(0, BARRIER_ROW + 1) << bit_of(0, BARRIER_ROW + 1)
"""The corners at which a piece may be fixed."""


class Zone(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of_depth(cls, depth: int) -> "Zone":
        width = ZONE_CELLS // depth
        return cls((COLUMNS - width) // 2, ZONE_TOP, width, depth)

    @property
    def cells(self) -> Cells:
        return tuple(
            (self.x + x, self.y + y) for y in range(self.height) for x in range(self.width)
        )

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height


def on_field(piece: Piece) -> bool:
    return all(0 <= x < COLUMNS and 0 <= y < ROWS for x, y in piece.cells)


def barrier_mask(length: int) -> int:
    return ((1 << length) - 1) << bit_of(0, BARRIER_ROW)


def barrier_length(seconds: int, piece: Piece | None) -> int:
    """Return the barrier's length: one cell a time step, stopping at a live piece that
    is in its row.
    """
    in_the_way = [x for x, y in piece.cells if y == BARRIER_ROW] if piece else []
    return min(seconds // BARRIER_STEP_SECONDS, COLUMNS, *in_the_way)


def corners_that_fit(cells: Cells, free: int) -> int:
    """Return the mask of corners at which `cells` lie wholly within `free`."""
    corners = FIELD
    for x, y in cells:
        corners &= free >> y * STRIDE + x
    return corners


def spread(start: int, within: int) -> int:
    """Flood-fill `within` from `start`, by steps up, down, left and right."""
    reached = start & within
    before = 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << STRIDE | reached >> STRIDE) & within
    return reached


def reachable_corners(piece: Piece, blocked: int) -> int:
    """Return the mask of corners to which the piece can slide without crossing `blocked`."""
    cells = piece.form
    return spread(1 << bit_of(piece.x, piece.y), corners_that_fit(cells, FIELD & ~blocked))


def corners_touching(piece: Piece, target: int) -> int:
    """Return the mask of corners at which the piece would cover at least one cell of `target`."""
    corners = 0
    for x, y in piece.form:
        corners |= target >> y * STRIDE + x
    return corners


def can_slide_onto(piece: Piece, target: int, blocked: int) -> bool:
    return bool(reachable_corners(piece, blocked) & corners_touching(piece, target))
