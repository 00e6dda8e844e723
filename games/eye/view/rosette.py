"""The board's geometry in pixels: two families of eight spirals, and 32 squares between them."""

from functools import lru_cache
from math import tau
from typing import NamedTuple

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.platforms.drawing.masks import Field, Mask, angles, shifted
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import Numbers

HUB = 0.218
"""The hub's share of the radius."""

_KNOTS = (0.16, 0.585, 0.95)
"""The shares of the radius at which the spirals have made 0, 2 and 4 crossings."""
_CELL_KNOTS = (0.18, 0.62, 0.955)
"""`_KNOTS` adjusted to fit 8x8 cells at a radius of 88."""
_TIE = 1e-3
"""Added before rounding: a symmetrical square's middle is half a pixel, give or take the CPU."""


class Patch(NamedTuple):
    """One square, within the smallest box that holds it and its outline."""

    x: int
    y: int
    mask: Mask
    depth: Field
    """How far inside the square each pixel lies; negative outside it."""
    centre: tuple[int, int]
    """The pixel where a counter's middle goes, on the whole board."""


class Rosette:
    def __init__(self, screen: Screen, width: int, height: int, own_cells: bool) -> None:
        """Find each square's pixels. With `own_cells`, a colour cell goes to its largest square."""
        self.screen = screen
        self.width = width
        self.height = height
        self.radius = min(width * screen.aspect, height) / 2 - (0 if screen.two_colour_cells else 3)
        self.right, self.down = screen.offsets(width, height, width / 2, height / 2)
        self.distance = np.hypot(self.right, self.down) + np.float32(1e-6)
        self.gap = 4.2 if own_cells else max(self.radius * 0.042, 2.2 if screen.wide else 1.6)

        knots = _CELL_KNOTS if own_cells else _KNOTS
        crossings = np.linspace(-2, 5, 400)
        radii = (
            np.maximum.accumulate(np.polyval(np.polyfit([-1, 1, 3], knots, 2), crossings))
            * self.radius
        )
        radii += crossings * 1e-3  # so that it rises strictly, and can be inverted
        out = np.interp(self.distance, radii, crossings).astype(np.float32)
        steepness = np.interp(self.distance, radii, np.gradient(crossings, radii)).astype(
            np.float32
        )
        around = angles(self.right, -self.down) * np.float32(16 / tau)
        self._lanes = {"a": (around + out + 1) / 2, "b": (around - out + 1) / 2}
        self._lanes_a_line = np.hypot(steepness, 16 / tau / self.distance) / 2

        lane_a, lane_b = (np.floor(lanes).astype(np.int8) for lanes in self._lanes.values())
        ring = lane_a - lane_b
        self._owners = np.where(
            (ring >= 0) & (ring < board.RINGS), ring * board.PLACES + lane_b % board.PLACES, -1
        )
        rims = np.minimum(self.radius - self.distance, self.distance - HUB * self.radius)
        self._depth = np.minimum(
            np.minimum(self.from_arms("a"), self.from_arms("b")) - self.gap / 2, rims
        )
        squares = np.where(self._depth > 0, self._owners, -1)
        shown = _whole_cells(squares) if own_cells else squares
        self.patches = [self._patch(square, shown == square) for square in board.SQUARES]

    def from_arms(self, wheel: str, turned: float = 0) -> Field:
        """The distance to the nearest arm of a wheel that is this part of the way to its next."""
        lanes = self._lanes[wheel] - np.float32(turned)
        distance: Field = np.abs(lanes - np.rint(lanes)) / self._lanes_a_line
        return distance

    def square_at(self, x: int, y: int) -> int | None:
        if not (0 <= x < self.width and 0 <= y < self.height) or self._depth[y, x] < -self.gap:
            return None
        return int(self._owners[y, x]) if self._owners[y, x] >= 0 else None

    def _patch(self, square: int, mask: Mask) -> Patch:
        rows = np.flatnonzero(mask.any(axis=1))
        columns = np.flatnonzero(mask.any(axis=0))
        y = max(int(rows[0]) - 2, 0)
        x = max(int(columns[0]) - 2 * self.screen.dot, 0)
        box = np.s_[y : rows[-1] + 3, x : columns[-1] + 1 + 2 * self.screen.dot]
        depth = np.where(self._owners[box] == square, self._depth[box], -self.gap)
        weights = np.where(mask[box], depth, 0) ** 2
        down, across = (
            float((places * weights).sum() / weights.sum()) for places in np.indices(weights.shape)
        )
        centre = x + round(across + _TIE), y + round(down + _TIE)
        if self.screen.two_colour_cells:
            centre = self._roomiest_cell(mask, *centre)
        return Patch(x, y, mask[box], depth, centre)

    def _roomiest_cell(self, mask: Mask, x: int, y: int) -> tuple[int, int]:
        def crowding(cell: tuple[int, int]) -> float:
            left = max(cell[0] - 8, 0)
            top = max(cell[1] - 8, 0)
            room = int(mask[top : cell[1] + 8, left : cell[0] + 8].sum())
            return 5 * float(np.hypot(cell[0] - x, cell[1] - y)) - room

        middles = [
            (x // 8 * 8 + right, y // 8 * 8 + down) for right in (-4, 4, 12) for down in (-4, 4, 12)
        ]
        return min(middles, key=crowding)


def _whole_cells(squares: Numbers) -> Numbers:
    height, width = squares.shape
    cells = squares.reshape(height // 8, 8, width // 8, 8)
    counts = np.stack([(cells == square).sum(axis=(1, 3)) for square in board.SQUARES])
    kept = squares == counts.argmax(axis=0).repeat(8, axis=0).repeat(8, axis=1)
    for _ in range(2):  # round off the corners that the cells have cut
        kept &= (
            sum(
                shifted(kept, right, down).astype(np.int8)
                for right in (-1, 0, 1)
                for down in (-1, 0, 1)
            )
            >= 5
        )
    return np.where(kept, squares, -1)


@lru_cache(maxsize=6)
def rosette(screen: Screen, width: int, height: int, own_cells: bool) -> Rosette:
    return Rosette(screen, width, height, own_cells)
