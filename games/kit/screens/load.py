"""The page that lists saved games and loads one."""

from functools import partial

from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import Resume
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item
from retroplay.games.kit.widgets.pictures import draw_medium, draw_showpiece
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

KIND_LABELS = {
    "saved": "Saved",
    "automatic": "Last game",
    "previous": "The game before",
    "earlier": "Older game",
}


class SaveMenu(Menu):
    heading = "Load"

    def __init__(self) -> None:
        super().__init__()
        self._saves: tuple[SavedGame, ...] = ()

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._saves = context.player_data.saves()
            self.words = "" if self._saves else "No game has been saved yet."
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        rows = [
            Item(KIND_LABELS[saved.kind], partial(_resume, saved), f"{saved.when:%d %b %H:%M:%S}")
            for saved in self._saves
        ]
        return [*rows, back_item()]

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        draw_showpiece(canvas, rect, draw_medium)


def _resume(saved: SavedGame) -> Requests:
    return [Resume(saved)]
