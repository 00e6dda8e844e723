"""A page for typing a line of text, with an on-screen keyboard for a joystick or stylus."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from retroplay.games.kit.events import Event, Pointer, Pressed, Typed
from retroplay.games.kit.requests import Notice, Pop
from retroplay.games.kit.scene import MOVE, Context, Item, KeyHint, Push, Requests, Scene
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.buttons import Buttons, buttons_in
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.kit.widgets.menu import Dialog
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Box, HouseStyle
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, fonts_of, width_of, write

MOST_DIGITS = 19
"""The length of the longest number that can be typed, which is a seed."""

_COLUMNS = 10
_ROWS = 4
_JOINERS = "\u200c\u200d"
"""Invisible, but part of Persian names and of some emoji."""
_KEYBOARDS = (
    "1234567890QWERTYUIOPASDFGHJKL-ZXCVBNM._/",
    "1234567890qwertyuiopasdfghjkl:zxcvbnm._/",
    "1234567890!?@#$%&*()+=,;:'\"~^`<>[]{}|\\-_",
)
_LETTERS = _COLUMNS * _ROWS
_OK = _LETTERS + 3
_CANCEL = "BUTTON_B"
"""A handheld's case has no Esc, and on a phone there is nothing but the case."""


class TextEntry(Scene):
    """Asks for text, then closes and carries out `done(text)`.

    The first key typed replaces the initial text. Space is a space only straight after
    typing. At any other time it presses the selected key, as on every other page.
    """

    takes_text = True

    def __init__(
        self,
        heading: str,
        words: str,
        done: Callable[[str], Requests],
        longest: int,
        text: str = "",
        secret: bool = False,
    ) -> None:
        self.heading = heading
        self.words = words
        self.done = done
        self.longest = longest
        self.text = text
        self.secret = secret
        self._first_text = text
        self._untouched = True
        self._typing = False
        self._keyboard = 0
        self._cursor = Cursor(_OK)

    def update(self, event: Event, context: Context) -> Requests:
        if page.wants_back(event) or (isinstance(event, Pressed) and event.key == _CANCEL):
            return self._cancel(context)
        if page.clicked_ok(event, context.screen):
            return self._accept()
        if isinstance(event, Pointer) and event.kind == "up":
            self._cursor.index = _OK  # so that Enter or a phone's button, after a tap, means OK
        if event == Typed(" ") and not self._typing:
            return []
        if event == Pressed(None, "SPACE") and not self._typing:
            event = Pressed("select", "SPACE")
        if isinstance(event, Typed):
            self._cursor.index = _OK  # so that Enter, after typing, means OK
            self._typing = True
            return self.add(event.text)
        if isinstance(event, Pressed) and event.key == "DELETE":
            self._typing = True
            return self.delete()
        if not isinstance(event, Pressed | Pointer):
            return []
        if isinstance(event, Pressed) and event.command:
            self._typing = False
            if event.command in ("up", "down") and self._cross(event.command):
                return [beeps.STEP]
        places = [*_key_places(context.screen), *self._buttons(context.screen).places]
        return self._cursor.update(event, self._keys(), places, _COLUMNS)

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen = context.screen
        body = page.page_body(context.screen)
        selected = self._cursor.index
        page.draw_page(canvas, context, self.heading, is_form=True)
        gap = 0 if screen.two_colour_cells else 2
        _, above = body.cut_bottom(body.bottom - _key_places(screen)[0].y, 2 * gap)
        box, room = above.cut_bottom(screen.style.tall + 3, gap, screen.unit)
        height = page.paragraph_height(screen, self.words, room.width, room.height)
        page.draw_paragraph(canvas, self.words, room.moved(0, (room.height - height) // 2))
        self._draw_text(canvas, box)
        canvas.blit(_keyboard(screen, self._keyboard), body.x, body.y)
        if selected < _LETTERS:
            place = _key_places(screen)[selected]
            canvas.cover(place)
            _draw_key(canvas, self._keyboard, selected, place, selected=True)
        self._buttons(screen).draw(canvas, selected - _LETTERS)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        label = self._keys()[self._cursor.index].label
        does = f"Type {label}" if self._cursor.index < _LETTERS else label
        select = "select" if context.controls.stylus else "RETURN"  # Space may be typed
        back = KeyHint("ESCAPE", "Back")
        if context.device == "touch" and context.controls.has(_CANCEL):
            back = KeyHint(_CANCEL, "Cancel")
        return [KeyHint(select, does), KeyHint(MOVE, "Choose a key"), back]

    def buttons(self, context: Context) -> Sequence[tuple[str, str]]:
        return [("Back", "back"), (self.hints(context)[0].does, "select")]

    def replace(self, text: str) -> None:
        """Take the whole text from a field that the host shows."""
        self._untouched = True
        self.add(text)

    def _draw_text(self, canvas: Canvas, box: Rect) -> None:
        screen = canvas.screen
        room = box.inset(canvas.screen.column, 0)
        shown = ("*" * len(self.text) if self.secret else self.text) + "_"
        while width_of(screen, shown, fonts_of(screen)[-1]) > room.width:
            shown = shown[1:]
        draw_box(canvas, screen.style.entry, box)
        write(canvas, shown, room, screen.style.entry.pen, 0.5)

    def _cross(self, direction: str) -> bool:
        """Move between the letters and the buttons below them, if this step does."""
        row, column = divmod(self._cursor.index, _COLUMNS)
        if row == _ROWS:
            self._cursor.index = (_LETTERS - _COLUMNS if direction == "up" else 0) + column * 3
        elif row == (0 if direction == "up" else _ROWS - 1):
            self._cursor.index = _LETTERS + (column + 1) // 3
        else:
            return False
        return True

    def _keys(self) -> list[Item]:
        return [
            *(
                Item(character, partial(self.add, character))
                for character in _KEYBOARDS[self._keyboard]
            ),
            Item(("Small", "#+=", "Caps")[self._keyboard], self._next_keyboard),
            Item("Space", partial(self.add, " ")),
            Item("Del", self.delete),
            Item("OK", self._accept),
        ]

    def _buttons(self, screen: Screen) -> Buttons:
        return buttons_in(
            screen, [key.label for key in self._keys()[_LETTERS:]], page.page_body(screen)
        )

    def _accept(self) -> Requests:
        return [Pop(), *self.done(self.text)]

    def _cancel(self, context: Context) -> Requests:
        """Close. A finger may have slipped, so it is asked first if it has typed anything."""
        if context.device != "touch" or self.text in ("", self._first_text):
            return [Pop()]
        return [Push(Dialog(yes_or_no("Lose what you have typed?", [Pop()])))]

    def add(self, text: str) -> Requests:
        typed = "".join(each for each in text if each.isprintable() or each in _JOINERS)
        longer = ("" if self._untouched else self.text) + typed
        self.text = longer[: self.longest]
        self._untouched = False
        return [beeps.STEP if len(longer) <= self.longest else beeps.REFUSE]

    def delete(self) -> Requests:
        self.text = self.text[:-1]
        self._untouched = False
        return [beeps.STEP]

    def _next_keyboard(self) -> Requests:
        self._keyboard = (self._keyboard + 1) % len(_KEYBOARDS)
        return []


def number_entry(
    heading: str, words: str, number: int | None, done: Callable[[int | None], Requests]
) -> TextEntry:
    """Return a page that asks for a whole number. If it is left empty, `done` is given None."""

    def read(text: str) -> Requests:
        if text.strip() and not text.strip().isdecimal():
            return [beeps.REFUSE, Notice("Type a whole number, such as 12")]
        return done(int(text) if text.strip() else None)

    return TextEntry(heading, words, read, MOST_DIGITS, "" if number is None else str(number))


@lru_cache(maxsize=4)
def _key_places(screen: Screen) -> list[Rect]:
    body = page.page_body(screen)
    tall = screen.style.tall
    pitch = 16 if screen.two_colour_cells else min((body.height - 2 * tall - 38) // _ROWS, tall + 2)
    _, above_buttons = body.cut_bottom(tall, screen.gap)
    keys, _ = above_buttons.cut_bottom(_ROWS * pitch)
    return keys.grid(_LETTERS, _COLUMNS, unit=screen.unit)


@lru_cache(maxsize=4)
def _keyboard(screen: Screen, number: int) -> Canvas:
    """Return the letters of a keyboard, with none selected."""
    body = page.page_body(screen)
    sprite = Canvas(screen, (body.width, body.height))
    for index, place in enumerate(_key_places(screen)):
        _draw_key(sprite, number, index, place.moved(-body.x, -body.y), selected=False)
    return sprite.finished()


def _draw_key(canvas: Canvas, number: int, index: int, place: Rect, selected: bool) -> None:
    screen = canvas.screen
    style = screen.style
    letter = _KEYBOARDS[number][index]
    # Few house fonts have small letters.
    font = "regular" if number and style.font != "sans" else style.font
    if screen.two_colour_cells:
        box = style.bar if selected else _outlined_key(style, index // _COLUMNS % len(style.ranks))
        draw_box(canvas, box, place.inset(1, 1))
        write(canvas, letter, place, box.pen, 0.5, font)
    else:
        key = place._replace(width=place.width - screen.dot, height=place.height - 1)
        page.draw_button(canvas, key, letter, selected, font)


@cache
def _outlined_key(style: HouseStyle, rank: int) -> Box:
    pen = style.ranks[rank]
    return Box("black", [pen.fill], cut=1, pen=pen)
