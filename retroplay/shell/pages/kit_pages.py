"""Shows the kit's menus, questions and text entries as pages of the frame."""

from retroplay.games.kit.events import Event, Pointer, Pressed, Typed
from retroplay.games.kit.requests import Pop, Redraw
from retroplay.games.kit.scene import Context, Item, Requests, Scene
from retroplay.games.kit.widgets.menu import Dialog, Menu
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import wrapped
from retroplay.shell.pages.layout import GAP, PITCH, SCREEN, TARGET
from retroplay.shell.pages.list import ListPage
from retroplay.shell.pages.list_places import LIST
from retroplay.shell.pages.stack import Page, PageStack
from retroplay.shell.pages.widgets import ACCENT, BAR, WHITE, draw_box


def as_page(pages: PageStack, scene: Scene) -> Page | None:
    if isinstance(scene, Dialog):
        return PromptPage(pages, scene.prompt)
    if isinstance(scene, TextEntry):
        return _FieldPage(pages, scene)
    if isinstance(scene, Menu) and scene.in_frame:
        return _MenuPage(pages, scene)
    return None


class PromptPage(ListPage):
    """The question stands above its answers."""

    def __init__(self, pages: PageStack, prompt: Prompt) -> None:
        super().__init__(pages)
        self.cursor = prompt.cursor
        self._question = prompt.words
        self._answers = prompt.answers
        self.top_room = PITCH * len(wrapped(SCREEN, prompt.words, LIST.width - 8)) + 8

    def draw(self, canvas: Canvas, context: Context) -> None:
        super().draw(canvas, context)
        place = self.top_place()
        for number, line in enumerate(wrapped(SCREEN, self._question, place.width - 2)):
            canvas.text(line, place.x + 1, place.y + 1 + PITCH * number, *WHITE)

    def spoken(self) -> str:
        return self._question

    def items(self, context: Context) -> list[Item]:
        return self._answers


class _MenuPage(ListPage):
    def __init__(self, pages: PageStack, menu: Menu) -> None:
        super().__init__(pages)
        self.menu = menu
        self.cursor = menu.cursor
        self.stays_open = menu.stays_open

    def items(self, context: Context) -> list[Item]:
        return self.menu.items(context)

    def back(self) -> Requests:
        return self.menu.back(self.pages.context())

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Pressed | Pointer):
            return super().update(event, context)
        requests = self.menu.update(event, context)
        if (self.heading, self.words) != (self.menu.heading, self.menu.words):
            self.heading = self.menu.heading
            self.words = self.menu.words
            requests = [*requests, Redraw()]
        if Redraw() in requests:
            self.pages.session.stack.redraw()
        return requests


class _FieldPage(ListPage):
    takes_text = True
    top_room = TARGET + GAP

    def __init__(self, pages: PageStack, entry: TextEntry) -> None:
        super().__init__(pages)
        self.heading = entry.heading
        self.words = entry.words
        self._entry = entry

    def items(self, context: Context) -> list[Item]:
        entry = self._entry
        return [Item("OK", lambda: [Pop(), *entry.done(entry.text)]), Item("Cancel", self.back)]

    def update(self, event: Event, context: Context) -> Requests:
        entry = self._entry
        if isinstance(event, Typed):
            self.cursor.index = 0
            return entry.add(event.text)
        if isinstance(event, Pressed) and event.key == "DELETE":
            return entry.delete()
        return super().update(event, context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        super().draw(canvas, context)
        box = self.top_place()
        draw_box(canvas, box, BAR, ACCENT)
        entry = self._entry
        shown = ("*" * len(entry.text) if entry.secret else entry.text) + "_"
        while SCREEN.text_width(shown) > box.width - 14:
            shown = shown[1:]
        canvas.text(shown, box.x + 7, box.centre[1] - 3, *WHITE)

    def field(self) -> tuple[TextEntry, Rect]:
        return self._entry, self.top_place()
