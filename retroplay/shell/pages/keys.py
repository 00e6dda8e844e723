"""The Keys page: the machine's own keyboard, what each key does, and a way to choose others."""

from functools import partial
from typing import NamedTuple

from retroplay.games.kit.commands import PAUSE_KEY, STEPS, Keymap
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.requests import Notice, Pop, Rebind
from retroplay.games.kit.scene import Context, Item, KeyHint, Push, Requests
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import shortened
from retroplay.platforms.input.controls import DIRECTIONS, TYPING
from retroplay.shell.key_caps import caps_for, chord_for
from retroplay.shell.pages.frame import PageFrame
from retroplay.shell.pages.keyboard import draw_keyboard, keyboard_of
from retroplay.shell.pages.kit_pages import PromptPage
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET
from retroplay.shell.pages.pocket_case import case_below, draw_case
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.strip import StripKey, draw_caps
from retroplay.shell.pages.widgets import draw_card

_HINTS = (
    StripKey("← ↑ ↓ →", "Choose", "LEFT UP DOWN RIGHT"),
    StripKey("Enter", "Change this key", "RETURN", "A"),
    StripKey("Del", "Reset all", "DELETE", on_touch=True),
    StripKey("Esc", "Back", "ESCAPE", "B", on_touch=True),
)
_MORE = StripKey("N", "More", "N", on_touch=True)
_WAITING_HINTS = (StripKey("Esc", "Keep this key", "ESCAPE", "B", on_touch=True),)
_HEADING = 13
_TALLEST_ROW = 23


class _Binding(NamedTuple):
    command: str
    does: str
    key: str
    """The machine's key or chord, or "" if the command has none."""


class _Places(NamedTuple):
    keyboard: Rect
    rows: list[Rect]
    columns: int
    note: Rect


