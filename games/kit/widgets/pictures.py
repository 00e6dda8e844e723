"""The pictures that every game shares: the trophy, rays, confetti, seats' figures and so on."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Literal

import numpy as np

from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.house_style import Ramp
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import angles, cells_of, doubled, drawn, grown, stretched
from retroplay.platforms.drawing.paints import painted, shaded
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import stencil

Picture = Callable[[Canvas, Rect], None]
"""Draws on a dark ground, in a rectangle that keeps to `screen.unit`."""

Figure = Literal["person", "computer", "friend"]

_CUP_DOWN = (0, 0.05, 0.06, 0.25, 0.4, 0.5, 0.56, 0.62, 0.66, 0.7, 0.78, 0.84)
_CUP_HALF_WIDTH = (0.3, 0.3, 0.26, 0.25, 0.19, 0.1, 0.04, 0.04, 0.08, 0.04, 0.06, 0.2)
_MOST_CONFETTI = 48
_CONFETTI: tuple[Ink, ...] = ("yellow", "red", "cyan", "white")

# For square pixels, then wide ones. "#" takes the seat's colour, "+" is light and "o" is dark.
_FIGURES: dict[Figure, tuple[str, str]] = {
    "person": (
        """.....######..... ....########.... ...##########... ...###+++++##...
           ...#++++++++#... ...++o++++o++... ...++o++++o++... ....++++++++....
           ....++oooo++.... .....++++++..... ......++++...... ..####o++o####..
           .######oo######. ################ ###o########o### ###o########o###""",
        """..#####.. .#######. .#######. .##+++##. .#+++++#. .++o+o++. .++o+o++. .+++++++.
           ..+ooo+.. ..+++++.. ...+++... .##o+o##. ####o#### ######### #o#####o# #o#####o#""",
    ),
    "computer": (
        """.##############. .#oooooooooooo#. .#oooooooooooo#. .#oo++oooo++oo#.
           .#oo++oooo++oo#. .#oooooooooooo#. .#oo+oooooo+oo#. .#ooo++++++ooo#.
           .#oooooooooooo#. .##############. ......####...... ................
           .##############. ##o#o#o#o#o#o### ###o#o#o#o#o#o## ################""",
        """######### #ooooooo# #ooooooo# #o+ooo+o# #o+ooo+o# #ooooooo# #o+ooo+o# #oo+++oo#
           #ooooooo# ######### ...###... ......... .#######. ##o#o#o## #o#o#o#o# #########""",
    ),
    "friend": (
        """................ ..############.. .##############. ################
           ####..#..#..#### ####.######.#### ....########.... ...###++++###...
           ..###+o++o+###.. ..##++++++++##.. .###+o+oo+o+###. .###++++++++###.
           .####+o++o+####. .#####++++#####. .##############. ..##........##..""",
        """......... .#######. ######### ######### ##.#.#.## ##.###.## ..#####.. ..#+++#..
           .#+o+o+#. .#+++++#. ##+o+o+## ##+++++## ###+o+### ######### ######### .#.....#.""",
    ),
}


