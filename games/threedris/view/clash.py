"""Fits pictures to screens whose cells hold few colours."""

from functools import lru_cache, reduce

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import Mask, cells_of
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.cells import ColourCounts
from retroplay.platforms.video.memory_layout import PEN_BITS, Pixels

_WEIGHTS = 64 ** np.arange(4)
"""What a pixel with each mark counts for. One outweighs all the rest with a lower mark."""
_PENS = np.arange(16, dtype=np.uint8)


def keep_to_cells(canvas: Canvas, rect: Rect) -> None:
    """Leave each cell that `rect` touches with black, and as many more colours as it can show.

    The encoder would give the others the nearest colour left, and so put a cube in the wrong layer.
    """
    screen = canvas.screen
    if not screen.celled:
        return
    across, down = screen.cell
    tiled = canvas.pixels.reshape(-1, down, canvas.width // across, across).swapaxes(1, 2)
    rows = slice(rect.y // down, parts_for(rect.bottom, down))
    columns = slice(rect.x // across, parts_for(rect.right, across))
    tiled = tiled[rows, columns]
    lines = np.bitwise_or.reduce(1 << (tiled & 15), axis=2)
    colours = reduce(np.bitwise_or, (lines[..., x] for x in range(across))) >> 1
    crowded = np.bitwise_count(colours) >= screen.display.colours_a_cell
    if crowded.any():
        cells = tiled[crowded].reshape(-1, down * across)
        tiled[crowded] = _thinned(screen, cells).reshape(-1, down, across)


def _thinned(screen: Screen, cells: Pixels) -> Pixels:
    """Keep each cell's weightiest colours. Any other takes a kept shade of its hue, or black."""
    own_hues, dimness = _hues_and_dimness(screen)
    tally = ColourCounts(cells)
    weights = _WEIGHTS @ tally.counts
    marked = weights >= _WEIGHTS[1]
    # Unmarked colours are scenery. They count as one hue, in which the dimmest is kept first.
    weights = np.where(marked, weights, (weights > 0) * dimness)
    weights[:, 0] = 0
    hues = np.where(marked, own_hues, -1)
    alike = hues[:, :, None] == hues[:, None]
    main_shades = (alike * weights[:, None]).argmax(axis=2)
    # A cube's second shade gives way to any other cube's first.
    weights[(main_shades != _PENS) & marked & (weights < _WEIGHTS[2])] = _WEIGHTS[1] - 1
    ranks = (-weights).argsort(axis=1, stable=True).argsort(axis=1)
    kept = (ranks < screen.display.colours_a_cell - 1) * _PENS
    pens = np.where(kept, kept, np.take_along_axis(kept, main_shades, axis=1))
    pens[:, 0] = 0
    thinned: Pixels = cells & ~PEN_BITS | tally.looked_up(pens.repeat(4, axis=0))
    return thinned


@lru_cache(maxsize=4)
def _hues_and_dimness(screen: Screen) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each pen, which of red, green and blue are above their mean, and a rank from 1 to 16."""
    rgb = screen.palette.rgb(_PENS)
    strong = rgb > rgb.mean(axis=1, keepdims=True)
    return strong @ (1, 2, 4), 16 - (rgb @ (3, 6, 1)).argsort(stable=True).argsort()


def draw_over(screen: Screen, pixels: Pixels, line: Mask, pen: int, grid: Mask) -> None:
    """Draw a line over squares that fill whole cells, with a black `grid` between them.

    Where a cell holds two colours, the line takes black's place in it: the grid goes, and
    whatever is engraved on a square turns to the line's colour.
    """
    if screen.two_colour_cells:
        squares = np.where(pixels & int(Mark.POINTER) == int(Mark.DETAIL), pixels, 0)
        cells = squares.reshape(len(pixels) // 8, 8, -1, 8).max(axis=1).max(axis=2)
        paper = cells.repeat(8, axis=1).repeat(8, axis=0)
        engraved = (pixels & PEN_BITS == 0) & (paper > 0) & ~grid
        np.copyto(pixels, np.where(engraved, pen, paper), where=cells_of(line))
    pixels[line] = pen
