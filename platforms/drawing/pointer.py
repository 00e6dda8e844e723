"""The mouse pointer, which the machine shows by its own means like everything else."""

from functools import lru_cache
from itertools import product

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import Mask, drawn, grown, stretched
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.teletext import CELL_HEIGHT, CELL_WIDTH

_ARROW = """#....... ##...... ###..... ####.... #####... ######.. #######.
            ######## #####... ##.##... #...##.. ....##.. .....##."""
_WIDE_ARROW = "#.... #.... ##... ##... ###.. ###.. ####. ####. ##### ###.. #.##. ..##. ...## ...##"


@lru_cache(maxsize=4)
def _arrow(screen: Screen) -> tuple[Mask, Mask]:
    """Return the arrow, and the arrow with its outline."""
    arrow = stretched(np.pad(drawn(_WIDE_ARROW if screen.wide else _ARROW), 1), screen.dot)
    return arrow, grown(arrow, screen.dot)


@lru_cache(maxsize=4)
def _sprite(screen: Screen) -> Canvas:
    arrow, outlined = _arrow(screen)
    sprite = Canvas(screen, (arrow.shape[1], len(arrow)))
    sprite.paint(outlined, 0, 0, "black", mark=Mark.DETAIL)
    sprite.paint(arrow, 0, 0, "white", mark=Mark.POINTER)
    return sprite.finished()


def draw_pointer(canvas: Canvas, x: int, y: int) -> None:
    """Draw the arrow with its tip at (x, y). On a teletext page it is the cursor instead."""
    left = x - canvas.screen.dot
    top = y - 1
    if canvas.teletext:
        canvas.teletext = canvas.teletext.with_cursor(y // CELL_HEIGHT, x // CELL_WIDTH)
    elif canvas.screen.two_colour_cells and not canvas.screen.display.sprites:
        _draw_in_cell_colours(canvas, left, top)
    else:
        canvas.overlay(_sprite(canvas.screen), left, top)


def _draw_in_cell_colours(canvas: Canvas, left: int, top: int) -> None:
    """Draw the arrow in the lighter colour of each cell, and its outline in the darker."""
    screen = canvas.screen
    layout = screen.display.layout
    shown = layout.decode(layout.encode(canvas.pixels)).astype(np.int32)
    arrow, outlined = (np.pad(mask, ((top % 8, 8), (left % 8, 8))) for mask in _arrow(screen))
    black = screen.palette.solid("black")
    white = screen.palette.solid("white")
    for down, right in product(range(0, len(arrow) - 7, 8), range(0, arrow.shape[1] - 7, 8)):
        x = left // 8 * 8 + right
        y = top // 8 * 8 + down
        part = np.s_[down : down + 8, right : right + 8]
        if not canvas.rect.contains(x, y) or not outlined[part].any():
            continue
        cell = np.s_[y : y + 8, x : x + 8]
        pens = np.unique(shown[cell])
        brightness = screen.palette.rgb(pens).sum(axis=1)
        dark = pens[brightness.argmin()]
        light = pens[brightness.argmax()]
        if len(pens) == 1 and brightness[0] > 3 * 128:
            dark = black
        elif len(pens) == 1:
            light = white
        marked = np.where(arrow[part], light, np.where(outlined[part], dark, shown[cell]))
        canvas.pixels[cell] = marked | canvas.pixels[cell] & int(Mark.FLASHING)
