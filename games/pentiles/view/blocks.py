"""Sprites of the things that are made of cells: pieces, the zone and the barrier."""

from functools import lru_cache
from itertools import product
from math import prod

import numpy as np

from retroplay.games.pentiles.rules.shapes import Cells
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, shifted, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

Size = tuple[int, int]
"""The width and height of one cell, in pixels."""

_WALLS = {10: 0.08, 20: 0.22, 50: 0.36}
"""The thickness of a wall as a fraction of a cell, by the piece's value."""
_STRIPED = 200
_LEAST_BEVELLED = 7
"""The least height of a cell, in lines, that has room for a bevel."""
_SQUARE_ENOUGH = 0.09
"""How far a cell's width may look from its height, as a fraction of the height."""


@lru_cache(maxsize=64)
def square_cell(screen: Screen, room: Rect, columns: int, rows: int) -> Size:
    """Return the largest cell that looks square, and of which `columns` by `rows` fit in `room`.

    On a screen with two colours to a colour cell, it is a whole number of those if they fit.
    """
    widest = room.width // columns
    highest = room.height // rows
    step = 8 if screen.two_colour_cells and min(widest, highest) >= 8 else 1
    sizes = product(
        range(step * screen.dot, widest + 1, step * screen.dot), range(step, highest + 1, step)
    )
    square = [
        size for size in sizes if abs(size[0] * screen.aspect / size[1] - 1) <= _SQUARE_ENOUGH
    ]
    return max(square, key=prod, default=(screen.dot, 1))


def _area(cells: Cells, size: Size) -> Mask:
    grid = np.zeros((max(y for _, y in cells) + 1, max(x for x, _ in cells) + 1), bool)
    for x, y in cells:
        grid[y, x] = True
    return stretched(grid, *size)


def _sprite(screen: Screen, area: Mask) -> Canvas:
    """Return a sprite that is black within `area`, so that no colour cell keeps the
    colours beneath it.
    """
    sprite = Canvas(screen, (area.shape[1], area.shape[0]))
    sprite.paint(area, 0, 0, "black")
    return sprite


def _seams(screen: Screen, area: Mask, size: Size) -> Mask:
    down, across = np.indices(area.shape)
    seams: Mask = (across % size[0] >= size[0] - screen.dot) | (down % size[1] == size[1] - 1)
    return seams


@lru_cache(maxsize=256)
def slab(screen: Screen, cells: Cells, size: Size, ink: Ink) -> Canvas:
    """Return the sprite of a solid piece, with a gap on its right and lower edges to
    part it from others.
    """
    area = _area(cells, size)
    dot = screen.dot
    body = area & shifted(area, -dot, 0) & shifted(area, 0, -1) & shifted(area, -dot, -1)
    sprite = _sprite(screen, area)
    lit = body & ~(shifted(body, dot, 0) & shifted(body, 0, 1))
    dark = body & ~shifted(body, 0, -1)
    if screen.shading == "continuous":
        glow = 0.35 - 0.6 * (np.arange(len(area))[:, None] % size[1]) / size[1]
        sprite.paint(body, 0, 0, ink, glow - 0.5 * _seams(screen, area, size))
    else:
        sprite.paint(body, 0, 0, ink, mark=Mark.DETAIL)
    if not screen.celled and size[1] >= _LEAST_BEVELLED:
        sprite.paint(lit, 0, 0, ink, 1.4)
        sprite.paint(
            dark if screen.wide else dark | body & ~shifted(body, -dot, 0),
            0,
            0,
            ink,
            -2 if screen.shading == "flat" and ink == "yellow" else -1.2,
        )
    return sprite.finished()


@lru_cache(maxsize=64)
def sliding(screen: Screen, cells: Cells, size: Size, spotted: Cells) -> Canvas:
    """Return the sprite of the white piece, with a spot on each of the cells `spotted`."""
    plain = slab(screen, cells, size, "white")
    (width, height) = size
    sprite = Canvas(screen, (plain.width, plain.height))
    sprite.blit(plain)
    spot = Rect(0, 0, width - screen.dot, height - 1).inset(
        (width + 1) // 3 - (width < 6), (height + 1) // 3
    )
    for x, y in spotted:
        sprite.fill(
            spot.moved(x * width, y * height), "black" if screen.two_colour_cells else "red"
        )
    return sprite.finished()


@lru_cache(maxsize=256)
def walled(screen: Screen, cells: Cells, size: Size, value: int, ink: Ink = "white") -> Canvas:
    """Return the sprite of an offered piece. Walls thicken with its value: solid at
    100, striped at 200.
    """
    width = size[0] - screen.dot
    height = size[1] - 1
    block = np.ones((height, width), bool)
    if value == _STRIPED:
        block[1:-1:2] = False
    elif value in _WALLS:
        across = min(max(round(width * _WALLS[value]), screen.dot), (width - 1) // 2)
        down = max(round(height * _WALLS[value]), list(_WALLS).index(value) + 1)
        block[down:-down, across:-across] = False
    area = _area(cells, size)
    walls = np.kron(_area(cells, (1, 1)), np.pad(block, ((0, 1), (0, screen.dot)))).astype(bool)
    sprite = _sprite(screen, area)
    sprite.paint(walls, 0, 0, ink, mark=Mark.TEXT)
    return sprite.finished()


@lru_cache(maxsize=128)
def miniature(screen: Screen, cells: Cells, lines: int, ink: Ink) -> Canvas:
    """Return a small, plain picture of a piece, whose cells are `lines` high."""
    area = _area(cells, (max(screen.across(lines), 1), lines))
    sprite = Canvas(screen, (area.shape[1], area.shape[0]))
    sprite.paint(area, 0, 0, ink, mark=Mark.TEXT)
    return sprite.finished()


@lru_cache(maxsize=64)
def outline(screen: Screen, cells: Cells, size: Size) -> Canvas:
    """Return the outline that marks where a hint would put a piece."""
    area = _area(cells, size)
    inner = shifted(area, screen.dot, 1) & shifted(area, -screen.dot, -1)
    inner &= shifted(area, screen.dot, -1) & shifted(area, -screen.dot, 1)
    sprite = _sprite(screen, area)
    sprite.paint(area & ~inner | area & _seams(screen, area, size), 0, 0, "cyan", mark=Mark.TEXT)
    return sprite.finished()


@lru_cache(maxsize=16)
def red_zone(screen: Screen, columns: int, rows: int, size: Size, marked: bool) -> Canvas:
    area = np.ones((rows * size[1], columns * size[0]), bool)
    sprite = _sprite(screen, area)
    rich = screen.shading == "continuous"
    sprite.paint(
        area, 0, 0, "red", np.linspace(0.2, -0.6, len(area))[:, None] if rich else 0, Mark.DETAIL
    )
    if marked:
        sprite.paint(_seams(screen, area, size), 0, 0, "red", -2 if rich else -3)
    return sprite.finished()


@lru_cache(maxsize=8)
def barrier(screen: Screen, length: int, size: Size) -> Canvas:
    area = np.ones((size[1], length * size[0]), bool)
    down, across = np.indices(area.shape)
    dark = ((across * screen.aspect + down) // 4 % 2 == 1) & (down > 1) & (down < size[1] - 2)
    sprite = _sprite(screen, area)
    sprite.paint(~dark & (down > 0) & (down < size[1] - 1), 0, 0, "yellow", mark=Mark.DETAIL)
    return sprite.finished()
