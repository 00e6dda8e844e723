"""Rows of a list: a label alone, or a label and a value with its arrows, radio buttons or segments."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from retroplay.games.kit.requests import Requests
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.cursor import Item
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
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
    return pitch // 8 * 8 if screen.two_colour_cells else pitch


def draw_leader(canvas: Canvas, rect: Rect) -> None:
    """Draw a line of dots along a row, to lead the eye across it."""
    screen = canvas.screen
    dots = np.arange(rect.x, rect.right)[None] // screen.dot % (2 if screen.wide else 4) == 0
    if dots.size:
        stencil(canvas, dots, rect.x, rect.y + rect.height // 2 + 2, screen.style.faint.fill)


def first_fitting(screen: Screen, wordings: Sequence[str], beside: str) -> str:
    """Return the first wording that fits in a page's row with the text `beside`, or else the last."""
    font = fonts_of(screen)[-1]
    room = page.page_body(screen).width - width_of(screen, beside, font) - 2 * screen.column
    return next((each for each in wordings if width_of(screen, each, font) <= room), wordings[-1])


def outlines(items: Sequence[Item]) -> tuple[Item, ...]:
    """Return the items without their actions, so that equal lists can share a cached layout."""
    return tuple(
        Item(
            each.label,
            list,
            each.value,
            each.adjust and _stay,
            each.note,
            "",
            each.choices,
            each.typed,
        )
        for each in items
    )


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
        for self.font in fonts_of(screen):
            labels = (
                max((self._width(item.label) for item in adjustable), default=0) + 2 * self._pad
            )
            texts = (text for item in adjustable for text in (item.value, *item.choices))
            values = (
                max(map(self._width, texts), default=0)
                + 2 * self._arrow
                + self._pad
                + 2 * screen.dot
            )
            others = (
                self._width(item.label) + self._width(item.value) + 4 * self._pad for item in items
            )
            self.fits = (
                screen.snapped(labels + screen.column - 1) + values
                <= width
                >= max(others, default=0)
            )
            if self.fits:
                break
        usual = width * 2 // 5 if screen.style.radio else width // 2
        typed = max((self._width(item.label) for item in items if item.typed), default=0)
        self._typed_split = screen.snapped(typed + 2 * self._pad + screen.column - 1)
        self._split = screen.snapped(max(min(usual, width - values), labels + screen.column - 1))

    def step_at(self, item: Item, place: Rect, x: int) -> int:
        """Return the step that a click asks of an adjustable item. A click on its label asks for none."""
        field = self.field(place)
        if x < field.x:
            return 0
        if segments := self._segments(item, field):
            clicked = max(index for index, segment in enumerate(segments) if x >= segment.x)
            return clicked - item.choices.index(item.value)
        return -1 if x < field.x + field.width // 3 else 1

    def is_button(self, item: Item, place: Rect) -> bool:
        """Return whether an item is drawn as a button: it has no value, and its row is high enough."""
        roomy = (
            place.height >= max(self._screen.style.row + 3, 13)
            and not self._screen.two_colour_cells
        )
        return roomy and not item.value and not item.adjust

    def field(self, place: Rect) -> Rect:
        """Return the part of a row that holds an adjustable value."""
        margin = 0 if self._screen.celled else self._screen.dot * 2
        return Rect(
            place.x + self._split, place.y, place.width - self._split - margin, place.height
        )

    def draw(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        selected = selected and not canvas.under_dialog
        key = item.label, item.value, place.height, selected
        if key not in self._sprites:
            sprite = Canvas(
                self._screen, (place.width, place.height + 2)
            )  # with room for descenders
            self._draw_row(sprite, item, Rect(0, 0, place.width, place.height), selected)
            self._sprites[key] = sprite.finished()
        canvas.blit(self._sprites[key], place.x, place.y)

    def _draw_row(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        screen = self._screen
        style = self._screen.style
        inner = place.inset(self._pad, 0)
        if self.is_button(item, place):
            page.draw_button(canvas, place.inset(0, 1), item.label, selected, self.font)
            return
        if item.typed and self._fits_entry(item, place):
            self._draw_entry(canvas, item, place, selected)
            return
        if selected:
            draw_box(canvas, style.bar, place)
        label_pen, value_pen = (style.bar.pen,) * 2 if selected else (style.label, style.value)
        if item.adjust:
            write(
                canvas,
                item.label,
                inner._replace(width=self._split - self._pad),
                label_pen,
                0,
                self.font,
            )
            self._draw_value(canvas, item, self.field(place), selected)
        elif item.value and self._has_fields and self._fits_field(item, place):
            write(
                canvas,
                item.label,
                inner._replace(width=self._split - self._pad),
                label_pen,
                0,
                self.font,
            )
            field = self._draw_field(canvas, self.field(place))
            write(
                canvas, item.value, field, style.value if style.field else value_pen, 0.5, self.font
            )
        elif item.value:
            room = inner.width - self._width(item.label) - 2 * self._pad
            room = max(room, inner.width // 2)
            value = write(
                canvas,
                item.value,
                inner._replace(x=inner.right - room, width=room),
                value_pen,
                1,
                self.font,
            )
            left = inner._replace(width=value.x - inner.x - 2 * self._pad)
            label = write(canvas, item.label, left, label_pen, 0, self.font)
            if not selected and not style.stripe:
                start = screen.snapped(label.right + self._pad + screen.column - 1)
                draw_leader(
                    canvas,
                    place._replace(x=start, width=screen.snapped(value.x - self._pad) - start),
                )
        else:
            write(canvas, item.label, inner, label_pen, 0 if self._has_fields else 0.5, self.font)

    def _fits_entry(self, item: Item, place: Rect) -> bool:
        least = width_of(self._screen, item.value, fonts_of(self._screen)[-1])
        return (
            place.height >= _LEAST_ENTRY
            and least <= place.width - self._typed_split - 2 * self._pad
        )

    def _draw_entry(self, canvas: Canvas, item: Item, place: Rect, selected: bool) -> None:
        """Draw a label, and its text in a framed box."""
        screen = self._screen
        style = self._screen.style
        split = self._typed_split
        place = (
            place if screen.two_colour_cells else place.inset(0, place.height > _LEAST_ENTRY + 1)
        )
        label = place._replace(width=split)
        box = place._replace(x=place.x + split, width=place.width - split)
        draw_box(canvas, style.bar if selected else None, label)
        write(
            canvas,
            item.label,
            label.inset(self._pad, 0),
            style.bar.pen if selected else style.label,
            0,
            self.font,
        )
        draw_box(canvas, style.entry, box)
        write(canvas, item.value, box.inset(self._pad, 0), style.entry.pen, 0, self.font)

    def _fits_field(self, item: Item, place: Rect) -> bool:
        label_fits = self._width(item.label) <= self._split - 2 * self._pad
        return label_fits and self._width(item.value) < self.field(place).width - self._pad

    def _draw_value(self, canvas: Canvas, item: Item, field: Rect, selected: bool) -> None:
        style = self._screen.style
        pen, arrow_pen = (style.bar.pen,) * 2 if selected else (style.value, style.arrow)
        segments = self._segments(item, field)
        if segments and style.radio:
            for choice, segment in zip(item.choices, segments, strict=True):
                self._draw_radio(
                    canvas,
                    choice,
                    choice == item.value,
                    segment,
                    style.bar.pen if selected else style.text,
                )
            return
        field = self._draw_field(canvas, field)
        if style.field:
            pen = style.value
            arrow_pen = style.arrow
        for choice, segment in zip(item.choices, segments, strict=False):
            place = field._replace(x=segment.x, width=segment.width)
            on = choice == item.value
            draw_box(canvas, style.key if on else None, place)
            write(
                canvas,
                choice,
                place,
                style.key.pen if on else style.field.pen if style.field else pen,
                0.5,
                self.font,
            )
        if not segments:
            write(canvas, "◀", field._replace(width=self._arrow), arrow_pen, 0.5, self.font)
            write(canvas, item.value, field.inset(self._arrow, 0), pen, 0.5, self.font)
            write(
                canvas,
                "▶",
                field._replace(x=field.right - self._arrow, width=self._arrow),
                arrow_pen,
                0.5,
                self.font,
            )

    def _draw_field(self, canvas: Canvas, field: Rect) -> Rect:
        style = self._screen.style
        box = field.inset(0, max((field.height - 16) // 2, field.height > 12 or not style.radio))
        draw_box(canvas, style.field, box)
        return box

    def _draw_radio(self, canvas: Canvas, label: str, on: bool, place: Rect, pen: Pen) -> None:
        assert self._screen.style.radio
        mark = self._screen.style.radio[on]
        (width, height) = mark.size
        gap = self._pad
        draw_tile(canvas, mark, place.x, place.y + (place.height - height) // 2)
        write(
            canvas,
            label,
            place._replace(x=place.x + width + gap, width=place.width - width - gap),
            pen,
            0,
            self.font,
        )

    def _segments(self, item: Item, field: Rect) -> list[Rect]:
        """Return a place for each choice, if the style shows them all at once and they fit."""
        style = self._screen.style
        if not style.field or item.value not in item.choices:
            return []
        extra = style.radio[0].size[0] + 2 * self._pad if style.radio else 2 * self._pad
        share = field.width // max(len(item.choices), 3 if style.radio else 1)
        if (
            style.radio
            and len(item.choices) == 2
            and max(map(self._width, item.choices)) + extra > share
        ):
            share = field.width // 2
        if max(map(self._width, item.choices)) + extra > share:
            return []
        return [
            field._replace(x=field.x + index * share, width=share)
            for index in range(len(item.choices))
        ]

    def _width(self, text: str) -> int:
        return width_of(self._screen, text, self.font)
