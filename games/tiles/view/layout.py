"""Tiles' screen layouts: the panels go on both sides of the grid, down one side, or above it."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.tiles.rules.board import BOMB, BONUS, COIN, NEWPOS, PLUS, RIGHT, SIDE, Place
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_SURPRISES = (BONUS, PLUS, NEWPOS, BOMB)
_TALL_FROM = 240
_KEY_LINE = 8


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


class Layout(NamedTuple):
    grid: Rect
    rim: int
    logo: Rect
    panels: tuple[PanelPlan, ...]
    legend: tuple[LegendEntry, ...]
    legend_plates: tuple[Rect, ...]
    tally_areas: tuple[Rect, Rect]
    """Where each player's tally replaces the legend, in a match."""
    footer: Rect
    title_areas: tuple[Rect, ...]
    """Where the title's menu replaces the panels and the legend."""

    @property
    def tile_size(self) -> tuple[int, int]:
        return self.grid.width // SIDE, self.grid.height // SIDE

    def tallies(self, players: int) -> tuple[Rect, ...]:
        """Return the area of each player's tally. A lone player gets both, where they adjoin."""
        first, second = self.tally_areas
        if players == 2 or self.legend_plates:
            return self.tally_areas[:players]
        return (Rect(first.x, first.y, second.right - first.x, second.bottom - first.y),)

    def tile(self, place: Place) -> Rect:
        width, height = self.tile_size
        return Rect(self.grid.x + place[0] * width, self.grid.y + place[1] * height, width, height)

    def place_at(self, x: int, y: int) -> Place | None:
        if not self.grid.contains(x, y):
            return None
        width, height = self.tile_size
        return (x - self.grid.x) // width, (y - self.grid.y) // height


class Footer(NamedTuple):
    message: Rect
    pause_button: Rect
    keys: Rect | None
    """The line of key help; None for a stylus."""
    menu_button: Rect | None
    """What a stylus has in place of the Tab key."""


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


