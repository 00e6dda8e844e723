"""Draws the bomb's explosion: a fireball that swells, hollows out and throws off sparks."""

from functools import lru_cache

import numpy as np

from retroplay.games.tiles.rules.board import Place
from retroplay.games.tiles.view.layout import GridPlace
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import angles
from retroplay.platforms.drawing.screen import Screen

FRAMES = 9
_TILES_ACROSS = 7
_RADII = (0.22, 0.4, 0.55, 0.66, 0.73, 0.78, 0.81, 0.83, 0.84)
_HOLLOWS = (0, 0, 0, 0, 0.2, 0.42, 0.6, 0.74, 0.86)
"""For each frame, the fraction of the fireball's radius that has burnt out."""
_FLAMES: tuple[tuple[Ink, float], ...] = (
    ("red", 1),
    ("orange", 0.86),
    ("yellow", 0.72),
    ("white", 0.42),
)


def draw_explosion(canvas: Canvas, grid: GridPlace, place: Place, frame: int) -> None:
    """Draw one of the `FRAMES`, centred on a tile. Unless it is sprites, it keeps to the grid."""
    screen = canvas.screen
    if screen.display.sprites:
        sprite = _doubled_sprites(screen.multicolour, frame)
        middle = grid.tile(place).centred(2 * sprite.width, sprite.height)
        canvas.overlay(sprite, middle.x, middle.y)
        return
    width, height = grid.tile_size
    sprite = _fireball(screen, width * _TILES_ACROSS, height * _TILES_ACROSS, frame)
    corner = grid.tile((place[0] - _TILES_ACROSS // 2, place[1] - _TILES_ACROSS // 2))
    shown = sprite.rect.moved(corner.x, corner.y).within(grid.rect)
    canvas.blit(sprite, shown.x, shown.y, shown.moved(-corner.x, -corner.y))


@lru_cache(maxsize=FRAMES)
def _doubled_sprites(screen: Screen, frame: int) -> Canvas:
    """Return the fireball as four multicolour sprites, each doubled both ways, and hollow."""
    small = _fireball(screen, 24, 42, frame).pixels
    small = np.where(small == screen.palette.solid("black"), CLEAR, small)
    sprite = Canvas(screen, (48, 84))
    sprite.pixels[:] = small.repeat(2, axis=0).repeat(2, axis=1)
    return sprite.finished()


@lru_cache(maxsize=2 * FRAMES)
def _fireball(screen: Screen, width: int, height: int, frame: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    x, y = screen.offsets(width, height, width / 2, height / 2)
    x = x / x.max()
    y = y / y.max()
    turn = angles(y, x)
    distance = np.hypot(x, y)
    spikes = 0.8 + 0.26 * abs(turn * 11 / np.pi % 2 - 1) + 0.12 * abs(turn * 3 / np.pi % 2 - 1)
    reach = distance / spikes / _RADII[frame]
    on_a_ray = abs(turn * 8 / np.pi % 1 - 0.5) * distance < 0.05
    sparks = on_a_ray & (abs(distance - 0.4 - 0.07 * frame) < 0.04)
    for ink, edge in _FLAMES:
        if ink != "orange" or screen.shading != "flat":
            sprite.paint(reach < edge, 0, 0, ink)
    if hollow := _HOLLOWS[frame]:
        sprite.paint(reach < hollow + 0.1 * sprite.thresholds(), 0, 0, "black")
    sprite.paint(sparks, 0, 0, "yellow", mark=Mark.DETAIL)
    return sprite
