"""A question in the panel's place, which leaves the board in view."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.eye.view import panel
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.eye.view.table import Table, draw_table
from retroplay.games.kit.events import Event
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, Item, Requests, Scene
from retroplay.games.kit.widgets import footer, page
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


def _close_and_choose(answer: Item) -> Requests:
    return [Pop(), *answer.choose()]


class SideDialog(Scene):
    """Shows `table` beside some words and answers. It closes before an answer is carried out."""

    def __init__(
        self, table: Table, heading: str, words: str, answers: Sequence[Item], message: str = ""
    ) -> None:
        self._table = table
        self._heading = heading
        self._words = words
        self._message = message
        self._answers = [each._replace(choose=partial(_close_and_choose, each)) for each in answers]
        self._cursor = Cursor()

    def update(self, event: Event, context: Context) -> Requests:
        if page.wants_back(event):
            return [Pop()]
        columns = len(self._answers) if context.screen.portrait else 1
        return self._cursor.update(event, self._answers, self._places(context.screen), columns)

    def draw(self, canvas: Canvas, context: Context) -> None:
        layout = layout_for(context.screen, self._table.state.players)
        places = self._places(context.screen)
        draw_table(canvas, layout, self._table, context.setting("colour_marks"))
        panel.draw_card(canvas, layout, self._heading, self._words, places[0].y)
        for index, (answer, place) in enumerate(zip(self._answers, places, strict=True)):
            panel.draw_button(canvas, place, answer.label, index == self._cursor.index)
        panel.draw_foot(canvas, layout, self._message, True, footer.usual_keys(context))

    def _places(self, screen: Screen) -> list[Rect]:
        room = layout_for(screen, self._table.state.players).panel
        count = len(self._answers)
        if screen.portrait:
            width = room.width // count
            return [
                Rect(room.x + index * width, room.bottom - 23, width, 22) for index in range(count)
            ]
        return [
            Rect(room.x, room.bottom - 16 * (count - index), room.width, 16)
            for index in range(count)
        ]
