"""What moves over the grid on a machine with hardware sprites: the cursor and the rising coin."""

from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import drawn, grown, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_COIN = """
    ....oooo.... ...oo####... ..oo#----#.. ..o#-####o.. .oo-######-. .o#-##o###-. oo-###o###o-
    o#-##ooo##o- o#-ooooo-#o- o#-#oooo-#o- o#-##oo-##o- o#-##oo-##o- o#-#oo-o-#o- o#-#o-#o-#o-
    ##-#-###-#o- .##o######-. .##o#####o-. ..##o###o-.. ..###ooo--.. ...###---... ....----....
"""
"""Twelve wide pixels by 21 lines. `#` is gold, `o` its glint and `-` its shade."""
_SPIN = (12, 10, 6, 2, 6, 10)
"""The coin's width in each frame of half a turn."""
_SPINS = 3
_RISE = 36
_CORNER = 6


def draw_brackets(canvas: Canvas, tile: Rect, ink: Ink) -> None:
    """Draw a corner round each corner of a tile."""
    place = tile.inset(-2, -2)
    canvas.overlay(_brackets(canvas.screen, place.width, place.height, ink), place.x, place.y)


@lru_cache(maxsize=8)
def _brackets(screen: Screen, width: int, height: int, ink: Ink) -> Canvas:
    sprite = Canvas(screen, (width, height))
    corners = np.ones((height, width), bool)
    corners[2:-2, 2:-2] = False
    corners[_CORNER:-_CORNER] = False
    corners[:, _CORNER:-_CORNER] = False
    sprite.paint(grown(corners), 0, 0, "black")
    sprite.paint(corners, 0, 0, ink)
    return sprite.finished()


def draw_rising_coin(canvas: Canvas, tile: Rect, progress: float) -> None:
    """Draw the coin, at twice its size, tossed from its tile. `progress` runs from 0 to 1."""
    frame = int(progress * _SPINS * len(_SPIN)) % len(_SPIN)
    sprite = _coin(canvas.screen.multicolour, _SPIN[frame])
    height = round(4 * _RISE * progress * (1 - progress))
    place = tile.centred(2 * sprite.width, sprite.height)
    canvas.overlay(sprite, place.x, max(place.y - height, 0))


@lru_cache(maxsize=len(_SPIN))
def _coin(screen: Screen, width: int) -> Canvas:
    whole = _SPIN[0]
    columns = (2 * np.arange(width) + 1) * whole // (2 * width)
    sprite = Canvas(screen, (2 * whole, 42))
    for mark, shade in (("#", 0), ("o", 2), ("-", -1)):
        mask = stretched(drawn(_COIN, mark)[:, columns], 2, 2)
        sprite.paint(mask, whole - width, 0, "yellow", shade)
    return sprite.finished()
