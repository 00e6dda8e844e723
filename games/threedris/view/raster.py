"""Fills convex polygons and finds the lines between them, alike on every processor."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.rect import Rect, rounded_down

Numbers = NDArray[np.int16]

_MARGIN = 3
"""Pixels left clear round a tracing, for its outline."""
_PATTERN = 4
"""The pixels after which every dither repeats."""


class Tracing(NamedTuple):
    """Which polygon each sample shows, counting from 1. It is 0 where there is none."""

    x: int
    y: int
    numbers: Numbers

    def around(self, part: Rect, fine: int) -> "Tracing":
        """Cut away what lies well outside `part`. A dither's pattern stays where it was."""
        left, top, width, height = part.moved(-self.x, -self.y).inset(-_MARGIN, -_MARGIN)
        columns = slice(rounded_down(max(left, 0), _PATTERN) * fine, (left + width) * fine)
        rows = slice(rounded_down(max(top, 0), _PATTERN) * fine, (top + height) * fine)
        x = self.x + columns.start // fine
        y = self.y + rows.start // fine
        return Tracing(x, y, self.numbers[rows, columns].copy())


def traced(polygons: Field, fine: int = 1) -> Tracing:
    """Fill polygons, each over those before it, with `fine` samples to a pixel each way.

    They are indexed by polygon, corner and axis. Corners move to the nearest whole pixel, and
    polygons that share a side neither overlap nor leave a gap.
    """
    corners = np.floor(polygons + 0.5)
    origin = corners.min(axis=(0, 1)) - _MARGIN
    corners = (corners - origin) * fine
    lows = corners.min(axis=1).astype(int)
    highs = corners.max(axis=1).astype(int)
    width, height = highs.max(axis=0) + _MARGIN * fine
    heights = highs[:, 1] - lows[:, 1]
    firsts = heights.cumsum() - heights
    rows = np.arange(heights.sum()) + (lows[:, 1] - firsts).repeat(heights) + 0.5
    starts, ends = _spans(corners, heights, rows)
    columns = np.arange(width, dtype=np.float32) + 0.5
    numbers = np.zeros((height, width), np.int16)
    boxes = np.hstack([lows, highs, firsts[:, None]]).tolist()
    for number, (left, top, right, bottom, first) in enumerate(boxes, 1):
        across = columns[left:right]
        own = slice(first, first + bottom - top)
        numbers[top:bottom, left:right][(across >= starts[own]) & (across < ends[own])] = number
    return Tracing(int(origin[0]), int(origin[1]), numbers)


def _spans(corners: Field, heights: NDArray[np.int_], rows: Field) -> tuple[Field, Field]:
    """Where a polygon starts and ends on each of `rows`, of which each has `heights` in turn."""
    following = np.concatenate([corners[:, 1:], corners[:, :1]], axis=1)
    xs, ys = corners.T.repeat(heights, axis=-1)
    run, fall = (following - corners).T.repeat(heights, axis=-1)
    below = rows - ys
    crossed = (below > 0) != (below > fall)
    crossings = (xs + below * run / np.where(fall, fall, 1)).astype(np.float32)
    starts = np.where(crossed, crossings, np.inf).min(axis=0)
    ends = np.where(crossed, crossings, -np.inf).max(axis=0)
    return starts[:, None], ends[:, None]


def borders(numbers: Numbers, across: int, down: int) -> Mask:
    """Lines of this thickness, just right of and below each change of number."""
    lines = np.zeros(numbers.shape, bool)
    lines[:, across:] = numbers[:, across:] != numbers[:, :-across]
    lines[down:] |= numbers[down:] != numbers[:-down]
    return lines
