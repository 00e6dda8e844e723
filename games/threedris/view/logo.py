"""Draws the game's name, in bands of the three layers' colours, at any size."""

import numpy as np

from retroplay.games.threedris.view.colours import clearest_shade
from retroplay.games.threedris.view.layers import INKS
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.masks import Mask, doubled, drawn, grown, shifted
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import stencil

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
    canvas.paint(grown(body, screen.across(2 if depth else 1), 2 if depth else 1), x, y, "black")

    rows = np.arange(len(letters))[:, None] - margin
    # A band changes colour only between rows of `screen.unit`.
    unit_ends = rows + (-1 - rect.y - rows) % screen.unit.down
    bands = (len(INKS) - 1 - unit_ends * len(INKS) // rect.height).clip(0)
    bevel = 2 if rect.height > 40 else 1
    lit = letters & ~shifted(letters, screen.across(bevel), bevel)
    dark = letters & ~shifted(letters, -screen.across(bevel), -bevel)
    sides = body & ~grown(letters, screen.dot)
    if screen.shading == "flat":
        sides &= np.indices(sides.shape).sum(axis=0) % 2 == 0
    for number, ink in enumerate(INKS):
        band = bands == number
        if screen.shading == "continuous":
            canvas.paint(sides & band, x, y, ink, -1.5)
            down_band = rows * len(INKS) % rect.height / rect.height
            canvas.paint(letters & band, x, y, ink, 0.6 - down_band * 0.8)
        else:
            stencil(canvas, sides & band, x, y, f"{ink}-", Mark.DETAIL)
            canvas.paint(letters & band, x, y, ink, clearest_shade(screen, ink), Mark.TEXT)
        if screen.shading != "flat" and (depth or not screen.wide):
            canvas.paint(dark & band, x, y, ink, -1)
            canvas.paint(lit & band, x, y, ink, 1.4)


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
