"""Menus and dialogs, worked by keys, joystick or pointer."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, Item, Push, Requests, Scene, SceneSeen
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.buttons import Buttons, buttons_in
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.kit.widgets.pager import draw_pager, pager_step
from retroplay.games.kit.widgets.pictures import draw_rays, draw_showpiece
from retroplay.games.kit.widgets.prompt import Prompt, yes_or_no
from retroplay.games.kit.widgets.rows import Rows, outlines, row_pitch, rows_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box

__all__ = ["Cursor", "Dialog", "Menu", "back_item", "confirm", "framed", "opens"]

LEAST_PICTURE = 40
"""The fewest lines that are worth giving to a picture."""
_SHORT_LIST = 6


def back_item(label: str = "Back") -> Item:
    return Item(label, lambda: [Pop()])


def framed(scene: Scene) -> Scene:
    """Return a menu, dialog or text entry, which the frame will now draw."""
    scene.in_frame = True
    return scene


def opens(label: str, scene: Callable[[], Scene], note: str = "") -> Item:
    """Return an item that opens a scene."""
    return Item(label, lambda: [Push(scene())], note=note)


class _MenuLayout(NamedTuple):
    picture: Rect | None
    words: Rect
    rows: list[Rect]
    pager: Rect | None
    note: Rect
    columns: Rows


@lru_cache(maxsize=16)
def _menu_layout(
    screen: Screen, words: str, items: tuple[Item, ...], needs_picture: bool
) -> _MenuLayout:
    """Lay out, from the top, a picture, the words, the rows, the pager and the note."""
    body = page.page_body(screen)
    style = screen.style
    gap = page.whole_cells(screen, 4)
    note_height = max(
        page.paragraph_height(screen, item.note, body.width, body.height // 5) for item in items
    )
    note, rest = body.cut_bottom(note_height, gap if note_height else 0)
    words_height = page.paragraph_height(screen, words, body.width, body.height // 3)
    above = words_height + gap if words_height else 0
    for_picture = LEAST_PICTURE + gap
    kept = above + for_picture if needs_picture else above
    count = len(items)
    pager = None
    if count * style.row > rest.height - kept:
        pager_height = page.whole_cells(screen, style.row + 1)
        pager, rest = rest.cut_bottom(pager_height, 0 if screen.two_colour_cells else gap)
        pager = pager.inset(screen.snapped(body.width // 3), 0)
        pages = parts_for(count, max((rest.height - kept) // style.row, 1))
        count = parts_for(count, pages)
    room = rest.height - above
    pitch = row_pitch(screen, count, room - for_picture)
    if pitch < style.row + 3 and not needs_picture:
        pitch = row_pitch(screen, count, room)
    spare = room - count * pitch
    picture = None
    if spare >= for_picture:
        picture, rest = rest.cut_top(spare - gap, gap)
    words_place, rest = rest.cut_top(words_height, above - words_height)
    column = _column_for(screen, items)
    if not (picture or words or pager) and (beside := _column_beside_picture(screen, items)):
        column = beside
        picture, _ = rest.cut_left(beside.x - body.x - screen.column)
    listed = rest.centred(height=count * pitch, unit=screen.unit)
    rows = listed._replace(x=column.x, width=column.width).rows(count)
    return _MenuLayout(
        picture, words_place, rows, pager, note, rows_for(screen, items, column.width)
    )


def _column_for(screen: Screen, items: Sequence[Item]) -> Rect:
    """Return the part of the body that rows span, which is narrower for short commands."""
    body = page.page_body(screen)
    if _mostly_commands(items):
        narrow = body.inset(screen.snapped(body.width // 8), 0)
        rows = rows_for(screen, items, narrow.width)
        if rows.fits and rows.font == screen.style.font:
            return narrow
    return body


def _column_beside_picture(screen: Screen, items: Sequence[Item]) -> Rect | None:
    """Return the right of the body, if a list can leave the left of it to a picture."""
    body = page.page_body(screen)
    _, column = body.cut_left(screen.snapped(body.width * 2 // 5))
    rows = rows_for(screen, items, column.width)
    short = len(items) <= _SHORT_LIST and rows.font == screen.style.font
    wanted = short or _mostly_commands(items)
    return column if wanted and rows.fits and not screen.portrait else None


def _mostly_commands(items: Sequence[Item]) -> bool:
    commands = [item for item in items if not item.value]
    return len(items) > 1 and 2 * len(commands) > len(items)


class Menu(Scene[SceneSeen]):
    """A page with a heading, optional text and a list of items.

    A long list is split into pages, and a short or narrow one leaves room for a picture.
    """

    heading = ""
    words = ""
    stays_open = False
    """True if, in the frame, it stays up when one of its items changes the game."""
    needs_picture = False
    """True to keep room for the picture, however long the list."""

    def __init__(self, selected: int = 0) -> None:
        self.cursor = Cursor(selected)

    @abstractmethod
    def items(self, context: Context[SceneSeen]) -> list[Item]: ...

    def back(self, context: Context[SceneSeen]) -> Requests:
        return [Pop()]

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context[SceneSeen]) -> None:
        """Draw on the dark ground that a short list leaves room for."""
        draw_showpiece(canvas, rect, presentation_of(context.game).emblem)

    def picture_place(self, context: Context[SceneSeen]) -> Rect | None:
        """Return where the picture is, including its frame, or None if there is no room for one."""
        return self._layout(self.items(context), context).picture

    def update(self, event: Event, context: Context[SceneSeen]) -> Requests:
        if not isinstance(event, Pressed | Pointer):
            return []
        if page.wants_back(event):
            return self.back(context)
        items = self.items(context)
        layout = self._layout(items, context)
        selected = self._selected(items)
        adjusts = isinstance(event, Pressed) and items[selected].adjust
        if layout.pager and not adjusts and (step := pager_step(event, layout.pager)):
            self.cursor.turn_page(step, len(layout.rows), len(items))
            return [beeps.STEP]
        places = self.cursor.on_page(layout.rows, len(items))
        return self.cursor.update(event, items, places, step_at=layout.columns.step_at)

    def draw(self, canvas: Canvas, context: Context[SceneSeen]) -> None:
        items = self.items(context)
        style = context.screen.style
        layout = self._layout(items, context)
        selected = self._selected(items)
        page.draw_page(canvas, context, self.heading)
        if layout.picture:
            self.draw_picture(canvas, page.draw_stage(canvas, layout.picture), context)
        page.draw_paragraph(canvas, self.words, layout.words)
        rows = layout.columns
        count = len(layout.rows)
        places = self.cursor.on_page(layout.rows, len(items))
        for index, (item, place) in enumerate(zip(items, places, strict=True)):
            if place and len(items) == 1 and not item.value:
                buttons_in(context.screen, [item.label], place).draw(canvas, 0)
            elif place:
                plain = index % 2 or item.adjust or item.typed or rows.is_button(item, place)
                draw_box(canvas, None if plain else style.stripe, place)
                rows.draw(canvas, item, place, index == selected)
        if layout.pager:
            caption = f"{selected // count + 1}/{parts_for(len(items), count)}"
            draw_pager(canvas, layout.pager, caption)
        page.draw_paragraph(canvas, items[selected].note, layout.note, style.note)

    def _layout(self, items: list[Item], context: Context[SceneSeen]) -> _MenuLayout:
        return _menu_layout(context.screen, self.words, outlines(items), self.needs_picture)

    def _selected(self, items: list[Item]) -> int:
        return min(self.cursor.index, len(items) - 1)


class Dialog(Scene):
    """A prompt in a box over the scene beneath."""

    is_dialog = True

    def __init__(
        self,
        prompt: Prompt,
        covers: bool = False,
    ) -> None:
        self.covers = covers
        self.prompt = prompt

    def update(self, event: Event, context: Context) -> Requests:
        if page.wants_back(event):
            return [Pop()]
        buttons = self._layout(context.screen)[2]
        return self.prompt.cursor.update(
            event, self.prompt.answers, buttons.places, buttons.columns
        )

    def draw(self, canvas: Canvas, context: Context) -> None:
        box, words, buttons = self._layout(context.screen)
        if self.covers:
            page.draw_page(canvas, context, context.game.title)
            stage = page.draw_stage(canvas, page.page_body(context.screen))
            draw_rays(canvas, stage, stage.centre)
        page.draw_dialog_box(canvas, box)
        page.draw_message(canvas, self.prompt.words, words)
        buttons.draw(canvas, self.prompt.cursor.index)

    def _layout(self, screen: Screen) -> tuple[Rect, Rect, Buttons]:
        area = page.page_body(screen)
        width = min(screen.snapped(area.width), (32 if screen.wide else 26) * screen.column)
        across, down = page.dialog_margins(screen)
        left = screen.snapped(area.centred(width).x)
        inner = Rect(left, 0, width, 0).inset(across, 0)
        labels = [answer.label for answer in self.prompt.answers]
        words_height = page.paragraph_height(
            screen, self.prompt.words, inner.width, area.height // 2
        )
        height = words_height + 8 - buttons_in(screen, labels, inner, stack=True).top
        bar = page.title_bar_height(screen)
        top = min(area.centre[1] - (height - bar) // 2, screen.height - height - down)
        inner = inner._replace(y=max(top // 8 * 8, down + bar), height=height)
        return (
            inner.inset(-across, -down),
            inner._replace(height=words_height),
            buttons_in(screen, labels, inner, stack=True),
        )


def confirm(question: str, if_yes: Requests, context: Context) -> Dialog:
    """Return a yes-or-no dialog, which hides a running timed game."""
    running = context.game.timed and context.seen is not None and not context.seen.over
    return Dialog(yes_or_no(question, if_yes), covers=running)
