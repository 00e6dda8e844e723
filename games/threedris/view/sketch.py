"""Rasterises a piece at any angle, as a label for each pixel that says what part of it is there."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, floor, pi, sin
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.shapes import AXES, Cubes
from retroplay.games.threedris.view.layers import INKS
from retroplay.games.threedris.view.polygon import Pixel, parallelogram
from retroplay.platforms.drawing.canvas import Window
from retroplay.platforms.drawing.masks import Mask, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

# Each face has three labels, one for each layer's ink. On the screen, a top is largest and an end least.
TOP = 1
SIDE = 4
END = 7
TOP_EDGE = 10
SIDE_EDGE = 11
TAB = 12
KEYLINE = 13

Vector = tuple[float, float, float]
Labels = NDArray[np.uint8]


class Stance(NamedTuple):
    """A piece that may be between cells, and part of the way through turns."""

    offsets: Cubes
    pivot: Vector
    swings: tuple[tuple[str, float], ...] = ()
    """Each an axis and a number of quarter turns, made in this order."""


def at_rest(piece: Piece) -> Stance:
    return Stance(piece.pose.offsets, piece.pivot)


class Sketch(NamedTuple):
    labels: Labels
    box: Rect
    """Where the labels go, relative to the middle of the pivot cube."""


def whole(number: float) -> int:
    """Round to the nearest whole number. Halves go up, even when they are a rounding error short."""
    return floor(number + 0.500001)


def dot(one: Sequence[float], other: Sequence[float]) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def turned_axes(swings: tuple[tuple[str, float], ...]) -> list[list[float]]:
    """Where the piece's own three axes point, after turns by the right-hand rule."""
    axes = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]
    for about, quarters in swings:
        a, b = ((AXES.index(about) + step) % 3 for step in (1, 2))
        cosine = cos(quarters * pi / 2)
        sine = sin(quarters * pi / 2)
        for axis in axes:
            axis[a], axis[b] = axis[a] * cosine - axis[b] * sine, axis[a] * sine + axis[b] * cosine
    return axes


def on_screen(axes: list[list[float]], cube: Pixel, step: Pixel) -> tuple[Pixel, ...]:
    """How far one cube along each axis moves on the screen."""
    return tuple(
        (whole(x * cube[0] - z * step[0]), whole(-y * cube[1] - z * step[1])) for x, y, z in axes
    )


def hues_of(stance: Stance, axes: list[list[float]]) -> tuple[int, ...]:
    up = [axis[2] for axis in axes]
    return tuple(whole(stance.pivot[2] + dot(offset, up)) % len(INKS) for offset in stance.offsets)


class _Cube(NamedTuple):
    """One cube as it is seen, ready to be copied for each of a piece's cubes."""

    labels: Labels
    """By hue, row and column."""
    shape: Mask
    corner: Pixel
    """The top left of the labels, relative to the corner of the cube from which its axes run."""
    areas: tuple[int, ...]
    """The area of the faces across each axis, which is negative if the viewer is on its minus side."""
    up: int
    """The axis that the top faces along."""
    top: Window | None
    """Where the top is in the labels, if it is square to the screen."""


@lru_cache(maxsize=32)
def sketch(
    screen: Screen, cubes: Cubes, steps: tuple[Pixel, ...], hues: tuple[int, ...], open_: bool
) -> Sketch:
    """Label each pixel of a piece whose axes lie on the screen as `steps` say, furthest cube first."""
    one = _cube(screen, steps, open_)
    (across, down) = zip(*steps, strict=True)
    xs, ys = ([int(dot(cube, along)) for cube in cubes] for along in (across, down))
    (height, width) = one.shape.shape
    margin = 2 * screen.dot
    left = min(xs) - margin
    top = min(ys) - 1
    labels = np.zeros((max(ys) + height + 1 - top, max(xs) + width + margin - left), np.uint8)
    for _, cube, hue, x, y in sorted(
        zip([dot(c, one.areas) for c in cubes], cubes, hues, xs, ys, strict=True)
    ):
        place = labels[y - top : y - top + height, x - left : x - left + width]
        np.copyto(place, one.labels[hue], where=one.shape)
        if one.top and (hidden := _run_below(cube, one.up, one.areas[one.up], cubes)):
            _add_tabs(screen, place[one.top][1:-1, 1:-1], hidden, open_)
    if screen.thin:
        before = labels[:, :-1].copy()
        np.copyto(
            labels[:, 1:],
            before,
            where=(before == TOP_EDGE) | (before == SIDE_EDGE) & (labels[:, 1:] != TOP_EDGE),
        )
    if open_:
        _add_keylines(screen, labels)
    x = left + one.corner[0] - sum(across) // 2
    y = top + one.corner[1] - sum(down) // 2
    return Sketch(labels, Rect(x, y, *labels.shape[::-1]))


