"""Draws the manual's pop-up menu in the house style, with dashed rules between pairs of items."""

from collections.abc import Collection, Sequence

import numpy as np

from retroplay.games.tiles.rules.board import Place
from retroplay.games.tiles.view.layout import layout_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, stencil, width_of, write

_RIM = 8
_HEADING = 16


class MenuBox:
    """A menu that opens at the tile `near` and stays within the screen."""

    def __init__(self, screen: Screen, near: Place, labels: Sequence[str]) -> None:
        layout = layout_for(screen)
        widths = [width_of(screen, label) for label in labels]
        row = 8 if screen.two_colour_cells else screen.style.row + 1
        rule = 8 if screen.two_colour_cells else 3
        width = screen.snapped(max(widths)) + 6 * screen.column
        height = 2 * _RIM + _HEADING + len(labels) * row + (len(labels) - 1) // 2 * rule
        x, y = layout.grid.tile(near).centre
        left = min(max(x - width // 2, 0), screen.width - width)
        top = min(max(y - _HEADING, 0), layout.message.y - height)
        self._labels = labels
        self._rule = rule
        box = Rect(screen.snapped(left), top // 8 * 8, width, height)
        self._rect = box
        self.lettering = [
            Rect(
                box.x + 3 * screen.column,
                box.y + _RIM + _HEADING + index * row + index // 2 * rule,
                text_width + 4 * screen.dot,
                row,
            )
            for index, text_width in enumerate(widths)
        ]

    def draw(self, canvas: Canvas, ticked: Collection[int], lit: int | None) -> None:
        screen = canvas.screen
        style = canvas.screen.style
        box = self._rect
        inner = box.inset(screen.column, _RIM)
        canvas.cover(box)
        draw_box(canvas, style.dialog, box)
        heading = inner._replace(height=8 if screen.two_colour_cells else _HEADING - 3)
        draw_box(canvas, style.banner, heading)
        write(canvas, "!Tiles", heading, style.banner.pen, 0.5)
        dashes = np.arange(inner.width)[None] // (2 * screen.dot) % 2 == 0
        for index, (label, place) in enumerate(zip(self._labels, self.lettering, strict=True)):
            draw_box(canvas, style.bar if index == lit else None, place)
            write(canvas, label, place, style.bar.pen if index == lit else style.text, 0.5)
            if index in ticked:
                margin = Rect(inner.x, place.y, place.x - inner.x, place.height)
                write(canvas, "✓", margin, style.value, 0.5)
            if index and index % 2 == 0:
                stencil(canvas, dashes, inner.x, place.y - (self._rule + 1) // 2, style.faint.fill)
