"""The manual's six-item menu, which forfeits the game."""

from collections.abc import Callable, Sequence

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.requests import Quit, SetSetting, Start, ToTitle
from retroplay.games.kit.scene import Context, Item, KeyHint, Requests, Scene
from retroplay.games.kit.widgets.menu import Cursor
from retroplay.games.tiles.rules.board import Place
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.menu_box import MenuBox
from retroplay.games.tiles.view.widgets import draw_message
from retroplay.platforms.drawing.canvas import Canvas

_SOUND_OFF = 2
_SOUND_ON = 3
_ONE_PLAYER = 4


class GameMenu(Scene[Seen]):
    """The pop-up menu. Opening it forfeited the game, so closing it starts a new one."""

    def __init__(
        self, near: Place, players: int, draw_table: Callable[[Canvas, Context[Seen]], None]
    ) -> None:
        self._near = near
        self._draw_table = draw_table
        self._this_game = _ONE_PLAYER + players - 1
        self._cursor = Cursor(self._this_game)
        self._off_lettering = False

    def update(self, event: Event, context: Context[Seen]) -> Requests:
        places = self._box(context).lettering
        if isinstance(event, Pointer):
            self._off_lettering = not any(place.contains(event.x, event.y) for place in places)
            if event.kind == "down" and (self._off_lettering or event.button != "left"):
                return [Start(context.options)]
        if isinstance(event, Pressed):
            self._off_lettering = False
            if event.command == "back":
                return [Start(context.options)]
        return self._cursor.update(event, _items(context), places)

    def draw(self, canvas: Canvas, context: Context[Seen]) -> None:
        self._draw_table(canvas, context)
        draw_message(canvas, "Closing the menu starts a new game")
        ticked = (_SOUND_OFF if context.setting("mute") else _SOUND_ON, self._this_game)
        self._box(context).draw(canvas, ticked, None if self._off_lettering else self._cursor.index)

    def hints(self, context: Context[Seen]) -> Sequence[KeyHint]:
        return [
            KeyHint(("up", "down"), "Choose"),
            KeyHint("select", "OK"),
            KeyHint("back", "Close"),
        ]

    def _box(self, context: Context[Seen]) -> MenuBox:
        return MenuBox(context.screen, self._near, [item.label for item in _items(context)])


def _items(context: Context[Seen]) -> list[Item]:
    again = Start(context.options)
    alone = Start({**context.options, "players": 1, "opponent": "person"})
    together = Start({**context.options, "players": 2})
    return [
        Item("Quit", lambda: [Quit()]),
        Item("Title page", lambda: [ToTitle()]),
        Item("Sound off", lambda: [SetSetting("mute", True), again]),
        Item("Sound on", lambda: [SetSetting("mute", False), again]),
        Item("One player game", lambda: [alone]),
        Item("Two player game", lambda: [together]),
    ]
