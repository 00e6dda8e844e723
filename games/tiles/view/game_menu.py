"""The six-item menu. The game beneath it is already lost, so closing it starts another."""

import numpy as np

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.menu import Cursor, Item
from retroplay.games.kit.requests import Quit, Requests, SetSetting, Start, ToTitle
from retroplay.games.kit.scene import Context, Scene
from retroplay.games.tiles.board import Place
from retroplay.games.tiles.view.furniture import write
from retroplay.games.tiles.view.layout import furnished, layout_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_HEADING, _ROW, _RULE = 16, 12, 3
_HEIGHT = 96
_FIRST_GAME_ITEM = 4


class GameMenu(Scene):
    covers = False

    def __init__(self, near: Place, players: int) -> None:
        self._near = near
        self._cursor = Cursor(_FIRST_GAME_ITEM + players - 1)
        self._off_lettering = False

    def update(self, event: Event, context: Context) -> Requests:
        places = self._lettering(context)
        if isinstance(event, Pointer):
            self._off_lettering = not any(place.contains(event.x, event.y) for place in places)
            if event.kind == "down" and (self._off_lettering or event.button != "left"):
                return [Start(context.options)]
        if isinstance(event, Pressed):
            self._off_lettering = False
            if event.command in ("back", "menu"):
                return [Start(context.options)]
        return self._cursor.update(event, _items(context), places)

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen, box = context.screen, self._box(context)
        heading = box._replace(height=_HEADING)
        if furnished(screen):
            canvas.fill(box.moved(2 * screen.dot, 2), "black")
        canvas.fill(box, "white")
        canvas.fill(heading, "grey" if furnished(screen) else "cyan")
        canvas.outline(heading, "black")
        canvas.outline(box, "black")
        write(canvas, "!Tiles", heading, "black")
        ticked = (2 if context.setting("mute") else 3, _FIRST_GAME_ITEM + context.options["players"] - 1)
        for index, (item, place) in enumerate(zip(_items(context), self._lettering(context), strict=True)):
            lit = index == self._cursor.index and not self._off_lettering
            if lit:
                canvas.fill(place, "black")
            write(canvas, item.label, place, "white" if lit else "black")
            if index in ticked:
                write(canvas, "✓", place._replace(x=box.x, width=place.x - box.x + screen.dot), "black")
            if index and index % 2 == 0:
                dashes = np.arange(box.width)[None] // (2 * screen.dot) % 2 == 0
                canvas.paint(dashes, box.x, place.y - 2, "black")

    def _box(self, context: Context) -> Rect:
        screen = context.screen
        longest = max(screen.text_width(item.label, "condensed") for item in _items(context))
        width = screen.snapped(longest) + 4 * screen.column
        x, y = layout_for(screen).tile(self._near).centre
        left = min(max(x - width // 2, 0), screen.width - width)
        top = min(max(y - _HEADING // 2, 0), layout_for(screen).footer.y - _HEIGHT)
        return Rect(screen.snapped(left), top // 8 * 8, width, _HEIGHT)

    def _lettering(self, context: Context) -> list[Rect]:
        screen, box = context.screen, self._box(context)
        return [
            Rect(
                box.x + 3 * screen.column // 2,
                box.y + _HEADING + index * _ROW + index // 2 * _RULE,
                screen.text_width(item.label, "condensed") + 4 * screen.dot,
                _ROW,
            )
            for index, item in enumerate(_items(context))
        ]


def _items(context: Context) -> list[Item]:
    again = Start(context.options)
    return [
        Item("Quit", lambda: [Quit()]),
        Item("Title page", lambda: [ToTitle()]),
        Item("Sound off", lambda: [SetSetting("mute", True), again]),
        Item("Sound on", lambda: [SetSetting("mute", False), again]),
        Item("One player game", lambda: [Start({"players": 1})]),
        Item("Two player game", lambda: [Start({"players": 2})]),
    ]
