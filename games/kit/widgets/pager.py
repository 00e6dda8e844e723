"""The pager: a caption between two arrows, which turn the pages of a list or a table."""

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.widgets import page
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import draw_box, write


def draw_pager(canvas: Canvas, place: Rect, caption: str) -> None:
    style = canvas.screen.style
    arrow = 2 * canvas.screen.column
    draw_box(canvas, style.field, place)
    write(canvas, "◀", place.cut_left(arrow)[0], style.arrow, 0.5)
    write(canvas, caption, place.inset(arrow, 0), style.value, 0.5)
    write(canvas, "▶", place.cut_right(arrow)[0], style.arrow, 0.5)


def pager_step(event: Event, place: Rect) -> int:
    """Return -1 or 1 for left or right, or for a click on that half of the pager, or else 0."""
    if isinstance(event, Pointer) and page.clicked(event, place.inset(-place.height // 2, 0)):
        return -1 if event.x < place.centre[0] else 1
    if isinstance(event, Pressed) and event.command in STEPS:
        return STEPS[event.command][0]
    return 0
