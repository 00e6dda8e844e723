"""The pit and its settled cubes: where a piece enters, fits, is pushed and lands, and what goes."""

from itertools import product
from typing import NamedTuple

from retroplay.games.threedris.rules.piece import (
    LAYER_BITS,
    ROW_BITS,
    Piece,
    bit_of,
    bits_of,
    cube_of,
    pose_of,
)
from retroplay.games.threedris.rules.shapes import Cube, Cubes

LONGEST_PUSH = 2


def _push_order(push: Cube) -> tuple[int, int, int]:
    """Sort key for pushes (wall kicks): fewest steps, shortest distance, then least height lost."""
    return sum(map(abs, push)), sum(along * along for along in push), -push[2]


_SIDEWAYS = range(-LONGEST_PUSH, LONGEST_PUSH + 1)
_PUSHES = sorted(product(_SIDEWAYS, _SIDEWAYS, range(-LONGEST_PUSH, 1)), key=_push_order)


class Pit(NamedTuple):
    width: int
    depth: int
    height: int
    mask: int = 0
    """The settled cubes, laid out as `piece.bit_of` says."""

    @property
    def cubes(self) -> Cubes:
        """The settled cubes, from the floor up."""
        return tuple(map(cube_of, bits_of(self.mask)))

    @property
    def heights(self) -> dict[tuple[int, int], int]:
        """The height of each column that holds a cube, by x and y."""
        heights = {}
        topped = 0
        for z in reversed(range(self.height)):
            tops = self.mask >> z * LAYER_BITS & (1 << LAYER_BITS) - 1 & ~topped
            topped |= tops
            for bit in bits_of(tops):
                heights[bit % ROW_BITS, bit // ROW_BITS] = z + 1
        return heights

    @property
    def dotted_mask(self) -> int:
        """The settled cubes that have an empty cell anywhere lower in their column."""
        over_gap = 0
        for layers in range(1, self.height):
            over_gap |= ~self.mask << layers * LAYER_BITS
        return self.mask & over_gap

    @property
    def dotted(self) -> Cubes:
        return self._replace(mask=self.dotted_mask).cubes

    @property
    def plane(self) -> int:
        """The mask of a full bottom layer."""
        return sum((1 << self.width) - 1 << y * ROW_BITS for y in range(self.depth))

    def holds(self, cube: Cube) -> bool:
        """Whether a settled cube is in that cell. False for a cell outside the pit."""
        x, y, z = cube
        return (
            0 <= x < self.width
            and 0 <= y < self.depth
            and z >= 0
            and self.mask >> bit_of(*cube) & 1 == 1
        )

    def encloses(self, piece: Piece) -> bool:
        left, near, bottom = piece.pose.low
        right, far, top = piece.pose.high
        x, y, z = piece.pivot
        return (
            -left <= x < self.width - right
            and -near <= y < self.depth - far
            and (-bottom <= z < self.height - top)
        )

    def fits(self, piece: Piece) -> bool:
        return self.encloses(piece) and not self.mask & piece.mask

    def entry(self, shape: Cubes) -> Piece | None:
        """The shape centred with its highest cube in the top layer, or None if it has no room."""
        pose = pose_of(shape)
        (left, near, _) = pose.low
        (right, far, top) = pose.high
        pivot = (
            (self.width - 1 - left - right) // 2,
            (self.depth - 1 - near - far) // 2,
            self.height - 1 - top,
        )
        piece = Piece(pose, pivot)
        return piece if self.fits(piece) else None

    def turn(self, piece: Piece, axis: str, sign: int) -> Piece | None:
        """The piece after a quarter turn and the shortest push that makes it fit, if one does."""
        turned = piece.turned(axis, sign)
        for push in _PUSHES:
            pushed = turned.moved(*push)
            if self.fits(pushed) and self._can_push(turned, push):
                return pushed
        return None

    def _can_push(self, piece: Piece, push: Cube) -> bool:
        """Whether the piece can make this push one cell at a time without passing through cubes.

        It may back out of cubes that the turn swung it into. It may enter no others, and its pivot
        none.
        """
        if sum(map(abs, push)) <= 1:
            return True
        swung_into = self._struck_by(piece)
        dx, dy, dz = push
        one_step_less = {(_shorter(dx), dy, dz), (dx, _shorter(dy), dz), (dx, dy, _shorter(dz))}
        for earlier in one_step_less - {push}:
            midway = piece.moved(*earlier)
            clear = not self.holds(midway.pivot) and self._struck_by(midway) <= swung_into
            if clear and self._can_push(piece, earlier):
                return True
        return False

    def _struck_by(self, piece: Piece) -> set[Cube]:
        return {cube for cube in piece.cubes if self.holds(cube)}

    def landing(self, piece: Piece) -> Piece:
        """Where the piece would come to rest if dropped."""
        room = piece.pivot[2] + piece.pose.low[2]
        fall = 0
        below = piece.mask >> LAYER_BITS
        while fall < room and not self.mask & below:
            fall += 1
            below >>= LAYER_BITS
        return piece.moved(0, 0, -fall)

    def holding(self, piece: Piece) -> "Pit":
        return self._replace(mask=self.mask | piece.mask)

    def full_layers(self) -> tuple[int, ...]:
        plane = self.plane
        return tuple(
            [z for z in range(self.height) if self.mask >> z * LAYER_BITS & plane == plane]
        )

    def without(self, layers: tuple[int, ...]) -> "Pit":
        """The pit after these layers vanish and the higher ones move down whole."""
        mask = self.mask
        for z in sorted(layers, reverse=True):
            start = z * LAYER_BITS
            mask = mask >> start + LAYER_BITS << start | mask & (1 << start) - 1
        return self._replace(mask=mask)


def _shorter(along: int) -> int:
    """The distance one step nearer to zero."""
    return along - 1 if along > 0 else min(along + 1, 0)
