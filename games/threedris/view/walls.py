"""Draws the empty pit, from a list of its slabs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from retroplay.games.threedris.view.cameras import Camera
from retroplay.games.threedris.view.raster import borders, traced
from retroplay.games.threedris.view.skin import STONE, Part, Skin
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.rect import Rect

Point = tuple[float, float, float]

_LINES = {
    Part.BACK: (Part.RING, Part.SEAM),
    Part.LEFT: (Part.SLOPE, Part.SEAM),
    Part.FLOOR: (Part.GRID, Part.GRID),
    Part.WALL: (Part.EDGE, Part.EDGE),
    Part.DIM: (Part.EDGE, Part.EDGE),
}
"""The lines on each kind of slab: where the hue changes, and where it does not."""


class Slab(NamedTuple):
    """A parallelogram with one corner and two sides."""

    corner: Point
    one: Point
    other: Point
    part: Part
    hue: int = STONE
    light: float = 1


def floor_of(width: int, depth: int, light: float = 1) -> list[Slab]:
    squares = ((x, y, 0) for x in range(width) for y in range(depth))
    return [Slab(square, (1, 0, 0), (0, 1, 0), Part.FLOOR, light=light) for square in squares]


def built(skin: Skin, camera: Camera, slabs: Sequence[Slab], shown: Rect | None = None) -> Sprite:
    """Draw slabs, each over those before it. `shown` is the only part that is wanted."""
    corner, one, other = np.array([slab[:3] for slab in slabs], float).swapaxes(0, 1)
    corners = np.stack([corner, corner + one, corner + one + other, corner + other], axis=1)
    fine = skin.fine
    across = skin.screen.dot * fine
    tracing = traced(camera.at(corners), fine)
    x, y, numbers = tracing.around(shown, fine) if shown else tracing
    lines = borders(numbers, across, fine)
    hues = np.array([-1, *(slab.hue for slab in slabs)], np.int16)
    rings = borders(hues.take(numbers), across, fine)
    # A line to the right of the pit or beneath it belongs to the slab that it bounds.
    np.copyto(numbers[:, across:], numbers[:, :-across], where=numbers[:, across:] == 0)
    np.copyto(numbers[fine:], numbers[:-fine], where=numbers[fine:] == 0)

    table = np.zeros((len(slabs) + 1, 3), np.int16)
    for row, slab in zip(table[1:], slabs, strict=True):
        row[:] = slab.part, *_LINES.get(slab.part, (slab.part, slab.part))
        row += slab.hue
    labels = table[:, 0].take(numbers)
    labels[lines] = table[:, 2].take(numbers[lines])
    labels[rings] = table[:, 1].take(numbers[rings])
    light = np.array([1, *(slab.light for slab in slabs)]).take(numbers[::fine, ::fine])
    pens, body = skin.smoothed(labels, fine, light)
    return Sprite(x, y, pens, body, lines[::fine, ::fine])
