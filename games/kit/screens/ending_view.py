"""Lays out and draws the ending page: the stage, the sums, the words and the buttons."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.buttons import buttons_in
from retroplay.games.kit.widgets.pictures import (
    Picture,
    clear_round,
    draw_confetti,
    draw_rays,
    draw_trophy,
)
from retroplay.platforms.drawing.canvas import CLEAR, Canvas
from retroplay.platforms.drawing.masks import grown
from retroplay.platforms.drawing.rect import rounded_down
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, width_of, write


class EndingView:
    def __init__(
        self,
        screen: Screen,
        lines: Sequence[str],
        sums: Sequence[tuple[str, str]],
        labels: Sequence[str],
        picture: Picture | None,
        celebrates: bool,
    ) -> None:
        self._screen = screen
        self._sums = sums
        self._picture = picture
        self._celebrates = celebrates
        body = page.page_body(screen)
        style = screen.style
        self.buttons = buttons_in(screen, labels, body)
        self._line = screen.line if screen.two_colour_cells else min(style.row, 12)
        self._font = font_for(screen, lines, body.width)
        self._lines = lines
        _, room = body.cut_bottom(body.bottom - self.buttons.top, screen.gap)
        words, room = room.cut_bottom(len(lines) * self._line, screen.gap)
        self._words = words._replace(height=self._line)
        if screen.two_colour_cells:  # spare rows of cells go below the words, and then above them
            spare = min(max(room.height - max(8 * len(sums), 64), 0) // 8, 2)
            self._words = self._words.moved(0, -8 * min(spare, 1))
            _, room = room.cut_bottom(8 * spare)
        self._stage = room
        self._table = room
        if sums and screen.portrait:
            self._table, self._stage = room.cut_bottom(len(sums) * self._line + 2, screen.gap)
        elif sums:
            rows = [f"{label}  {figure}" for label, figure in sums]
            font = font_for(screen, rows, room.width * 3 // 5)
            widest = max(width_of(screen, row, font) for row in rows) + 2 * screen.column
            width = screen.snapped(max(room.width * 2 // 5, widest))
            self._table, self._stage = room.cut_right(width, screen.column)

    def draw(self, canvas: Canvas, selected: int, fallen: int) -> None:
        screen = self._screen
        style = screen.style
        stage = page.draw_stage(canvas, self._stage)
        behind, in_front = _scenery(
            screen, self._picture, self._celebrates, stage.width, stage.height
        )
        canvas.blit(behind, stage.x, stage.y)
        if self._celebrates:
            draw_confetti(canvas, stage, fallen)
        canvas.blit(in_front, stage.x, stage.y)
        if self._sums:
            canvas.blit(self._sums_sprite, self._table.x, self._table.y)
        for number, line in enumerate(self._lines):
            pen = style.note if number % 2 else style.value
            write(canvas, line, self._words.moved(0, number * self._line), pen, 0.5, self._font)
        self.buttons.draw(canvas, selected)

    @cached_property
    def _sums_sprite(self) -> Canvas:
        screen = self._screen
        style = screen.style
        table = self._table._replace(x=0, y=0)
        canvas = Canvas(screen, (table.width, max(table.height, 8 * len(self._sums)) + 2))
        pitch = min(table.height // len(self._sums), style.tall)
        pitch = max(rounded_down(pitch, screen.unit.down), screen.unit.down)
        rows = table.centred(height=pitch * len(self._sums), unit=screen.unit).rows(len(self._sums))
        pad = screen.column // 2
        total_box = style.total or style.banner
        font = font_for(
            screen, (f"{label}  {figure}" for label, figure in self._sums), table.width - 2 * pad
        )
        for number, (label, figure) in enumerate(self._sums):
            row = rows[number]
            total = number == len(self._sums) - 1
            stripe = None if number % 2 else style.stripe
            draw_box(canvas, total_box if total else stripe, row)
            label_pen = total_box.pen if total else style.label
            figure_pen = label_pen if total or screen.two_colour_cells else style.value
            write(canvas, label, row.inset(pad, 0), label_pen, 0, font)
            write(canvas, figure, row.inset(pad, 0), figure_pen, 1, font)
        return canvas.finished()


@lru_cache(maxsize=4)
def _scenery(
    screen: Screen, picture: Picture | None, celebrates: bool, width: int, height: int
) -> tuple[Canvas, Canvas]:
    """Return what lies behind the confetti, and what stands in front of it."""
    behind = Canvas(screen, (width, height))
    in_front = Canvas(screen, (width, height))
    whole = in_front.rect
    cup = whole
    if picture and celebrates:
        cup = whole._replace(width=screen.snapped(width * 2 // 5))
    beside = cup is whole or cup.width >= screen.across(36)
    if celebrates:
        draw_rays(behind, whole, cup.centre if beside else whole.centre)
    if picture:
        _, right = whole.cut_left(cup.width)
        picture(in_front, right if celebrates and beside else whole)
    if picture and celebrates:  # a dark margin keeps the picture apart from the rays
        behind.paint(grown(in_front.pixels != CLEAR, screen.across(3), 3), 0, 0, "black")
    if celebrates and beside:
        draw_trophy(in_front, cup.inset(screen.column // 2, max(height // 10, 4)))
    clear_round(in_front)
    return behind.finished(), in_front.finished()
