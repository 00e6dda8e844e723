"""Rows of a list: a label alone, or with a value and its arrows, radio buttons or segments."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from retroplay.games.kit.scene import Item, Requests
from retroplay.games.kit.widgets import page
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen, Tile
from retroplay.platforms.drawing.rect import Rect, rounded_down, rounded_up
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import (
    draw_box,
    draw_tile,
    fonts_of,
    stencil,
    width_of,
    write,
)

_LEAST_ENTRY = 11
"""The lowest row in which a frame clears its text."""


def row_pitch(screen: Screen, count: int, height: int) -> int:
    """Return the height of each of `count` rows that share `height`, within the style's limits."""
    style = screen.style
    pitch = min(max(height // max(count, 1), style.row), style.tall)
    return rounded_down(pitch, screen.unit.down)


def draw_leader(canvas: Canvas, rect: Rect) -> None:
    """Draw a line of dots along a row, to lead the eye across it."""
    screen = canvas.screen
    dots = np.arange(rect.x, rect.right)[None] // screen.dot % (2 if screen.wide else 4) == 0
    if dots.size:
        stencil(canvas, dots, rect.x, rect.y + rect.height // 2 + 2, screen.style.faint.fill)


def draw_leader_between(canvas: Canvas, row: Rect, label: Rect, value: Rect) -> None:
    screen = canvas.screen
    pad = screen.column // 2
    start = rounded_up(label.right + pad, screen.column)
    draw_leader(canvas, row._replace(x=start, width=screen.snapped(value.x - pad) - start))


def outlines(items: Sequence[Item]) -> tuple[Item, ...]:
    """Return the items without their actions, so that equal lists can share a cached layout."""
    return tuple(each._replace(choose=list, adjust=each.adjust and _stay) for each in items)


def _stay(step: int) -> Requests:
    return []


def rows_for(screen: Screen, items: Sequence[Item], width: int) -> "Rows":
    return _rows(screen, outlines(items), width)


@lru_cache(maxsize=32)
def _rows(screen: Screen, items: tuple[Item, ...], width: int) -> "Rows":
    return Rows(screen, items, width)


class Rows:
    """The font and columns that a list of items shares, when each row is `width` wide."""

    def __init__(self, screen: Screen, items: Sequence[Item], width: int) -> None:
        self._screen = screen
        self._pad = screen.column // 2
        self._arrow = screen.column * (2 if screen.wide or not screen.celled else 1)
        adjustable = [item for item in items if item.adjust]
        self._sprites: dict[tuple[str, str, int, bool], Canvas] = {}
        self._has_fields = bool(adjustable)
        round_value = 2 * self._arrow + self._pad + 2 * screen.dot
        for self.font in fonts_of(screen):
            labels = self._label_column(adjustable)
            texts = (text for item in adjustable for text in (item.value, *item.choices))
            values = max(map(self._width, texts), default=0) + round_value
            rows = (self._width(item.label) + self._width(item.value) for item in items)
            widest = max(rows, default=0) + 4 * self._pad
            self.fits = max(labels + values, widest) <= width
            if self.fits:
                break
        usual = width * 2 // 5 if screen.style.radio else width // 2
        self._typed_split = self._label_column([item for item in items if item.typed])
        self._split = max(screen.snapped(min(usual, width - values)), labels)

    def step_at(self, item: Item, place: Rect, x: int) -> int:
        """Return the step that a click asks of an adjustable item: none, on its label."""
        field = self.field(place)
        if x < field.x:
            return 0
        if segments := self._segments(item, field):
            clicked = max(index for index, segment in enumerate(segments) if x >= segment.x)
            return clicked - item.choices.index(item.value)
        return -1 if x < field.x + field.width // 3 else 1

    def is_button(self, item: Item, place: Rect) -> bool:
        """Return whether an item is drawn as a button: it has no value, and a high row."""
        if item.value or item.adjust or self._screen.two_colour_cells:
            return False
        return place.height >= max(self._screen.style.row + 3, 13)

    def field(self, place: Rect) -> Rect:
        """Return the part of a row that holds an adjustable value."""
        margin = 0 if self._screen.celled else self._screen.dot * 2
        _, field = place.cut_left(self._split)
        return field.cut_right(margin)[1]

    def draw(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        selected = selected and not canvas.under_dialog
        key = item.label, item.value, place.height, selected
        if key not in self._sprites:
            sprite = Canvas(self._screen, (place.width, place.height + 2))  # room for descenders
            self._draw_row(sprite, item, Rect(0, 0, place.width, place.height), selected)
            self._sprites[key] = sprite.finished()
        canvas.blit(self._sprites[key], place.x, place.y)

    def _draw_row(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        style = self._screen.style
        if self.is_button(item, place):
            page.draw_button(canvas, place.inset(0, 1), item.label, selected, self.font)
            return
        if item.typed and self._fits_entry(item, place):
            self._draw_entry(canvas, item, place, selected)
            return
        draw_box(canvas, style.bar if selected else None, place)
        label_pen = style.bar.pen if selected else style.label
        inner = place.inset(self._pad, 0)
        label, _ = inner.cut_left(self._split - self._pad)
        if item.adjust:
            self._write(canvas, item.label, label, label_pen)
            self._draw_value(canvas, item, self.field(place), selected)
        elif item.value and self._has_fields and self._fits_field(item, place):
            self._write(canvas, item.label, label, label_pen)
            field = self._draw_field(canvas, self.field(place))
            pen = style.bar.pen if selected and not style.field else style.value
            self._write(canvas, item.value, field, pen, 0.5)
        elif item.value:
            self._draw_at_both_ends(canvas, item, inner, selected)
        else:
            self._write(canvas, item.label, inner, label_pen, 0 if self._has_fields else 0.5)

    def _draw_at_both_ends(self, canvas: Canvas, item: Item, row: Rect, selected: bool) -> None:
        style = self._screen.style
        room = max(row.width - self._width(item.label) - 2 * self._pad, row.width // 2)
        right, _ = row.cut_right(room)
        value = self._write(
            canvas, item.value, right, style.bar.pen if selected else style.value, 1
        )
        left = row._replace(width=value.x - row.x - 2 * self._pad)
        label = self._write(canvas, item.label, left, style.bar.pen if selected else style.label)
        if not selected and not style.stripe:
            draw_leader_between(canvas, row, label, value)

    def _fits_entry(self, item: Item, place: Rect) -> bool:
        least = width_of(self._screen, item.value, fonts_of(self._screen)[-1])
        room = place.width - self._typed_split - 2 * self._pad
        return place.height >= _LEAST_ENTRY and least <= room

    def _draw_entry(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        """Draw a label, and its text in a framed box."""
        style = self._screen.style
        if place.height > _LEAST_ENTRY + 1 and not self._screen.two_colour_cells:
            place = place.inset(0, 1)
        label, box = place.cut_left(self._typed_split)
        draw_box(canvas, style.bar if selected else None, label)
        pen = style.bar.pen if selected else style.label
        self._write(canvas, item.label, label.inset(self._pad, 0), pen)
        draw_box(canvas, style.entry, box)
        self._write(canvas, item.value, box.inset(self._pad, 0), style.entry.pen)

    def _fits_field(self, item: Item, place: Rect) -> bool:
        label_fits = self._width(item.label) <= self._split - 2 * self._pad
        return label_fits and self._width(item.value) < self.field(place).width - self._pad

    def _draw_value(self, canvas: Canvas, item: Item, field: Rect, selected: bool) -> None:
        style = self._screen.style
        segments = self._segments(item, field)
        if segments and style.radio:
            pen = style.bar.pen if selected else style.text
            off, on = style.radio
            for choice, segment in zip(item.choices, segments, strict=True):
                self._draw_radio(canvas, choice, on if choice == item.value else off, segment, pen)
            return
        field = self._draw_field(canvas, field)
        if segments and style.field and style.segment:
            for choice, segment in zip(item.choices, segments, strict=True):
                place = field._replace(x=segment.x, width=segment.width)
                chosen = choice == item.value
                draw_box(canvas, style.segment if chosen else None, place)
                self._write(
                    canvas, choice, place, style.segment.pen if chosen else style.field.pen, 0.5
                )
            return
        on_bar = selected and not style.field
        arrow_pen = style.bar.pen if on_bar else style.arrow
        left, rest = field.cut_left(self._arrow)
        right, middle = rest.cut_right(self._arrow)
        self._write(canvas, "◀", left, arrow_pen, 0.5)
        self._write(canvas, item.value, middle, style.bar.pen if on_bar else style.value, 0.5)
        self._write(canvas, "▶", right, arrow_pen, 0.5)

    def _draw_field(self, canvas: Canvas, field: Rect) -> Rect:
        style = self._screen.style
        least = 1 if field.height > 12 or not style.radio else 0
        box = field.inset(0, max((field.height - 16) // 2, least))
        draw_box(canvas, style.field, box)
        return box

    def _draw_radio(self, canvas: Canvas, label: str, mark: Tile, place: Rect, pen: Pen) -> None:
        width, height = mark.size
        left, rest = place.cut_left(width, self._pad)
        draw_tile(canvas, mark, left.x, left.centred(height=height).y)
        self._write(canvas, label, rest, pen)

    def _segments(self, item: Item, field: Rect) -> list[Rect]:
        """Return a place for each choice, if the style shows them all at once and they fit."""
        style = self._screen.style
        if not (style.radio or style.segment) or item.value not in item.choices:
            return []
        needed = max(map(self._width, item.choices)) + 2 * self._pad
        share = field.width // len(item.choices)
        if style.radio:
            needed += style.radio[0].size[0]
            if needed <= field.width // 3:  # radio buttons line up in three columns, if they can
                share = min(share, field.width // 3)
        if needed > share:
            return []
        return field._replace(width=share * len(item.choices)).columns(len(item.choices))

    def _label_column(self, items: Sequence[Item]) -> int:
        widest = max((self._width(item.label) for item in items), default=0)
        return rounded_up(widest + 2 * self._pad, self._screen.column)

    def _width(self, text: str) -> int:
        return width_of(self._screen, text, self.font)

    def _write(self, canvas: Canvas, text: str, rect: Rect, pen: Pen, align: float = 0) -> Rect:
        return write(canvas, text, rect, pen, align, self.font)
