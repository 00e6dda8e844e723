"""Lays out and draws the ending page: the stage, the sums beside or below it, the words and the buttons."""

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
from retroplay.platforms.drawing.rect import Rect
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
        gap, self._line = (0, 8) if screen.two_colour_cells else (3, min(style.row, 12))
        self._font = font_for(screen, lines, body.width)
        self._lines = lines
        words_height = len(lines) * self._line
        self._words = Rect(body.x, self.buttons.top - gap - words_height, body.width, self._line)
        room = body._replace(height=self._words.y - body.y - gap)
        if (
            screen.two_colour_cells
        ):  # any spare rows of cells go below the words, and then above them
            spare = min(max(room.height - max(8 * len(sums), 64), 0) // 8, 2)
            self._words = self._words.moved(0, -8 * bool(spare))
            room = room._replace(height=room.height - 8 * spare)
        self._stage = self._table = room
        if sums and screen.portrait:
            self._table = Rect(
                room.x,
                room.bottom - len(sums) * self._line - 2,
                room.width,
                len(sums) * self._line + 2,
            )
            self._stage = room._replace(height=self._table.y - room.y - gap)
        elif sums:
            rows = [f"{label}  {figure}" for label, figure in sums]
            font = font_for(screen, rows, room.width * 3 // 5)
            width = screen.snapped(
                max(
                    room.width * 2 // 5,
                    *(width_of(screen, row, font) + 2 * screen.column for row in rows),
                )
            )
            self._table = room._replace(x=room.right - width, width=width)
            self._stage = room._replace(width=room.width - width - screen.column)

    def draw(self, canvas: Canvas, selected: int, fallen: int) -> None:
        screen = self._screen
        style = self._screen.style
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
        style = self._screen.style
        table = self._table._replace(x=0, y=0)
        canvas = Canvas(screen, (table.width, max(table.height, 8 * len(self._sums)) + 2))
        pitch = min(table.height // len(self._sums), style.tall)
        pitch = max(pitch // 8 * 8, 8) if screen.two_colour_cells else pitch
        top = table.y + (table.height - pitch * len(self._sums)) // 2
        top = top // 8 * 8 if screen.two_colour_cells else top
        pad = screen.column // 2
        total_box = style.total or style.notice
        font = font_for(
            screen, (f"{label}  {figure}" for label, figure in self._sums), table.width - 2 * pad
        )
        for number, (label, figure) in enumerate(self._sums):
            row = Rect(table.x, top + number * pitch, table.width, pitch)
            total = number == len(self._sums) - 1
            draw_box(canvas, total_box if total else None if number % 2 else style.stripe, row)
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
        picture(
            in_front,
            whole._replace(x=cup.right, width=width - cup.right)
            if celebrates and beside
            else whole,
        )
    if picture and celebrates:  # a dark margin keeps the picture apart from the rays
        behind.paint(grown(in_front.pixels != CLEAR, screen.across(3), 3), 0, 0, "black")
    if celebrates and beside:
        draw_trophy(in_front, cup.inset(screen.column // 2, max(height // 10, 4)))
    clear_round(in_front)
    return behind.finished(), in_front.finished()
