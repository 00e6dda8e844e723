"""Draws the symbols under the tiles as shaded shapes, for screens with enough pixels or colours."""

import numpy as np

from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, DOWN, LEFT, NEWPOS, PLUS, RIGHT, UP
from retroplay.games.tiles.view.relief import Relief
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_HEADINGS = {RIGHT: 1, DOWN: 1j, LEFT: -1, UP: -1j}
_ARROW = (-0.74 - 0.27j, -0.27j, -0.7j, 0.8, 0.7j, 0.27j, -0.74 + 0.27j)
_DART = (0.36 - 0.11j, 0.54 - 0.11j, 0.54 - 0.33j, 0.92, 0.54 + 0.33j, 0.54 + 0.11j, 0.36 + 0.11j)
_CROSS_ARM = (0.22 - 0.22j, 0.7 - 0.22j, 0.7 + 0.22j)
_LETTER_A = (
    -0.78 + 0.72j, -0.05 - 0.76j, 0.3 - 0.76j, 0.66 + 0.72j,
    0.28 + 0.72j, 0.07 - 0.28j, -0.38 + 0.72j,
)  # fmt: skip
_CROSSBAR = (-0.8 + 0.14j, 0.86 - 0.06j, 0.78 + 0.2j, -0.7 + 0.38j)


def draw_emblem(canvas: Canvas, mark: str, rect: Rect) -> None:
    """Draw the symbol for `mark`, scaled to fill `rect`."""
    art = Relief(canvas, rect)
    if mark in _HEADINGS:
        arrow = art.polygon(*(corner * _HEADINGS[mark] for corner in _ARROW))
        art.emboss(arrow, "red", 0.2 - 0.4 * art.y)
    else:
        {COIN: _coin, BOMB: _bomb, NEWPOS: _newpos, BONUS: _bonus, PLUS: _plus}[mark](art)


def _coin(art: Relief) -> None:
    radius = art.distance(0, 0)
    sheen = -0.3 * (art.x + art.y)
    field = radius - 0.66
    star = art.star(0.03j, 5, 0.23, 0.54)
    art.emboss(radius - 0.86, "yellow", 0.1 + sheen, bevel=0.06)
    art.paint(field, "yellow", sheen - 0.9 - art.light(field, 0.05))
    art.paint(star, "yellow", 0.4 + sheen + art.light(star, 0.1))


def _bomb(art: Relief) -> None:
    glint = art.distance(-0.36, -0.06)
    art.paint(art.path(0.2 - 0.2j, 0.55 - 0.58j) - 0.07, "black")
    art.paint(art.polygon(0.02 - 0.33j, 0.22 - 0.52j, 0.52 - 0.26j, 0.3 - 0.04j), "slate", -1.6)
    shine = np.maximum(3 - 9 * glint, -0.8 - 2.6 * glint)
    art.paint(art.distance(-0.14, 0.18) - 0.64, "slate", shine)
    art.paint(art.star(0.6 - 0.6j, 6, 0.15, 0.36), "yellow", 2.4 - 6 * art.distance(0.6, -0.6))


def _newpos(art: Relief) -> None:
    darts = [art.polygon(*(corner * heading for corner in _DART)) for heading in _HEADINGS.values()]
    art.paint(np.min(darts, axis=0), "white")
    art.paint(art.distance(0, 0) - 0.24, "yellow", 0.2 - 2 * (art.x + art.y))


def _bonus(art: Relief) -> None:
    art.emboss(art.polygon(*_LETTER_A), "white", 0.3)
    art.emboss(art.polygon(*_CROSSBAR), "yellow", 0.2)


def _plus(art: Relief) -> None:
    corners = [corner * heading for heading in _HEADINGS.values() for corner in _CROSS_ARM]
    art.emboss(art.polygon(*corners), "white", 0.1)
