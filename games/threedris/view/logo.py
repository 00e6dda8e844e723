"""Draws the game's name, in bands of the three layers' colours, at any size."""

import numpy as np

from retroplay.games.threedris.view.layers import INKS, top_shade
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink, Tone
from retroplay.platforms.drawing.masks import Mask, doubled, drawn, grown, shifted
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_LETTERS = """
    ####..####..####..##..####
    #####.#####.#####.##.#####
    ...##.##.##.##.##.##.##...
    .###..##.##.##.##.##.####.
    .####.##.##.####..##..####
    ...##.##.##.#####.##....##
    #####.#####.##.##.##.#####
    ####..####..##.##.##.####.
"""


def draw_logo(canvas: Canvas, rect: Rect, depth: int = 0) -> None:
    """Draw the logo in `rect`, extruded by `depth` lines."""
    screen = canvas.screen
    margin = 2 * depth + 4
    letters = np.pad(_letters(rect.width, rect.height), margin)
    x = rect.x - margin
    y = rect.y - margin
    body = letters.copy()
    for step in range(1, depth + 1):
        body |= shifted(letters, screen.across(step / 2), step)
    if screen.two_colour_cells and depth:
        canvas.fill(rect._replace(height=rect.height + 8).inset(-8, 0), "black")
    canvas.paint(grown(body, screen.across(2 if depth else 1), 2 if depth else 1), x, y, "black")

    rows = np.arange(len(letters))[:, None] - margin
    bands = (len(INKS) - 1 - rows * len(INKS) // rect.height).clip(0)
    if screen.two_colour_cells:
        bands = bands.take(((rows + rect.y) // 8 * 8 + 7 - y).clip(0, len(bands) - 1))
    bevel = 2 if rect.height > 40 else 1
    lit = letters & ~shifted(letters, screen.across(bevel), bevel)
    dark = letters & ~shifted(letters, -screen.across(bevel), -bevel)
    sides = body & ~grown(letters, screen.dot)
    for number, ink in enumerate(INKS):
        band = bands == number
        top = top_shade(screen, ink)
        if screen.shading == "continuous":
            canvas.paint(sides & band, x, y, ink, -1.5)
            down_band = rows * len(INKS) % rect.height / rect.height
            canvas.paint(letters & band, x, y, ink, 0.6 - down_band * 0.8)
        else:
            shaded = sides
            if screen.shading == "flat":
                shaded = sides & (np.indices(sides.shape).sum(axis=0) % 2 == 0)
            canvas.paint(shaded & band, x, y, *_dark_tone(screen, ink), Mark.DETAIL)
            canvas.paint(letters & band, x, y, ink, top, Mark.TEXT)
        if screen.shading != "flat" and (depth or not screen.wide):
            canvas.paint(dark & band, x, y, ink, -1)
            canvas.paint(lit & band, x, y, ink, 1.4)


def _dark_tone(screen: Screen, ink: Ink) -> Tone:
    """The darkest solid colour of an ink's hue."""
    if screen.shading != "flat" or screen.two_colour_cells:
        return ink, -1
    return "navy" if ink == "blue" else ink, 0


def _letters(width: int, height: int) -> Mask:
    """The letters at this size. Their corners are rounded where there are pixels enough."""
    letters = drawn(_LETTERS)
    columns = letters.shape[1]
    used = width // columns * columns
    if width < 2 * columns:
        used = width * 2 // columns * columns // 2
    while 2 * letters.shape[1] <= used and 2 * len(letters) <= height:
        letters = doubled(letters)
    letters = letters[(2 * np.arange(height) + 1) * len(letters) // (2 * height)]
    letters = letters[:, (2 * np.arange(used) + 1) * letters.shape[1] // (2 * used)]
    return np.pad(letters, ((0, 0), ((width - used) // 2, (width - used + 1) // 2)))
