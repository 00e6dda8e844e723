"""How the computer player ranks the places where a piece could land.

A pit is held as an array of 64-bit layer masks, so that numpy evaluates every landing at once.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.games.threedris.rules.piece import LAYER_BITS, ROW_BITS, Piece, bit_of, pose_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cubes, orientations

Layers = NDArray[np.uint64]
"""Layer masks, indexed by layer and then by landing."""
Numbers = NDArray[np.int64]

# What each feature of a pit costs, tuned by self-play. Whole numbers rank alike on every machine.
CUBE_ALTITUDE = 3  # each cube, for each layer under it
LAYER_IN_USE = 30
HOLE = 52  # an empty cell with a cube anywhere above it
LAYER_WITH_HOLES = 196
LAYER_WITH_DOTS = 34
ROOF = 43  # a cube directly over a hole
CLIFF = 5  # a side of the pile that is open to the air
AT_WALL = -4  # a cell of the pile that touches a wall
WELL = 5  # an open cell that is shut in on all four sides
DEEP_WELL = 15  # a well cell above another


class _Spots(NamedTuple):
    """Every way to lay one shape on a pit's floor."""

    pieces: list[Piece]
    columns: Numbers
    levels: Numbers
    """`columns` and `levels` locate each cube, and are indexed by cube and then by spot."""


class Ranking(NamedTuple):
    """The landings of a shape that falls from above, cheapest first."""

    spots: list[Piece]
    heights: Numbers
    spots_by_cost: Numbers
    least_cost: int

    def piece(self, rank: int) -> Piece:
        """The landing of that rank. Its cells are right, but its pivot is its box's corner."""
        spot = int(self.spots_by_cost[rank])
        return self.spots[spot].moved(0, 0, int(self.heights[spot]))


def ranking(pit: Pit, solid: Cubes) -> Ranking:
    """Rank every landing of a shape in a pit. Its present orientation makes no difference."""
    return _ranking(pit, _shape_of(solid))


@cache
def _shape_of(solid: Cubes) -> Cubes:
    return orientations(solid)[0]


@lru_cache(maxsize=16)  # hints ask again after every move of the same piece
def _ranking(pit: Pit, shape: Cubes) -> Ranking:
    spots = _spots(pit.width, pit.depth, shape)
    layer_count = -(-pit.mask.bit_length() // LAYER_BITS) + len(shape) + 1
    packed = np.frombuffer(pit.mask.to_bytes(layer_count * LAYER_BITS // 8, "little"), np.uint8)
    filled = np.unpackbits(packed, bitorder="little").reshape(layer_count, LAYER_BITS)
    surface = (filled * np.arange(1, layer_count + 1)[:, None]).max(axis=0)
    heights = (surface[spots.columns] - spots.levels).max(axis=0)

    layers = np.repeat(packed.view("<u8")[:, None], len(heights), axis=1)
    each_spot = np.arange(len(heights))
    for columns, levels in zip(spots.columns, spots.levels, strict=True):
        layers[heights + levels, each_spot] |= np.uint64(1) << columns.astype(np.uint64)
    costs = _costs(_cleared(layers, pit.plane), pit.plane)
    return Ranking(spots.pieces, heights, np.argsort(costs, kind="stable"), int(costs.min()))


@cache
def _spots(width: int, depth: int, shape: Cubes) -> _Spots:
    pieces = [
        Piece(pose, (x, y, 0))
        for pose in map(pose_of, orientations(shape))
        for x in range(width - pose.high[0])
        for y in range(depth - pose.high[1])
    ]
    levels, columns = np.divmod(
        [[bit_of(*cube) for cube in piece.cubes] for piece in pieces], LAYER_BITS
    )
    return _Spots(pieces, columns.T, levels.T)


def _cleared(layers: Layers, plane: int) -> Layers:
    full = layers == plane
    if not full.any():
        return layers
    return np.take_along_axis(
        np.where(full, 0, layers), np.argsort(full, axis=0, kind="stable"), axis=0
    )


def _costs(cubes: Layers, plane: int) -> Numbers:
    ground = np.bitwise_or.accumulate(cubes[::-1])[::-1]  # cubes, and whatever lies under them
    holes = ground & ~cubes
    dotted = cubes & np.bitwise_or.accumulate(holes)
    air = plane & ~ground

    # The spare bit at the end of each row keeps these shifts from wrapping round.
    right = air >> 1
    left = air << 1
    far = air >> ROW_BITS
    near = air << ROW_BITS
    wells = air & ~(right | left | far | near)
    rim = plane & ~(plane >> 1 & plane << 1 & plane >> ROW_BITS & plane << ROW_BITS)

    costs: Numbers = (
        CUBE_ALTITUDE * (np.arange(len(cubes)) @ np.bitwise_count(cubes))
        + LAYER_IN_USE * np.count_nonzero(ground, axis=0)
        + HOLE * _count(holes)
        + LAYER_WITH_HOLES * np.count_nonzero(holes, axis=0)
        + LAYER_WITH_DOTS * np.count_nonzero(dotted, axis=0)
        + ROOF * _count(holes[:-1] & cubes[1:])
        + CLIFF * sum(_count(ground & side) for side in (right, left, far, near))
        + AT_WALL * _count(ground & rim)
        + WELL * _count(wells)
        + DEEP_WELL * _count(wells[:-1] & wells[1:])
    )
    return costs


def _count(cells: NDArray[np.integer]) -> Numbers:
    counts: Numbers = np.bitwise_count(cells).sum(axis=0, dtype=np.int64)
    return counts
