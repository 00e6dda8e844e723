"""The pause box and the pause menu."""

from collections.abc import Sequence
from functools import lru_cache

from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.games.kit.events import Event, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop, Restart, Save, ToTitle
from retroplay.games.kit.scene import Context, Item, KeyHint, Requests, Scene
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.settings import sound_items
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, opens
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


def restart_item(context: Context) -> Item:
    """Return the menu item that plays the same deal from the start, once the player has agreed."""
    unranked = " The game is then not ranked." if context.game.scoring else ""
    question = f"Start this game again?{unranked}"
    return opens(
        "Restart", lambda: confirm(question, [Restart()], context), "This game, from the start."
    )


class PauseMenu(Menu):
    heading = "Paused"

    def __init__(self, further: Sequence[Item]) -> None:
        super().__init__()
        self._further = further

    def items(self, context: Context) -> list[Item]:
        return [
            back_item("Back to the game")._replace(note="Play goes on where it stopped."),
            Item("Save", lambda: [Save()], note="Keep this position, for Load."),
            restart_item(context),
            *sound_items(context),
            opens(
                "How to play", presentation_of(context.game).how_to_play, "The rules, in pictures."
            ),
            opens("Keys", KeyMenu, "See the keys, or pick your own."),
            *self._further,
            Item("Title page", lambda: [ToTitle()], note="Continue takes it up again."),
        ]
