"""Draws the settled cubes. Each face is prepared when it is first seen, and after that only copied."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.games.threedris.rules.piece import LAYER_BITS, ROW_BITS, bits_of, mask_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.layers import (
    INKS,
    colour_mark,
    dark_tone,
    figure,
    ink_of,
    pen_of,
    top_shade,
)
from retroplay.games.threedris.view.perspective import CELL, Perspective
from retroplay.games.threedris.view.polygon import polygon
from retroplay.platforms.drawing.canvas import Canvas, Mark, Window
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
_LAYER = (1 << LAYER_BITS) - 1
_LEAST_MARKED = 10
"""A top with fewer lines than this, in a small picture, has no room for marks."""

Places = NDArray[np.intp]
"""Positions in a screen's pixels, read as one long row."""
Around = tuple[int, int, int, int]
"""The heights of the columns to the left, to the right, above and below on the screen."""


class Aids(NamedTuple):
    """The optional marks on the pile."""

    patterns: bool = False
    """For colour-blind players, a pattern for each colour."""
    numbers: bool = False
    """The height of every column, in place of the notches."""


def draw_pile(canvas: Canvas, view: Perspective, pit: Pit, aids: Aids) -> None:
    """Draw the pile over the walls of a whole screen, from the floor up."""
    (facing, side, top) = _faces(view, aids)
    pixels = canvas.pixels
    flat = canvas.pixels.reshape(-1)
    cubes = pit.mask
    dotted = pit.dotted_mask
    heights = pit.heights
    height = heights.get
    for z in range(max(heights.values(), default=0)):
        layer = cubes >> z * LAYER_BITS & _LAYER
        above = cubes >> (z + 1) * LAYER_BITS & _LAYER
        for step, seen in facing:
            neighbours = layer >> step if step > 0 else layer << -step
            for bit in bits_of(layer & seen & ~neighbours):
                places, pens = side(bit, z, step)
                flat[places] = pens
        dots = dotted >> z * LAYER_BITS & _LAYER
        for bit in bits_of(layer & ~above):
            y, x = divmod(bit, ROW_BITS)
            around = (
                height((x - 1, y), 0),
                height((x + 1, y), 0),
                height((x, y + 1), 0),
                height((x, y - 1), 0),
            )
            window, pens = top(x, y, z, dots >> bit & 1, around)
            pixels[window] = pens


class _Faces(NamedTuple):
    """The faces of the cubes in one view."""

    facing: list[tuple[int, int]]
    """Each step to a neighbour's bit, with the cubes of a layer that show their side that way."""
    side: Callable[[int, int, int], tuple[Places, Pixels]]
    top: Callable[[int, int, int, int, Around], tuple[Window, Pixels]]


@lru_cache(maxsize=4)
def _faces(view: Perspective, aids: Aids) -> _Faces:
    width, depth, _ = view.size
    facing = []
    for dx, dy in _STEPS:
        columns = np.ndindex(width, depth)
        seen = [
            (x, y, 0)
            for x, y in columns
            if (2 * x + 1 + dx - width) * dx + (2 * y + 1 + dy - depth) * dy < 0
        ]
        facing.append((dx + dy * ROW_BITS, mask_of(tuple(seen))))
    return _Faces(
        facing, cache(partial(_side, view)), lru_cache(maxsize=512)(partial(_top, view, aids))
    )


def _top(
    view: Perspective, aids: Aids, x: int, y: int, z: int, dotted: int, around: Around
) -> tuple[Window, Pixels]:
    """A cube's top, with its marks and the shadows of taller neighbours. The light is at the top left."""
    screen = view.screen
    tile = view.tile(x, y, z + 1)
    lit, shaded = _plain_top(screen, tile.width, tile.height, z, aids.patterns)
    across, down = (
        min(rise + 1, 4) if rise > 0 else 0 for rise in (around[0] - z - 1, around[2] - z - 1)
    )
    if screen.shading == "flat":  # Its shadows are black, and would leave too little of the top.
        across = min(across, 2 + screen.wide)
        down = min(down, 2)
    pens = lit.copy()
    across = screen.across(across)
    pens[:, :across] = shaded[:, :across]
    pens[:down] = shaded[:down]
    if tile.height >= _LEAST_MARKED:
        room = _visible(view, x, y, z + 1, around).moved(-tile.x, -tile.y)
        black = pen_of(screen, "black")
        inset = 3 if aids.numbers else 4
        corner = (
            room.x + (inset - aids.numbers if screen.wide else inset * screen.dot),
            room.y + inset,
        )
        weight = Mark.TEXT if aids.numbers else Mark.POINTER
        _engrave(pens, _height_mark(screen, z + 1, aids.numbers), *corner, black | int(weight))
        if dotted:
            dot = _dot(screen, tile.height)
            _engrave(
                pens, dot, *_dot_place(screen, room, dot, aids.numbers), black | int(Mark.TEXT)
            )
    return np.s_[tile.y : tile.bottom, tile.x : tile.right], pens


def _visible(view: Perspective, x: int, y: int, z: int, around: Around) -> Rect:
    """What is left of a top beside the taller neighbours that lean over it from the middle of the pit."""
    tile = view.tile(x, y, z)
    (width, depth, _) = view.size
    left = tile.x
    top = tile.y
    right = tile.right
    bottom = tile.bottom
    if 2 * x < width and around[1] > z:
        right = view.tile(x + 1, y, around[1]).x
    elif 2 * x >= width and around[0] > z:
        left = view.tile(x - 1, y, around[0]).right
    if 2 * y < depth and around[2] > z:
        top = view.tile(x, y + 1, around[2]).bottom
    elif 2 * y >= depth and around[3] > z:
        bottom = view.tile(x, y - 1, around[3]).y
    room = Rect(left, top, right - left, bottom - top).within(tile)
    return room if room.width and room.height else tile


