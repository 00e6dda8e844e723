"""The plan of a board in pixels: where each of its 32 squares lies, whatever their shape."""

from typing import NamedTuple

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.platforms.drawing.masks import Field, Mask, angles, grown
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import Numbers

MARGIN = 4
"""The room that a patch has round its square, for the cursor."""

_TIE = 1e-3
"""Added before rounding: a symmetrical square's middle is half a pixel, give or take the CPU."""


class Patch(NamedTuple):
    """One square, in a box with a margin round it."""

    x: int
    y: int
    mask: Mask
    depth: Field
    """How far inside the square each pixel lies; negative outside it."""
    centre: tuple[int, int]
    """The pixel where a counter's middle goes, on the whole board."""


def shrunk(mask: Mask, dot: int, steps: int = 1) -> Mask:
    """Return a shape without its outline, which is `steps` lines thick."""
    outside = ~mask
    for step in range(steps):
        by_sides = grown(outside, dot, 0) | grown(outside, 0, 1)
        outside = grown(outside, dot, 1) if step == 1 else by_sides
    return ~outside


class Plan:
    """A round board. A subclass gives its squares their shapes, and then calls `_cut`."""

    def __init__(self, screen: Screen, width: int, height: int) -> None:
        self.screen = screen
        self.width = width
        self.height = height
        rim = 0 if screen.two_colour_cells else 3
        self.radius = min(width * screen.aspect, height) / 2 - rim
        self.right, self.down = screen.offsets(width, height, width / 2, height / 2)
        if screen.two_colour_cells:  # the squares must fit the cells, so the pixels count as square
            self.right = np.round(self.right / screen.aspect * 2) / 2
            self.radius = min(width, height) / 2
        self.distance = np.hypot(self.right, self.down) + np.float32(1e-6)
        self.bearing = angles(self.right, -self.down)
        """Clockwise from the top, in radians."""

    @property
    def counter_radius(self) -> float:
        return max(self.radius * 0.06, 3.4)

    def square_at(self, x: int, y: int) -> int | None:
        if not (0 <= x < self.width and 0 <= y < self.height) or self._nearest[y, x] < 0:
            return None
        return int(self._nearest[y, x])

    def _cut(self, shown: Numbers, nearest: Numbers, depth: Field) -> None:
        """Each pixel shows a square, and a click on it means one. -1 is none."""
        self.squares = shown
        self._nearest = nearest
        across = MARGIN * self.screen.dot
        margins = (MARGIN, MARGIN), (across, across)
        shown = np.pad(shown, margins, constant_values=-1)
        nearest = np.pad(nearest, margins, constant_values=-1)
        depth = np.pad(depth, margins)
        self.patches = [self._patch(square, shown, nearest, depth) for square in board.SQUARES]

    def _patch(self, square: int, shown: Numbers, nearest: Numbers, depth: Field) -> Patch:
        """Cut out one square. The arrays have a margin round the board."""
        mask = shown == square
        rows = np.flatnonzero(mask.any(axis=1))
        columns = np.flatnonzero(mask.any(axis=0))
        across = MARGIN * self.screen.dot
        box = np.s_[
            rows[0] - MARGIN : rows[-1] + 1 + MARGIN, columns[0] - across : columns[-1] + 1 + across
        ]
        x = int(columns[0]) - 2 * across
        y = int(rows[0]) - 2 * MARGIN
        mask = mask[box].copy()
        depth = np.where(nearest[box] == square, depth[box], -MARGIN)
        weights = np.where(mask, depth, 0) ** 4
        down, right = (float(np.average(each, weights=weights)) for each in np.indices(mask.shape))
        centre = x + round(right + _TIE), y + round(down + _TIE)
        patch = Patch(x, y, mask, depth, centre)
        if self.screen.two_colour_cells:
            return patch._replace(centre=_roomiest_cell(patch, x + right + 0.5, y + down + 0.5))
        return patch


def _roomiest_cell(patch: Patch, x: float, y: float) -> tuple[int, int]:
    """Return the middle of the cell that holds least of the outline, and is nearest to (x, y)."""
    inside = shrunk(patch.mask, 1)

    def crowding(middle: tuple[int, int]) -> tuple[int, float]:
        left = max(middle[0] - 4 - patch.x, 0)
        top = max(middle[1] - 4 - patch.y, 0)
        room = np.count_nonzero(inside[top : top + 8, left : left + 8])
        return -int(room), round(float(np.hypot(middle[0] - x, middle[1] - y)), 2)

    steps = (-4, 4, 12)
    middles = [(int(x // 8) * 8 + a, int(y // 8) * 8 + b) for a in steps for b in steps]
    return min(middles, key=crowding)


def cell_owners(squares: Numbers) -> Numbers:
    """Give each 8x8 cell to the square that has most of it, or to none. Return each pixel's."""
    height, width = squares.shape
    cells = squares.reshape(height // 8, 8, width // 8, 8)
    counts = np.stack([np.count_nonzero(cells == each, axis=(1, 3)) for each in board.SQUARES])
    owners: Numbers = np.where(counts.max(axis=0) > 1, counts.argmax(axis=0), -1)
    return owners.repeat(8, axis=0).repeat(8, axis=1)
