"""A page of the shell with a list and the machine's picture. When compact, the list is a grid of cards."""

from abc import abstractmethod
from typing import NamedTuple

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.requests import Pop, Requests
from retroplay.games.kit.scene import Context
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Cursor, Item
from retroplay.host.program import Inset
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.shell.pages.frame import KeyHint, PageFrame
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET, grid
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
        event = self._frame.as_key(event, context)
        if isinstance(event, Pressed) and event.command in ("back", "menu"):
            return self.back()
        items = self.items(context)
        places = self._places(len(items)).items
        if isinstance(event, Pointer):
            return self._point(event, items, places)
        if isinstance(event, Pressed) and event.command in ("left", "right"):
            item = items[self.cursor.index]
            return (
                [beeps.STEP, *item.adjust(1 if event.command == "right" else -1)]
                if item.adjust
                else []
            )
        return self.cursor.update(event, items, places)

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
            and len(SCREEN.wrapped(note, places.note.width)) <= lines
        ):
            page.draw_paragraph(canvas, note, places.note)

    def inset(self) -> Inset | None:
        frame = self.pages.picture()
        monitor = self._places(len(self.items(self.pages.context()))).monitor
        return Inset(frame, glass(monitor, frame.display)) if monitor else None

    @property
    def _frame(self) -> PageFrame:
        return PageFrame(self.pages.layout, _HINTS)

    def _point(self, event: Pointer, items: list[Item], places: list[Rect]) -> Requests:
        """Select the item under the pointer. A click chooses it, or changes the value that it is on."""
        for index, (item, place) in enumerate(zip(items, places, strict=True)):
            if event.kind == "up" or not place.contains(event.x, event.y):
                continue
            self.cursor.index = index
            if not item.adjust:
                return [beeps.CHOOSE, *item.choose()] if page.clicked(event, place) else []
            value = place if self.pages.layout.compact else _value_place(place, item)
            if page.clicked(event, value):
                return [beeps.STEP, *item.adjust(1 if event.x >= value.centre[0] else -1)]
        return []

    def _places(self, count: int) -> _Places:
        if not self.pages.layout.compact:
            pitch = min(_LIST.height // count, _TALLEST_ROW)
            rows = grid(_LIST._replace(height=pitch * count - GAP), count, 1)
            return _Places(rows, _MONITOR._replace(y=_MONITOR.bottom + 8, height=30), _MONITOR)
        body = self._frame.body
        most_rows = max((body.height + GAP) // (TARGET + GAP), 1)
        fitting = body.width // _NARROWEST_CARD if self.pages.layout.upright else 2
        columns = max(min(fitting, count), -(-count // most_rows))
        height = -(-count // columns) * (TARGET + GAP) - GAP
        if self.pages.layout.upright:  # the cards are at the bottom, in reach of a thumb
            cards = body._replace(y=body.bottom - height, height=height)
            rest = body._replace(height=body.height - height)
        else:
            width = min(columns * (_NARROWEST_CARD + GAP), body.width)
            cards = Rect(body.right - width, body.centre[1] - height // 2, width, height)
            rest = body._replace(width=body.width - width - GAP)
        note_height = min(rest.height, (3 if self.pages.layout.upright else 5) * page.LINE + GAP)
        note = rest._replace(y=rest.bottom - note_height + 1, height=note_height - 1)
        monitor = rest._replace(height=rest.height - note_height - GAP)
        has_room = min(monitor.width, monitor.height) >= _LEAST_MONITOR
        return _Places(grid(cards, count, columns), note, monitor if has_room else None)


class Question(ListPage):
    """A yes-or-no page. No is selected at first, so that a doubled key press loses nothing."""

    def __init__(self, pages: PageStack, heading: str, yes: Item) -> None:
        super().__init__(pages)
        self.heading = heading
        self._yes = yes._replace(key="Y")
        self.cursor.index = 1

    def items(self, context: Context) -> list[Item]:
        return [self._yes, Item("No", self.back, note=self._yes.note, key="N")]


def _value_place(row: Rect, item: Item) -> Rect:
    width = SCREEN.text_width(f"◀ {item.value} ▶") + 16
    return row._replace(x=row.right - width, width=width)


def _draw_row(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    y = place.centre[1] - 3
    canvas.text(item.label, place.x + 8, y, *main)
    if item.value:
        value = f"◀ {item.value} ▶" if item.adjust else item.value
        canvas.text(value, place.right - 8, y, *(main if item.adjust else lesser), align=1)


def _draw_tile(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    (x, y) = place.centre
    width = place.width - 4
    labels = [SCREEN.fitted(item.label, width)] if item.value else SCREEN.wrapped(item.label, width)
    top = y + 1 - (len(labels) + bool(item.value)) * 11 // 2
    for number, label in enumerate(labels):
        canvas.text(label, x, top + 11 * number, *main, align=0.5)
    if item.value:
        value = SCREEN.fitted(item.value, width - 18 * bool(item.adjust))
        canvas.text(value, x, top + 11, *(main if item.adjust else lesser), align=0.5)
    if item.adjust:
        canvas.text("◀", place.x + 4, top + 11, *main)
        canvas.text("▶", place.right - 4, top + 11, *main, align=1)
