"""The title page, and the demos that play on its grid."""

from collections.abc import Sequence

from retroplay.games.kit.events import Entered, Event, Happened, Pointer, Pressed, Tick
from retroplay.games.kit.options import Options
from retroplay.games.kit.requests import Quit, Redraw, Start, ToTitle
from retroplay.games.kit.scene import (
    Context,
    Demo,
    Item,
    KeyHint,
    Push,
    Requests,
    Scene,
    Sentence,
)
from retroplay.games.kit.screens.credits import Credits
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.title import title_hints, title_items
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Cursor, confirm, opens
from retroplay.games.kit.widgets.timers import DemoEndTimer, IdleTimer
from retroplay.games.tiles.music import TUNE
from retroplay.games.tiles.rules.board import Rows
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.scenes.commentary import commentary
from retroplay.games.tiles.scenes.set_up import set_up
from retroplay.games.tiles.view.grid import Grid, draw_turned_tiles
from retroplay.games.tiles.view.title_menu import (
    draw_choices,
    title_backdrop,
    title_layout,
)
from retroplay.platforms.drawing.canvas import Canvas

IDLE_MS = 10_000
_LINGER_MS = 3000
_EXAMPLE_BOARD = (
    "##########",
    "#-##v###+#",
    "####v#####",
    "####v#####",
    "#>>>$<<<<#",
    "####^#####",
    "####^#####",
    "####^#####",
    "#N##^###*#",
    "##########",
)


class TitlePage(Scene):
    music = TUNE

    def __init__(self) -> None:
        self._cursor = Cursor()
        self._items: list[Item] = []
        self._options: Options = {}
        """The command line's options. During a demo, the context has the demo's."""
        self._idle = IdleTimer(IDLE_MS)

    def update(self, event: Event, context: Context) -> Requests:
        if self._idle.expired(event):
            return [Demo(GridDemo(self))]
        if isinstance(event, Tick):
            return []
        if isinstance(event, Entered):
            self._items = _items(context)
            self._options = context.options
        menu = title_layout(context.screen)
        if isinstance(event, Pressed) and event.command == "back":
            return [Push(confirm("Leave Tiles?", [Quit()], context))]
        if isinstance(event, Pointer):
            if event.kind == "down" and event.button != "left":
                return [Push(Credits())]
            if not any(place.contains(event.x, event.y) for place in menu.places):
                self._cursor.index = 0
                return [beeps.CHOOSE, Start(self._options)] if event.kind == "down" else []
        return self._cursor.update(event, self._items, menu.places, menu.columns)

    def draw(self, canvas: Canvas, context: Context) -> None:
        self.draw_with(canvas, _EXAMPLE_BOARD, demo=False)

    def draw_with(self, canvas: Canvas, tiles: Rows, demo: bool) -> None:
        canvas.blit(title_backdrop(canvas.screen, demo))
        draw_choices(canvas, self._items, None if canvas.under_dialog else self._cursor.index)
        draw_turned_tiles(canvas, title_layout(canvas.screen).grid, tiles)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return title_hints(self._items[self._cursor.index])

    def sentence(self, context: Context) -> Sentence | None:
        if context.device == "keys" and not context.controls.stylus:
            return None
        return Sentence(f"{page.how_to_press(context, '')} the grid to start at once.")


def _items(context: Context) -> list[Item]:
    together = Item("Two players", lambda: [Start({**context.options, "players": 2})])
    return title_items(context, opens("New game", set_up), [together, opens("Scores", ScorePage)])


class GridDemo(Scene[Seen]):
    """A demo played on the title page's grid.

    Any press ends it. The title's menu stays live, so a click or a choice is also carried out.
    """

    playing = True

    def __init__(self, title: TitlePage) -> None:
        self._title = title
        self._grid = Grid()
        self._end = DemoEndTimer(_LINGER_MS)

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        if page.is_press(event):
            only_ends_it = isinstance(event, Pressed) and event.command != "select"
            return [ToTitle(), *([] if only_ends_it else self._title.update(event, context))]
        if self._end.expired(event, context):
            return [ToTitle()]
        match event:
            case Pointer():
                return self._title.update(event, context)
            case Happened(what):
                self._grid.follow(what, context.now_ms, context.setting("calm"))
            case Tick():
                return [Redraw()] if self._grid.advance(context.now_ms) else []
        return []

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        tiles = context.seen.tiles
        self._title.draw_with(canvas, tiles, demo=True)
        self._grid.draw(canvas, title_layout(context.screen).grid, tiles, context.now_ms)

    def hints(self, context: Context[Seen]) -> Sequence[KeyHint]:
        return self._title.hints(context)

    def sentence(self, context: Context[Seen]) -> Sentence:
        news = commentary(context.seen) if context.seen.last_place else "Where is the coin?"
        return Sentence(news, "Demo")
