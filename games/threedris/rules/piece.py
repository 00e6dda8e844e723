"""A falling piece: its shape, orientation and position.

A set of cells is stored as a bit mask: 8 bits to a row and 64 to a layer, whatever the pit's size.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from retroplay.games.threedris.rules.shapes import Cube, Cubes, bounds, cornered, shifted, turned

ROW_BITS = 8
LAYER_BITS = 64


def bit_of(x: int, y: int, z: int) -> int:
    return x + y * ROW_BITS + z * LAYER_BITS


def cube_of(bit: int) -> Cube:
    return bit % ROW_BITS, bit % LAYER_BITS // ROW_BITS, bit // LAYER_BITS


def mask_of(cubes: Cubes) -> int:
    return sum(1 << bit_of(*cube) for cube in cubes)


def bits_of(mask: int) -> Iterator[int]:
    """Yield the number of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Pose(NamedTuple):
    """A shape in one orientation. Its coordinates are relative to the pivot cube."""

    offsets: Cubes
    low: Cube
    high: Cube
    mask: int
    """The cells covered when the corner `low` is at the origin."""


@cache
def pose_of(offsets: Cubes) -> Pose:
    return Pose(offsets, *bounds(offsets), mask_of(cornered(offsets)))


@cache
def _turned_pose(offsets: Cubes, axis: str, sign: int) -> Pose:
    return pose_of(turned(offsets, axis, sign))


class Piece(NamedTuple):
    pose: Pose
    pivot: Cube

    @property
    def cubes(self) -> Cubes:
        """The cells that the piece occupies, in an order that moves and turns preserve."""
        return shifted(self.pose.offsets, self.pivot)

    @property
    def mask(self) -> int:
        """The piece's cells as a bit mask. Valid only while the piece is inside the pit."""
        return self.pose.mask << bit_of(*self.pivot) + bit_of(*self.pose.low)

    def moved(self, dx: int, dy: int, dz: int) -> "Piece":
        x, y, z = self.pivot
        return Piece(self.pose, (x + dx, y + dy, z + dz))

    def turned(self, axis: str, sign: int) -> "Piece":
        return Piece(_turned_pose(self.pose.offsets, axis, sign), self.pivot)
