"""Pentiles' title art, and the loading screen that is made from it."""

from functools import lru_cache

import numpy as np

from retroplay.games.kit.widgets import page
from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.logo import draw_logo
from retroplay.games.pentiles.view.pictures import pieces_in
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, write

_LANDSCAPE = "fffccc....aaiii fbfhcee....aaii bbbhcej.j.ddakk bhhheejjjdddkkk", ORIENTATIONS["T"][0]
_PORTRAIT = (
    "lhhh...eek lllh.b.ekk laahbbeekk aacccbbgjj addciigggj dddciiigjj",
    ORIENTATIONS["U"][2],
)
"""A zone that is nearly covered, and the piece that is on its way in."""
_OFFERED = (("F", 10), ("V", 20), ("W", 50), ("X", 200))


def draw_cover(canvas: Canvas, art: str, x: int, y: int, size: blocks.Size) -> None:
    """Draw a zone from text art: each letter is a fixed piece, a dot is red, and stars
    are the live piece.
    """
    rows = art.split()
    canvas.blit(blocks.red_zone(canvas.screen, len(rows[0]), len(rows), size, True), x, y)
    for letter, cells in pieces_in(art).items():
        canvas.blit(
            blocks.slab(canvas.screen, cells, size, "white" if letter == "*" else "yellow"), x, y
        )


def draw_title_art(canvas: Canvas, area: Rect) -> None:
    """Fill `area`, at the top of the screen, with the logo above a zone that is nearly covered."""
    screen = canvas.screen
    page.draw_panel(canvas, area)
    rim = 8 if screen.two_colour_cells else len(screen.style.panel.rings)
    inner = area.inset(rim * screen.dot, rim)
    logo = Rect(inner.x, 8, inner.width, 32 if area.height < 170 else 45).inset(
        screen.column // 2, 0
    )
    room = Rect(inner.x, logo.bottom + 8, inner.width, inner.bottom - logo.bottom - 8)
    art, live = _PORTRAIT if screen.portrait else _LANDSCAPE
    columns = len(art.split()[0])
    depth = len(art.split())
    margin = 0 if screen.two_colour_cells else 3
    width, height = size = blocks.square_cell(
        screen, room.inset(margin * screen.dot, margin), columns, depth + 2
    )
    spare = 0 if screen.two_colour_cells else (room.height - (depth + 2) * height) // 3
    x = (screen.width - columns * width) // 2
    y = room.bottom - depth * height - spare
    down, across = np.mgrid[inner.y : inner.bottom, inner.x : inner.right]
    if screen.shading == "continuous":
        grid = ((across - x + screen.dot) % width < screen.dot) | ((down - y + 1) % height == 0)
        canvas.fill(inner, "navy", -3 + down / area.height * (1.4 + grid))
    else:
        dots = ((across - x) % width == width // 2) & ((down - y) % height == height // 2)
        canvas.paint(dots & (down > logo.bottom + 2), inner.x, inner.y, "navy")
    draw_logo(canvas, logo)
    draw_cover(canvas, art, x, y, size)
    middle = columns // 2 - 1
    canvas.blit(blocks.slab(screen, live, size, "white"), x + middle * width, y - 2 * height)
    small = blocks.square_cell(
        screen, Rect(0, 0, (columns - middle - 3) * width, 2 * height - margin), 8, 3
    )
    pitch = 4 * small[0]
    right = x + columns * width - 3 * small[0]
    for (shape, value), left in zip(_OFFERED, (x, x + pitch, right - pitch, right), strict=True):
        canvas.blit(
            blocks.walled(screen, ORIENTATIONS[shape][0], small, value), left, y - 2 * height
        )


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    style = screen.style
    words = Rect(0, (screen.height - 32) // 8 * 8, screen.width, 32)
    draw_title_art(canvas, screen.rect._replace(height=words.y))
    draw_box(canvas, style.strip, words._replace(height=screen.height - words.y))
    write(canvas, GAME.blurb, words._replace(y=words.y + 4, height=16), style.value, 0.5)
    write(
        canvas,
        "Skill, logic, memory and chance",
        words._replace(y=words.y + 16, height=16),
        style.note,
        0.5,
    )
    return canvas
