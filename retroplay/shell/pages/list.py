"""A shell page with a list and the machine's picture. When compact, the list is of cards."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.requests import Pop, Quit
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets import beeps
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.host.program import Inset
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.shell.pages.frame import PageFrame
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.strip import STRIP_HEIGHT, StripKey, draw_strip
from retroplay.shell.pages.widgets import (
    ACCENT,
    DIM,
    GROUND,
    RIM,
    TEXT,
    WHITE,
    Colour,
    draw_card,
    draw_rim,
    glass_in,
)

LIST = Rect(8, 6, 206, 368)
_SIDE = Rect(222, 6, 412, 368)
_HEADING = 16
_SECTION = 12
_TALLEST_ROW = 24
_LEAST_ROW = 15
_PITCH = 11
_NARROWEST_CARD = 120
_LEAST_CARD = 78
_LEAST_PICTURE = 70
_KEYS = (StripKey("↑ ↓", "Choose", "UP DOWN"), StripKey("Enter", "Do it", "RETURN", "A"))
_CHANGE = StripKey("← →", "Change", "LEFT RIGHT")
_MORE = StripKey("N", "Next page", "N", "X", on_touch=True)
BACK = StripKey("Esc", "Back", "ESCAPE", "B")


class _Places(NamedTuple):
    items: list[Rect]
    """The places of one page of the list."""
    words: Rect
    picture: Rect | None


class ListPage(Page):
    """Its words, and then the selected item's note, stand beneath the picture."""

    heading = ""
    words = ""
    top_room = 0
    """The lines kept above the list, for a subclass to draw in."""

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self.cursor = Cursor()

    @abstractmethod
    def items(self, context: Context) -> list[Item]: ...

    def sections(self) -> Mapping[int, str]:
        """Return the small headings that stand above some items, by their indices."""
        return {}

    def back(self) -> Requests:
        return [Pop()]

    def update(self, event: Event, context: Context) -> Requests:
        if not isinstance(event, Pressed | Pointer):
            return []
        command = event.command if isinstance(event, Pressed) else None
        if command == "menu" and self.pages.stack.scenes[0] is not self:
            return [Pop()] if self.pages.is_home else [Quit()]
        if command in ("back", "menu"):
            return self.back()
        items = self.items(context)
        places = self._places(items).items
        if command == "new" and len(places) < len(items):
            self.cursor.turn_page(1, len(places), len(items))
            return [beeps.STEP]
        shown = self.cursor.on_page(places, len(items))
        return self.cursor.update(event, items, shown, step_at=self._step_at)

    def draw(self, canvas: Canvas, context: Context) -> None:
        items = self.items(context)
        places = self._places(items)
        selected = min(self.cursor.index, len(items) - 1)
        heading = self.heading
        if len(places.items) < len(items):
            page = selected // len(places.items) + 1
            heading += f" {page}/{parts_for(len(items), len(places.items))}"
        compact = self.pages.layout.compact
        if compact:
            self._frame(len(places.items) < len(items)).draw(canvas, self.pages.subtitle(), heading)
        else:
            self._draw_surround(canvas, heading, items[selected], len(places.items) < len(items))
        sections = {} if compact else self.sections()
        for index, place in enumerate(self.cursor.on_page(places.items, len(items))):
            if place and compact:
                _draw_tile(canvas, place, items[index], index == selected)
            elif place:
                _draw_row(canvas, place, items[index], index == selected)
            if place and sections.get(index):
                canvas.text(sections[index].upper(), place.x + 1, place.y - 8, *DIM, style="small")
        if places.picture and not compact:
            draw_rim(canvas, places.picture)
        _draw_words(canvas, places.words, self.words, items[selected].note)

    def inset(self) -> Inset | None:
        picture = self._places(self.items(self.pages.context())).picture
        return Inset(self.pages.picture(), picture) if picture else None

    def labels(self) -> list[str]:
        return [item.label for item in self.items(self.pages.context())]

    def spoken(self) -> str:
        return f"{self.heading}. {self.words}".strip(". ")

    def top_place(self) -> Rect:
        if self.pages.layout.compact:
            first = self._places(self.items(self.pages.context())).items
            cards = Rect(first[0].x, first[0].y, first[-1].right - first[0].x, 0)
            if self.pages.layout.upright:
                cards = self._frame(False).body._replace(y=cards.y)
            return Rect(cards.x, cards.y - self.top_room, cards.width, self.top_room - GAP)
        return Rect(LIST.x, LIST.y + _HEADING, LIST.width, self.top_room - GAP)

    def _frame(self, paged: bool) -> PageFrame:
        return PageFrame(self.pages.layout, [_MORE] if paged else [])

    def _draw_surround(self, canvas: Canvas, heading: str, selected: Item, paged: bool) -> None:
        canvas.fill(canvas.rect, *GROUND)
        if self.heading and not self.sections():
            heading = shortened(SCREEN, heading.upper(), LIST.width - 30)
            canvas.text(heading, LIST.x + 1, LIST.y + 3, *ACCENT, style="bold")
        subtitle = shortened(SCREEN, self.pages.subtitle(), _SIDE.width)
        canvas.text(subtitle, _SIDE.centre[0], _SIDE.y + 3, *DIM, align=0.5)
        keys = [*_KEYS]
        if selected.adjust:
            keys.append(_CHANGE)
        if paged:
            keys.append(_MORE)
        draw_strip(canvas, canvas.rect.cut_bottom(STRIP_HEIGHT)[0], keys, BACK)

    def _step_at(self, item: Item, place: Rect, x: int) -> int:
        value = place if self.pages.layout.compact else _value_place(place, item)
        if x < value.x:
            return 0
        return 1 if x >= value.centre[0] else -1

    def _places(self, items: list[Item]) -> _Places:
        layout = self.pages.layout
        width = layout.screen.width - 2 * GAP if layout.compact else _SIDE.width
        lines = len(wrapped(SCREEN, self.words, width)) if self.words else 0
        words_height = _PITCH * (lines + (3 if layout.compact else 2))
        if layout.compact:
            return self._compact_places(len(items), words_height)
        words, side = _SIDE.cut_bottom(words_height + 4, 6)
        _, side = side.cut_top(_HEADING)
        picture = glass_in(side.inset(RIM, RIM), self.pages.session.platform.display)
        return _Places(self._rows(len(items)), words, picture)

    def _rows(self, count: int) -> list[Rect]:
        sections = self.sections()
        _, room = LIST.cut_top(self.top_room + (0 if sections else _HEADING))
        above = {index: _SECTION if name else 4 for index, name in sections.items()}
        height = room.height + 2 - sum(above.values())
        pages = parts_for(count, height // _LEAST_ROW)
        pitch = min(height // parts_for(count, pages), _TALLEST_ROW)
        rows = []
        for index in range(parts_for(count, pages)):
            _, room = room.cut_top(above.get(index, 0))
            row, room = room.cut_top(pitch - 2, 2)
            rows.append(row)
        return rows

    def _compact_places(self, count: int, words_height: int) -> _Places:
        upright = self.pages.layout.upright
        spoken = words_height - 3 * _PITCH if upright else 0
        for paged in (False, True):
            body = self._frame(paged).body
            most_rows = max((body.height - spoken - self.top_room + GAP) // (TARGET + GAP), 1)
            wide = body.width if upright or not self.words else body.width * 3 // 5
            most_columns = max(wide // _LEAST_CARD, 1)
            if count <= most_rows * most_columns:
                break
        count = min(count, most_rows * most_columns)
        fitting = body.width // _NARROWEST_CARD if upright else 2
        columns = min(max(min(fitting, count), parts_for(count, most_rows)), most_columns)
        height = parts_for(count, columns) * (TARGET + GAP) - GAP
        if upright:  # the cards are at the bottom, in reach of a thumb
            cards, rest = body.cut_bottom(height, GAP + self.top_room)
        else:
            cards, rest = body.cut_right(min(columns * (_NARROWEST_CARD + GAP), wide), GAP)
            cards = cards.cut_top(self.top_room)[1].centred(height=height)
            words_height = rest.height if self.words else 5 * _PITCH
        words, rest = rest.cut_bottom(words_height, GAP)
        has_room = min(rest.width, rest.height) >= _LEAST_PICTURE
        picture = glass_in(rest, self.pages.session.platform.display) if has_room else None
        return _Places(cards.grid(count, columns, GAP), words, picture)


def _draw_words(canvas: Canvas, room: Rect, words: str, note: str) -> None:
    """Draw the page's words, and then the note if all of it fits."""
    if room.width < _LEAST_PICTURE:
        return
    lines: list[tuple[str, Colour]] = []
    for text, colour in ((words, WHITE), (note, TEXT)):
        more = [(line, colour) for line in wrapped(SCREEN, text, room.width)] if text else []
        if text is words or _PITCH * len(lines + more) <= room.height:
            lines += more
    top = room.centre[1] - _PITCH * len(lines) // 2
    for number, (line, colour) in enumerate(lines):
        canvas.text(line, room.centre[0], top + 1 + _PITCH * number, *colour, align=0.5)


def _value_place(row: Rect, item: Item) -> Rect:
    return row.cut_right(SCREEN.text_width(f"◀ {item.value} ▶") + 16)[0]


def _draw_row(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    y = place.centre[1] - 3
    room = place.width - 14
    value = f"◀ {item.value} ▶" if item.adjust else item.value
    value = shortened(SCREEN, value, max(room - SCREEN.text_width(item.label) - 8, room // 2))
    label = shortened(SCREEN, item.label, room - (SCREEN.text_width(value) + 6 if value else 0))
    canvas.text(label, place.x + 7, y, *main)
    if value:
        canvas.text(value, place.right - 7, y, *(main if item.adjust else lesser), align=1)


def _draw_tile(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    x, y = place.centre
    width = place.width - 4
    if not item.value:
        lines = wrapped(SCREEN, item.label, width)
        top = y + 1 - len(lines) * _PITCH // 2
        for number, line in enumerate(lines):
            canvas.text(line, x, top + _PITCH * number, *main, align=0.5)
        return
    canvas.text(shortened(SCREEN, item.label, width), x, y - 10, *main, align=0.5)
    if item.adjust and SCREEN.text_width(item.value) <= width - 18:
        canvas.text("◀", place.x + 4, y + 1, *main)
        canvas.text("▶", place.right - 4, y + 1, *main, align=1)
    canvas.text(
        shortened(SCREEN, item.value, width),
        x,
        y + 1,
        *(main if item.adjust else lesser),
        align=0.5,
    )
