"""Keeps the pit within the limits of screens whose cells hold few colours."""

from functools import reduce

import numpy as np

from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import cells_of
from retroplay.platforms.drawing.rect import Rect, rounded_down, rounded_up
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.cells import ColourCounts
from retroplay.platforms.video.memory_layout import PEN_BITS, Pixels


def pixels_in(canvas: Canvas, rect: Rect) -> Pixels:
    """The pixels in a rectangle that lies within the canvas. Writing to them draws."""
    return canvas.pixels[rect.y : rect.bottom, rect.x : rect.right]


def strongest_in_cells(pixels: Pixels) -> Pixels:
    """For each pixel, the pen with the highest mark in its 8x8 cell."""
    lines = pixels.reshape(-1, 8, pixels.shape[1]).max(axis=1)
    cells = reduce(np.maximum, (lines[:, column::8] for column in range(8)))
    strongest: Pixels = cells.repeat(8, axis=1).repeat(8, axis=0)
    return strongest


def share_cells(screen: Screen, sprite: Sprite, room: Rect) -> Sprite:
    """Where a cell holds two colours, turn every line blue that shares a cell with a blue one."""
    if not screen.two_colour_cells:
        return sprite
    pens = np.zeros((rounded_up(room.height, 8), rounded_up(room.width, 8)), np.int32)
    sprite.paste(pens)
    inked = pens > 0
    blue = screen.palette.solid("blue")
    pens[cells_of(pens == blue) & inked] = blue
    return Sprite(0, 0, pens, inked, inked)


def keep_to_cells(canvas: Canvas, rect: Rect) -> None:
    """Where a cell has more colours than it can show, blacken the least important.

    The encoder would give them the nearest colour left, and so put a cube in the wrong layer.
    """
    screen = canvas.screen
    if not screen.celled or canvas.rect != screen.rect:  # A sprite's cells are not yet known.
        return
    pixels = pixels_in(canvas, _cells_round(screen, rect))
    if screen.two_colour_cells:
        pixels[(pixels ^ strongest_in_cells(pixels)) & PEN_BITS != 0] = 0
    else:
        _keep_weightiest(screen, pixels)


def _cells_round(screen: Screen, rect: Rect) -> Rect:
    across, down = screen.cell
    left = rounded_down(rect.x, across)
    top = rounded_down(rect.y, down)
    right = rounded_up(rect.right, across)
    return Rect(left, top, right - left, rounded_up(rect.bottom, down) - top)


def _keep_weightiest(screen: Screen, pixels: Pixels) -> None:
    across, down = screen.cell
    tiled = pixels.reshape(len(pixels) // down, down, -1, across).swapaxes(1, 2)
    lines = np.bitwise_or.reduce((1 << (pixels & 15)).reshape(-1, down, pixels.shape[1]), axis=1)
    colours = reduce(np.bitwise_or, (lines[:, x::across] for x in range(across))) >> 1
    room = screen.display.colours_a_cell - 1
    crowded = np.bitwise_count(colours) > room
    if crowded.any():
        cells = tiled[crowded].reshape(-1, down * across)
        tally = ColourCounts(cells)
        weights = tally.weighted()
        weights[:, 0] = 0
        kept = (-weights).argsort(axis=1, stable=True).argsort(axis=1) < room
        cells *= tally.looked_up(kept.view(np.uint8).repeat(4, axis=0))
        tiled[crowded] = cells.reshape(-1, down, across)
