"""Draws the things that are made of cells: the zone, the barrier, pieces and their marks."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.games.pentiles.rules.field import COLUMNS, ROWS, Zone
from retroplay.games.pentiles.rules.scoring import VALUE_OF_COPIES
from retroplay.games.pentiles.rules.shapes import BOX, Cell, Cells
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.house_style import Paint
from retroplay.platforms.drawing.masks import Mask, grown, shifted, stretched
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import stencil

Size = tuple[int, int]
"""The width and height of one cell, in pixels."""

Glaze = tuple[Paint, ...]
"""An odd number of paints, from a raised tile's darkest edge, through its face, to its lightest."""

_WALLED = tuple(VALUE_OF_COPIES.values())[:3]
_STRIPED = max(VALUE_OF_COPIES.values())
_WALL_SHARES = (0.13, 0.25, 0.38)
"""The thickness of a wall as a share of its cell, for each value that has walls."""
_MARGIN = 4
"""The room round a sprite for its outline and shadow."""
_SHADOW = 3


class Tiling(NamedTuple):
    """How cells are coloured."""

    red: Glaze = ("red",)
    yellow: Glaze = ("yellow",)
    white: Glaze = ("white",)
    joint: Paint = "black"
    hole: Paint | None = "black"
    """What fills a white piece's cells, away from the red. None leaves them open."""
    hint: Paint = "cyan"
    arrows: Paint = "red"
    slabs: bool = True
    """Whether a fixed piece is one slab, rather than separate tiles."""
    outlined: bool = False
    shadowed: bool = False


class Grid(NamedTuple):
    """Cells on a canvas. `screen` is the one that they are drawn for, which may be multicolour."""

    screen: Screen
    tiling: Tiling
    cell: Size
    x: int
    y: int
    zoom: int = 1
    """How many of the canvas's pixels go across one of `screen`'s."""

    @property
    def area(self) -> Rect:
        return self.cells(0, 0, COLUMNS, ROWS)

    def cells(self, column: int, row: int, columns: int = 1, rows: int = 1) -> Rect:
        width = self.cell[0] * self.zoom
        height = self.cell[1]
        return Rect(self.x + column * width, self.y + row * height, columns * width, rows * height)

    def cell_at(self, x: int, y: int) -> Cell:
        first = self.cells(0, 0)
        return (x - first.x) // first.width, (y - first.y) // first.height

    def draw_zone(self, canvas: Canvas, zone: Zone, marked: bool = True) -> None:
        cells = Zone(0, 0, zone.width, zone.height).cells
        self._blit(canvas, _laid(self._style, cells, self.tiling.red, not marked), zone.x, zone.y)

    def draw_fixed(self, canvas: Canvas, cells: Cells, x: int = 0, y: int = 0) -> None:
        if cells:
            sprite = _laid(self._style, cells, self.tiling.yellow, self.tiling.slabs)
            self._blit(canvas, sprite, x, y)

    def draw_barrier(self, canvas: Canvas, length: int, row: int) -> None:
        if cells := tuple((x, 0) for x in range(length)):
            self._blit(canvas, _laid(self._style, cells, self.tiling.yellow, False), 0, row)

    def draw_white(self, canvas: Canvas, form: Cells, value: int, x: int, y: int) -> None:
        self._blit(canvas, _white(self._style, form, value, (), raised=False), x, y)

    def draw_live(
        self, canvas: Canvas, form: Cells, value: int, x: int, y: int, zone: Zone
    ) -> None:
        """Draw the moving piece, with the red showing through its holes."""
        over_red = tuple(cell for cell in form if zone.holds((x + cell[0], y + cell[1])))
        raised = y + BOX < ROWS - 1  # a shadow would spoil the figures on a boat
        canvas.overlay(_white(self._style, form, value, over_red, raised), *self._origin(x, y))

    def draw_outline(self, canvas: Canvas, form: Cells, x: int, y: int) -> None:
        self._blit(canvas, _outline(self._style, form), x, y)

    def draw_arrows(self, canvas: Canvas, x: int, y: int) -> None:
        """Draw the three arrows round the box whose corner is at (x, y)."""
        self._blit(canvas, _arrows(self._style), x - 1, y - 1)

    @property
    def _style(self) -> "_Style":
        return _Style(self.screen, self.tiling, self.cell)

    def _origin(self, column: int, row: int) -> tuple[int, int]:
        corner = self.cells(column, row)
        return corner.x - _MARGIN * self.zoom, corner.y - _MARGIN

    def _blit(self, canvas: Canvas, sprite: Canvas, column: int, row: int) -> None:
        canvas.blit(sprite, *self._origin(column, row))


def glaze(sprite: Canvas, body: Mask, paints: Glaze) -> None:
    """Paint a body as a raised tile, lit from the top left."""
    dot = sprite.screen.dot
    depth = len(paints) // 2
    stencil(sprite, body, 0, 0, paints[depth], Mark.DETAIL)
    for reach in range(depth, 0, -1):
        dark = body & ~(shifted(body, -reach * dot, 0) & shifted(body, 0, -reach))
        lit = body & ~(shifted(body, reach * dot, 0) & shifted(body, 0, reach))
        stencil(sprite, dark, 0, 0, paints[reach - 1])
        stencil(sprite, lit, 0, 0, paints[-reach])


