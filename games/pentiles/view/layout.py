"""Pentiles' screen layouts. Each starts from the largest field whose cells look square."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from retroplay.games.pentiles.rules.field import BARRIER_ROW, COLUMNS, ROWS
from retroplay.games.pentiles.rules.shapes import Cell
from retroplay.games.pentiles.view.blocks import Size, square_cell
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

SLOT_COLUMNS = 4
_LINE = 8
_TALL_FROM = 240
_TWO_LINES = 26
"""The lines that the field must leave free for the advice and a row of keys."""


class Counter(NamedTuple):
    """Where a number and its name go. If the two are the same rectangle, they share a
    line of text.
    """

    name: Rect
    figures: Rect


class Layout(NamedTuple):
    screen: Screen
    cell: Size
    field: Rect
    title: Rect | None
    level: Rect
    counters: tuple[Counter, ...]
    shapes_name: Rect
    shapes: Rect
    """The box that shows which of the eight shapes are inside the zone."""
    shape_columns: int
    advice: Rect
    """One line under the field, or a few at the foot of the panel."""
    keys: Rect

    def corner(self, x: int, y: int) -> tuple[int, int]:
        return self.field.x + x * self.cell[0], self.field.y + y * self.cell[1]

    def cells(self, x: int, y: int, columns: int, rows: int) -> Rect:
        return Rect(*self.corner(x, y), columns * self.cell[0], rows * self.cell[1])

    def cell_at(self, x: int, y: int) -> Cell:
        return (x - self.field.x) // self.cell[0], (y - self.field.y) // self.cell[1]

    def slot(self, index: int) -> Rect:
        """Return the rectangle of one of the hand's five slots, including the label beneath it."""
        return self.cells(index * SLOT_COLUMNS, 0, SLOT_COLUMNS, BARRIER_ROW + 2)

    def offers(self) -> list[Rect]:
        """Return the places of Buy and Finish, which stand where the hand would."""
        entry = self.cells(0, 0, COLUMNS, BARRIER_ROW)
        height = min(self.screen.style.tall, entry.height)
        y = entry.y + (_LINE if self.screen.two_colour_cells else (entry.height - height) // 2)
        return [self.cells(column, 0, 8, 1)._replace(y=y, height=height) for column in (1, 11)]


@lru_cache(maxsize=16)
def layout_for(screen: Screen) -> Layout:
    if screen.portrait:
        return _under_a_header(screen)
    return (
        _under_a_line(screen)
        if screen.wide and screen.height >= _TALL_FROM
        else _beside_a_panel(screen)
    )


def _under_a_header(screen: Screen) -> Layout:
    """The field spans the screen, under the counters and the shapes."""
    width = screen.width
    height = screen.height
    cell = square_cell(screen, Rect(0, 0, width, height - 73), COLUMNS, ROWS)
    field = Rect((width - COLUMNS * cell[0]) // 2, 39, COLUMNS * cell[0], ROWS * cell[1])
    third = width // 3
    edges = [width * share // 240 for share in (0, 48, 92, 138, 179, 214, 238)]
    places = [Rect(left, 1, right - left, 17) for left, right in pairwise(edges)]
    names = [place._replace(x=place.x + 1, width=place.width - 3) for place in places[::2]]
    advice = Rect(0, field.bottom + 1, width, 11)
    return Layout(
        screen,
        cell,
        field,
        title=None,
        level=Rect(3, 19, third - 6, 9),
        counters=tuple(map(Counter, names, places[1::2])),
        shapes_name=Rect(3, 28, third - 6, 9),
        shapes=Rect(third + 3, 19, 2 * third - 5, 19),
        shape_columns=8,
        advice=advice,
        keys=Rect(0, advice.bottom, width, height - advice.bottom),
    )


def _under_a_line(screen: Screen) -> Layout:
    """The counters share one line above the field, and the shapes stand in a column beside it."""
    width = screen.width
    height = screen.height
    cell = square_cell(screen, Rect(0, 0, width - 20, height - 28), COLUMNS, ROWS)
    field = Rect(1, 9, COLUMNS * cell[0], ROWS * cell[1])
    edges = [width * share // 100 for share in (0, 39, 77, 100)]
    places = [Rect(edges[index], 0, edges[index + 1] - edges[index], 9) for index in range(3)]
    side = Rect(field.right + 2, field.y + 2, width - field.right - 2, _LINE)
    return Layout(
        screen,
        cell,
        field,
        title=None,
        level=side,
        counters=tuple(Counter(place, place) for place in places),
        shapes_name=side.moved(0, 2 * _LINE),
        shapes=side._replace(y=side.y + 3 * _LINE + 1, height=field.height - 3 * _LINE - 2),
        shape_columns=1,
        advice=Rect(0, field.bottom + 2, width, 7),
        keys=Rect(0, height - 9, width, 9),
    )


def _beside_a_panel(screen: Screen) -> Layout:
    """The advice goes under the field if there is room, and otherwise at the foot of the panel."""
    width = screen.width
    height = screen.height
    tall = screen.height >= _TALL_FROM
    room = Rect(
        0,
        0,
        width - (13 if screen.wide else 7) * screen.column,
        height - (_TWO_LINES if tall else 10),
    )
    cell = square_cell(screen, room, COLUMNS, ROWS)
    advice_below = height - ROWS * cell[1] >= _TWO_LINES
    if screen.two_colour_cells:
        x = _LINE
        y = _LINE
        margin = 0
    else:
        x = 2 if screen.wide else 3 * screen.dot
        y = 3 * advice_below
        margin = 0 if screen.wide else 2 * screen.dot
    field = Rect(x, y, COLUMNS * cell[0], ROWS * cell[1])
    side = Rect(field.right + x + margin, 0, width - field.right - x - 2 * margin, 0)
    # The heights of the title, a name, and a plaque with the gap after it. Colour cells need
    # multiples of 8.
    title, line, plaque = (22, 12, 20) if tall else (24, 8, 16) if screen.celled else (18, 10, 18)
    level = side._replace(y=title - _LINE * screen.celled * screen.wide, height=line)
    names = [
        side._replace(y=title + line + index * (line + plaque), height=line) for index in range(4)
    ]
    gap = 0 if screen.two_colour_cells else 1
    counters = tuple(
        Counter(name, name._replace(y=name.bottom, height=plaque - gap)) for name in names[:3]
    )
    shapes = side._replace(y=names[3].bottom, height=32)
    keys_height = 12 if tall else _LINE
    keys = Rect(0, height - keys_height, width, keys_height)
    if advice_below:
        advice = Rect(0, field.bottom + y, width, _LINE + tall)
        shapes = shapes._replace(height=advice.y - shapes.y)
    else:
        advice = side._replace(y=shapes.bottom + 2, height=keys.y - shapes.bottom - 2)
    shape_columns = 2 if shapes.height > shapes.width * screen.aspect else 4
    heading = side._replace(height=level.y)
    return Layout(
        screen, cell, field, heading, level, counters, names[3], shapes, shape_columns, advice, keys
    )
