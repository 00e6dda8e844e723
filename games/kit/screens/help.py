"""The How to play screen: pages that each have a picture or a list of keys, and some text."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.kit.commands import Keymap
from retroplay.games.kit.events import Event, Pressed
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.widgets import beeps, footer, page
from retroplay.games.kit.widgets.pager import draw_pager, pager_step
from retroplay.games.kit.widgets.pictures import Picture, draw_showpiece, draw_stylus
from retroplay.games.kit.widgets.rows import draw_leader_between, row_pitch
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, write

_LEAST_DEVICE = 30


class HelpPage(NamedTuple):
    heading: str
    words: str
    picture: Callable[[Canvas, Rect, Context], None] | None
    """Draws on a dark ground, in a rectangle that keeps to `screen.unit`. It is kept.

    Without one, the page shows the game's emblem.
    """
    keys: Callable[[Context], footer.KeyHelp] | None = None
    """Keys to list in place of a picture. A long list takes several pages."""
    square: bool = False
    """True if the picture is about square, and so is larger beside the words than above."""
    device: Picture | None = None
    """Drawn above the keys, in place of the keyboard or the stylus."""


def keys_page(entries: Callable[[Context], footer.KeyHelp], words: str = "") -> HelpPage:
    """Return a page that lists the game's keys."""
    return HelpPage("Controls", words, None, entries)


class HelpPages(Scene):
    def __init__(self, pages: Sequence[HelpPage]) -> None:
        self._pages = pages
        self._number = 0
        self._drawn: dict[tuple[int, Screen, Keymap], Canvas] = {}

    def update(self, event: Event, context: Context) -> Requests:
        if page.wants_back(event):
            return [Pop()]
        command = event.command if isinstance(event, Pressed) and not event.repeated else None
        pager, rest = _pager_and_rest(context.screen)
        step = 0 if isinstance(event, Pressed) and event.repeated else pager_step(event, pager)
        if step < 0 or command == "up":
            self._number = max(self._number - 1, 0)
            return [beeps.STEP]
        if step > 0 or command in ("down", "select") or page.clicked(event, rest):
            if self._number >= len(self._sheets(context)) - 1:
                return [Pop()]
            self._number += 1
            return [beeps.STEP]
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        if (key := (self._number, context.screen, context.keymap)) not in self._drawn:
            self._drawn[key] = self._page(context)
        canvas.blit(self._drawn[key])
        canvas.border = self._drawn[key].border

    def hints(self, context: Context) -> Sequence[KeyHint]:
        onward = "Done" if self._number >= len(self._sheets(context)) - 1 else "Next"
        turning = KeyHint(("left", "right"), "Page")
        return [turning, KeyHint("select", onward), KeyHint("back", "Back")]

    def _page(self, context: Context) -> Canvas:
        canvas = Canvas(context.screen)
        sheets = self._sheets(context)
        number = min(self._number, len(sheets) - 1)
        shown, rows = sheets[number]
        page.draw_page(canvas, context, shown.heading)
        draw_pager(canvas, _pager_and_rest(context.screen)[0], f"{number + 1}/{len(sheets)}")
        room, words = _areas(context.screen, shown.words, shown.square)
        if shown.picture:
            shown.picture(canvas, page.draw_stage(canvas, room), context)
        elif not rows:
            stage = page.draw_stage(canvas, room)
            draw_showpiece(canvas, stage, presentation_of(context.game).emblem)
        if rows:
            _draw_keys(canvas, rows, room, shown.device, context)
        page.draw_paragraph(canvas, shown.words, words, align=0 if words.x > room.x else 0.5)
        return canvas

    def _sheets(self, context: Context) -> list[tuple[HelpPage, list[footer.Key]]]:
        """Return each page with its keys. A page comes again for any keys that do not fit."""
        sheets = []
        for each in self._pages:
            entries = each.keys(context) if each.keys else []
            rows = [footer.Key(*entry) for entry in entries if entry[0]]
            room, _ = _areas(context.screen, each.words, each.square)
            parts = max(parts_for(len(rows), room.height // _least_pitch(context.screen)), 1)
            share = parts_for(len(rows), parts)
            sheets += [(each, rows[part * share : (part + 1) * share]) for part in range(parts)]
        return sheets


def _least_pitch(screen: Screen) -> int:
    return min(screen.style.row, 14)


def _pager_and_rest(screen: Screen) -> tuple[Rect, Rect]:
    body = page.page_body(screen)
    row, rest = body.cut_bottom(screen.style.row, min(screen.gap, 2))
    return row.inset(screen.snapped(body.width // 3), 0), rest


@lru_cache(maxsize=32)
def _areas(screen: Screen, words: str, square: bool) -> tuple[Rect, Rect]:
    """Return the room for the picture or the keys, and the room for the words."""
    _, body = _pager_and_rest(screen)
    if square and not screen.portrait:
        width = screen.snapped(min(screen.across(body.height), body.width * 4 // 7))
        picture, beside = body.cut_left(width, screen.column)
        height = page.paragraph_height(screen, words, beside.width, body.height)
        return picture, beside._replace(y=body.centre[1] - height // 2, height=height)
    height = page.paragraph_height(screen, words, body.width, body.height * 2 // 5)
    below, above = body.cut_bottom(height, 3 if height else 0, screen.unit)
    return above, below


def _draw_keys(
    canvas: Canvas, rows: Sequence[footer.Key], room: Rect, device: Picture | None, context: Context
) -> None:
    """Draw a table of keys or gestures, without caps, which would invite a click.

    Any room to spare shows the device, or else a keyboard with those keys lit.
    """
    screen = canvas.screen
    style = screen.style
    pad = canvas.screen.column // 2
    pitch = min(row_pitch(screen, len(rows), room.height), room.height // len(rows))
    gap = 0 if screen.two_colour_cells else 2
    if (above := room.height - len(rows) * _least_pitch(screen) - gap) >= _LEAST_DEVICE:
        stage = page.draw_stage(canvas, room._replace(height=above))
        pitch = _least_pitch(screen)
        draw_showpiece(canvas, stage, device or (draw_stylus if context.controls.stylus else None))
        room = room._replace(y=room.y + above + gap, height=len(rows) * pitch)
    font = font_for(
        screen, (f"{row.does}  {row.label}" for row in rows), room.width - 2 * screen.column
    )
    top = room.y + (room.height - pitch * len(rows)) // 16 * 8
    for number, row in enumerate(rows):
        place = room._replace(y=top + number * pitch, height=pitch)
        draw_box(canvas, None if number % 2 else style.stripe, place)
        does = write(canvas, row.does, place.inset(pad, 0), style.label, 0, font)
        key = write(canvas, row.label, place.inset(pad, 0), style.value, 1, font)
        if not style.stripe:
            draw_leader_between(canvas, place, does, key)
