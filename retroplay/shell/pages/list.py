"""A shell page with a list and the machine's picture. When compact, the list is of cards."""

from abc import abstractmethod
from collections.abc import Mapping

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
from retroplay.shell.pages.layout import GAP, PITCH, SCREEN
from retroplay.shell.pages.list_places import (
    LEAST_SIDE,
    LIST,
    MORE,
    SIDE,
    Contents,
    ListPlaces,
    list_places,
)
from retroplay.shell.pages.stack import Page, PageStack, described
from retroplay.shell.pages.strip import STRIP_HEIGHT, StripKey, draw_strip
from retroplay.shell.pages.widgets import (
    ACCENT,
    DIM,
    GROUND,
    TEXT,
    WHITE,
    Colour,
    draw_card,
    draw_rim,
    glass_in,
)

_KEYS = (StripKey("↑ ↓", "Choose", "UP DOWN"), StripKey("Enter", "Do it", "RETURN", "A"))
_CHANGE = StripKey("← →", "Change", "LEFT RIGHT")
BACK = StripKey("Esc", "Back", "ESCAPE", "B")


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
        places = self._places(len(items)).items
        if command == "new" and len(places) < len(items):
            self.cursor.turn_page(1, len(places), len(items))
            return [beeps.STEP]
        shown = self.cursor.on_page(places, len(items))
        columns = len(items) if self.pages.layout.compact else 1  # among cards, every arrow steps
        return self.cursor.update(event, items, shown, columns, self._step_at)

    def draw(self, canvas: Canvas, context: Context) -> None:
        items = self.items(context)
        places = self._places(len(items))
        selected = min(self.cursor.index, len(items) - 1)
        a_page = len(places.items)
        heading = self.heading
        keys = []
        if a_page < len(items):
            heading += f" {selected // a_page + 1}/{parts_for(len(items), a_page)}"
            keys = [MORE]
        if self.pages.layout.compact:
            PageFrame(self.pages.layout, keys).draw(canvas, self.pages.subtitle(), heading)
            draw_item = _draw_tile
        else:
            self._draw_surround(canvas, heading, items[selected], keys)
            draw_rim(canvas, self._glass(places.picture))
            draw_item = _draw_row
        for index, place in enumerate(self.cursor.on_page(places.items, len(items))):
            if place:
                draw_item(canvas, place, items[index], index == selected)
            if place and (section := places.sections.get(index)):
                canvas.text(section.upper(), place.x + 1, place.y - 8, *DIM, style="small")
        _draw_words(canvas, places.words, self.words, items[selected].note)

    def inset(self) -> Inset | None:
        room = self._places(len(self.labels())).picture
        if min(room.width, room.height) < LEAST_SIDE:
            return None
        return Inset(self.pages.picture(), self._glass(room))

    def labels(self) -> list[str]:
        return [item.label for item in self.items(self.pages.context())]

    def spoken(self) -> str:
        return f"{self.heading}. {self.words}".strip(". ")

    def selection(self) -> str:
        items = self.items(self.pages.context())
        index = min(self.cursor.index, len(items) - 1)
        return described(items[index], index, len(items))

    def top_place(self) -> Rect:
        return self._places(len(self.labels())).top.cut_bottom(GAP)[1]

    def _places(self, count: int) -> ListPlaces:
        contents = Contents(count, self.sections(), self.words, self.top_room)
        return list_places(self.pages.layout, contents)

    def _glass(self, room: Rect) -> Rect:
        return glass_in(room, self.pages.session.platform.display)._replace(y=room.y)

    def _draw_surround(
        self, canvas: Canvas, heading: str, selected: Item, more_keys: list[StripKey]
    ) -> None:
        canvas.fill(canvas.rect, *GROUND)
        if self.heading and not self.sections():
            heading = shortened(SCREEN, heading.upper(), LIST.width - 30)
            canvas.text(heading, LIST.x + 1, LIST.y + 3, *ACCENT, style="bold")
        subtitle = shortened(SCREEN, self.pages.subtitle(), SIDE.width)
        canvas.text(subtitle, SIDE.centre[0], SIDE.y + 7, *DIM, align=0.5)
        keys = [*_KEYS, _CHANGE] if selected.adjust else _KEYS
        strip, _ = canvas.rect.cut_bottom(STRIP_HEIGHT)
        draw_strip(canvas, strip, [*keys, *more_keys], BACK)

    def _step_at(self, item: Item, place: Rect, x: int) -> int:
        value = place if self.pages.layout.compact else _value_place(place, item)
        if x < value.x:
            return 0
        return 1 if x >= value.centre[0] else -1


def _draw_words(canvas: Canvas, room: Rect, words: str, note: str) -> None:
    """Draw the page's words, and then the note if all of it fits."""
    if room.width < LEAST_SIDE:
        return
    lines = _lines(words, room.width, WHITE)
    with_note = [*lines, *_lines(note, room.width, TEXT)]
    if PITCH * len(with_note) <= room.height:
        lines = with_note
    _draw_centred(canvas, room, lines)


def _lines(text: str, width: int, colour: Colour) -> list[tuple[str, Colour]]:
    return [(line, colour) for line in wrapped(SCREEN, text, width)] if text else []


def _draw_centred(canvas: Canvas, room: Rect, lines: list[tuple[str, Colour]]) -> None:
    x, y = room.centre
    top = y + 1 - PITCH * len(lines) // 2
    for number, (line, colour) in enumerate(lines):
        canvas.text(line, x, top + PITCH * number, *colour, align=0.5)


def _value_place(row: Rect, item: Item) -> Rect:
    return row.cut_right(SCREEN.text_width(f"◀ {item.value} ▶") + 16)[0]


def _draw_row(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    y = place.centre[1] - 3
    room = place.width - 14
    value = f"◀ {item.value} ▶" if item.adjust else item.value
    if value:
        beside_label = room - SCREEN.text_width(item.label) - 8
        value = shortened(SCREEN, value, max(beside_label, room // 2))
        room -= SCREEN.text_width(value) + 6
    canvas.text(shortened(SCREEN, item.label, room), place.x + 7, y, *main)
    if value:
        colour = main if item.adjust else lesser
        canvas.text(value, place.right - 7, y, *colour, align=1)


def _draw_tile(canvas: Canvas, place: Rect, item: Item, selected: bool) -> None:
    main, lesser = draw_card(canvas, place, selected)
    width = place.width - 4
    if not item.value:
        _draw_centred(canvas, place, _lines(item.label, width, main))
        return
    label = shortened(SCREEN, item.label, width)
    value = shortened(SCREEN, item.value, width)
    _draw_centred(canvas, place, [(label, main), (value, main if item.adjust else lesser)])
    if item.adjust:
        beside_value = SCREEN.text_width(value) <= width - 18
        y = place.centre[1] + (1 if beside_value else -10)
        canvas.text("◀", place.x + 4, y, *main)
        canvas.text("▶", place.right - 4, y, *main, align=1)
