"""Eye's small sprites: markers, wheel buttons and the logo."""

from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Field, Mask, angles, drawn
from retroplay.platforms.drawing.screen import Screen

INKS: tuple[Ink, ...] = ("red", "blue", "yellow", "green", "pink", "grey", "orange", "mauve")
"""The ink of each of the board's colours."""

_CELL_DIAMOND = "...##... ..####.. .######. ######## ######## .######. ..####.. ...##..."


def seat_tone(screen: Screen, seat: int) -> tuple[Ink, int]:
    """Return a seat's ink and shade.

    On a small palette it is lighter than its squares, to stand out.
    """
    if screen.shading != "flat":
        return INKS[seat], 0
    return INKS[seat], int(INKS[seat] != "yellow")


def wheel_ink(screen: Screen, wheel: str) -> Ink:
    inks: tuple[Ink, Ink] = (
        ("brass", "slate") if screen.shading == "continuous" else ("yellow", "cyan")
    )
    return inks[wheel == "b"]


def blit_centred(canvas: Canvas, sprite: Canvas, centre: tuple[int, int]) -> None:
    canvas.blit(sprite, centre[0] - sprite.width // 2, centre[1] - sprite.height // 2)


def blank(screen: Screen, radius: float) -> tuple[Canvas, Field, Field]:
    """Return an empty sprite with room for a circle, and each pixel's offset from its middle."""
    odd = not screen.two_colour_cells
    width = 2 * (screen.across(radius) + 1) + odd
    height = 2 * (round(radius) + 1) + odd
    return Canvas(screen, (width, height)), *screen.offsets(width, height, width / 2, height / 2)


def centred(sprite: Canvas, mask: Mask) -> Mask:
    """The mask, padded to the sprite's size."""
    down = sprite.height - mask.shape[0]
    across = sprite.width - mask.shape[1]
    return np.pad(mask, ((down // 2, down - down // 2), (across // 2, across - across // 2)))


@lru_cache(maxsize=6)
def diamond(screen: Screen, radius: float) -> Canvas:
    """Draw the mark for a square to which the lifted counter may go."""
    sprite, right, down = blank(screen, 9)
    reach = np.abs(right) + np.abs(down)
    if screen.two_colour_cells:
        sprite.paint(reach < 7.5, 0, 0, "black")
        sprite.paint(np.maximum(np.abs(right), np.abs(down)) < 4, 0, 0, "black", mark=Mark.POINTER)
        sprite.paint(centred(sprite, drawn(_CELL_DIAMOND)), 0, 0, "white", mark=Mark.POINTER)
    else:
        sprite.paint(reach < radius * 0.8 + (3 if screen.wide else 2), 0, 0, "black")
        sprite.paint(reach < radius * 0.8, 0, 0, "white", mark=Mark.POINTER)
    return sprite.finished()


@lru_cache(maxsize=16)
def wheel_button(screen: Screen, step: str, width: int, height: int, ground: Ink | None) -> Canvas:
    """Draw a wheel step's button. Given a `ground`, it is lit: black on that colour."""
    wheel, way = step.split()
    sprite = Canvas(screen, (width, height))
    right, down = screen.offsets(width, height, width / 2, height / 2)
    size = min(height, 28) / 24
    forward = (right if way == "cw" else -right) / size
    down = down / size
    distance = np.hypot(forward, down)
    bearing = np.degrees(angles(forward, -down)) % 360
    arc = np.where((bearing > 130) | (bearing < 45), 1.85 - np.abs(distance - 8.4), 0)
    head = np.minimum(np.minimum(11.1 - forward, -0.9 - down), (forward + down) * 0.7 + 0.5)
    rich = screen.shading == "continuous" and not ground
    ink = "black" if ground else wheel_ink(screen, wheel) if rich else "white"
    if ground:
        sprite.fill(
            sprite.rect.inset(0, 0 if screen.two_colour_cells else 2 * screen.celled),
            ground,
            mark=Mark.DETAIL,
        )
    sprite.paint(np.maximum(arc, head), 0, 0, ink, rich, Mark.DETAIL)
    letter = screen.lettering(wheel.upper(), "bold")[:7]
    sprite.paint(centred(sprite, letter), 0, 0, "black" if ground else "white", mark=Mark.TEXT)
    return sprite.finished()


def logo_mask(width: int, height: int) -> Mask:
    y, x = (np.indices((height, width)) + 0.5) / np.array([height, width])[:, None, None]
    along = np.where(x < 0.5, x, x - 0.71) / 0.29
    bars = (along < 0.36) | (y < 0.25) | (y > 0.75) | ((np.abs(y - 0.5) < 0.125) & (along < 0.8))
    letter_e = (along > 0) & (along < 1) & bars & (along + np.minimum(y, 1 - y) * 1.3 > 0.17)
    out = np.abs(x - 0.5) / 0.18
    letter_y = (out < 1) & (
        ((y < 0.6) & (np.abs(out - 0.72 + y * 1.3) < 0.3)) | ((y > 0.45) & (out < 0.31))
    )
    mask: Mask = letter_e | letter_y
    return mask


@lru_cache(maxsize=4)
def logo(screen: Screen, width: int, height: int) -> Canvas:
    sprite = Canvas(screen, (width, height))
    mask = logo_mask(width, height)
    down = np.linspace(0, 1, height, endpoint=False)[:, None]
    if screen.shading == "continuous":
        sprite.paint(mask, 0, 0, "yellow", 2 - down * 4)
        sprite.paint(mask & (down > 0.5), 0, 0, "orange", 2.4 - down * 3.6)
        return sprite
    bands: tuple[Ink, ...] = (
        ("white", "yellow", "red") if screen.celled else ("white", "yellow", "orange", "red")
    )
    lines = np.arange(height)[:, None]
    band = 8 if screen.celled else height / len(bands)
    for number, ink in enumerate(bands):
        sprite.paint(mask & (lines >= number * band), 0, 0, ink, mark=Mark.DETAIL)
    return sprite.finished()
