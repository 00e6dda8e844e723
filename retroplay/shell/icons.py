"""Small pictures of the machines and games. One that has none is listed by its name alone.

In icons.txt each is a name and its colours, then rows in which "a" is the first colour and "." is clear.
"""

from functools import cache
from pathlib import Path
from string import ascii_lowercase

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import drawn
from retroplay.shell.desk import SCREEN


@cache
def _icons() -> dict[str, Canvas]:
    icons = {}
    for block in Path(__file__).with_name("icons.txt").read_text(encoding="utf-8").split("\n\n"):
        heading, rows = block.split("\n", 1)
        name, *colours = heading.split()
        icons[name] = icon = Canvas(SCREEN, (len(rows.split()[0]), len(rows.split())))
        for letter, colour in zip(ascii_lowercase, colours, strict=False):
            icon.pixels[drawn(rows, letter)] = int(colour, 16)
    return icons


def draw_icon(canvas: Canvas, name: str, centre_x: int, centre_y: int) -> None:
    if icon := _icons().get(name):
        canvas.blit(icon, centre_x - icon.width // 2, centre_y - icon.height // 2)
