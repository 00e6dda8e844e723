"""The usual board: two families of eight spirals, and the 32 squares between them."""

from functools import lru_cache
from math import tau

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.plan import Plan, cell_owners
from retroplay.platforms.drawing.masks import Field, shifted
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import Numbers

HUB = 0.218
"""The hub's share of the radius."""

_RADII = (0.16, 0.372, 0.57, 0.754, 0.925)
"""The shares of the radius at which the spirals cross, from the hub outwards."""
_CELL_RADII = (0.091, 0.332, 0.629, 0.749, 0.963)
"""`_RADII` adjusted so that, at a radius of 92, every square has a whole cell for its counter."""


class Rosette(Plan):
    def __init__(self, screen: Screen, width: int, height: int, own_cells: bool) -> None:
        """Find each square's pixels. With `own_cells`, a colour cell goes to its largest square."""
        super().__init__(screen, width, height)
        thinnest = 2.2 if screen.wide else 1.6
        self.gap = 4.2 if own_cells else max(self.radius * 0.042, thinnest)

        crossings = np.linspace(-2, 5, 400)
        curve = np.polyfit(range(-1, 4), _CELL_RADII if own_cells else _RADII, 3)
        radii = np.maximum.accumulate(np.polyval(curve, crossings)) * self.radius
        radii += crossings * 1e-3  # so that it rises strictly, and can be inverted
        out = np.interp(self.distance, radii, crossings).astype(np.float32)
        slopes = np.gradient(crossings, radii)
        steepness = np.interp(self.distance, radii, slopes).astype(np.float32)
        around = self.bearing * np.float32(16 / tau)
        self._lanes = {"a": (around + out + 1) / 2, "b": (around - out + 1) / 2}
        self._lanes_a_line = np.hypot(steepness, 16 / tau / self.distance) / 2

        lane_a, lane_b = (np.floor(lanes).astype(np.int8) for lanes in self._lanes.values())
        ring = lane_a - lane_b
        rims = np.minimum(self.radius - self.distance, self.distance - HUB * self.radius)
        on_board = (ring >= 0) & (ring < board.RINGS) & (rims > -self.gap)
        nearest = np.where(on_board, ring * board.PLACES + lane_b % board.PLACES, -1)
        arms = np.minimum(self.from_arms("a"), self.from_arms("b"))
        depth = np.minimum(arms - self.gap / 2, rims)
        squares = np.where(depth > 0, nearest, -1)
        self._cut(_whole_cells(squares) if own_cells else squares, nearest, depth)

    def from_arms(self, wheel: str, turned: float = 0) -> Field:
        """The distance to the nearest arm of a wheel that is this part of the way to its next."""
        lanes = self._lanes[wheel] - np.float32(turned)
        distance: Field = np.abs(lanes - np.rint(lanes)) / self._lanes_a_line
        return distance


def _whole_cells(squares: Numbers) -> Numbers:
    kept = (squares == cell_owners(squares)) & (squares >= 0)
    for _ in range(2):  # round off the corners that the cells have cut
        near = [shifted(kept, right, down) for right in (-1, 0, 1) for down in (-1, 0, 1)]
        kept &= np.count_nonzero(near, axis=0) >= 5
    return np.where(kept, squares, -1)


@lru_cache(maxsize=6)
def rosette(screen: Screen, width: int, height: int, own_cells: bool) -> Rosette:
    return Rosette(screen, width, height, own_cells)