@lru_cache(maxsize=16)
def _trophy(screen: Screen, width: int, height: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    size = min(height - 2, (width - 2) * screen.aspect / 0.86)
    x, y = screen.offsets(width, height, width / 2, height / 2)
    x = x / size
    y = y / size + 0.5
    half = np.interp(y, _CUP_DOWN, _CUP_HALF_WIDTH, left=0, right=0)
    body = abs(x) < np.where(half > 0, np.maximum(half, 0.6 * screen.aspect / size), 0)
    handles = abs(np.hypot(abs(x) - 0.28, (y - 0.24) * 0.9) - 0.115) < max(0.027, 0.55 / size)
    plinth = (y >= 0.84) & (y < 1) & (abs(x) < 0.27)
    plate = (abs(y - 0.92) < 0.035) & (abs(x) < 0.15)
    light = np.interp(
        x / (half + 1e-6), [-1, -0.55, -0.3, 0.3, 0.75, 1], [0.45, 1, 0.7, 0.45, 0.05, 0.3]
    )
    light = np.where(
        body, np.where((y > 0.05) & (y < 0.09), light * 0.3, light), 0.6 - (y - 0.24) * 2
    )
    gold = shaded(screen, light.clip(0, 1), Ramp(screen.style.gold, dither=True), screen.accent)
    sprite.paint(grown(body | handles | plinth, screen.dot), 0, 0, "black")
    stencil(sprite, body | handles, 0, 0, gold, Mark.DETAIL)
    if screen.two_colour_cells:
        stencil(sprite, plinth & ~plate, 0, 0, screen.style.gold[-1], Mark.DETAIL)
    else:
        stencil(sprite, plinth, 0, 0, screen.style.gold[0], Mark.DETAIL)
        stencil(sprite, plate, 0, 0, screen.style.gold[-2], Mark.DETAIL)
    return sprite.finished()


def draw_trophy(canvas: Canvas, rect: Rect) -> None:
    canvas.blit(_trophy(canvas.screen, rect.width, rect.height), rect.x, rect.y)


@lru_cache(maxsize=8)
def _rays(screen: Screen, width: int, height: int, centre: tuple[int, int]) -> Canvas:
    sprite = Canvas(screen, (width, height))
    x, y = screen.offsets(width, height, *centre)
    stencil(sprite, (angles(y, x) / np.pi * 12 + 0.26) % 1 < 0.5, 0, 0, screen.style.rays)
    return sprite.finished()


def draw_rays(canvas: Canvas, rect: Rect, centre: tuple[int, int]) -> None:
    within = centre[0] - rect.x, centre[1] - rect.y
    canvas.blit(_rays(canvas.screen, rect.width, rect.height, within), rect.x, rect.y)


@lru_cache(maxsize=4)
def _flakes(screen: Screen, width: int, height: int) -> list[tuple[int, int, int]]:
    """Return each flake's x, first y and pen."""
    scatter = Random(1)
    pens = [screen.palette.solid(ink) for ink in _CONFETTI]
    return [
        (
            int(scatter.random() * (width - screen.column)),
            int(scatter.random() * height),
            pens[number % len(pens)],
        )
        for number in range(min(width * height // screen.across(420), _MOST_CONFETTI))
    ]


def draw_confetti(canvas: Canvas, rect: Rect, fallen: int) -> None:
    """Scatter confetti that has dropped by `fallen` steps, and comes in again at the top."""
    sizes = [
        (max(canvas.screen.across(width), 1), height) for width, height in ((2, 4), (3, 3), (4, 2))
    ]
    pixels = canvas.pixels[rect.y :, rect.x :]
    lap = rect.height - 4
    for number, (x, first_y, pen) in enumerate(_flakes(canvas.screen, rect.width, rect.height)):
        width, height = sizes[(number + fallen) % 3]
        y = (first_y + fallen * (2 + number % 3)) % lap
        pixels[y : y + height, x : x + width] = pen


@lru_cache(maxsize=64)
def _figure(screen: Screen, figure: Figure, ink: Ink, large: bool) -> Canvas:
    square, wide = _FIGURES[figure]
    masks = [drawn(wide if screen.wide else square, marks) for marks in ("#+o", "+", "o")]
    whole, light, dark = (stretched(doubled(mask) if large else mask, screen.dot) for mask in masks)
    sprite = Canvas(screen, (whole.shape[1], whole.shape[0]))
    if screen.two_colour_cells:
        stencil(sprite, whole & ~dark, 0, 0, painted(screen, "contrast", *sprite.rect[2:], ink))
    else:
        sprite.paint(whole, 0, 0, "black")
        sprite.paint(whole & ~dark, 0, 0, ink, mark=Mark.DETAIL)
        skin: Ink = "pink" if figure == "person" and screen.shading == "continuous" else "white"
        sprite.paint(light, 0, 0, skin, 1 if skin == "pink" else 0, Mark.DETAIL)
    return sprite.finished()


def draw_figure(canvas: Canvas, rect: Rect, figure: Figure, ink: Ink) -> None:
    """Draw who has a seat, 16 lines high, or 32 if `rect` has room."""
    large = rect.height >= 34 and rect.width >= canvas.screen.across(36)
    sprite = _figure(canvas.screen, figure, ink, large)
    place = rect.centred(sprite.width, sprite.height)
    canvas.blit(sprite, place.x, place.y)


def draw_globe(canvas: Canvas, rect: Rect) -> None:
    """Draw a globe with its meridians and parallels, for pages that reach a server."""
    screen = canvas.screen
    at = (rect.x, rect.y)
    radius = min(rect.height, rect.width * screen.aspect) / 2 - 1
    x, y = (
        each / radius
        for each in screen.offsets(rect.width, rect.height, rect.width / 2, rect.height / 2)
    )
    ball = np.hypot(x, y) < 1
    longitude = np.arcsin((x / np.sqrt((1 - y * y).clip(1e-3))).clip(-1, 1))
    patch = np.floor(longitude / 0.53 + 0.5) + 10 * np.floor(y * 2.6 + 0.5)
    grid = (np.diff(patch, axis=0, append=0) != 0) | (np.diff(patch, axis=1, append=0) != 0)
    canvas.paint(grown(ball, screen.dot), *at, "black")
    if not screen.two_colour_cells:
        light = 0.6 - np.hypot(x + 0.4, y + 0.4)
        canvas.paint(ball, *at, "blue", light if screen.shading == "continuous" else 0)
    canvas.paint(
        ball & (grid | grown(~ball, screen.dot)),
        *at,
        "cyan" if screen.two_colour_cells else "white",
        mark=Mark.DETAIL,
    )


def draw_joystick(canvas: Canvas, rect: Rect) -> None:
    """Draw a joystick with a ball top and one button."""
    screen = canvas.screen
    size = rect.height / 2
    at = (rect.x, rect.y)
    x, y = (each / size for each in screen.offsets(rect.width, rect.height, rect.width / 2, size))
    base = (y > 0.5) & (y < 0.96) & (abs(x) < 0.7 + y * 0.4)
    shaft = (abs(x) < 0.09 + (y - 0.25).clip(0)) & (y > -0.4) & (y <= 0.5)
    ball = np.hypot(x, y + 0.62) < 0.34
    button = (abs(x + 0.6) < 0.17) & (y > 0.32) & (y <= 0.5)
    canvas.paint(grown(base | shaft | ball | button, screen.dot), *at, "black")
    canvas.paint(
        base | shaft, *at, "white", -1 if screen.shading == "continuous" else 0, Mark.DETAIL
    )
    canvas.paint(ball | button, *at, "red", mark=Mark.DETAIL)


def clear_round(sprite: Canvas) -> None:
    """Blacken the rest of each two-colour cell that a sprite touches, so that nothing clashes."""
    if sprite.screen.two_colour_cells and not (sprite.width % 8 or sprite.height % 8):
        drawn_on = sprite.pixels != CLEAR
        sprite.paint(cells_of(drawn_on) & ~drawn_on, 0, 0, "black")


@lru_cache(maxsize=8)
def _showpiece(screen: Screen, picture: Picture, width: int, height: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    front = Canvas(screen, (width, height))
    lines = min(max(height * 3 // 4, 34), height - 6, 80)
    across = min(screen.across(lines * 1.5), width * 5 // 6)
    place = sprite.rect.centred(across, lines)
    if screen.two_colour_cells:
        lines = min(height, 80, width * 2 // 3) // 16 * 16
        place = sprite.rect.centred(lines * 3 // 32 * 16, lines, screen.unit)
    picture(front, place)
    clear_round(front)
    draw_rays(sprite, sprite.rect, place.centre)
    sprite.blit(front)
    return sprite.finished()


def draw_showpiece(canvas: Canvas, rect: Rect, picture: Picture | None) -> None:
    """Draw a still picture, or the trophy, in the middle of rays of light."""
    sprite = _showpiece(canvas.screen, picture or draw_trophy, rect.width, rect.height)
    canvas.blit(sprite, rect.x, rect.y)
