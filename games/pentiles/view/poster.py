"""Pentiles' title art, and the loading screen that is made from it."""

from functools import lru_cache

import numpy as np

from retroplay.games.kit.widgets import page
from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS
from retroplay.games.pentiles.view.logo import draw_logo
from retroplay.games.pentiles.view.pictures import SOLID, draw_cover, grid_in
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, Unit
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, write

_LANDSCAPE = "bhhheejjjdddkkk bbbhcej.j.ddakk fbfhcee....aaii fffccc....aaiii"
_PORTRAIT = "dddciiigjj addciigggj aacccbbgjj laahbbeekk lllh.b.ekk lhhh...eek"
"""A zone that is nearly covered."""
_BESIDE = (("F", 10), ("V", 20), ("W", 50), ("X", 200))
_ROWS_BELOW = 4


def draw_title_art(canvas: Canvas, area: Rect) -> None:
    """Fill `area`, at the top of the screen, with the logo, a zone and the pieces beneath it."""
    screen = canvas.screen
    if screen.multicolour is not screen:
        picture = Canvas(screen.multicolour, (screen.multicolour.width, area.height))
        picture.fill(picture.rect, "black")
        draw_title_art(picture, picture.rect)
        canvas.blit(picture)
        return
    page.draw_panel(canvas, area)
    rim = 8 if screen.two_colour_cells else len(screen.style.panel.rings)
    inner = area.inset(rim * screen.dot, rim)
    content = inner if screen.two_colour_cells else inner.inset(screen.column // 2, 4)
    logo, room = content.cut_top(32 if area.height < 170 else 48, screen.gap, screen.unit)
    if screen.shading == "continuous":
        dusk = np.linspace(-3, -0.6, inner.height)[:, None]
        canvas.fill(inner, "navy", dusk)
    draw_logo(canvas, logo.inset(screen.column // 2, 2))
    art = _PORTRAIT if screen.portrait else _LANDSCAPE
    depth = len(art.split())
    width = len(art.split()[0])
    columns = width + (0 if screen.portrait else 4)
    grid = grid_in(screen, room, columns, depth + _ROWS_BELOW)
    left = (columns - width) // 2
    draw_cover(canvas, grid._replace(x=grid.cells(left, 0).x), art)
    if screen.portrait:
        grid.draw_white(canvas, ORIENTATIONS["U"][0], SOLID, 4, depth)
        return
    grid.draw_white(canvas, ORIENTATIONS["T"][2], SOLID, 8, depth + 1)
    for (shape, value), column in zip(_BESIDE, (0, 4, 12, 16), strict=True):
        grid.draw_white(canvas, ORIENTATIONS[shape][0], value, column, depth + 1)


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    style = screen.style
    words, art = screen.rect.cut_bottom(32, unit=Unit(1, 8))
    draw_title_art(canvas, art)
    draw_box(canvas, style.strip, words)
    blurb, credit = words.rows(2, unit=Unit(1, 8))
    write(canvas, GAME.blurb, blurb.moved(0, 4), style.value, 0.5)
    write(canvas, "After Alan Gray's game of 1983", credit, style.note, 0.5)
    return canvas
