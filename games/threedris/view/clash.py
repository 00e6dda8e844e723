"""Keeps the pit within the limits of screens whose cells hold few colours."""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from retroplay.games.threedris.view.perspective import CELL
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import Mask, cells_of, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.cells import ColourCounts
from retroplay.platforms.video.memory_layout import Pixels


def cells_round(screen: Screen, rect: Rect) -> Rect:
    """The whole cells that a rectangle touches."""
    left = screen.snapped(rect.x)
    top = rect.y // CELL * CELL
    right = screen.snapped(rect.right + screen.column - 1)
    bottom = (rect.bottom + CELL - 1) // CELL * CELL
    return Rect(left, top, right - left, bottom - top)


def view_of(canvas: Canvas, rect: Rect) -> Pixels:
    """The pixels in a rectangle that lies within the canvas. Writing to them draws."""
    return canvas.pixels[rect.y : rect.bottom, rect.x : rect.right]


def marks_in(pixels: Pixels) -> Mask:
    """Which of the pile's pixels are dots and height numbers. Nothing may hide those."""
    marks: Mask = pixels & int(Mark.POINTER) == int(Mark.TEXT)
    return marks


class _Ground(NamedTuple):
    """A pile on a two-colour screen, prepared for drawing lines over it."""

    wiped: Pixels
    """Each cell in the hue of its tile, with no grid lines."""
    engraved: Mask
    """The notches, dots and numbers."""
    free: Mask
    """Where a line may go without touching a dot or a number."""


@lru_cache(maxsize=2)
def _ground(pile: Canvas) -> _Ground:
    tops = np.where(pile.pixels & int(Mark.POINTER) == int(Mark.DETAIL), pile.pixels, 0)
    hues = (
        tops.reshape(-1, CELL, pile.width)
        .max(axis=1)
        .reshape(len(tops) // CELL, -1, CELL)
        .max(axis=2)
    )
    wiped = hues.repeat(CELL, axis=1).repeat(CELL, axis=0)
    return _Ground(wiped, pile.pixels >= int(Mark.TEXT), ~round_marks(pile))


@lru_cache(maxsize=2)
def round_marks(pile: Canvas) -> Mask:
    """A finished pile's dots and height numbers, and the pixels next to them."""
    return grown(marks_in(pile.pixels))


def overlay(canvas: Canvas, pile: Canvas, mask: Mask, box: Rect, pen: int) -> None:
    """Draw a mask over a finished pile, on a two-colour screen.

    A cell that it touches keeps the hue of its tile. Grid lines go, and marks take `pen`.
    """
    area = cells_round(canvas.screen, box)
    (wiped, engraved, free) = _ground(pile)
    inked = np.zeros((area.height, area.width), bool)
    inked[box.y - area.y : box.bottom - area.y, box.x - area.x : box.right - area.x] = mask
    window = np.s_[area.y : area.bottom, area.x : area.right]
    touched = cells_of(inked)
    pixels = canvas.pixels[window]
    np.copyto(pixels, wiped[window], where=touched)
    np.copyto(
        pixels, pen | int(Mark.POINTER), where=touched & engraved[window] | inked & free[window]
    )


def blacken_surplus(canvas: Canvas, rect: Rect) -> None:
    """Where a cell has more colours than it can show, blacken the least important.

    The encoder would give them the nearest colour left, and so put a cube in the wrong layer.
    """
    screen = canvas.screen
    if not screen.celled or screen.two_colour_cells:
        return
    pixels = view_of(canvas, cells_round(screen, rect))
    tiled = pixels.reshape(len(pixels) // CELL, CELL, -1, screen.column).swapaxes(1, 2)
    lines = np.bitwise_or.reduce((1 << (pixels & 15)).reshape(-1, CELL, pixels.shape[1]), axis=1)
    colours = (
        reduce(np.bitwise_or, (lines[:, x :: screen.column] for x in range(screen.column))) >> 1
    )
    room = screen.display.colours_a_cell - 1
    crowded = np.bitwise_count(colours) > room
    if crowded.any():
        cells = tiled[crowded].reshape(-1, CELL * screen.column)
        tally = ColourCounts(cells)
        weights = tally.weighted()
        weights[:, 0] = 0
        kept = (-weights).argsort(axis=1, stable=True).argsort(axis=1) < room
        cells *= tally.looked_up(kept.view(np.uint8).repeat(4, axis=0))
        tiled[crowded] = cells.reshape(-1, CELL, screen.column)