@lru_cache(maxsize=16)
def footer_for(screen: Screen, stylus: bool) -> Footer:
    """Lay out the footer. A stylus has no line of keys, and gets taller buttons."""
    area = layout_for(screen).footer.inset(screen.dot * textured(screen), textured(screen))
    keys_height = 0 if stylus else max(area.height * 4 // 9, _KEY_LINE)
    width = screen.column * (8 if screen.wide else 5 if stylus else 6)
    last = Rect(
        area.right - width, area.y, width, area.height - keys_height - (not screen.two_colour_cells)
    )
    pause = last.moved(-width - 2 * screen.dot, 0) if stylus else last
    message = pause._replace(x=area.x, width=pause.x - area.x)
    if stylus:
        return Footer(message, pause, None, last)
    return Footer(
        message, pause, area._replace(y=area.bottom - keys_height, height=keys_height), None
    )


def _panel_plan(screen: Screen, rect: Rect, side_by_side: bool = False) -> PanelPlan:
    """Lay out a panel: a heading above two readouts, each a label and its figures."""
    rim = len(screen.style.panel.rings) + (not screen.wide and not screen.two_colour_cells)
    inner = Rect(0, 0, rect.width, rect.height).inset(rim * screen.dot, rim)
    heading = inner._replace(height=11 if rect.height < 60 and screen.wide else 12)
    rest = inner._replace(y=heading.bottom + 1, height=inner.height - heading.height - 1)
    if side_by_side:
        halves = [
            rest._replace(x=rest.x + n * (rest.width // 2), width=rest.width // 2).inset(1, 0)
            for n in range(2)
        ]
    else:
        halves = [
            rest._replace(y=rest.y + n * (rest.height // 2), height=rest.height // 2)
            for n in range(2)
        ]
    if screen.wide and screen.height < _TALL_FROM:  # too low to stack a label on its figures
        rows = [half.inset(1, 2) for half in halves]
        figures = [row._replace(x=row.x + 17, width=row.width - 17) for row in rows]
        return PanelPlan(
            rect, heading, tuple(map(Readout, (row._replace(width=15) for row in rows), figures))
        )
    label = 9 if halves[0].height < 26 else 12
    readouts = tuple(
        Readout(
            half._replace(height=label),
            half._replace(y=half.y + label, height=min(half.height - label, 18)),
        )
        for half in halves
    )
    return PanelPlan(rect, heading, readouts)


def _landscape_grid(screen: Screen, rim: int) -> tuple[Rect, int]:
    """Return the centred grid's rectangle, and the y of the top of the footer."""
    lines = 16 if screen.height < _TALL_FROM else (screen.height - 66) // SIDE
    width = SIDE * (3 * screen.column if screen.wide else screen.across(lines))
    footer = screen.height - min((screen.height - SIDE * lines) // 2, 28)
    top = footer - rim - SIDE * lines
    if screen.celled:
        width = SIDE * screen.snapped(width // SIDE + screen.column // 2)
        top = top // 8 * 8
    return Rect((screen.width - width) // 2, top, width, SIDE * lines), footer


def _logo_over(grid: Rect, rim: int) -> Rect:
    room = grid.y - rim
    return Rect(grid.x, 0, grid.width, room).inset(0, max(room - 30, 0) // 3)


def _flanks(screen: Screen) -> Layout:
    rim = 0 if not textured(screen) else 2 if screen.height < _TALL_FROM else 4
    grid, footer = _landscape_grid(screen, rim)
    margin = rim * screen.dot
    width = grid.x - 3 * margin
    height = 80 + rim // 4 * 4
    rects = [Rect(x, rim, width, height) for x in (margin, screen.width - margin - width)]
    plates = tuple(
        Rect(r.x, r.bottom + rim, width, footer - r.bottom - rim - rim // 2) for r in rects
    )
    tile = Rect(0, 0, grid.width // SIDE, grid.height // SIDE)
    legend = []
    for plate, marks in zip(plates, ((COIN, BONUS, PLUS), (RIGHT, NEWPOS, BOMB)), strict=True):
        inner = plate.inset(4 * screen.dot, 8 if screen.two_colour_cells else 3 + rim // 2)
        pitch = 24 if screen.two_colour_cells else (inner.height + 2) // len(marks)
        for row, mark in enumerate(marks):
            place = tile.moved(plate.centre[0] - tile.width // 2, inner.y + row * pitch)
            caption = inner._replace(
                y=place.bottom + (2 if rim else 1), height=pitch - tile.height - 2
            )
            legend.append(LegendEntry(mark, place, caption))
    return Layout(
        grid=grid,
        rim=rim,
        logo=_logo_over(grid, rim),
        panels=tuple(_panel_plan(screen, rect) for rect in rects),
        legend=tuple(legend),
        legend_plates=plates,
        tally_areas=(plates[0], plates[1]),
        footer=Rect(0, footer, screen.width, screen.height - footer),
        title_areas=tuple(
            rect._replace(y=grid.y, height=grid.height + 6 * bool(rim))
            if rim
            else rect._replace(height=footer)
            for rect in rects
        ),
    )


def _one_side(screen: Screen) -> Layout:
    grid, footer = _landscape_grid(screen, rim=0)
    grid = grid._replace(x=screen.width - grid.width)
    width = grid.x - 2
    tile = Rect(0, 0, grid.width // SIDE, grid.height // SIDE)
    legend_top = grid.bottom - len(_SURPRISES) * tile.height
    height = legend_top // 2
    tiles = [tile.moved(0, legend_top + row * tile.height) for row in range(len(_SURPRISES))]
    tally = Rect(0, legend_top, width // 2, grid.bottom - legend_top)
    return Layout(
        grid=grid,
        rim=0,
        logo=_logo_over(grid, 0),
        panels=tuple(_panel_plan(screen, Rect(0, y, width, height - 1)) for y in (0, height)),
        legend=tuple(
            LegendEntry(mark, place, Rect(place.right, place.centre[1] - 4, width - place.width, 8))
            for mark, place in zip(_SURPRISES, tiles, strict=True)
        ),
        legend_plates=(),
        tally_areas=(tally, tally.moved(tally.width, 0)),
        footer=Rect(0, footer, screen.width, screen.height - footer),
        title_areas=(Rect(0, 0, width, grid.bottom),),
    )


def _above(screen: Screen) -> Layout:
    rim = 4
    header = 27
    height = 48
    footer = screen.height - 24
    side = (footer - header - height - 2 * rim - 2) // SIDE * SIDE
    grid = Rect((screen.width - side) // 2, footer - rim - side, side, side)
    area = Rect(rim, header, screen.width - 2 * rim, height)
    width = area.width // 2 - 1
    pitch = 30
    logo = Rect(rim, 1, area.width - len(_SURPRISES) * pitch, header - 3)
    captions = [
        Rect(logo.right + column * pitch, header - 8, pitch, 6) for column in range(len(_SURPRISES))
    ]
    tally = Rect(logo.right, 1, area.right - logo.right, (header - 2) // 2)
    return Layout(
        grid=grid,
        rim=rim,
        logo=logo,
        panels=tuple(
            _panel_plan(screen, Rect(x, header, width, height), side_by_side=True)
            for x in (area.x, area.right - width)
        ),
        legend=tuple(
            LegendEntry(mark, Rect(caption.centre[0] - 8, 2, 16, 16), caption)
            for mark, caption in zip(_SURPRISES, captions, strict=True)
        ),
        legend_plates=(),
        tally_areas=(tally, tally.moved(0, tally.height)),
        footer=Rect(0, footer, screen.width, screen.height - footer),
        title_areas=(Rect(0, header, screen.width, height),),
    )