def _dot_place(screen: Screen, room: Rect, dot: Mask, beside_number: bool) -> tuple[int, int]:
    aside = 2 * (beside_number and not screen.two_colour_cells)
    x = room.x + (room.width - dot.shape[1] + aside) // 2
    y = room.y + (room.height - len(dot)) // 2 + aside
    if screen.two_colour_cells:  # In one cell, so that a line across the top leaves it one colour.
        return max(x, room.centre[0] // CELL * CELL), max(y, room.centre[1] // CELL * CELL)
    return x, y


def _engrave(pens: Pixels, mask: Mask, x: int, y: int, pen: int) -> None:
    """Draw a mask on a top, as near to (x, y) as it fits."""
    (height, width) = pens.shape
    (down, across) = mask.shape
    x = max(min(x, width - across - 1), 0)
    y = max(min(y, height - down - 1), 0)
    pens[y : y + down, x : x + across][mask[:height, :width]] = pen


@lru_cache(maxsize=64)
def _height_mark(screen: Screen, height: int, numbered: bool) -> Mask:
    """A column's height as a number, or else a notch for each time that the colours have come round."""
    if numbered:
        return figure(screen, height)
    return stretched(np.tile([[True, False]], (3, (height - 1) // len(INKS))), screen.dot)


@lru_cache(maxsize=64)
def _dot(screen: Screen, tile_height: int) -> Mask:
    height = 5 if screen.two_colour_cells else max(tile_height // 3, 6)
    width = max(screen.across(height), 3)
    down, right = (np.indices((height, width)) * 2 + 1) - np.reshape((height, width), (2, 1, 1))
    disc: Mask = (right * height) ** 2 + (down * width) ** 2 <= (width * height) ** 2
    return disc


def _side(view: Perspective, bit: int, z: int, step: int) -> tuple[Places, Pixels]:
    """The side of a cube that faces the neighbour `step` bits away."""
    screen = view.screen
    ink = ink_of(z)
    (y, x) = divmod(bit, ROW_BITS)
    ends = []
    for level in (z + 1, z):
        tile = view.tile(x, y, level)
        left = tile.x - screen.two_colour_cells
        top = tile.y - screen.two_colour_cells
        right = tile.right - 1
        bottom = tile.bottom - 1
        if abs(step) == 1:
            ends.append([(right if step > 0 else left, top), (right if step > 0 else left, bottom)])
        else:
            ends.append([(left, top if step > 0 else bottom), (right, top if step > 0 else bottom)])
    corners = [*ends[0], *ends[1][::-1]]
    if ends[0][0][abs(step) > 1] == ends[1][0][abs(step) > 1]:
        return np.zeros(0, np.intp), np.zeros(0, np.int32)
    box, inside, edges = polygon(corners)
    if screen.two_colour_cells:
        inside = np.ones_like(inside)
        inside[0] = inside[:, 0] = False
    rows, columns = np.nonzero(inside)
    seam = (edges[1] | edges[3])[inside]
    rows = rows + box.y
    columns = columns + box.x
    pen = pen_of(screen, *dark_tone(screen, ink))
    if screen.two_colour_cells:
        seam = (rows | columns) & 1 > 0
    elif screen.shading == "continuous":
        pen = pen_of(screen, ink, _light(z) - (0.8 if abs(step) > 1 else 1.1))
    elif pen == pen_of(screen, ink, top_shade(screen, ink)):
        seam |= (rows + columns) & 1 > 0
    return rows * screen.width + columns, np.where(seam, pen_of(screen, "black"), pen).astype(
        np.int32
    )


def _light(z: int) -> float:
    """Where shades are continuous, light falls off towards the floor."""
    return min(-0.4 + 0.12 * z, 0.3)


@lru_cache(maxsize=256)
def _plain_top(
    screen: Screen, width: int, height: int, z: int, patterned: bool
) -> tuple[Pixels, Pixels]:
    """A cube's top with its grid lines: in the light, and in the shadow of a taller neighbour."""
    ink = ink_of(z)
    tile = Canvas(screen, (width, height))
    face = Rect(0, 0, width - 1, height - 1) if screen.two_colour_cells else tile.rect.inset(1, 1)
    tile.fill(tile.rect, "black")
    draw_block(tile, face, ink, _light(z))
    if patterned:
        tile.paint(colour_mark(ink, face.width, face.height), face.x, face.y, "black")
    lit = tile.pixels.copy()
    if screen.shading == "continuous":
        tile.fill(face, ink, _light(z) - 0.8)
    elif screen.shading == "ramp":
        tile.fill(face, ink, -1)
    else:
        tile.fill(tile.rect, "black")
    return lit, tile.pixels


def draw_block(canvas: Canvas, rect: Rect, ink: Ink, light: float = 0) -> None:
    """Draw a cube's face, with as much of a bevel as the screen has shades for."""
    screen = canvas.screen
    if screen.shading == "continuous":
        canvas.fill(rect, ink, light + 0.2 - 0.4 / rect.height * np.arange(rect.height)[:, None])
        canvas.bevel(rect, ink, light + 1, light - 0.9)
        return
    canvas.fill(rect, ink, top_shade(screen, ink), Mark.DETAIL)
    if screen.shading == "ramp" and screen.wide:
        canvas.fill(rect._replace(height=1), ink, 1)
    elif screen.shading == "ramp":
        canvas.bevel(rect, ink)
