"""The credits: who made the original game, if there was one."""

from collections.abc import Sequence

from retroplay.games.kit.events import Event
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import LEAST_PICTURE
from retroplay.games.kit.widgets.pictures import draw_showpiece
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import font_for, write

_RECONSTRUCTION = (
    "This is a reconstruction from the manual. Its program, pictures and music are new."
)


class Credits(Scene):
    def update(self, event: Event, context: Context) -> Requests:
        return [Pop()] if page.is_press(event) else []

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return [KeyHint("back", "Back")]

    def draw(self, canvas: Canvas, context: Context) -> None:
        page.draw_page(canvas, context, "Credits")
        screen = context.screen
        style = screen.style
        body = page.page_body(context.screen)
        makers = presentation_of(context.game).makers
        gap = page.whole_cells(screen, 4)
        words = _RECONSTRUCTION if makers else f"{context.game.title} was made with retroplay."
        height = page.paragraph_height(screen, words, body.width)
        note, rest = body.cut_bottom(height, gap)
        page.draw_paragraph(canvas, words, note, style.note)
        pitch = screen.line if screen.two_colour_cells else min(style.row + 1, 12)
        lines = sum(2 + name.count("\n") for _, name in makers)
        beside = rest.height - gap - lines * pitch < LEAST_PICTURE
        if beside:
            lines -= len(makers)
        names, picture = rest.cut_bottom(lines * pitch, gap)
        draw_showpiece(
            canvas, page.draw_stage(canvas, picture), presentation_of(context.game).emblem
        )
        _draw_makers(canvas, makers, names._replace(height=pitch), beside)


def _draw_makers(
    canvas: Canvas, makers: Sequence[tuple[str, str]], row: Rect, beside: bool
) -> None:
    """Write each role above its names or, with `beside`, to their left."""
    screen = canvas.screen
    style = screen.style
    between = "  " if beside else "\n"
    lines = [line for maker in makers for line in between.join(maker).split("\n")]
    font = font_for(screen, lines, row.width if beside else row.width - screen.column)
    role_pen = style.note if style.label == style.value else style.label
    for role, names in makers:
        write(canvas, role, row, role_pen, 0 if beside else 0.5, font)
        row = row if beside else row.moved(0, row.height)
        for name in names.split("\n"):
            write(canvas, name, row, style.value, 1 if beside else 0.5, font)
            row = row.moved(0, row.height)