@lru_cache(maxsize=128)
def miniature(screen: Screen, form: Cells, cell: Size, paints: Glaze) -> Canvas:
    """Return a small picture of a shape, with no joints and no empty rows or columns."""
    left = min(x for x, _ in form)
    top = min(y for _, y in form)
    body = stretched(_mask(tuple((x - left, y - top) for x, y in form)), *cell)
    sprite = Canvas(screen, (body.shape[1], body.shape[0]))
    glaze(sprite, body, paints)
    return sprite.finished()


class _Style(NamedTuple):
    """All that a sprite depends on. Its masks have a margin."""

    screen: Screen
    tiling: Tiling
    cell: Size

    def area(self, cells: Cells) -> Mask:
        return np.pad(stretched(_mask(cells), *self.cell), _MARGIN)

    def in_each(self, cells: Cells, pattern: Mask) -> Mask:
        return np.pad(np.kron(_mask(cells), pattern).astype(bool), _MARGIN)

    def tiles(self, cells: Cells) -> Mask:
        """Return each cell, less a joint on its right and below."""
        tile = np.zeros(self.cell[::-1], bool)
        tile[:-1, : -self.screen.dot] = True
        return self.in_each(cells, tile)

    def slab(self, cells: Cells) -> Mask:
        """Return the cells as one body, less a joint on its right and below."""
        area = self.area(cells)
        dot = self.screen.dot
        return area & shifted(area, -dot, 0) & shifted(area, 0, -1) & shifted(area, -dot, -1)

    def bedded(self, area: Mask, body: Mask) -> Canvas:
        """Return a sprite of the joint's colour, so that no colour cell keeps what lay beneath."""
        sprite = Canvas(self.screen, (area.shape[1], area.shape[0]))
        bed = area | grown(body, self.screen.dot, 1) if self.tiling.outlined else area
        stencil(sprite, bed, 0, 0, self.tiling.joint)
        return sprite


def _mask(cells: Cells) -> Mask:
    mask = np.zeros((max(y for _, y in cells) + 1, max(x for x, _ in cells) + 1), bool)
    for x, y in cells:
        mask[y, x] = True
    return mask


@lru_cache(maxsize=256)
def _laid(style: _Style, cells: Cells, paints: Glaze, as_one: bool) -> Canvas:
    area = style.area(cells)
    body = style.slab(cells) if as_one else style.tiles(cells)
    sprite = style.bedded(area, body)
    glaze(sprite, body, paints)
    return sprite.finished()


def _hole(style: _Style, value: int) -> Mask:
    """Return what is cut from each white cell: the room within its walls, stripes or nothing."""
    width, height = style.cell
    hole = np.zeros((height, width), bool)
    if value in _WALLED or value == _STRIPED:
        share = _WALL_SHARES[0 if value == _STRIPED else _WALLED.index(value)]
        across = max(round(width * share), 1)
        down = max(round(height * share), 1)
        hole[down : -down : 2 if value == _STRIPED else 1, across:-across] = True
    return hole


@lru_cache(maxsize=256)
def _white(style: _Style, form: Cells, value: int, over_red: Cells, raised: bool) -> Canvas:
    tiling = style.tiling
    area = style.area(form)
    holes = style.in_each(form, _hole(style, value))
    sprite = style.bedded(area, area)
    if tiling.shadowed and raised:
        down, across = np.indices(area.shape)
        chequer = (across // style.screen.dot + down) % 2 == 0
        stencil(sprite, shifted(area, _SHADOW, _SHADOW) & chequer, 0, 0, tiling.joint)
    glaze(sprite, area, tiling.white)
    if tiling.hole is None:
        sprite.pixels[holes] = CLEAR
        return sprite.finished()
    stencil(sprite, holes, 0, 0, tiling.hole)
    if over_red:
        open_holes = style.in_each(over_red, _hole(style, value))
        rows, columns = open_holes.shape
        sprite.pixels[:rows, :columns][open_holes] = CLEAR
    return sprite.finished()


@lru_cache(maxsize=32)
def _outline(style: _Style, form: Cells) -> Canvas:
    area = style.area(form)
    dot = style.screen.dot
    edge = area & grown(~area, dot, 1)
    # A colour cell has no colour to spare for what lies under the outline.
    bed = area if style.screen.celled else area & grown(edge, dot, 1)
    sprite = style.bedded(bed, edge)
    stencil(sprite, edge, 0, 0, style.tiling.hint, Mark.TEXT)
    return sprite.finished()


@lru_cache(maxsize=8)
def _arrows(style: _Style) -> Canvas:
    width, height = style.cell
    down, across = np.indices((height, width))
    # Each runs from -1 to 1 over the cell.
    x = (across + 0.5) / width * 2 - 1
    y = (down + 0.5) / height * 2 - 1
    far = BOX + 1
    middle = far // 2
    whole = np.zeros(((middle + 1) * height, (far + 1) * width), bool)
    for (column, row), ahead, aside in (
        ((middle, 0), -y, x),
        ((0, middle), -x, y),
        ((far, middle), x, y),
    ):
        head = (ahead > -0.2) & (abs(aside) < (1 - ahead) * 0.8)
        tail = (abs(ahead) < 0.8) & (abs(aside) < 0.3) & (ahead < 0)
        whole[row * height : (row + 1) * height, column * width : (column + 1) * width] = (
            head | tail
        )
    body = np.pad(whole, _MARGIN)
    cells = style.area(((middle, 0), (0, middle), (far, middle)))
    sprite = style.bedded(cells if style.screen.two_colour_cells else body, body)
    stencil(sprite, body, 0, 0, style.tiling.arrows, Mark.TEXT)
    return sprite.finished()
