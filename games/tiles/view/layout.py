"""Tiles' screen layouts: the panels go on both sides of the grid, down one side, or above it."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, NEWPOS, PLUS, RIGHT, SIDE, Place
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen

_SURPRISES = (BONUS, PLUS, NEWPOS, BOMB)
_TALL_FROM = 240


class Readout(NamedTuple):
    label: Rect
    window: Rect


class PanelPlan(NamedTuple):
    """One panel's layout. `heading` and `readouts` are relative to its top left corner."""

    rect: Rect
    heading: Rect
    readouts: tuple[Readout, ...]


class LegendEntry(NamedTuple):
    mark: str
    tile: Rect
    caption: Rect


class GridPlace(NamedTuple):
    rect: Rect
    rim: int
    """The width of the frame round it, in lines."""

    @property
    def tile_size(self) -> tuple[int, int]:
        return self.rect.width // SIDE, self.rect.height // SIDE

    def tile(self, place: Place) -> Rect:
        width, height = self.tile_size
        return Rect(self.rect.x + place[0] * width, self.rect.y + place[1] * height, width, height)

    def place_at(self, x: int, y: int) -> Place | None:
        if not self.rect.contains(x, y):
            return None
        width, height = self.tile_size
        return (x - self.rect.x) // width, (y - self.rect.y) // height


class Layout(NamedTuple):
    grid: GridPlace
    logo: Rect
    panels: tuple[PanelPlan, ...]
    legend: tuple[LegendEntry, ...]
    legend_plates: tuple[Rect, ...]
    tally_areas: tuple[Rect, Rect]
    """Where each player's tally replaces the legend, in a match."""
    message: Rect

    def tallies(self, players: int) -> tuple[Rect, ...]:
        """Return the area of each player's tally. A lone player gets both, where they adjoin."""
        first, second = self.tally_areas
        if players == 2 or self.legend_plates:
            return self.tally_areas[:players]
        return (Rect(first.x, first.y, second.right - first.x, second.bottom - first.y),)


def textured(screen: Screen) -> bool:
    """Return whether the screen has the pixels and colours for marble, or gets a black ground."""
    return not screen.wide and screen.shading != "flat"


def with_gap(screen: Screen, tiles: Rect) -> Rect:
    """Return `tiles` with a gap on its left and top, like the one that its sprites end with."""
    return Rect(tiles.x - screen.dot, tiles.y - 1, tiles.width + screen.dot, tiles.height + 1)


@lru_cache(maxsize=16)
def layout_for(screen: Screen) -> Layout:
    if screen.portrait:
        return _above(screen)
    return _one_side(screen) if screen.wide else _flanks(screen)


def _panel_plan(screen: Screen, rect: Rect, side_by_side: bool = False) -> PanelPlan:
    """Lay out a panel: a heading above two readouts, each a label and its figures."""
    rim = len(screen.style.panel.rings)
    if not screen.wide and not screen.two_colour_cells:
        rim += 1
    inner = Rect(0, 0, rect.width, rect.height).inset(rim * screen.dot, rim)
    heading, rest = inner.cut_top(11 if rect.height < 60 and screen.wide else 12, gap=1)
    halves = [half.inset(1, 0) for half in rest.columns(2)] if side_by_side else rest.rows(2)
    return PanelPlan(rect, heading, tuple(_readout(screen, half) for half in halves))


def _readout(screen: Screen, room: Rect) -> Readout:
    if screen.wide and screen.height < _TALL_FROM:  # too low to stack a label on its figures
        return Readout(*room.inset(1, 2).cut_left(15, gap=2))
    label, rest = room.cut_top(9 if room.height < 26 else 12)
    window, _ = rest.cut_top(18)
    return Readout(label, window)


