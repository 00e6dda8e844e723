"""The end of a game: the result, a moment in which keys do nothing, and then the ways on."""

from retroplay.games.kit import page
from retroplay.games.kit.events import Event, Pointer, Pressed, Tick
from retroplay.games.kit.menu import Cursor, Item, grid
from retroplay.games.kit.requests import Redraw, Requests, Start, ToTitle
from retroplay.games.kit.scene import Context
from retroplay.games.kit.score_page import ask_for_name, new_place
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.picture import draw_message
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

DEAF_MS = 1200
"""Whoever was hammering the drop key has stopped by now."""


class Ending:
    def __init__(self) -> None:
        self._cursor = Cursor()
        self._deaf_until_ms: int | None = None
        self._place: int | None = None
        self._named = False

    def begin(self, context: Context) -> None:
        self._deaf_until_ms, self._place = context.now_ms + DEAF_MS, new_place(context)

    def update(self, event: Event, context: Context) -> Requests:
        if self._deaf_until_ms is not None:
            if isinstance(event, Tick) and context.now_ms >= self._deaf_until_ms:
                self._deaf_until_ms = None
                return [Redraw()]
            return []
        if context.watching or not isinstance(event, Pressed | Pointer):
            return []
        if isinstance(event, Pressed) and event.command == "back":
            return [ToTitle()]
        items = self._items(context)
        return self._cursor.update(event, items, _places(context, len(items)), len(items))

    def draw(self, canvas: Canvas, context: Context) -> None:
        """The pile stays in sight until there is something to choose."""
        if context.watching or self._deaf_until_ms is not None:
            draw_message(canvas, layout_for(context.screen), "GAME OVER", "yellow", at_top=True)
            return
        box, seen = _box(context), context.seen
        middle = box.centre[0]
        page.draw_panel(canvas, box)
        canvas.text("GAME OVER", middle, box.y + 9, "yellow", style="big", align=0.5)
        canvas.text(f"Score {seen.score}", middle, box.y + 32, "white", style="bold", align=0.5)
        canvas.text(f"Planes {seen.planes}", middle, box.y + 43, "white", align=0.5)
        if note := "Assisted: not ranked" if context.assisted else self._place and f"Place {self._place}!":
            canvas.text(note, middle, box.y + 56, "cyan", align=0.5)
        items = self._items(context)
        for index, (item, place) in enumerate(zip(items, _places(context, len(items)), strict=True)):
            page.draw_button(canvas, place, item.label, index == self._cursor.index)

    def _items(self, context: Context) -> list[Item]:
        def name() -> Requests:
            self._named = True
            return ask_for_name(context)

        if self._place and not self._named:
            return [Item("Enter your name", name)]
        return [Item("Play again", lambda: [Start(context.options)]), Item("Title", lambda: [ToTitle()])]


def _box(context: Context) -> Rect:
    screen = context.screen
    pit, width = layout_for(screen).pit, screen.column * (24 if screen.wide else 20)
    return Rect(screen.snapped(pit.centre[0] - width // 2), pit.centre[1] // 8 * 8 - 48, width, 96)


def _places(context: Context, count: int) -> list[Rect]:
    box, column = _box(context), context.screen.column
    return grid(box.inset(column, 0).moved(0, 72), count, count, column)
