"""Lays out and draws the title's menu, which stands round the grid in place of the panels."""

from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.widgets import page
from retroplay.games.tiles.view.layout import layout_for, textured
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, wrapped, write

ITEMS = 10
_NARROW_LINE = 8
_ACROSS = 5
"""The number of columns where the menu lies above the grid."""


class TitleMenu(NamedTuple):
    """The items: buttons on marble, or else words on a panel. A label may take two lines."""

    labels: tuple[tuple[str, ...], ...]
    places: tuple[Rect, ...]
    columns: int
    font: str

    def draw(self, canvas: Canvas, selected: int) -> None:
        screen = canvas.screen
        style = canvas.screen.style
        plain = style.button if textured(screen) else None
        lit = style.chosen if textured(screen) else style.bar
        bare_pen = Pen(screen.accent) if screen.two_colour_cells else style.label
        if not textured(screen):
            for area in layout_for(screen).title_areas:
                page.draw_panel(canvas, area)
        for index, (lines, place) in enumerate(zip(self.labels, self.places, strict=True)):
            box = lit if index == selected else plain
            draw_box(canvas, box, place)
            if self.columns == 1 and index not in (0, selected, selected + 1):
                canvas.fill(place.inset(2, 0)._replace(height=1), "navy")
            pen = box.pen if box else bare_pen
            pitch = _NARROW_LINE if screen.wide else 11
            top = place.y + (place.height - pitch * len(lines) + 1) // 2
            for number, line in enumerate(lines):
                row = place._replace(y=top + number * pitch, height=pitch)
                write(canvas, line, row, pen, 0.5, self.font)


@lru_cache(maxsize=8)
def title_menu(screen: Screen, labels: tuple[str, ...]) -> TitleMenu:
    areas = layout_for(screen).title_areas
    if not textured(screen):
        rim = 0 if screen.two_colour_cells else len(screen.style.panel.rings) + 1
        areas = tuple(area.inset(min(rim, 1), rim or 8) for area in areas)
    columns = _ACROSS if screen.portrait else len(areas)
    width = areas[0].width // (columns // len(areas))
    padding = 4 if textured(screen) else 2
    room = width - screen.dot * (8 if screen.two_colour_cells else padding)
    font = font_for(screen, (word for label in labels for word in label.split()), room)
    lines = tuple(wrapped(screen, label, room, font) for label in labels)
    if columns == 1:
        places = _column(areas[0], [len(each) for each in lines])
    else:
        pitch = areas[0].height // (len(labels) // columns)
        places = []
        gap = 8 if screen.two_colour_cells else pitch // 6
        if screen.portrait:
            gap = 0
        for row, column in (divmod(index, columns) for index in range(len(labels))):
            x = areas[0].x + column * width if screen.portrait else areas[column].x
            places.append(Rect(x, areas[0].y + row * pitch, width, pitch - gap))
    return TitleMenu(lines, tuple(places), columns, font)


def _column(area: Rect, line_counts: list[int]) -> list[Rect]:
    """Stack items down `area`, sharing out the room that their lines leave."""
    pad = (area.height - _NARROW_LINE * sum(line_counts)) // len(line_counts)
    y = area.y
    places = []
    for count in line_counts:
        places.append(area._replace(y=y, height=_NARROW_LINE * count + pad))
        y = places[-1].bottom
    return places
