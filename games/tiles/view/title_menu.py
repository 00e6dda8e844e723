"""Lays out and draws the title: a large logo over the grid, and the choices round it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.scene import Item
from retroplay.games.kit.widgets import page
from retroplay.games.tiles.rules.board import BONUS, COIN, LEFT, NEWPOS, PLUS, RIGHT, UP
from retroplay.games.tiles.view.faces import cover, face
from retroplay.games.tiles.view.layout import GridPlace, layout_for, textured, with_gap
from retroplay.games.tiles.view.widgets import draw_bare_table, draw_header, text_pen
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, wrapped, write

_MARKS = (COIN, RIGHT, UP, PLUS, BONUS, NEWPOS)
"""The tile that each choice shows, where it has the room."""
_ROOM_FOR_A_TILE = 44


class TitleLayout(NamedTuple):
    grid: GridPlace
    header: Rect
    places: tuple[Rect, ...]
    columns: int


@lru_cache(maxsize=8)
def title_layout(screen: Screen) -> TitleLayout:
    """Move the play screen's grid down, or on an upright screen up, to make room for the logo."""
    grid, rim = layout_for(screen).grid
    count = len(_MARKS)
    if screen.portrait:
        menu, rest = screen.rect.inset(rim, 0).cut_bottom(48, gap=rim)
        grid = grid._replace(y=rest.bottom - grid.height)
        places = menu.inset(0, 2).grid(count, 3, gap=2)
        columns = 3
    else:
        margin = 2 * rim if rim else (screen.height - 200) // 14
        top = screen.height - grid.height - max(margin, 0)
        grid = grid._replace(y=rounded_down(top, screen.cell.down))
        level = screen.rect._replace(y=grid.y - rim, height=grid.height + 2 * rim)
        left, _ = level.cut_left(grid.x - (rim + 2) * screen.dot)
        columns = 1 if screen.wide else 2
        if screen.wide:
            places = left.rows(count, gap=2)
        else:
            places = _both_sides(screen, level.cut_left(grid.x)[0], rim)
    header, _ = screen.rect.cut_top(grid.y - rim)
    return TitleLayout(GridPlace(grid, rim), header, tuple(places), columns)


def _both_sides(screen: Screen, left: Rect, rim: int) -> list[Rect]:
    """Return three places on each side of the grid, row by row."""
    if rim:
        left = left.cut_right(rim * screen.dot)[1].inset(2 * screen.dot, 0)
    elif left.width > 8 * screen.column:
        _, left = left.cut_right(screen.column)
    rows = left.rows(len(_MARKS) // 2, gap=4, unit=screen.unit)
    return [place for row in rows for place in (row, row._replace(x=screen.width - row.right))]


@lru_cache(maxsize=4)
def title_backdrop(screen: Screen, demo: bool) -> Canvas:
    """Return the table, the covered tiles and the logo, with tiles or "Demo" beside it."""
    canvas = Canvas(screen)
    layout = title_layout(screen)
    header = layout.header
    draw_bare_table(canvas, layout.grid)
    logo = draw_header(canvas, header)
    left, _ = header.cut_left(rounded_down(logo.x, screen.cell.across))
    right, _ = header.cut_right(left.width)
    for side, mark in ((left, RIGHT), (right, LEFT)):
        if screen.display.sprites:
            side = side.centred(height=16)
        sprite = Canvas(screen, (side.width, side.height))
        if demo:
            write(sprite, "Demo", sprite.rect, Pen("white"), 0.5)
        else:
            _draw_tile(sprite, mark, sprite.rect)
        canvas.overlay(sprite.finished(), side.x, side.y)
    return canvas


def draw_choices(canvas: Canvas, items: Sequence[Item], selected: int | None) -> None:
    screen = canvas.screen
    places = title_layout(screen).places
    room = places[0].width - (4 if screen.wide else 8) * screen.dot
    font = font_for(screen, (word for item in items for word in item.label.split()), room)
    for index, (item, place) in enumerate(zip(items, places, strict=True)):
        lines = wrapped(screen, item.label, room, font)
        mark = _MARKS[index] if item.enabled else None
        sprite = _choice(screen, place.width, place.height, lines, font, mark, index == selected)
        canvas.blit(sprite, place.x, place.y)


@lru_cache(maxsize=32)
def _choice(
    screen: Screen,
    width: int,
    height: int,
    lines: tuple[str, ...],
    font: str,
    mark: str | None,
    selected: bool,
) -> Canvas:
    """Return a choice's button. One with no `mark` cannot be chosen, and its tile is covered."""
    sprite = Canvas(screen, (width, height))
    style = screen.style
    if selected:
        box = style.bar if screen.two_colour_cells else style.chosen
        draw_box(sprite, box, sprite.rect)
        pen = box.pen
    elif not mark and not textured(screen):
        pen = style.faint
    elif mark and (screen.wide or screen.shading == "continuous"):
        draw_box(sprite, style.button, sprite.rect)
        pen = style.button.pen
    else:
        page.draw_panel(sprite, sprite.rect)
        pen = text_pen(screen, screen.accent) if mark else Pen("grey")
    pitch = screen.line if screen.two_colour_cells or screen.wide else 11
    words = sprite.rect
    if height >= _ROOM_FOR_A_TILE:
        _, inner = sprite.rect.cut_top(4, unit=screen.unit)
        above, words = inner.cut_top(layout_for(screen).grid.tile_size[1] + screen.gap)
        _, words = words.cut_bottom(3)
        _draw_tile(sprite, mark, above)
    rows = words.centred(height=pitch * len(lines)).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        write(sprite, line, row, pen, 0.5, font)
    return sprite.finished()


def _draw_tile(canvas: Canvas, mark: str | None, room: Rect) -> None:
    screen = canvas.screen
    size = layout_for(screen).grid.tile_size
    place = room.centred(*size, screen.cell)
    if textured(screen):
        canvas.fill(with_gap(screen, place), "black")
    canvas.blit(face(screen, mark, size) if mark else cover(screen, size), place.x, place.y)
