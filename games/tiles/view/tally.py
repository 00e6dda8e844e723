"""Draws a match's running tally, in the place of the legend: each board's score, and the total."""

from collections.abc import Sequence

from retroplay.games.kit.widgets import page
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.panels import PLAYER_INKS, reading
from retroplay.games.tiles.view.widgets import text_pen
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import fonts_of, width_of, write


def draw_tally(canvas: Canvas, areas: Sequence[Rect], seen: Seen) -> None:
    """Draw each player's tally: as a sum if its area is long and low, and else as a column."""
    screen = canvas.screen
    rim = len(screen.style.panel.rings) + 1
    for player, area in enumerate(areas):
        ink = PLAYER_INKS[player]
        inner = area.inset(rim * screen.dot, rim)
        page.draw_panel(canvas, area, ink)
        plain = text_pen(screen, ink)
        total = reading(seen.totals[player])
        scores = [reading(board[player]) for board in seen.tally]
        if not seen.found:
            scores.append("?")
        if area.width > 4 * area.height:
            _draw_sum(canvas, area.inset(rim * screen.dot, 0), scores, total, Pen(ink), plain)
            continue
        margin = screen.column // 2 if inner.width > 6 * screen.column else 0
        row = inner.inset(margin, 0)._replace(height=inner.height // (seen.boards + 1))
        for index, score in enumerate(scores + ["-"] * (seen.boards - seen.board_number)):
            place = row.moved(0, index * row.height)
            _draw_entry(canvas, place, str(index + 1), score, Pen(ink), plain)
        _draw_entry(canvas, row.moved(0, seen.boards * row.height), "=", total, plain, plain)


def _draw_sum(
    canvas: Canvas, line: Rect, scores: list[str], total: str, pen: Pen, total_pen: Pen
) -> None:
    """Draw the scores and their total, closing up and then leaving out the oldest to fit."""
    screen = canvas.screen
    room = line._replace(width=write(canvas, f"= {total}", line, total_pen, 1).x - line.x - 3)
    sums = [" + ".join(scores), "+".join(scores)]
    sums += ["+".join(["..", *scores[first:]]) for first in range(1, len(scores))]
    fitting = (text for text in sums if width_of(screen, text, fonts_of(screen)[-1]) <= room.width)
    write(canvas, next(fitting, sums[-1]), room, pen, 1)


def _draw_entry(
    canvas: Canvas, place: Rect, label: str, score: str, pen: Pen, label_pen: Pen
) -> None:
    screen = canvas.screen
    if width_of(screen, score, "compact") <= place.width or screen.wide:
        taken = write(canvas, score, place, pen, 1)
    else:
        top = place.centre[1] - 2
        taken = canvas.text(score, place.right, top, "white", style="small", align=1)
    if place.width >= 4 * screen.column and place.x + screen.column + 2 < taken.x:
        write(canvas, label, place, label_pen)
