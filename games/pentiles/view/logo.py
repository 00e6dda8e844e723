"""Draws the logo in block letters, shaded from white down to red."""

import numpy as np

from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import drawn, stretched
from retroplay.platforms.drawing.rect import Rect

_LETTERS = (
    "### #.# ### #.. #..", "### #.. ##. #.. ###", "### #.# #.# #.# #.#", "### .#. .#. .#. .#.",
    "# # # # #", "#.. #.. #.. #.. ###", "### #.. ##. #.. ###", "### #.. ### ..# ###",
)  # fmt: skip
_BLOCKS_ACROSS = 22
_BANDS: tuple[Ink, ...] = ("white", "yellow", "red")


def draw_logo(canvas: Canvas, rect: Rect) -> None:
    screen = canvas.screen
    gaps = len(_LETTERS) - 1
    across = (rect.width - gaps) // (_BLOCKS_ACROSS + 2)
    down = rect.height // 5
    across = max(across, 2)
    gap = min((rect.width - 1 - across * _BLOCKS_ACROSS) // gaps, across * 2 // 3 + 1)
    letters = np.hstack(
        [np.pad(stretched(drawn(art), across, down), ((0, 0), (0, gap))) for art in _LETTERS]
    )
    x = rect.x + (rect.width - letters.shape[1] + gap) // 2
    y = rect.bottom - len(letters)
    rows = np.arange(len(letters))[:, None]
    if screen.two_colour_cells:
        cell_rows = (rows + y) // 8 - y // 8
        bands = cell_rows * len(_BANDS) // (cell_rows.max() + 1)
        for number, ink in enumerate(_BANDS):
            canvas.paint(letters & (bands == number), x, y, ink, mark=Mark.TEXT)
        return
    if screen.shading != "flat":
        canvas.paint(letters, x + screen.dot, y + 2, "red", -1)
    darkest = -2 if screen.shading == "flat" and not screen.celled else -1.2
    canvas.paint(
        letters, x, y, "yellow", 2 + (darkest - 2) * (rows / len(letters)) ** 0.7, Mark.TEXT
    )
