"""The Load page: the saved games, each with a picture of it on the current machine."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from retroplay.errors import Error
from retroplay.games.kit.events import Event, Pointer, Pressed
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import Pop, Resume
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import Cursor
from retroplay.media.screenshots import last_frame
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.rect import Rect, parts_for, rounded_down
from retroplay.platforms.video.display import Frame
from retroplay.records.timeline import Timeline
from retroplay.shell.pages.frame import PageFrame
from retroplay.shell.pages.layout import GAP, SCREEN
from retroplay.shell.pages.list_places import MORE
from retroplay.shell.pages.stack import Page, PageStack, described
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.widgets import DIM, draw_card

_KIND_LABELS = {
    "saved": "Saved",
    "automatic": "Last game",
    "previous": "The game before",
    "earlier": "Older game",
}
_NO_SAVES = "No game has been saved yet."
_A_PAGE = 6
_HEADING = 13
_MARGIN = 4
_SAMPLES = 3
_CHOOSE = StripKey("← ↑ ↓ →", "Choose", "LEFT UP DOWN RIGHT")
_LOAD = StripKey("Enter", "Load", "RETURN", "A")
_BACK = StripKey("Esc", "Back", "ESCAPE", "B", on_touch=True)


class LoadPage(Page):
    """Each save is replayed for its picture, a little at a time, once it has opened."""

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._saves = pages.session.player_data.saves()
        self._cursor = Cursor()
        self._frames: dict[Path, Frame | None] = {}
        self._replays: dict[Path, Iterator[None]] = {}
        self._pictures: dict[tuple[Path, int, int], Canvas] = {}

    def update(self, event: Event, context: Context) -> Requests:
        command = event.command if isinstance(event, Pressed) else None
        if command in ("back", "menu") or (command == "select" and not self._saves):
            return [Pop()]
        if not self._saves or not isinstance(event, Pressed | Pointer):
            return []
        if command == "new":
            self._cursor.turn_page(1, _A_PAGE, len(self._saves))
        return self._cursor.update(event, self._items(), self._places(), self._columns)

    def think(self) -> bool:
        first = rounded_down(self._cursor.index, _A_PAGE)
        for saved in self._saves[first : first + _A_PAGE]:
            if saved.path not in self._frames:
                next(self._replays.setdefault(saved.path, self._replay(saved)), None)
                return True
        return False

    def draw(self, canvas: Canvas, context: Context) -> None:
        count = parts_for(len(self._saves), _A_PAGE)
        body = self._frame.body
        number = self._cursor.index // _A_PAGE + 1
        heading = f"Load: page {number} of {count}" if count > 1 else "Load"
        self._frame.draw(canvas, self.pages.subtitle(), heading)
        if not self._saves:
            canvas.text(_NO_SAVES, *body.centre, *DIM, align=0.5)
        for index, (saved, place) in enumerate(zip(self._saves, self._places(), strict=True)):
            if place:
                self._draw_save(canvas, place, saved, index == self._cursor.index)

    def selection(self) -> str:
        items = self._items()
        index = self._cursor.index
        return described(items[index], index, len(items)) if items else _NO_SAVES

    def _items(self) -> list[Item]:
        return [
            Item(_KIND_LABELS[saved.kind], partial(self._load, saved), _when(saved))
            for saved in self._saves
        ]

    @property
    def _frame(self) -> PageFrame:
        keys = [_CHOOSE, _LOAD] if self._saves else []
        if len(self._saves) > _A_PAGE:
            keys.append(MORE)
        return PageFrame(self.pages.layout, [*keys, _BACK])

    @property
    def _columns(self) -> int:
        return 2 if self.pages.layout.upright else 3

    def _replay(self, saved: SavedGame) -> Iterator[None]:
        """Replay a save, yielding every few milliseconds, and then keep its last frame."""
        try:
            steps = Timeline.replaying(saved.loaded())
            timeline = next(steps)
            yield from (None for _ in steps)
            self._frames[saved.path] = self._picture_of(timeline)
        except Error:
            self._frames[saved.path] = None
        self.pages.stack.redraw()

    def _picture_of(self, timeline: Timeline) -> Frame:
        """Return a game's last frame or, if its clock is stopped and it counts, its poster."""
        session = self.pages.session
        if timeline.game.timed and not (timeline.seen.over or timeline.assisted):
            return session.presentation.poster_frame(session.platform.display)
        return last_frame(timeline, session.platform)

    def _load(self, saved: SavedGame) -> Requests:
        return [Resume(saved)]

    def _places(self) -> list[Rect | None]:
        body = self._frame.body
        if not self.pages.layout.compact:
            _, body = body.cut_top(_HEADING)
        return self._cursor.on_page(body.grid(_A_PAGE, self._columns, GAP), len(self._saves))

    def _draw_save(self, canvas: Canvas, place: Rect, saved: SavedGame, selected: bool) -> None:
        main, lesser = draw_card(canvas, place, selected)
        inner = place.inset(_MARGIN, _MARGIN)
        kind = _KIND_LABELS[saved.kind]
        when = _when(saved)
        y = inner.bottom - 8
        _, room = inner.cut_bottom(12)
        if self.pages.layout.compact:
            canvas.text(kind, inner.x, y - SCREEN.line, *main)
            canvas.text(when, inner.x, y, *lesser)
            _, room = room.cut_bottom(SCREEN.line)
        else:
            canvas.text(kind, inner.x, y, *main, style="bold")
            canvas.text(when, inner.right, y, *lesser, align=1)
        canvas.fill(room, "black")
        if frame := self._frames.get(saved.path):
            key = saved.path, room.width, room.height
            if key not in self._pictures:
                self._pictures[key] = _thumbnail(frame, room.width, room.height)
            canvas.blit(self._pictures[key], room.x, room.y)
        elif saved.path in self._frames:
            words = "This one does not load. Choose it to see why."
            page.draw_paragraph(canvas, words, room.moved(0, room.height // 2 - 14))


def _when(saved: SavedGame) -> str:
    return f"{saved.when:%d %b %H:%M:%S}"


def _thumbnail(frame: Frame, width: int, height: int) -> Canvas:
    """Shrink a frame, in its true proportions, by averaging a few pixels for each new one."""
    rgb = frame.rgb()
    picture = Canvas(SCREEN, (width, height))
    shape = rgb.shape[1] * frame.display.pixel_aspect / rgb.shape[0]
    across = min(width, round(height * shape))
    down = min(height, round(width / shape))
    for axis, size in enumerate((down, across)):
        rgb = rgb.take(np.arange(size * _SAMPLES) * rgb.shape[axis] // (size * _SAMPLES), axis)
    small: Field = rgb.reshape(down, _SAMPLES, across, _SAMPLES, 3).mean((1, 3), np.float32)
    picture.photo(
        small, (width - across) // 2, (height - down) // 2, np.ones((down, across), np.float32)
    )
    return picture
