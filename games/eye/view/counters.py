"""Draws counters. Each seat has a shape as well as a colour: nought, cross, triangle or plus."""

from functools import lru_cache

import numpy as np

from retroplay.games.eye.view.pieces import INKS, blank, centred
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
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
_RING_END = "........ ........ ........ ..####.. ######## ##....## ........ ........"


def _outside(seat: int, right: Field, down: Field, radius: float) -> Field:
    """Return each pixel's distance outside a seat's shape. It is negative inside."""
    across = np.abs(right)
    upright = np.abs(down)
    longer = np.maximum(across, upright)
    shorter = np.minimum(across, upright)
    shapes: tuple[Field, ...] = (
        np.hypot(right, down) - radius - 0.6,
        longer - radius + 0.2,
        np.maximum(across * 0.866 - (down - 1.2) / 2, down - 1.2) - radius * 0.74,
        np.maximum(longer - radius - 1, shorter - radius * 0.46),
    )
    return shapes[seat]


@lru_cache(maxsize=48)
def counter(screen: Screen, seat: int, radius: float, ringed: bool = False) -> Canvas:
    """Draw a counter. A ring marks one that is lifted or may be evicted."""
    sprite, right, down = blank(screen, max(radius, 6) + 6)
    if screen.two_colour_cells:
        _draw_in_a_cell(
            sprite,
            seat,
            _outside(seat, right, down, 4.4 + 2 * (seat == 3)) < 1 + (seat == 2),
            ringed,
        )
    elif screen.wide:
        _draw_on_wide_pixels(sprite, seat, ringed)
    else:
        _draw_finely(sprite, seat, right, down, radius, ringed)
    return sprite.finished()


def _draw_in_a_cell(sprite: Canvas, seat: int, halo: Mask, ringed: bool) -> None:
    x = sprite.width // 2 - 4
    y = sprite.height // 2 - 4
    sprite.paint(halo, 0, 0, "black")
    inks: dict[str, Ink] = {"#": INKS[seat], "o": "white", "k": "black"}
    for letter, ink in inks.items():
        sprite.paint(drawn(_IN_A_CELL[seat], letter), x, y, ink, mark=Mark.POINTER)
    for flip in (1, -1) if ringed else ():
        sprite.paint(np.ones((8, 8), bool), x, y - 8 * flip, "black", mark=Mark.TEXT)
        sprite.paint(drawn(_RING_END)[::flip], x, y - 8 * flip, "white", mark=Mark.TEXT)


def _draw_on_wide_pixels(sprite: Canvas, seat: int, ringed: bool) -> None:
    art = _ON_WIDE_PIXELS[seat]
    body = centred(sprite, drawn(art, "#o"))
    rim = grown(body, 1, 0) | grown(body, 0, 1)
    if ringed:
        ring = grown(rim, 1, 0) | grown(rim, 0, 2)
        sprite.paint(grown(ring, 1, 0) | grown(ring, 0, 1), 0, 0, "black")
        sprite.paint(ring, 0, 0, "white", mark=Mark.TEXT)
    sprite.paint(rim, 0, 0, "black")
    darker = sprite.screen.celled and INKS[seat] == "blue"
    sprite.paint(body, 0, 0, INKS[seat], -darker, Mark.POINTER)
    sprite.paint(centred(sprite, drawn(art, "o")), 0, 0, "white", mark=Mark.POINTER)


def _draw_finely(
    sprite: Canvas, seat: int, right: Field, down: Field, radius: float, ringed: bool
) -> None:
    outside = _outside(seat, right, down, radius)
    across = np.abs(right)
    upright = np.abs(down)
    if ringed:
        sprite.paint(outside < 4.2, 0, 0, "black")
        sprite.paint(outside < 3.2, 0, 0, "white")
    sprite.paint(outside < 1.3, 0, 0, "black")
    glare = np.hypot(right + radius * 0.35, down + radius * 0.4) / radius
    sprite.paint(0.5 - outside, 0, 0, INKS[seat], 1 - glare * 1.3)
    white = (
        np.maximum(outside + 1.9 + radius / 20, (0.24 - glare) * radius + 0.3),
        radius * 0.25 + 0.5 - np.abs(across - upright),
        radius * 0.22 + 0.3 - np.hypot(right + 0.8, down - 0.5),
        radius * 0.14 + 0.5 - np.minimum(across, upright),
    )[seat]
    sprite.paint(np.minimum(white, 0.5 - outside - 1.3 * (seat == 3)), 0, 0, "white")


@lru_cache(maxsize=8)
def small_counter(screen: Screen, seat: int) -> Canvas:
    """Draw a counter for a small board on wide pixels."""
    body = np.pad(drawn(_SMALL[seat], "#o"), 1)
    sprite = Canvas(screen, body.shape[::-1])
    sprite.paint(grown(body, 1, 0) | grown(body, 0, 1), 0, 0, "black")
    sprite.paint(body, 0, 0, INKS[seat], mark=Mark.POINTER)
    sprite.paint(drawn(_SMALL[seat], "o"), 1, 1, "white", mark=Mark.POINTER)
    return sprite.finished()
