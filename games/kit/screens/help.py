"""The How to play screen: pages that each have a picture and some text."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.commands import Keymap
from retroplay.games.kit.events import Event, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.pager import draw_pager, pager_step
from retroplay.games.kit.widgets.pictures import draw_showpiece
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


class HelpPage(NamedTuple):
    heading: str
    words: str
    picture: Callable[[Canvas, Rect, Context], None] | None
    """Draws on a dark ground, in a rectangle that keeps to `screen.unit`. It is kept.

    Without one, the page shows the game's emblem.
    """
    square: bool = False
    """True if the picture is about square, and so is larger beside the words than above."""


class HelpPages(Scene):
    def __init__(self, pages: Sequence[HelpPage]) -> None:
        self._pages = pages
        self._number = 0
        self._drawn: dict[tuple[int, Screen, Keymap, str], Canvas] = {}

    def update(self, event: Event, context: Context) -> Requests:
        if page.wants_back(event):
            return [Pop()]
        if isinstance(event, Pressed) and event.repeated:
            return []
        command = event.command if isinstance(event, Pressed) else None
        pager, rest = _pager_and_rest(context.screen)
        step = pager_step(event, pager)
        if step < 0 or command == "up":
            self._number = max(self._number - 1, 0)
            return [beeps.STEP]
        if step > 0 or command in ("down", "select") or page.clicked(event, rest):
            if self._number >= len(self._pages) - 1:
                return [Pop()]
            self._number += 1
            return [beeps.STEP]
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        key = self._number, context.screen, context.keymap, context.device
        if key not in self._drawn:
            self._drawn[key] = self._page(context)
        canvas.blit(self._drawn[key])
        canvas.border = self._drawn[key].border

    def hints(self, context: Context) -> Sequence[KeyHint]:
        onward = "Done" if self._number >= len(self._pages) - 1 else "Next"
        turning = KeyHint(("left", "right"), "Page")
        return [turning, KeyHint("select", onward), KeyHint("back", "Back")]

    def _page(self, context: Context) -> Canvas:
        canvas = Canvas(context.screen)
        shown = self._pages[self._number]
        page.draw_page(canvas, context, shown.heading)
        pager, _ = _pager_and_rest(context.screen)
        draw_pager(canvas, pager, f"{self._number + 1}/{len(self._pages)}")
        room, words = _areas(context.screen, shown.words, shown.square)
        stage = page.draw_stage(canvas, room)
        if shown.picture:
            shown.picture(canvas, stage, context)
        else:
            draw_showpiece(canvas, stage, presentation_of(context.game).emblem)
        page.draw_paragraph(canvas, shown.words, words, align=0 if words.x > room.x else 0.5)
        return canvas


def _pager_and_rest(screen: Screen) -> tuple[Rect, Rect]:
    body = page.page_body(screen)
    row, rest = body.cut_bottom(screen.style.row, min(screen.gap, 2))
    return row.inset(screen.snapped(body.width // 3), 0), rest


@lru_cache(maxsize=32)
def _areas(screen: Screen, words: str, square: bool) -> tuple[Rect, Rect]:
    """Return the room for the picture, and the room for the words."""
    _, body = _pager_and_rest(screen)
    if square and not screen.portrait:
        width = screen.snapped(min(screen.across(body.height), body.width * 4 // 7))
        picture, beside = body.cut_left(width, screen.column)
        height = page.paragraph_height(screen, words, beside.width, body.height)
        return picture, beside._replace(y=body.centre[1] - height // 2, height=height)
    height = page.paragraph_height(screen, words, body.width, body.height * 2 // 5)
    below, above = body.cut_bottom(height, 3 if height else 0, screen.unit)
    return above, below
