"""Ways to make and place small sprites by their middles."""

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.screen import Screen

Point = tuple[int, int]


def blit_centred(canvas: Canvas, sprite: Canvas, centre: Point) -> None:
    canvas.blit(sprite, centre[0] - sprite.width // 2, centre[1] - sprite.height // 2)


def blank(screen: Screen, radius: float) -> tuple[Canvas, Field, Field]:
    """Return an empty sprite with room for a circle, and each pixel's offset from its middle."""
    width = 2 * screen.across(radius) + 3
    height = 2 * round(radius) + 3
    return Canvas(screen, (width, height)), *screen.offsets(width, height, width / 2, height / 2)


def centred(sprite: Canvas, mask: Mask) -> Mask:
    """Return the mask, padded to the sprite's size."""
    down = sprite.height - mask.shape[0]
    across = sprite.width - mask.shape[1]
    return np.pad(mask, ((down // 2, down - down // 2), (across // 2, across - across // 2)))