@lru_cache(maxsize=256)
def _cube(screen: Screen, steps: tuple[Pixel, ...], open_: bool) -> _Cube:
    across, down = zip(*steps, strict=True)
    areas = tuple(across[k - 1] * down[k - 2] - across[k - 2] * down[k - 1] for k in range(3))
    end, side, up = sorted(range(3), key=lambda axis: abs(areas[axis]))
    left, top = (sum(min(step, 0) for step in along) for along in (across, down))
    labels = np.zeros((sum(map(abs, down)) + 1, sum(map(abs, across)) + 1), np.uint8)
    for axis, kind, edge in (end, END, SIDE_EDGE), (side, SIDE, SIDE_EDGE), (up, TOP, TOP_EDGE):
        if areas[axis]:
            (ax, ay) = steps[axis - 2]
            (bx, by) = steps[axis - 1]
            x, y = (
                (steps[axis][0] - left, steps[axis][1] - top) if areas[axis] > 0 else (-left, -top)
            )
            box, inside, rim = parallelogram((ax, ay), (bx, by))
            window = np.s_[y + box.y : y + box.bottom, x + box.x : x + box.right]
            np.copyto(labels[window], np.where(rim, np.uint8(edge), np.uint8(kind)), where=inside)
    if open_ and (screen.shading == "flat" or screen.wide):
        # With no paler shade to hand, a chequer of the edges' colour tells the sides from the pile.
        for squares in labels[::2, ::2], labels[1::2, 1::2]:
            squares[(squares == SIDE) | (squares == END)] = SIDE_EDGE
    is_face = (labels > 0) & (labels < TOP_EDGE)
    square = (steps[up - 1] + steps[up - 2]).count(0) == 2
    hued = labels + np.arange(len(INKS), dtype=np.uint8)[:, None, None] * is_face
    return _Cube(hued, labels > 0, (left, top), areas, up, window if square else None)


def _next_to(cube: tuple[int, ...], axis: int, way: int) -> tuple[int, ...]:
    return (*cube[:axis], cube[axis] + (1 if way > 0 else -1), *cube[axis + 1 :])


def _run_below(cube: tuple[int, ...], axis: int, way: int, cubes: Cubes) -> int:
    """How many of the piece's cubes are stacked straight beneath one."""
    count = 0
    while (cube := _next_to(cube, axis, -way)) in cubes:
        count += 1
    return count


def _add_tabs(screen: Screen, face: Labels, count: int, open_: bool) -> None:
    """Mark a top once for each cube hidden beneath it: in the corners if open, or else in the middle."""
    height, width = face.shape
    down = max((height + 2) // (3 if count == 1 and not open_ else 4), 2)
    across = max(screen.across(down), 1 + open_)
    for number in range(count):
        if open_:
            face[:: (-1, 1)[number % 2], :: (-1, 1)[number // 2]][
                : down + 1, : across + screen.dot - 1
            ] = TAB
            continue
        left = (width - min(count, 2) * (across + 1) + 2) // 2 + number % 2 * (across + 1)
        top = (height - (count + 1) // 2 * (down + 1) + 2) // 2 + number // 2 * (down + 1)
        face[max(top, 0) : top + down, max(left, 0) : left + across] = TAB


def _add_keylines(screen: Screen, labels: Labels) -> None:
    """Thicken the edges of the tops, and part all the lines from the pile with black."""
    outside = labels == 0
    is_open = (labels < SIDE) ^ outside
    not_top = ~is_open & (labels != TOP_EDGE) & (labels != TAB)
    np.copyto(
        labels, TOP_EDGE, where=grown(not_top, 0 if screen.wide else 2 * screen.dot, 2) & is_open
    )
    if not screen.two_colour_cells:
        drawn = labels >= SIDE
        beside = (
            grown(drawn, 0, 1) | grown(drawn) & outside if screen.wide else grown(drawn, screen.dot)
        )
        np.copyto(labels, KEYLINE, where=beside ^ drawn)
