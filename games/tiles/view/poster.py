"""Tiles' loading screen: the coin rising over a tiled floor, with arrows pointing at it."""

from functools import lru_cache

import numpy as np

from retroplay.games.tiles import GAME
from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, LEFT, NEWPOS, PLUS, RIGHT, UP
from retroplay.games.tiles.view.emblems import draw_emblem
from retroplay.games.tiles.view.faces import face
from retroplay.games.tiles.view.logo import LOGO_PROPORTION, draw_logo
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import angles
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_FRONT_ROW = (BONUS, BOMB, UP, NEWPOS, PLUS)
_RAYS = 14
_CAPTION = 16
_FLOOR_ROWS = 2.2
"""How many rows of the floor lie between the foot of the screen and halfway to the horizon."""


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    shorter = min(screen.height, screen.width * screen.aspect)
    tallest_logo = 0.9 * screen.width * screen.aspect / LOGO_PROPORTION
    logo_height = int(min(screen.height / 4.6, tallest_logo))
    sky_top = (logo_height + 12) // 8 * 8
    horizon = screen.height * 5 // 8 // 8 * 8
    lines = int(shorter * 0.46) // 8 * 8
    width = screen.across(lines)
    coin = Rect((screen.width - width) // 2, horizon - lines * 3 // 4 // 8 * 8, width, lines)
    _draw_sky(canvas, Rect(0, 0, screen.width, horizon), coin, sky_top)
    _draw_floor(canvas, Rect(0, horizon, screen.width, screen.height - _CAPTION - horizon))
    if screen.two_colour_cells:
        _clear_cells_under(canvas, coin)
    draw_emblem(canvas, COIN, coin)
    draw_logo(canvas, Rect(0, 1, screen.width, logo_height + 10))
    _draw_tiles(canvas, coin, 32 if shorter < 240 else 40)
    canvas.text(GAME.blurb, screen.width // 2, screen.height - 11, "white", style="bold", align=0.5)
    return canvas


def _draw_sky(canvas: Canvas, sky: Rect, coin: Rect, top: int) -> None:
    screen = canvas.screen
    x, y = screen.offsets(sky.width, sky.height, *coin.centre)
    rays = np.sin(angles(y, x) * _RAYS + np.pi / 2)
    glow = np.clip(1.35 - np.hypot(x, y) / (1.6 * coin.height), 0, 1)
    if screen.shading == "continuous":
        canvas.fill(sky, "mauve", glow * (2.4 + 0.6 * np.clip(6 * rays, -1, 1)) - 2.4)
        return
    dusk = np.clip((np.arange(sky.height)[:, None] - top) / 16, 0, 1)
    canvas.paint((rays > 0) & (1.6 * glow * dusk > canvas.thresholds()[: sky.height]), 0, 0, "red")


def _draw_floor(canvas: Canvas, floor: Rect) -> None:
    screen = canvas.screen
    x, y = screen.offsets(floor.width, floor.height, floor.width / 2, -floor.height / 3)
    nearness = y / y.max()
    across = x / nearness / (floor.height * 0.8) + 0.5
    along = _FLOOR_ROWS / nearness
    chequer = (np.floor(across) + np.floor(along)) % 2
    if screen.shading == "continuous":
        gleam = np.exp(-((x / floor.height) ** 2)) * (1.2 - nearness)
        canvas.fill(floor, "blue", 0.9 * chequer + 1.2 * nearness + 1.6 * gleam - 2.3)
    else:
        canvas.paint(chequer > 0, 0, floor.y, "navy")
        canvas.paint((chequer == 0) & (not screen.two_colour_cells), 0, floor.y, "blue", 1)


def _clear_cells_under(canvas: Canvas, coin: Rect) -> None:
    """Blacken the colour cells that the coin touches, so that it shares none with sky or floor."""
    x, y = canvas.screen.offsets(canvas.width, canvas.height, *coin.centre)
    disc = np.hypot(x, y) < 0.43 * coin.height
    touched = disc.reshape(canvas.height // 8, 8, -1, 8).any(axis=(1, 3))
    canvas.paint(touched.repeat(8, axis=0).repeat(8, axis=1), 0, 0, "black")


def _draw_tiles(canvas: Canvas, coin: Rect, lines: int) -> None:
    screen = canvas.screen
    width = screen.snapped(screen.across(lines) + screen.column // 2)
    level = (coin.centre[1] - lines // 2) // 8 * 8
    foot = screen.height - _CAPTION - lines - 8
    left = screen.snapped((coin.x - width) // 2)
    middle = (screen.width - width) // 2
    pitch = screen.snapped(screen.width // len(_FRONT_ROW))
    places = {RIGHT: (left, level), LEFT: (screen.width - left - width, level)}
    for step, mark in enumerate(_FRONT_ROW, -2):
        places[mark] = (middle + step * pitch, foot // 8 * 8)
    for mark, (x, y) in places.items():
        canvas.blit(face(screen, mark, (width, lines)), x, y)
