"""Lays out buttons side by side, each as wide as its label needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.widgets import page
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import fonts_of, width_of


class Buttons(NamedTuple):
    """Buttons in one or more rows."""

    labels: tuple[str, ...]
    places: tuple[Rect, ...]
    columns: int
    font: str

    @property
    def top(self) -> int:
        return self.places[0].y

    def draw(self, canvas: Canvas, selected: int | None) -> None:
        for index, (label, place) in enumerate(zip(self.labels, self.places, strict=True)):
            page.draw_button(canvas, place, label, index == selected, self.font)


def buttons_in(screen: Screen, labels: Sequence[str], area: Rect, stack: bool = False) -> Buttons:
    """Lay out buttons along the bottom of `area`.

    If one row will not hold them they take as few rows as will or, with `stack`, a row each.
    """
    return _laid_out(screen, tuple(labels), area, stack)


@lru_cache(maxsize=64)
def _laid_out(screen: Screen, labels: tuple[str, ...], area: Rect, stack: bool) -> Buttons:
    row_counts = (1, len(labels)) if stack else range(1, len(labels) + 1)
    for columns in (parts_for(len(labels), count) for count in row_counts):
        rows = [labels[start : start + columns] for start in range(0, len(labels), columns)]
        for font in fonts_of(screen):
            spans = [_spans(screen, row, font, area.width, len(rows) > 1) for row in rows]
            if all(spans):
                break
        if all(spans):
            break
    else:
        spans = [[(0, area.width)]] * len(labels)
    height = screen.style.tall
    if len(rows) > 1 and not screen.two_colour_cells:
        height = screen.style.row + 4
    pitch = height + (0 if screen.two_colour_cells else 2)
    top = area.bottom - height - (len(rows) - 1) * pitch
    places = (
        Rect(area.x + x, top + n * pitch, width, height)
        for n, row in enumerate(spans)
        for x, width in row
    )
    return Buttons(labels, tuple(places), columns, font)


def _spans(
    screen: Screen, labels: Sequence[str], font: str, width: int, fill: bool
) -> list[tuple[int, int]]:
    """Return each button's x and width in one row, or nothing if they do not fit."""
    unit = screen.unit.across * screen.dot
    pad = 4 if screen.wide else 8 * screen.dot
    if screen.two_colour_cells:
        pad = 2
    needs = [parts_for(width_of(screen, label, font) + pad, unit) for label in labels]
    room = width // unit
    gaps = len(labels) - 1
    if sum(needs) + gaps > room:
        return []
    gap = max(1, min(screen.column // unit, (room - sum(needs)) // (3 * gaps or 1)))
    share = (room - gap * gaps) // len(labels)
    if max(needs) <= share:
        needs = [share if gaps or fill else max(needs[0], room * 2 // 3 // 2 * 2)] * len(labels)
    else:
        needs = [need + (room - gap * gaps - sum(needs)) // len(labels) for need in needs]
    x = (room - sum(needs) - gap * gaps) // 2
    spans = []
    for need in needs:
        spans.append((x * unit, need * unit))
        x += need + gap
    return spans
