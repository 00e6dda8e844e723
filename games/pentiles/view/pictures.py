"""Small pictures of the zone, for the emblem and for the set-up, help and ending pages."""

from functools import lru_cache
from itertools import product
from math import prod

from retroplay.games.kit.options import Options
from retroplay.games.pentiles.rules.field import COLUMNS, Zone
from retroplay.games.pentiles.rules.shapes import BOX, ORIENTATIONS, Cells
from retroplay.games.pentiles.rules.state import BARRIER_LEVEL, Seen
from retroplay.games.pentiles.view.blocks import Grid, Size, Tiling, miniature
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, rounded_up
from retroplay.platforms.drawing.screen import Screen

SOLID = 100
"""The value of a white piece that has no holes."""

_FLAT = Tiling()
_CELLED = Tiling(red=("red+",))
_BEVELLED = Tiling(("red-", "red", "red+"), ("yellow-", "yellow", "yellow+"))
_LEAST_BEVELLED = 7
_LARGEST_CELL = 16
_LEAST_CLEAR_CELL = 7
"""The width, measured in lines, below which a cell is a speck."""
_SQUARE_ENOUGH = 0.35
"""How far a cell's width may look from its height, as a fraction of the height."""
_HAND = "TFWPX"
_DEEPEST = 6


@lru_cache(maxsize=64)
def _cell_for(screen: Screen, room: Rect, columns: int, rows: int) -> Size:
    """Return the largest cell that looks about square, and of which so many fit in `room`.

    On a screen with two colours to a colour cell, it is a whole number of those if they fit.
    """
    widest = room.width // columns
    highest = min(room.height // rows, _LARGEST_CELL)
    step = 8 if screen.two_colour_cells and min(widest, highest) >= 8 else 1
    widths = range(step * screen.dot, widest + 1, step * screen.dot)
    sizes = product(widths, range(step, highest + 1, step))
    skews = {size: abs(size[0] * screen.aspect / size[1] - 1) for size in sizes}
    square = [size for size, skew in skews.items() if skew <= _SQUARE_ENOUGH]
    return max(square, key=lambda size: prod(size) * (1 - 2 * skews[size]), default=(screen.dot, 1))


def grid_in(screen: Screen, room: Rect, columns: int, rows: int) -> Grid:
    """Return the largest grid of so many cells that fits in the middle of `room`."""
    bounds = room if screen.two_colour_cells else room.inset(screen.dot, 1)
    cell = _cell_for(screen, bounds, columns, rows)
    place = room.centred(columns * cell[0], rows * cell[1], screen.unit)
    tiling = _CELLED if screen.celled else _FLAT
    if not screen.celled and screen.shading != "flat" and cell[1] >= _LEAST_BEVELLED:
        tiling = _BEVELLED
    return Grid(screen, tiling, cell, place.x, max(place.y, room.y))


def pieces_in(art: str) -> dict[str, Cells]:
    """Parse text art in which each letter marks the cells of one piece, and a dot is a red cell."""
    cells = [(mark, (x, y)) for y, row in enumerate(art.split()) for x, mark in enumerate(row)]
    letters = sorted(set(art) - set(". "))
    return {letter: tuple(cell for mark, cell in cells if mark == letter) for letter in letters}


def draw_cover(canvas: Canvas, grid: Grid, art: str) -> None:
    """Draw a zone at the grid's corner, with the pieces of some text art fixed on it."""
    rows = art.split()
    grid.draw_zone(canvas, Zone(0, 0, len(rows[0]), len(rows)))
    for cells in pieces_in(art).values():
        grid.draw_fixed(canvas, cells)


def draw_emblem(canvas: Canvas, room: Rect) -> None:
    grid = grid_in(canvas.screen, room, BOX, BOX)
    _draw_zone(canvas, grid, Zone(0, 0, BOX, BOX), [ORIENTATIONS["W"][0]])


def draw_chosen_game(canvas: Canvas, room: Rect, options: Options) -> None:
    """Draw what these options deal: the zone to one scale, any barrier, and a piece or a hand."""
    screen = canvas.screen
    level = options["level"]
    if screen.portrait:
        hand, wall = room.cut_bottom(24)
    else:
        hand, wall = room.cut_right(room.width // 3, unit=screen.unit)
    shapes = _HAND[:1] if level == 1 else _HAND
    across = len(shapes) if screen.portrait else min(len(shapes), 3)
    for shape, place in zip(shapes, hand.grid(len(shapes), across), strict=True):
        bounds = place.centred(height=min(place.height, 40)).inset(screen.dot, 1)
        cell = _cell_for(screen, bounds, BOX + 1, BOX + 1)
        sprite = miniature(screen, ORIENTATIONS[shape][0], cell, ("white",))
        canvas.blit(sprite, *place.centred(sprite.width, sprite.height)[:2])
    rows = _DEEPEST + 2 if level == BARRIER_LEVEL else _DEEPEST
    grid = grid_in(screen, wall.inset(0, screen.gap or screen.line), COLUMNS, rows)
    zone = Zone.of_depth(options["depth"], top=(_DEEPEST - options["depth"]) // 2)
    grid.draw_zone(canvas, zone, marked=level != BARRIER_LEVEL)
    if level == BARRIER_LEVEL:
        grid = grid._replace(y=rounded_up(grid.cells(0, _DEEPEST).y + 2, screen.unit.down))
        grid.draw_barrier(canvas, COLUMNS * 3 // 5, 0)


def draw_final_zone(canvas: Canvas, room: Rect, seen: Seen) -> None:
    """Draw the zone as it was left. One that would be too small is cut in two, left above right."""
    screen = canvas.screen
    zone = seen.zone
    parts = [zone]
    if room.width * screen.aspect < zone.width * _LEAST_CLEAR_CELL and zone.width > 3 * zone.height:
        half = rounded_up(zone.width, 2) // 2
        parts = [zone._replace(width=half), zone._replace(x=zone.x + half, width=zone.width - half)]
    rows = len(parts) * (zone.height + 1) - 1
    grid = grid_in(screen, room, parts[0].width, rows)
    for number, part in enumerate(parts):
        top = number * (zone.height + 1)
        pieces = [
            tuple((x - part.x, y - part.y + top) for x, y in piece.cells if part.holds((x, y)))
            for piece in seen.fixed
        ]
        _draw_zone(canvas, grid, part._replace(x=0, y=top), pieces)


def _draw_zone(canvas: Canvas, grid: Grid, zone: Zone, pieces: list[Cells]) -> None:
    if grid.screen.two_colour_cells and grid.cell[0] % grid.screen.unit.across:
        # Red and yellow share colour cells at this size, which leaves no room for black.
        place = grid.cells(*zone)
        width = rounded_up(place.width, grid.screen.unit.across)
        top = place.y - place.y % grid.screen.unit.down
        height = rounded_up(place.bottom, grid.screen.unit.down) - top
        canvas.fill(Rect(place.x, top, width, height), "red", 1)
        grid = grid._replace(tiling=_CELLED._replace(joint="red+"))
    grid.draw_zone(canvas, zone)
    for cells in pieces:
        grid.draw_fixed(canvas, cells)
