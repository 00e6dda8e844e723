"""The title page, and the demos that play on its grid."""

from retroplay.games.kit.events import Entered, Event, Happened, Pointer, Pressed, Tick
from retroplay.games.kit.options import Options
from retroplay.games.kit.requests import Quit, Redraw, Start, ToTitle
from retroplay.games.kit.scene import Context, Demo, Item, Push, Requests, Scene
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.credits import Credits
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.title import title_items
from retroplay.games.kit.widgets import beeps, footer, page
from retroplay.games.kit.widgets.menu import Cursor, confirm, opens
from retroplay.games.kit.widgets.timers import DemoEndTimer, IdleTimer
from retroplay.games.tiles.music import TUNE
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.scenes.commentary import commentary
from retroplay.games.tiles.scenes.set_up import set_up
from retroplay.games.tiles.view.grid import Grid, draw_turned_tiles
from retroplay.games.tiles.view.title_menu import ITEMS, TitleMenu, title_menu
from retroplay.games.tiles.view.widgets import draw_footer, title_backdrop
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
        menu = self._menu(context)
        if isinstance(event, Pressed) and event.command == "back":
            return [Push(confirm("Leave Tiles?", [Quit()], context))]
        if isinstance(event, Pressed) and event.command == "menu":
            return [Push(Credits())]
        if isinstance(event, Pointer):
            if event.kind == "down" and event.button != "left":
                return [Push(Credits())]
            if not any(place.contains(event.x, event.y) for place in menu.places):
                self._cursor.index = 0
                return [beeps.CHOOSE, Start(self._options)] if event.kind == "down" else []
        return self._cursor.update(event, self._items, menu.places, menu.columns)

    def draw(self, canvas: Canvas, context: Context) -> None:
        if context.controls.stylus or context.mouse_shown:
            message = f"{'Tap' if context.controls.stylus else 'Click'} the grid to start"
        else:
            message = context.game.blurb
        self.draw_surround(canvas, context, message)
        draw_turned_tiles(canvas, _EXAMPLE_BOARD)

    def draw_surround(self, canvas: Canvas, context: Context, message: str) -> None:
        canvas.blit(title_backdrop(context.screen))
        self._menu(context).draw(canvas, self._cursor.index)
        draw_footer(canvas, context, message, footer.usual_keys(context, back="Quit"))

    def _menu(self, context: Context) -> TitleMenu:
        return title_menu(context.screen, tuple(item.label for item in self._items))


def _items(context: Context) -> list[Item]:
    further = [
        Item("Two players", lambda: [Start({**context.options, "players": 2})]),
        opens("Scores", ScorePage),
        opens("Keys", KeyMenu),
        opens("User settings", UserSettings),
    ]
    items = title_items(context, opens("New game", set_up), further, ITEMS)
    # There is room for Continue or Quit. Esc and the game's menu can quit too.
    return [*items, Item("Quit", lambda: [Quit()])][:ITEMS]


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
            only_ends_it = isinstance(event, Pressed) and event.command not in ("select", "menu")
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
        news = commentary(context.seen) if context.seen.last_place else "Where is the coin?"
        self._title.draw_surround(canvas, context, f"Demo: {news}")
        draw_turned_tiles(canvas, context.seen.tiles)
        self._grid.draw(canvas, context.seen.tiles, context.now_ms)
