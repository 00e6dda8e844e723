"""Draws the title for a screen with a programmable palette and square pixels.

The board lies in perspective as a brass instrument, under a bevelled logo and a watching eye.
"""

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.emblem import draw_emblem
from retroplay.games.eye.view.rosette import HUB, rosette
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Ramp
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Field, Mask, grown, shifted
from retroplay.platforms.drawing.paints import shaded
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import stencil

_PLAN = 256
"""The size of the flat board that is put into perspective."""
_DISTANCE = 3.2
"""From the viewer to the board's middle, in radii."""
_THICKNESS = 9
_SHOWN: tuple[Ink | None, ...] = ("red", "blue", None, None, "red", "blue", None, None)
"""Only two of the board's colours get registers. The other squares are steel."""
_COUNTERS: tuple[tuple[str, Ink], ...] = (
    ("3,6", "red"), ("2,1", "blue"), ("2,5", "blue"),
    ("3,2", "red"), ("2,3", "red"), ("3,4", "blue"),
)  # fmt: skip
_SKY = ("black", "#003", "#116")
_STEEL = ("black", "#334", "#778", "#bbc", "white")


def _paint(canvas: Canvas, mask: Mask, light: Field, colours: tuple[str | int, ...]) -> None:
    screen = canvas.screen
    brightness = np.broadcast_to(light, mask.shape).clip(0, 1)
    pens = shaded(screen, brightness, Ramp(colours, dither=True), screen.accent)
    stencil(canvas, mask, 0, 0, pens)


def draw_brass_title(canvas: Canvas, rect: Rect) -> None:
    screen = canvas.screen
    middle = rect.centre[0]
    half_height = rect.height * 0.27
    centre_y = rect.height - half_height * 1.45 - _THICKNESS - 3
    half_width = rect.width * 0.4
    x, y = screen.offsets(rect.width, rect.height, middle, centre_y)
    glow = 1.05 - np.hypot(x / rect.width, (y + 20) / rect.height) * 1.9
    _paint(canvas, np.ones(x.shape, bool), glow, _SKY)
    for number in range(60):
        star = Rect(number * number * 7 % rect.width, number * 37 % int(centre_y), 1, 1)
        canvas.fill(star, "white", -(number % 3))
    _draw_board(canvas, x / half_width, y / half_height)
    plan = rosette(screen, _PLAN, _PLAN, own_cells=False)
    for name, ink in _COUNTERS:
        centre = np.array(plan.patches[board.SQUARES_BY_NAME[name]].centre)
        across, along = (centre - _PLAN / 2) / plan.radius
        nearness = _DISTANCE / (_DISTANCE - along)
        size = 7.5 * nearness
        right = x - across * nearness * half_width
        down = y - along * nearness * half_height
        canvas.paint(np.hypot(right - 3, down * 2.4 - 2) < size, 0, 0, "black")
        _draw_ball(canvas, right, down + size * 0.8, size, ink)
    eye = Rect(middle - 34, round(centre_y) - 38, 68, 44)
    draw_emblem(canvas, eye)
    _draw_logo(canvas, Rect(middle - 90, max(eye.y // 2 - 22, 3), 180, 38), x.shape)


def _draw_board(canvas: Canvas, x: Field, y: Field) -> None:
    """Draw the board. `x` and `y` are each pixel's place on the screen, in the board's radii."""
    gold = tuple(canvas.screen.style.gold)
    plan = rosette(canvas.screen, _PLAN, _PLAN, own_cells=False)
    along = y * _DISTANCE / np.maximum(_DISTANCE + y, 0.1)
    across = x * (_DISTANCE - along) / _DISTANCE
    distance = np.hypot(across, along)
    disc = distance < 1.06
    side = np.any([shifted(disc, 0, down) for down in range(_THICKNESS)], axis=0)
    canvas.paint(grown(side), 0, 0, "black")
    milling = np.where(np.abs(x * 60) % 4 < 1, 0.3, 0)
    _paint(canvas, side, 0.62 - np.abs(x + 0.35) * 0.5 - milling, gold)
    _paint(canvas, disc, 0.85 - np.abs(x + 0.3) * 0.4, gold)
    rows, columns = (
        (each.clip(-1, 1) * plan.radius + _PLAN / 2).astype(np.intp) for each in (along, across)
    )
    colours = np.array([*board.colours_at(0, False), -1])[plan.squares]
    shown = np.where(distance < 1, colours[rows, columns], -1)
    sheen = 0.62 - np.abs(x + y * 0.3 + 0.3) * 0.3
    for colour, ink in enumerate(_SHOWN):
        squares = shown == colour
        ramp = ("black", f"{ink}-", ink) if ink else _STEEL
        lift = 0.25 if ink else -0.2 * (colour % 2)
        _paint(canvas, squares, sheen + 0.15 + lift, ramp)
        canvas.paint(squares & ~shifted(squares, 0, 1), 0, 0, "black")
    canvas.paint(distance < HUB * 0.85, 0, 0, "black")


def _draw_ball(canvas: Canvas, right: Field, down: Field, size: float, ink: Ink) -> None:
    distance = np.hypot(right, down)
    glare = np.hypot(right + size * 0.35, down + size * 0.4) / size
    canvas.paint(distance < size + 1, 0, 0, "black")
    light = 1.08 - glare * 0.62 + np.where(glare < 0.25, 1, 0)
    _paint(canvas, distance < size, light, ("black", f"{ink}-", ink, ink, "white"))


def _logo_mask(width: int, height: int) -> Mask:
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


def _draw_logo(canvas: Canvas, place: Rect, shape: tuple[int, ...]) -> None:
    face = np.zeros(shape, bool)
    gold = tuple(canvas.screen.style.gold)
    face[place.y : place.bottom, place.x : place.right] = _logo_mask(place.width, place.height)
    sides = np.any([shifted(face, step // 2, step) for step in range(6)], axis=0)
    down = (np.arange(shape[0])[:, None] - place.y) / place.height
    canvas.paint(grown(sides), 0, 0, "black")
    _paint(canvas, sides, np.float32(0.12) + down * 0, gold)
    _paint(canvas, face, np.where(down < 0.5, 1.05 - down * 1.1, down * 0.9 - 0.2), gold)
    canvas.paint(face & ~shifted(face, 1, 1), 0, 0, "white")
