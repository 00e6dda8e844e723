"""Draws a few cubes as one solid, at any place and turned by any angle."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.shapes import AXES, NEIGHBOURS, Cubes
from retroplay.games.threedris.view.cameras import Camera, Parallel
from retroplay.games.threedris.view.raster import Numbers, borders, traced
from retroplay.games.threedris.view.skin import PARTS, Labels, Part, Skin
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.masks import Field, Mask

Swings = tuple[tuple[str, float], ...]
"""Turns about the pivot, in order: an axis, and a number of quarter turns."""

_SQUARES = np.array(
    [
        [(1, -1, -1), (1, 1, -1), (1, 1, 1), (1, -1, 1)],
        [(-1, -1, -1), (-1, -1, 1), (-1, 1, 1), (-1, 1, -1)],
        [(-1, 1, -1), (-1, 1, 1), (1, 1, 1), (1, 1, -1)],
        [(-1, -1, -1), (1, -1, -1), (1, -1, 1), (-1, -1, 1)],
        [(-1, -1, 1), (1, -1, 1), (1, 1, 1), (-1, 1, 1)],
        [(-1, -1, -1), (-1, 1, -1), (1, 1, -1), (1, -1, -1)],
    ]
)
"""A cube's faces, in the order of `NEIGHBOURS`. Each goes anticlockwise, seen from outside."""
_PART_FACING = np.array([Part.SIDE, Part.FRONT, Part.TOP], np.int16)
_EXACT = 1024
"""Sines are rounded to this fraction, so that sums of them are alike on every processor."""


class Stance(NamedTuple):
    """A piece as it is drawn, which may be between two cells and part of the way round a turn."""

    offsets: Cubes
    pivot: tuple[float, float, float] = (0, 0, 0)
    swings: Swings = ()


def at_rest(piece: Piece) -> Stance:
    return Stance(piece.pose.offsets, piece.pivot)


class Figure(NamedTuple):
    """A solid before it is coloured, with `fine` samples to a pixel each way."""

    x: int
    y: int
    fine: int
    faces: Numbers
    """The face that each sample shows. It indexes the three tables below, where 0 is no face."""
    parts: Labels
    layers: Numbers
    nearness: Field
    edges: Mask

    def labels(self, hues: Labels | int) -> Labels:
        """The label of each sample, given one hue or the hue of each face."""
        labels: Labels = (self.parts + hues).astype(np.int16)
        edge = labels[1] // PARTS * PARTS + Part.EDGE
        labels[0] = 0
        labels = labels.take(self.faces)
        labels[self.edges] = edge
        return labels

    def sprite(self, skin: Skin, labels: Labels, light: Field | float | None = None) -> Sprite:
        if light is None:
            pens = skin.pens(labels)
            body = labels > 0
        else:
            pens, body = skin.smoothed(labels, self.fine, light)
        middles = np.s_[self.fine // 2 :: self.fine, self.fine // 2 :: self.fine]
        faces = self.faces[middles].copy()
        # An edge to the right of the solid or beneath it is as near as the face that it bounds.
        dot = skin.screen.dot
        np.copyto(faces[:, dot:], faces[:, :-dot], where=faces[:, dot:] == 0)
        np.copyto(faces[1:], faces[:-1], where=faces[1:] == 0)
        return Sprite(self.x, self.y, pens, body, self.edges[middles], self.nearness.take(faces))


def figure_of(camera: Camera, stance: Stance, dot: int, fine: int = 1) -> Figure:
    """Trace the faces that the camera sees. `dot` is the width of an upright line."""
    corners, normals, owners = _faces(stance.offsets)
    turn = _turn(stance.swings)
    places = np.array(stance.offsets) @ turn + stance.pivot
    nearness = np.array([camera.nearness(*place) for place in places.tolist()], np.float32)
    polygons = camera.at(corners @ turn + np.add(stance.pivot, 0.5))
    one = polygons[:, 2] - polygons[:, 0]
    other = polygons[:, 3] - polygons[:, 1]
    facing = np.flatnonzero(one[:, 1] * other[:, 0] - one[:, 0] * other[:, 1] > 0.01)
    facing = facing[nearness[owners[facing]].argsort(kind="stable")]
    x, y, faces = traced(polygons[facing], fine)
    # Face 0, which is no face, takes the values of the nearest.
    listed = np.concatenate([facing[-1:], facing])
    parts = _PART_FACING[abs(normals[listed] @ turn).argmax(axis=1)]
    layers = np.floor(places[owners[listed], 2] + 0.5).astype(np.int16)
    edges = borders(faces, dot * fine, fine)
    return Figure(x, y, fine, faces, parts, layers, nearness[owners[listed]], edges)


def extent(camera: Camera, stance: Stance) -> tuple[float, float]:
    """The width and height of a solid, in pixels."""
    corners, _, _ = _faces(stance.offsets)
    width, height = np.ptp(camera.at(corners @ _turn(stance.swings)), axis=(0, 1))
    return width, height


def lit_labels(figure: Figure, hue: int, dot: int) -> Labels:
    """A figure in one hue, with a glint along the near edges of its tops."""
    labels = figure.labels(hue)
    across = dot * figure.fine
    down = figure.fine
    beside_side = labels[:, :-across] == hue + Part.SIDE
    labels[:, across:][beside_side & (figure.faces[:, across:] == 0)] = hue + Part.HEM
    before_edge = np.zeros(labels.shape, bool)
    before_edge[:-down] = figure.edges[down:]
    before_edge[:, :-across] |= figure.edges[:, across:]
    labels[before_edge & (labels == hue + Part.TOP)] = hue + Part.GLINT
    return labels


def sheen(figure: Figure) -> Field:
    """A light that falls across a figure from its top left."""
    height, width = figure.faces.shape
    down = np.linspace(1.08, 0.94, height // figure.fine)
    light: Field = down[:, None] - np.linspace(0, 0.1, width // figure.fine)
    return light


@lru_cache(maxsize=128)
def solid(skin: Skin, camera: Parallel, offsets: Cubes, swings: Swings, hue: int) -> Sprite:
    """A piece with its pivot in the cell at the origin. It can be moved to any other."""
    dot = skin.screen.dot
    figure = figure_of(camera, Stance(offsets, swings=swings), dot, skin.fine)
    return figure.sprite(skin, lit_labels(figure, hue, dot), sheen(figure))


@lru_cache(maxsize=256)
def _faces(offsets: Cubes) -> tuple[Field, Field, Numbers]:
    """The corners of each outer face about the pivot's middle, its normal and its cube."""
    outer = [
        (owner, way)
        for owner, (x, y, z) in enumerate(offsets)
        for way, (dx, dy, dz) in enumerate(NEIGHBOURS)
        if (x + dx, y + dy, z + dz) not in offsets
    ]
    owners, ways = np.array(outer).T
    corners = _SQUARES[ways] / 2 + np.array(offsets)[owners, None]
    return corners, np.array(NEIGHBOURS, float)[ways], owners


def _turn(swings: Sequence[tuple[str, float]]) -> Field:
    """The matrix that turns a row of x, y and z."""
    whole = np.eye(3)
    for axis, quarters in swings:
        first = (AXES.index(axis) + 1) % 3
        second = (first + 1) % 3
        cosine = round(cos(quarters * pi / 2) * _EXACT) / _EXACT
        sine = round(sin(quarters * pi / 2) * _EXACT) / _EXACT
        turn = np.eye(3)
        turn[first, [first, second]] = cosine, sine
        turn[second, [first, second]] = -sine, cosine
        whole = np.round(whole @ turn * _EXACT) / _EXACT
    return whole
