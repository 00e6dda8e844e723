"""The pause: a box over the game or, if that is timed, a page that hides it."""

from collections.abc import Sequence
from functools import lru_cache

from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.events import Event, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.pictures import draw_showpiece
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, draw_heading, write


class Pause(Scene):
    def __init__(self, hides_board: bool) -> None:
        self.covers = hides_board

    def update(self, event: Event, context: Context) -> Requests:
        resumed = isinstance(event, Pressed) and (
            event.key == PAUSE_KEY or event.command in ("select", "back")
        )
        return [Pop()] if resumed or page.clicked(event, context.screen.rect) else []

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return [KeyHint(PAUSE_KEY, "Go on")]

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen = context.screen
        style = screen.style
        words = f"{page.how_to_press(context, PAUSE_KEY)} to go on"
        if self.covers:
            page.draw_page(canvas, context, "Paused")
            line, above = page.page_body(screen).cut_bottom(16)
            stage = page.draw_stage(canvas, above)
            draw_showpiece(canvas, stage, presentation_of(context.game).emblem)
            write(canvas, words, line, style.note, 0.5)
            return
        across, down = page.dialog_margins(screen)
        width = (26 if screen.wide else 18) * screen.column
        left = screen.snapped(screen.rect.centred(width).x)
        inner = Rect(left, screen.height // 16 * 8 - 24, width, 40)
        page.draw_dialog_box(canvas, inner.inset(-across, -down))
        canvas.blit(_heading(screen, width), inner.x, inner.y - 8)
        write(canvas, words, inner.cut_bottom(screen.line)[0], style.note, 0.5)


@lru_cache(maxsize=2)
def _heading(screen: Screen, width: int) -> Canvas:
    """Return the word, below 8 blank lines, on a dialog's ground that its edges blend with."""
    sprite = Canvas(screen, (width, 40))
    place = Rect(0, 8, width, 24)
    draw_box(sprite, screen.style.dialog.unframed, place)
    draw_heading(sprite, "Paused", place)
    return sprite.finished()
