"""Draws counters. Each seat has a shape as well as a colour: nought, cross, triangle or plus."""

from functools import lru_cache

import numpy as np

from retroplay.games.eye.view.colours import INKS
from retroplay.games.eye.view.sprites import blank
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import Field, Mask, drawn, grown
from retroplay.platforms.drawing.screen import Screen

# "#" is the seat's colour, "o" is white and "k" is black. White hardly differs from yellow or
# green.
_IN_A_CELL = (
    "##oooo## #oooooo# oo####oo oo####oo oo####oo oo####oo #oooooo# ##oooo##",
    "oo####oo ooo##ooo #oooooo# ##oooo## ##oooo## #oooooo# ooo##ooo oo####oo",
    "kkk##kkk kkk##kkk kk####kk kk####kk k######k k######k ######## ########",
    "kkk##kkk kkk##kkk kkk##kkk ######## ######## kkk##kkk kkk##kkk kkk##kkk",
)
_ON_WIDE_PIXELS = (
    "..oo.. .oooo. .o##o. o####o o####o o####o o####o o####o .o##o. .oooo. ..oo..",
    "o####o oo##oo oo##oo #oooo# ##oo## ##oo## #oooo# oo##oo oo##oo o####o",
    "...#... ...#... ..###.. ..###.. .#####. .#####. .#####. ####### #######",
    "..###.. ..#o#.. ..#o#.. ###o### #ooooo# #ooooo# ###o### ..#o#.. ..#o#.. ..###..",
)
_SMALL = (
    ".o. o#o o#o o#o o#o .o.",
    "o#o o#o #o# #o# o#o o#o",
    ".#. .#. ### ### ###",
    ".#. .#. #o# #o# .#. .#.",
)
_SMALL_RADIUS = 4.5
_PLUS = 3

SEAT_SHADES = (0, -1, 0, 1)
"""Where a cell holds two colours, the shade in which each seat stands out from white or black."""


def _outside(seat: int, right: Field, down: Field, radius: float) -> Field:
    """Return each pixel's distance outside a seat's shape. It is negative inside."""
    across = np.abs(right)
    upright = np.abs(down)
    longer = np.maximum(across, upright)
    shorter = np.minimum(across, upright)
    shapes: tuple[Field, ...] = (
        np.hypot(right, down) - radius - 0.6,
        np.maximum(longer - radius + 0.2, np.hypot(right, down) - radius * 1.22),
        np.maximum(across * 0.866 - (down - 1.2) / 2, down - 1.2) - radius * 0.74,
        np.maximum(longer - radius - 1, shorter - radius * 0.46),
    )
    return shapes[seat]


@lru_cache(maxsize=48)
def counter(screen: Screen, seat: int, radius: float) -> Canvas:
    """Draw a counter. Where a cell holds two colours it is one cell, whatever the radius."""
    if screen.wide:
        art = _ON_WIDE_PIXELS if radius > _SMALL_RADIUS else _SMALL
        return _on_wide_pixels(screen, seat, art[seat])
    too_small = radius <= _SMALL_RADIUS and screen.shading != "continuous"
    if screen.two_colour_cells or too_small:
        return _in_a_cell(screen, seat)
    return _finely(screen, seat, radius)


def emblem(seat: int) -> Mask:
    """Return the 8x8 shape by which a seat's counter is known."""
    art = _IN_A_CELL[seat]
    return drawn(art, "o" if "o" in art else "#")


def _in_a_cell(screen: Screen, seat: int) -> Canvas:
    sprite = Canvas(screen, (8, 8))
    art = _IN_A_CELL[seat]
    shade = SEAT_SHADES[seat] if screen.two_colour_cells else 0
    sprite.fill(sprite.rect, "black")
    sprite.paint(drawn(art), 0, 0, INKS[seat], shade, Mark.POINTER)
    sprite.paint(drawn(art, "o"), 0, 0, "white", mark=Mark.POINTER)
    return sprite.finished()


def _on_wide_pixels(screen: Screen, seat: int, art: str) -> Canvas:
    body = np.pad(drawn(art, "#o"), 1)
    sprite = Canvas(screen, body.shape[::-1])
    sprite.paint(grown(body, 1, 0) | grown(body, 0, 1), 0, 0, "black")
    sprite.paint(body, 0, 0, INKS[seat], mark=Mark.POINTER)
    sprite.paint(drawn(art, "o"), 1, 1, "white", mark=Mark.POINTER)
    return sprite.finished()


def _finely(screen: Screen, seat: int, radius: float) -> Canvas:
    sprite, right, down = blank(screen, radius + 2)
    outside = _outside(seat, right, down, radius)
    across = np.abs(right)
    upright = np.abs(down)
    sprite.paint(outside < 1.3, 0, 0, "black")
    glare = np.hypot(right + radius * 0.35, down + radius * 0.4) / radius
    sprite.paint(0.5 - outside, 0, 0, INKS[seat], 1 - glare * 1.3)
    white = (
        np.maximum(outside + 1.9 + radius / 20, (0.24 - glare) * radius + 0.3),
        radius * 0.25 + 0.5 - np.abs(across - upright),
        radius * 0.22 + 0.3 - np.hypot(right + 0.8, down - 0.5),
        radius * 0.14 + 0.5 - np.minimum(across, upright),
    )[seat]
    border = 1.3 if seat == _PLUS else 0
    sprite.paint(np.minimum(white, 0.5 - outside - border), 0, 0, "white")
    return sprite.finished()
