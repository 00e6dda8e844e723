"""Lays out and draws the review's panel: the list of moves, a remark, and the buttons."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.eye.view import panel
from retroplay.games.eye.view.layout import Layout, layout_for
from retroplay.games.eye.view.pieces import INKS
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import fonts_of, write

BUTTONS = {"up": "◀◀", "left": "◀", "right": "▶", "down": "▶▶", "end": "Mark", "select": "More"}
"""Each button's command and label."""


class Row(NamedTuple):
    seat: int | None
    """None for the start of the game."""
    turn: str
    """The turn's number, on its first row only."""
    move: str
    flag: str = ""


class ReviewLayout(NamedTuple):
    board: Layout
    rows: list[Rect]
    note: Rect
    buttons: dict[str, Rect]


@lru_cache(maxsize=4)
def review_layout(screen: Screen) -> ReviewLayout:
    layout = layout_for(screen, 4)
    room = controls = layout.panel
    line = layout.line + (screen.celled and screen.wide)
    tall = 24 if screen.portrait else 16
    if screen.portrait:
        room = room._replace(width=room.width * 4 // 9)
        controls = controls._replace(x=room.right + 2, width=controls.width - room.width - 2)
    quarter = controls.width // 4
    quarter = quarter // 8 * 8 if screen.two_colour_cells else quarter
    left = controls.x + (controls.width - 4 * quarter) // 2
    top = controls.bottom - 2 * tall
    half = screen.snapped(controls.width // 2)
    places = [Rect(left + number * quarter, top, quarter, tall) for number in range(4)]
    places += [
        Rect(controls.x, top + tall, half, tall),
        Rect(controls.x + half, top + tall, controls.width - half, tall),
    ]
    height = 2 * layout.line + (8 if screen.celled or screen.portrait else 4)
    note = Rect(controls.x, top - height - (0 if screen.celled else 2), controls.width, height)
    bottom = room.bottom if screen.portrait else note.y - 2 * (not screen.celled)
    first = room.y + line + (0 if screen.two_colour_cells else 2)
    rows = [room._replace(y=y, height=line) for y in range(first, bottom - line + 1, line)]
    return ReviewLayout(layout, rows, note, dict(zip(BUTTONS, places, strict=True)))


def first_row_shown(selected: int, count: int, room: int) -> int:
    """Keep the selected row near the middle."""
    return max(min(selected - room // 2, count - room), 0)


def draw_move_list(
    canvas: Canvas, layout: ReviewLayout, rows: Sequence[Row], selected: int
) -> None:
    """Draw the rows that are in view, and the buttons."""
    screen = canvas.screen
    bar = layout.rows[0]._replace(y=layout.board.panel.y)
    canvas.fill(bar, "yellow", mark=Mark.DETAIL)
    write(canvas, "REVIEW", bar, panel.BLACK, 0.5)
    column = screen.column
    font = fonts_of(screen)[-1 if screen.wide or screen.celled else 1]
    for index, (row, place) in enumerate(zip(rows, layout.rows, strict=False)):
        if row.seat is not None:
            ink = INKS[row.seat]
            number = place._replace(width=2 * column + screen.wide)
            canvas.fill(number, ink, mark=Mark.DETAIL)
            write(
                canvas,
                row.turn,
                number,
                panel.BLACK if ink in ("yellow", "green") else panel.WHITE,
                0.5,
                font,
            )
        rest = place._replace(
            x=place.x + 2 * column + screen.wide, width=place.width - 2 * column - screen.wide
        )
        if index == selected or row.flag:
            canvas.fill(rest, "white" if index == selected else "yellow", mark=Mark.DETAIL)
        pen = panel.BLACK if index == selected or row.flag else panel.WHITE
        write(canvas, f"{row.move} {row.flag}".strip(), rest.inset(2 * screen.dot, 0), pen, 0, font)
    for command, place in layout.buttons.items():
        panel.draw_button(canvas, place, BUTTONS[command], selected=False)
        if screen.two_colour_cells:  # the buttons fill whole cells, so only a line can part them
            canvas.outline(place, "white")
