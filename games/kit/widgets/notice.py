"""The notice: a line or two shown for a moment across the foot of any screen."""

from retroplay.games.kit.widgets.page import draw_message, set_paragraph, whole_cells
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import draw_box


def draw_notice(canvas: Canvas, text: str) -> None:
    """Draw a notice. It grows upwards to cover the whole of any line of text that it would cut."""
    screen = canvas.screen
    box = screen.style.notice
    inner = screen.rect.inset(screen.column, 0)
    height = set_paragraph(screen, text, inner.width, screen.height).height
    top = screen.height - whole_cells(screen, height + 6)
    for line in sorted(canvas.lettered, key=lambda line: -line.rect.bottom):
        if line.rect.y < top < line.rect.bottom:
            top = line.rect.y // 8 * 8 if screen.two_colour_cells else line.rect.y - 1
    strip = Rect(0, top, screen.width, screen.height - top)
    canvas.cover(strip)
    draw_box(canvas, box, strip)
    draw_message(
        canvas, text, inner._replace(y=top + (strip.height - height) // 2, height=height), box.pen
    )
