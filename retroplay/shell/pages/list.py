"""A shell page with a list and the machine's picture. When compact, the list is of cards."""

from abc import abstractmethod
from typing import NamedTuple

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import Cursor
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.host.program import Inset
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.shell.pages.frame import KeyHint, PageFrame
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.widgets import draw_card, draw_monitor, glass, specification

_LIST = Rect(8, 51, 224, 321)
_MONITOR = Rect(240, 38, 392, 304)
_TALLEST_ROW = 26
_NARROWEST_CARD = 120
_LEAST_MONITOR = 90
_HINTS = (
    KeyHint("↑ ↓", "Choose"),
    KeyHint("← →", "Change"),
    KeyHint("Enter", "Do it", "RETURN", "A"),
    KeyHint("Esc", "Back", "ESCAPE", "B"),
)


class _Places(NamedTuple):
    items: list[Rect]
    note: Rect
    monitor: Rect | None


class ListPage(Page):
    heading = ""

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self.cursor = Cursor()

    @abstractmethod
    def items(self, context: Context) -> list[Item]: ...

    def back(self) -> Requests:
        return [Pop()]

    def update(self, event: Event, context: Context) -> Requests:
        if not isinstance(event, Pressed | Pointer):
            return []
        if isinstance(event, Pressed) and event.command in ("back", "menu"):
            return self.back()
        items = self.items(context)
        places = self._places(len(items)).items
        return self.cursor.update(event, items, places, step_at=self._step_at)

    def draw(self, canvas: Canvas, context: Context) -> None:
        items = self.items(context)
        platform = self.pages.session.platform
        places = self._places(len(items))
        draw_item = _draw_tile if self.pages.layout.compact else _draw_row
        self._frame.draw(canvas, self.pages.subtitle(), self.heading)
        for index, (item, place) in enumerate(zip(items, places.items, strict=True)):
            draw_item(canvas, place, item, index == self.cursor.index)
        if places.monitor:
            draw_monitor(canvas, places.monitor, platform.display, platform.title)
        note = items[self.cursor.index].note or specification(platform)
        lines = places.note.height // page.LINE
        if (
            places.note.width >= _LEAST_MONITOR
            and len(wrapped(SCREEN, note, places.note.width)) <= lines
        ):
            page.draw_paragraph(canvas, note, places.note)

    def inset(self) -> Inset | None:
        frame = self.pages.picture()
        monitor = self._places(len(self.items(self.pages.context()))).monitor
        return Inset(frame, glass(monitor, frame.display)) if monitor else None

    @property
    def _frame(self) -> PageFrame:
        return PageFrame(self.pages.layout, _HINTS)

    def _step_at(self, item: Item, place: Rect, x: int) -> int:
        value = place if self.pages.layout.compact else _value_place(place, item)
        if x < value.x:
            return 0
        return 1 if x >= value.centre[0] else -1

    def _places(self, count: int) -> _Places:
        if self.pages.layout.compact:
            return _compact_places(self._frame.body, count, self.pages.layout.upright)
        pitch = min(_LIST.height // count, _TALLEST_ROW)
        rows = _LIST._replace(height=pitch * count - GAP).rows(count, GAP)
        return _Places(rows, _MONITOR._replace(y=_MONITOR.bottom + 8, height=30), _MONITOR)


class PromptPage(ListPage):
    def __init__(self, pages: PageStack, prompt: Prompt) -> None:
        super().__init__(pages)
        self.heading = prompt.words
        self.cursor = prompt.cursor
        self._answers = prompt.answers

    def items(self, context: Context) -> list[Item]:
        return self._answers


def _compact_places(body: Rect, count: int, upright: bool) -> _Places:
    most_rows = max((body.height + GAP) // (TARGET + GAP), 1)
    fitting = body.width // _NARROWEST_CARD if upright else 2
    columns = max(min(fitting, count), parts_for(count, most_rows))
    height = parts_for(count, columns) * (TARGET + GAP) - GAP
    if upright:  # the cards are at the bottom, in reach of a thumb
        cards, rest = body.cut_bottom(height)
    else:
        cards, rest = body.cut_right(columns * (_NARROWEST_CARD + GAP), GAP)
        cards = cards.centred(height=height)
    note_lines = 3 if upright else 5
    note, monitor = rest.cut_bottom(note_lines * SCREEN.line + GAP - 1, GAP + 1)
    has_room = min(monitor.width, monitor.height) >= _LEAST_MONITOR
    return _Places(cards.grid(count, columns, GAP), note, monitor if has_room else None)


def _value_place(row: Rect, item: Item) -> Rect:
    return row.cut_right(SCREEN.text_width(f"◀ {item.value} ▶") + 16)[0]


def _draw_row(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    y = place.centre[1] - 3
    canvas.text(item.label, place.x + 8, y, *main)
    if item.value:
        value = f"◀ {item.value} ▶" if item.adjust else item.value
        canvas.text(value, place.right - 8, y, *(main if item.adjust else lesser), align=1)


def _draw_tile(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    x, y = place.centre
    width = place.width - 4
    if not item.value:
        lines = wrapped(SCREEN, item.label, width)
        top = y + 1 - len(lines) * 11 // 2
        for number, line in enumerate(lines):
            canvas.text(line, x, top + 11 * number, *main, align=0.5)
        return
    canvas.text(shortened(SCREEN, item.label, width), x, y - 10, *main, align=0.5)
    if item.adjust:
        canvas.text("◀", place.x + 4, y + 1, *main)
        canvas.text(shortened(SCREEN, item.value, width - 18), x, y + 1, *main, align=0.5)
        canvas.text("▶", place.right - 4, y + 1, *main, align=1)
    else:
        canvas.text(shortened(SCREEN, item.value, width), x, y + 1, *lesser, align=0.5)
