"""Fills convex polygons, in whole numbers so that every processor gives the same pixels."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.platforms.drawing.masks import Mask
from retroplay.platforms.drawing.rect import Rect

Pixel = tuple[int, int]


class Polygon(NamedTuple):
    box: Rect
    inside: Mask
    """The polygon's pixels within `box`, including its edges."""
    edges: Mask
    """One mask for each edge, which runs from the corner of that number to the next."""


def polygon(corners: Sequence[Pixel]) -> Polygon:
    """Rasterise a convex polygon. Its corners go round it either way, and no two are the same."""
    xs, ys = zip(*corners, strict=True)
    left = min(xs)
    top = min(ys)
    inside, edges = _masks(tuple((x - left, y - top) for x, y in corners))
    return Polygon(Rect(left, top, inside.shape[1], inside.shape[0]), inside, edges)


@lru_cache(maxsize=256)
def parallelogram(one: Pixel, other: Pixel) -> tuple[Rect, Mask, Mask]:
    """Rasterise the parallelogram with two given sides from (0, 0). Returns its box, pixels and rim."""
    (ax, ay) = one
    (bx, by) = other
    box = Rect(
        min(ax, 0) + min(bx, 0),
        min(ay, 0) + min(by, 0),
        abs(ax) + abs(bx) + 1,
        abs(ay) + abs(by) + 1,
    )
    rows = np.arange(box.y, box.bottom, dtype=np.int32)
    columns = np.arange(box.x, box.right, dtype=np.int32)
    area = ax * by - ay * bx
    inside = []
    core = []
    for dx, dy, middle in (ax, ay, area), (bx, by, -area):
        # This is twice each pixel's distance from the line half way between two sides, times `length`.
        distance = abs((2 * dx * rows - middle)[:, None] - 2 * dy * columns)
        length = max(abs(dx), abs(dy))
        inside.append(distance <= abs(area) + length)
        core.append(distance <= abs(area) - length)
    whole = inside[0] & inside[1]
    return box, whole, whole ^ (core[0] & core[1])


def line(start: Pixel, end: Pixel) -> tuple[list[int], list[int]]:
    """Return the rows and the columns of a line's pixels."""
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    rows, columns = (
        [
            start[axis] + (2 * step * (end[axis] - start[axis]) + steps) // (2 * steps)
            for step in range(steps + 1)
        ]
        for axis in (1, 0)
    )
    return rows, columns


@lru_cache(maxsize=256)
def _masks(corners: tuple[Pixel, ...]) -> tuple[Mask, Mask]:
    sides = [
        (x, y, a - x, b - y)
        for (x, y), (a, b) in zip(corners, (*corners[1:], corners[0]), strict=True)
    ]
    inward = 2 if sum(x * dy - y * dx for x, y, dx, dy in sides) > 0 else -2
    x, y, dx, dy = np.array(sides, np.int32).T[..., None, None]
    rows = np.arange(y.max() + 1, dtype=np.int32)[:, None]
    columns = np.arange(x.max() + 1, dtype=np.int32)
    # In units of `length`, this is twice each pixel's distance inside each edge, along the nearer axis.
    depth = inward * dx * (rows - y) - inward * dy * (columns - x)
    length = np.maximum(abs(dx), abs(dy))
    inside = (depth >= -length).all(axis=0)
    return inside, inside & (depth < length)