def _landscape(screen: Screen, rim: int) -> tuple[Rect, Rect, Rect]:
    """Return the table, the grid that is centred at its foot, and the message beneath them."""
    tall = screen.height >= _TALL_FROM
    lines = (screen.height - 56) // SIDE if tall else 16
    tile_width = 3 * screen.column if screen.wide else screen.across(lines)
    if screen.celled:
        tile_width = screen.snapped(tile_width + screen.column // 2)
    message, table = screen.rect.cut_bottom(13 if tall else screen.line, unit=screen.unit)
    top = rounded_down(table.bottom - rim - SIDE * lines, screen.cell.down)
    grid = Rect(0, top, screen.width, SIDE * lines).centred(width=SIDE * tile_width)
    return table, grid, message


def _flanks(screen: Screen) -> Layout:
    rim = 2 if screen.height < _TALL_FROM else 4
    if not textured(screen):
        rim = 0
    table, grid, message = _landscape(screen, rim)
    logo = grid._replace(y=0, height=grid.y - rim)
    margin = rim * screen.dot
    side = grid.x - 3 * margin
    panel_height = 84 if rim == 4 else 80
    _, room = table.inset(margin, rim // 2).cut_top(rim // 2)
    if screen.display.raster_bars:  # they take whole lines, so the panels start beneath them
        logo, room = table.cut_top(grid.y)
        side -= screen.column
    left, _ = room.cut_left(side)
    right, _ = room.cut_right(left.width)
    left_panel, left_plate = left.cut_top(panel_height, gap=rim)
    right_panel, right_plate = right.cut_top(panel_height, gap=rim)
    return Layout(
        grid=GridPlace(grid, rim),
        logo=logo,
        panels=(_panel_plan(screen, left_panel), _panel_plan(screen, right_panel)),
        legend=(
            *_legend_on(screen, left_plate, (COIN, BONUS, PLUS), grid, rim),
            *_legend_on(screen, right_plate, (RIGHT, NEWPOS, BOMB), grid, rim),
        ),
        legend_plates=(left_plate, right_plate),
        tally_areas=(left_plate, right_plate),
        message=message,
    )


def _legend_on(
    screen: Screen, plate: Rect, marks: tuple[str, ...], grid: Rect, rim: int
) -> list[LegendEntry]:
    """Lay out a tile for each mark, down the plate, with its caption beneath or beside it."""
    inner = plate.inset(4 * screen.dot, 8 if screen.two_colour_cells else 3 + rim // 2)
    pitch = 32 if screen.two_colour_cells else (inner.height + 2) // len(marks)
    width = grid.width // SIDE
    height = grid.height // SIDE
    entries = []
    if screen.two_colour_cells and inner.height < pitch * (len(marks) - 1) + height:
        for mark, line in zip(marks, plate.inset(8, 0).cut_top(8)[1].rows(len(marks)), strict=True):
            tile, caption = line._replace(height=height).cut_left(width)
            entries.append(LegendEntry(mark, tile, caption.centred(height=8).moved(2, 0)))
        return entries
    for row, mark in enumerate(marks):
        tile = Rect(plate.centre[0] - width // 2, inner.y + row * pitch, width, height)
        caption = Rect(inner.x, tile.bottom + (2 if rim else 1), inner.width, pitch - height - 2)
        entries.append(LegendEntry(mark, tile, caption))
    return entries


def _one_side(screen: Screen) -> Layout:
    _, centred, message = _landscape(screen, rim=0)
    right, side = Rect(0, 0, screen.width, centred.bottom).cut_right(centred.width, gap=2)
    grid, _ = right.cut_bottom(centred.height)
    key, panels = side.cut_bottom(len(_SURPRISES) * grid.height // SIDE)
    legend = []
    for mark, row in zip(_SURPRISES, key.rows(len(_SURPRISES)), strict=True):
        tile, caption = row.cut_left(grid.width // SIDE)
        legend.append(LegendEntry(mark, tile, caption.centred(height=8)))
    first_tally, second_tally = key.columns(2)
    return Layout(
        grid=GridPlace(grid, 0),
        logo=grid._replace(y=0, height=grid.y),
        panels=tuple(_panel_plan(screen, row.cut_top(row.height - 1)[0]) for row in panels.rows(2)),
        legend=tuple(legend),
        legend_plates=(),
        tally_areas=(first_tally, second_tally),
        message=message,
    )


def _above(screen: Screen) -> Layout:
    rim = 4
    message, table = screen.rect.cut_bottom(14, gap=rim)
    header, table = table.cut_top(27)
    panels, table = table.cut_top(48, gap=rim + 2)
    side = rounded_down(table.height, SIDE)
    grid, _ = table.centred(width=side).cut_bottom(side)
    key, logo = header.inset(rim, 1).cut_right(30 * len(_SURPRISES))
    logo, _ = logo.cut_top(24)
    legend = []
    for mark, column in zip(_SURPRISES, key.columns(len(_SURPRISES)), strict=True):
        tile, rest = column.moved(0, 1).cut_top(16, gap=1)
        caption, _ = rest.cut_top(6)
        legend.append(LegendEntry(mark, tile.centred(width=16), caption))
    first_tally, second_tally = key.rows(2)
    return Layout(
        grid=GridPlace(grid, rim),
        logo=logo,
        panels=tuple(
            _panel_plan(screen, half, side_by_side=True)
            for half in panels.inset(rim, 0).columns(2, gap=2)
        ),
        legend=tuple(legend),
        legend_plates=(),
        tally_areas=(first_tally, second_tally),
        message=message,
    )
