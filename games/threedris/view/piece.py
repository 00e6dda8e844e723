"""Draws the falling piece, with open tops and pale sides.

True perspective would show a piece in the middle of the pit as flat squares. So only its highest tops are in
their true place, and each layer below steps sideways to show its sides.
"""

from functools import lru_cache
from math import floor

import numpy as np

from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.shapes import bounds
from retroplay.games.threedris.view.clash import overlay, view_of
from retroplay.games.threedris.view.layers import INKS, pen_of, top_shade
from retroplay.games.threedris.view.perspective import Perspective
from retroplay.games.threedris.view.sketch import (
    END,
    KEYLINE,
    SIDE,
    SIDE_EDGE,
    TAB,
    TOP_EDGE,
    Sketch,
    Stance,
    at_rest,
    dot,
    hues_of,
    on_screen,
    sketch,
    turned_axes,
    whole,
)
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_LEAN = 0.22
_MOST_LEAN = 0.66
"""In cubes, how far each layer steps down the screen, and how far all of them may."""
_SIDEWAYS = 0.7
"""The step across, as a share of the step down."""


def draw_falling(
    canvas: Canvas, pile: Canvas, view: Perspective, stance: Stance, edge: Ink = "white"
) -> Rect:
    """Draw a piece in the pit, over a copy of `pile`, which shows through its tops. Returns where it went."""
    labels, box = _in_pit(view, stance)
    if labels.size and view.screen.two_colour_cells:
        overlay(canvas, pile, labels >= TOP_EDGE, box, pen_of(view.screen, edge))
    elif labels.size:
        np.copyto(
            view_of(canvas, box),
            _pens(view.screen, edge).take(labels, mode="clip"),
            where=labels >= SIDE,
        )
    return box


class Silhouette:
    """The pixels that a piece covers in the pit, including its open tops."""

    def __init__(self, view: Perspective, piece: Piece) -> None:
        self._labels, self._box = _in_pit(view, at_rest(piece))
        self.centre = self._box.centre

    def contains(self, x: int, y: int) -> bool:
        return self._box.contains(x, y) and bool(self._labels[y - self._box.y, x - self._box.x])


@lru_cache(maxsize=4)
def _in_pit(view: Perspective, stance: Stance) -> Sketch:
    """The piece's labels and their place on the screen, clipped to the mouth of the pit."""
    (x, y, z) = stance.pivot
    (width, depth, _) = view.size
    axes = turned_axes(stance.swings)
    rises = [dot(offset, [axis[2] for axis in axes]) for offset in stance.offsets]
    top = z + max(rises) + 1
    left, right, bottom, upper = view.walls_at(top)
    cube = floor((right - left) / width + 1e-6), floor((bottom - upper) / depth + 1e-6)
    lines = cube[1] * min(_LEAN, _MOST_LEAN / (max(rises) - min(rises) + 1))
    # It leans down and to the right, unless that would take it into a wall.
    low, high = bounds(stance.offsets)
    leftwards = x + high[0] > width - 1.5 and x + low[0] > 0.5
    upwards = y + low[1] < 0.5 and y + high[1] < depth - 1.5
    step_x = max(whole(lines * _SIDEWAYS / view.screen.aspect), 2) * (-1 if leftwards else 1)
    step_y = whole(lines) * (-1 if upwards else 1)
    steps = on_screen(axes, cube, (step_x, step_y))
    labels, box = sketch(view.screen, stance.offsets, steps, hues_of(stance, axes), True)

    middle_x = left + (right - left) * (x + 0.5) / width
    middle_y = bottom + (upper - bottom) * (y + 0.5) / depth
    box = box.moved(
        whole(middle_x + step_x * (top - z - 0.5)), whole(middle_y + step_y * (top - z - 0.5))
    )
    shown = box.within(view.mouth)
    return Sketch(
        labels[shown.y - box.y :, shown.x - box.x :][: shown.height, : shown.width], shown
    )


@lru_cache(maxsize=8)
def _pens(screen: Screen, edge: Ink) -> Pixels:
    """The pen for each label of a piece in the pit."""
    pens = np.zeros(KEYLINE + 1, np.int32)
    pens[[TOP_EDGE, SIDE_EDGE, TAB]] = pen_of(screen, edge) | int(Mark.POINTER)
    pens[KEYLINE] = pen_of(screen, "black")
    for hue, ink in enumerate(INKS):
        pens[[SIDE + hue, END + hue]] = pen_of(
            screen, ink, top_shade(screen, ink) if screen.shading == "flat" or screen.wide else 1
        )
    return pens
