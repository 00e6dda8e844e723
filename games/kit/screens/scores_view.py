"""Lays out and draws a score table: its name, a plaque for the best, and a row for each other."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.pager import draw_pager
from retroplay.games.kit.widgets.pictures import draw_trophy
from retroplay.games.kit.widgets.rows import draw_leader, row_pitch
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, draw_heading, font_for, width_of, write


class ScoreLine(NamedTuple):
    name: str
    points: str
    day: str
    earned: bool
    """False for a score of nothing or less, which gets no trophy even in first place."""


class ScoresView:
    def __init__(self, screen: Screen, places: int) -> None:
        self._screen = screen
        body = page.page_body(screen)
        style = screen.style
        pager, rest = body.cut_top(min(style.row + 2, style.tall), screen.gap, screen.unit)
        self.pager = pager.inset(screen.snapped(body.width // 6), 0)
        others = places - 1
        room = rest.height - screen.gap - page.whole_cells(screen, style.figures.size[1] + 9)
        pitch = min(row_pitch(screen, others, room), room // max(others, 1))
        best, rest = rest.cut_top(min(rest.height - screen.gap - pitch * others, 40), screen.gap)
        first, _ = rest.cut_top(pitch)
        self.rows = [best, *(first.moved(0, number * pitch) for number in range(others))]

    def draw(
        self, canvas: Canvas, table: str, several: bool, lines: Sequence[ScoreLine], selected: int
    ) -> None:
        screen = self._screen
        style = screen.style
        if several:
            draw_pager(canvas, self.pager, table)
        else:
            write(canvas, table, self.pager, style.value, 0.5)
        best = self.rows[0]
        plaque = _plaque(
            screen, lines[0] if lines else None, (best.width, best.height), selected == 0
        )
        canvas.blit(plaque, best.x, best.y)
        texts = (f"00  {line.name}  {line.points}  00 WWW" for line in lines[1:])
        font = font_for(screen, texts, self.rows[0].width - 2 * screen.column)
        for index, row in enumerate(self.rows[1:], 1):
            line = lines[index] if index < len(lines) else None
            sprite = _row(screen, index, line, (row.width, row.height), font, index == selected)
            canvas.blit(sprite, row.x, row.y)


@lru_cache(maxsize=8)
def _plaque(
    screen: Screen, line: ScoreLine | None, size: tuple[int, int], selected: bool
) -> Canvas:
    canvas = Canvas(screen, size)
    style = screen.style
    column = screen.column
    row = canvas.rect
    draw_box(canvas, style.plaque, row)
    cup_width = screen.snapped(screen.across(min(row.height, 32)) + column - 1)
    cup = Rect(row.x + 2 * column, row.y + 3, cup_width, row.height - 6)
    if line is None or line.earned:
        draw_trophy(canvas, cup)
    inner = Rect(
        cup.right + column // 2, row.y + 2, row.right - cup.right - 2 * column, row.height - 4
    )
    if line is None:
        write(canvas, "No scores yet", inner, style.plaque.pen, 0.5)
        return canvas.finished()
    pen = style.plaque.pen
    if selected:
        write(canvas, "▶", Rect(row.x + column // 2, row.y, column * 3 // 2, row.height), pen, 0.5)
    left, _ = inner.cut_left(inner.width * 4 // 7)
    name = draw_heading(canvas, line.name, left, style.figures, 0, pen)
    _, rest = inner.cut_left(name.right - inner.x, column)
    draw_heading(canvas, line.points, rest, style.figures, 1, pen)
    return canvas.finished()


@lru_cache(maxsize=32)
def _row(
    screen: Screen,
    index: int,
    line: ScoreLine | None,
    size: tuple[int, int],
    font: str,
    selected: bool,
) -> Canvas:
    sprite = Canvas(screen, size)
    style = screen.style
    pad = screen.column // 2
    row = sprite.rect
    if selected:
        draw_box(sprite, style.bar, row)
        pen = style.bar.pen
    else:
        draw_box(sprite, style.stripe if index % 2 else None, row)
        pen = style.ranks[index % len(style.ranks)] if line else style.faint
    rank, rest = row.cut_left(width_of(screen, "00", font) + pad, 2 * pad)
    _, rest = rest.cut_right(pad)
    write(sprite, str(index + 1), rank, pen, 1, font)
    if line is None:
        draw_leader(sprite, rest)
        return sprite.finished()
    day, rest = rest.cut_right(width_of(screen, "00 MAM", font) + 3 * pad)
    points, name = rest.cut_right(width_of(screen, line.points, font), 2 * pad)
    write(sprite, line.name, name, pen, 0, font)
    write(sprite, line.points, points, pen, 1, font)
    write(sprite, line.day, day, pen, 1, font)
    return sprite.finished()
