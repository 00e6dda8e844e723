"""Draws the logo: as rounded strokes where there is room, and as pixel art where there is not."""

import numpy as np

from retroplay.games.tiles.view.relief import Relief
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import Field, drawn, grown, stretched
from retroplay.platforms.drawing.rect import Rect

LOGO_PROPORTION = 4.4
_SPANS = (40, 18.4)
_MIDDLE = 18.9 + 8.3j
_PEN = 1.45
_STROKES = (
    (1.4 + 1.4j, 1.4 + 9.2j),
    (1.4 + 14j, 1.4 + 14.6j),
    (5.2 + 1.5j, 11.2 + 1.5j),
    (8.2 + 1.5j, 8.2 + 14.6j),
    (14.6 + 1.4j, 14.6 + 2j),
    (14.6 + 6.6j, 14.6 + 14.6j),
    (18.4 + 1.4j, 18.4 + 13.4j, 19 + 14.6j),
    (27 + 14.6j, 23.6 + 14.6j, 22.6 + 13j, 22.6 + 7.4j, 23.6 + 5.8j),
    (23.6 + 5.8j, 26.2 + 5.8j, 27.2 + 7.4j, 27.2 + 10.2j),
    (22.6 + 10.2j, 27.2 + 10.2j),
    (35.4 + 5.8j, 32 + 5.8j, 31.1 + 7j, 31.1 + 9j, 32 + 10.2j),
    (32 + 10.2j, 34.9 + 10.2j, 35.8 + 11.4j, 35.8 + 13.4j, 34.9 + 14.6j, 31.2 + 14.6j),
)
_PENNED_FROM = 32
"""The least height, in lines, at which strokes look smooth on a screen with few colours."""
_BLOCKS = """
    ###.#########.###.###...................
    ###.#########.###.###...................
    ###.#########.###.###...................
    ###....###........###...................
    ###....###........###...######...#######
    ###....###....###.###..########.########
    ###....###....###.###..###..###.###.....
    ###....###....###.###..###..###.###.....
    ###....###....###.###..########.#######.
    .......###....###.###..########..#######
    .......###....###.###..###...........###
    ###....###....###.###..###...........###
    ###....###....###.####.########.########
    ###....###....###..###..#######.#######.
"""


def draw_logo(canvas: Canvas, room: Rect) -> Rect:
    """Draw the logo in the middle of `room`, clear of its edges, and return where it went."""
    screen = canvas.screen
    height = min(room.height, int(room.width * screen.aspect / LOGO_PROPORTION))
    if screen.shading == "continuous" or height >= _PENNED_FROM:
        place = room.centred(height=min(height, room.height * 6 // 7 - 1))
        place = place.centred(width=screen.across(place.height * LOGO_PROPORTION))
        _draw_penned(canvas, place)
        return place
    return draw_block_logo(canvas, room)


def _draw_penned(canvas: Canvas, place: Rect) -> None:
    screen = canvas.screen
    art = Relief(canvas, place, _SPANS)

    def strokes(offset: complex = 0) -> Field:
        paths = [art.path(*(point + offset - _MIDDLE for point in stroke)) for stroke in _STROKES]
        nearest: Field = np.min(paths, axis=0)
        return nearest

    if screen.shading == "continuous":
        art.paint(strokes(0.4 + 0.4j) - _PEN - 0.5, "black")
        gold = np.where(art.y < 0.2, 0.4 - art.y / 6, art.y / 6 - 0.9)
        art.emboss(strokes() - _PEN, "yellow", gold, bevel=0.7)
        return
    letters = strokes() - 0.88 * _PEN  # with no keyline between them, the letters need more air
    if screen.two_colour_cells:
        cell_rows = np.arange(place.y, place.bottom)[:, None] // 8
        art.paint(letters, "yellow")
        art.paint(np.where(cell_rows * 8 < place.y + place.height // 4, letters, 1), "white")
    else:
        art.paint(letters, "yellow", np.interp(art.y, (-8, -3, 3, 8), (2, 0.4, -0.1, -0.9)))


def draw_block_logo(canvas: Canvas, room: Rect) -> Rect:
    """Draw the pixel art, whose strokes are whole pairs of rows and so can grow by a half."""
    screen = canvas.screen
    blocks = drawn(_BLOCKS)
    halves = max((room.height - 6) * 2 // len(blocks), 2)
    rows = np.arange(len(blocks) * halves // 2) * 2 // halves
    letters = np.pad(stretched(blocks[rows], max(screen.across(halves), 1)), 1)
    place = room.centred(letters.shape[1], len(letters))
    gold = 0 if screen.two_colour_cells else np.linspace(1.9, -1, len(letters))[:, None]
    canvas.paint(grown(letters), place.x, place.y, "black")
    canvas.paint(letters, place.x, place.y, "yellow", gold)
    return place