class KeysPage(Page):
    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._cursor = Cursor()
        self._waiting = False

    def capture(self, host_key: str) -> Requests | None:
        """Give a key to the selected command, if that is waiting for one. Otherwise return None."""
        if not self._waiting or host_key == "ESCAPE":
            return None
        keymap = self._keymap
        command = self._bindings()[self._cursor.index].command
        key = keymap.controls.from_host(host_key)
        if key is None:
            title = self.pages.session.platform.title
            return [beeps.REFUSE, Notice(f"The {title} has no such key")]
        if reason := keymap.objection(command, key):
            return [beeps.REFUSE, Notice(reason)]
        self._waiting = False
        return [beeps.CHOOSE, Rebind({**keymap.rebound, command: key})]

    def update(self, event: Event, context: Context) -> Requests:
        if self._waiting:
            self._waiting = not page.is_press(event)
            return []
        bindings = self._bindings()
        places = self._places()
        match event:
            case Pressed("back" | "menu"):
                return [Pop()]
            case Pressed(key="DELETE", repeated=False):
                reset: Requests = [Rebind({}), Notice("The keys are reset")]
                return [Push(PromptPage(self.pages, yes_or_no("Reset all keys?", reset)))]
            case Pressed("new"):
                self._cursor.turn_page(1, len(places.rows), len(bindings))
            case Pressed() | Pointer():
                items = [Item(each.does, partial(self._change, each)) for each in bindings]
                rows = self._cursor.on_page(places.rows, len(items))
                return self._cursor.update(event, items, rows, places.columns)
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        bindings = self._bindings()
        places = self._places()
        selected = bindings[self._cursor.index]
        self._frame.draw(canvas, self.pages.subtitle(), "Keys")
        self._draw_keys(canvas, places.keyboard, bindings, selected)
        rows = self._cursor.on_page(places.rows, len(bindings))
        for binding, row in zip(bindings, rows, strict=True):
            if row:
                self._draw_row(canvas, row, binding, binding == selected)
        page.draw_paragraph(canvas, self._note(selected), places.note)

    def selection(self) -> str:
        return self._note(self._bindings()[self._cursor.index])

    @property
    def _keymap(self) -> Keymap:
        return self.pages.session.stack.input.keymap

    @property
    def _frame(self) -> PageFrame:
        layout = self.pages.layout
        if self._waiting:
            return PageFrame(layout, _WAITING_HINTS)
        return PageFrame(layout, (_MORE, *_HINTS) if layout.compact else _HINTS)

    def _bindings(self) -> list[_Binding]:
        keymap = self._keymap
        bindings = [
            _Binding(name, command.label, chord_for(keymap, name) or "")
            for name, command in keymap.commands.items()
            if name != "back"
        ]
        return [*bindings, _Binding(PAUSE_KEY, "Pause", PAUSE_KEY)]

    def _change(self, binding: _Binding) -> Requests:
        if binding.command == PAUSE_KEY:
            return [Notice(f"{PAUSE_KEY} pauses every game, and cannot be changed")]
        self._waiting = True
        return []

    def _places(self) -> _Places:
        body = self._frame.body
        if not self.pages.layout.compact:
            _, body = body.cut_top(_HEADING)
            note, body = body.cut_bottom(SCREEN.line, 2 * GAP)
            count = len(self._bindings())
            columns = 3 if count <= 21 else 4
            height = min(parts_for(count, columns) * _TALLEST_ROW, 133)
            listed, keyboard = body.cut_bottom(height - GAP, 2 * GAP)
            rows = listed.grid(parts_for(count, columns) * columns, columns, 2)
            return _Places(keyboard, rows, columns, note)
        if self.pages.layout.upright:
            keyboard, listed = body.cut_top(body.width * 2 // 5, GAP)
            note, listed = listed.cut_top(2 * SCREEN.line + GAP)
        else:
            side, listed = body.cut_left(body.width * 11 // 20, GAP)
            note, keyboard = side.cut_bottom(3 * SCREEN.line, GAP)
        return _Places(keyboard, listed.rows((listed.height + GAP) // (TARGET + GAP), GAP), 1, note)

    def _draw_keys(
        self, canvas: Canvas, room: Rect, bindings: list[_Binding], selected: _Binding
    ) -> None:
        platform = self.pages.session.platform
        chosen = selected.key.split("+")
        if keyboard := keyboard_of(platform):
            lit = frozenset(key for each in bindings for key in each.key.split("+"))
            draw_keyboard(canvas, room, keyboard, lit, chosen)
        elif platform.controls.stylus:
            captions = {
                key: command.label
                for name, command in self._keymap.commands.items()
                for key in self._keymap.keys(name)
            }
            captions["START"] = "Menu"
            case = case_below(room.centred(min(room.width, 340), min(room.height, 140)))
            held = [key for key, does in captions.items() if does == selected.does]
            draw_case(canvas, case, held, captions)

    def _draw_row(self, canvas: Canvas, row: Rect, binding: _Binding, selected: bool) -> None:
        main, lesser = draw_card(canvas, row, selected, focused=self._waiting)
        _, rest = row.cut_right(4)
        y = row.centre[1] - 3
        if selected and self._waiting:
            asked = canvas.text("Which?", rest.right, y, *main, align=1)
            _, rest = rest.cut_right(asked.width)
        elif caps := self._caps(binding):
            place, rest = rest.cut_right(caps.caps_width)
            draw_caps(canvas, caps, place.centred(height=22))
        else:
            canvas.text("None", rest.right, y, *lesser, align=1)
        canvas.text(shortened(SCREEN, binding.does, rest.width - 10), row.x + 7, y, *main)

    def _caps(self, binding: _Binding) -> StripKey | None:
        """Return the caps of a command's key, which a click does not press."""
        caps = caps_for(self._keymap, KeyHint(binding.command, binding.does))
        if caps and binding.command in STEPS and binding.key not in DIRECTIONS:
            caps = caps._replace(yours=self._keymap.controls.label(binding.command.upper()))
        return caps and caps._replace(key="")

    def _note(self, binding: _Binding) -> str:
        if self._waiting:
            return f"{binding.does}: press its new key."
        caps = self._caps(binding)
        if caps is None:
            return f"{binding.does} has no key on this machine. You can give it one."
        own = f"{binding.does} is {' and '.join(caps.labels)}."
        if self._keymap.controls.stylus and binding.key in TYPING:
            return f"{binding.does} is {binding.key} on your keyboard."
        if not caps.yours:
            return own
        if binding.command in STEPS:
            return f"{own} The arrow keys and a gamepad work too."
        return f"{own} On your keyboard, press {caps.yours.replace('+', ' and ')}."
