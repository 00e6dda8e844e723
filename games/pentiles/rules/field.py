"""The playing field: its size, its red zone, and where a piece can slide.

A set of cells is a bit mask, one bit a cell, row by row. Each row starts with a spare bit that is
never free, so that a shift cannot wrap from one edge to the other. That bit is also column -1,
where a piece's corner lies when the left column of its box is empty and off the field.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from retroplay.games.pentiles.rules.shapes import Cell, Cells, Piece

COLUMNS = 20
ROWS = 19
ENTRY_COLUMN = 8
ZONE_CELLS = 60
ZONE_TOP = 4
DIRECTIONS = {"up": (0, -1), "left": (-1, 0), "right": (1, 0), "down": (0, 1)}

STRIDE = COLUMNS + 1


def bit_of(x: int, y: int) -> int:
    return y * STRIDE + x + 1


def mask_of(cells: Iterable[Cell]) -> int:
    return sum(1 << bit_of(x, y) for x, y in cells)


def row_mask(row: int, length: int = COLUMNS) -> int:
    """Return the mask of the first `length` cells of a row."""
    return ((1 << length) - 1) << bit_of(0, row)


FIELD = sum(row_mask(row) for row in range(ROWS))


class Zone(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of_depth(cls, depth: int, top: int = ZONE_TOP) -> "Zone":
        width = ZONE_CELLS // depth
        return cls((COLUMNS - width) // 2, top, width, depth)

    @property
    def cells(self) -> Cells:
        columns = range(self.x, self.x + self.width)
        return tuple((x, y) for y in range(self.y, self.y + self.height) for x in columns)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.x < self.width and 0 <= cell[1] - self.y < self.height


@cache
def zone_mask(zone: Zone) -> int:
    return mask_of(zone.cells)


@cache
def rim_mask(zone: Zone) -> int:
    """Return the zone's rim: the edge, or the foot if there is no way round."""
    if zone.width == COLUMNS:
        return row_mask(zone.y + zone.height - 1)
    inner = Zone(zone.x + 1, zone.y + 1, zone.width - 2, zone.height - 2)
    return zone_mask(zone) & ~zone_mask(inner)


def on_field(piece: Piece) -> bool:
    """The sides stop a piece's cells, but the top and bottom stop its box."""
    return 0 <= piece.y <= ROWS - piece.height and all(0 <= x < COLUMNS for x, _ in piece.cells)


def corners_that_fit(piece: Piece, blocked: int) -> int:
    """Return the mask of corners at which the piece is on the field and clear of `blocked`."""
    free = FIELD & ~blocked
    corners = (1 << (ROWS - piece.height + 1) * STRIDE) - 1
    for x, y in piece.form:
        corners &= free >> y * STRIDE + x
    return corners


def reachable_corners(piece: Piece, blocked: int) -> int:
    """Return the mask of corners to which the piece can slide without crossing `blocked`."""
    within = corners_that_fit(piece, blocked)
    reached = 1 << bit_of(piece.x, piece.y) & within
    before = 0
    while reached != before:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << STRIDE | reached >> STRIDE) & within
    return reached


def corners_touching(piece: Piece, target: int) -> int:
    """Return the mask of corners at which the piece would cover at least one cell of `target`."""
    corners = 0
    for x, y in piece.form:
        corners |= target >> y * STRIDE + x
    return corners
