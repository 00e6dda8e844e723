"""The original's play screen: red, yellow and white on blue, in 20 columns by 32 rows.

It also serves any screen that has no backdrop, and every game of revision 1 or 2.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.pentiles.rules.field import COLUMNS, ROWS
from retroplay.games.pentiles.rules.state import HAND_SIZE, Seen
from retroplay.games.pentiles.view import table
from retroplay.games.pentiles.view.blocks import Grid, Tiling
from retroplay.games.pentiles.view.table import SLOT_COLUMNS, Asking
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import stretched
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.loading.system_screen import SystemFont

_GROUND: Ink = "navy"
_TILING = Tiling(joint=_GROUND, hole=None, hint="white", slabs=False)
_FONT = SystemFont("bbc/font.txt")
_PROMPTS = {
    "any changes": "Change any? Y/N",
    "this slot": "Change {slot}? Y/N",
    "choose": "Take which? 1-5",
    "turn": "Turn it? Y/N",
    "move": "Steer it and fix",
}


class _Rows(NamedTuple):
    order_words: tuple[int, ...]
    orders: int
    prompt: int
    score: int
    left: int


_ALL_ROWS = 32
_ORIGINAL = _Rows(order_words=(19, 21), orders=23, prompt=22, score=28, left=30)
_CLOSED_UP = _Rows(order_words=(19,), orders=21, prompt=21, score=23, left=23)


class PlainTable:
    """The plain play screen on one display."""

    def __init__(self, screen: Screen) -> None:
        width = rounded_down(screen.width // COLUMNS, screen.unit.across)
        height = max(screen.height // _ALL_ROWS, _FONT.height)
        area = screen.rect.centred(width=COLUMNS * width, unit=screen.unit)
        self.grid = Grid(screen, _TILING, (width, height), area.x, area.y)
        self._rows = _ORIGINAL if _ALL_ROWS * height <= screen.height else _CLOSED_UP
        # Red on blue is the original's, but can hardly be read in any other machine's colours.
        self._red: Ink = "red" if screen.teletext else "white"

    def order_place(self, count: int) -> Rect:
        return self.grid.cells(2 + count * SLOT_COLUMNS, self._rows.orders - 1, SLOT_COLUMNS, 3)

    def prompt_place(self) -> Rect:
        return self.grid.cells(0, self._rows.prompt, COLUMNS, 1)

    def draw(self, canvas: Canvas, seen: Seen, asking: Asking) -> None:
        still = replace(seen, piece=None, moved=False, seconds=0)
        canvas.blit(_still(self, still, asking._replace(hinted=None, vanishing=())))
        table.draw_live(canvas, self.grid, seen, asking.hinted)

    def draw_still(self, canvas: Canvas, seen: Seen, asking: Asking) -> None:
        canvas.fill(canvas.rect, _GROUND)
        table.draw_wall(canvas, self.grid, seen)
        if seen.stage == "choose":
            table.draw_hand(canvas, self.grid, seen, asking.marks)
            self._write_choices(canvas, range(1, HAND_SIZE + 1), 1, ROWS, "white", asking)
        if asking.question == "order":
            lines = (f"Extras at {seen.piece_price} each", "How many?")
            for words, row in zip(lines, self._rows.order_words, strict=False):
                self._write_centred(canvas, words, row, self._red)
            counts = range(len(seen.orders))
            self._write_choices(canvas, counts, 3, self._rows.orders, self._red, asking)
        elif asking.question == "over":
            self._write_centred(canvas, table.ENDINGS[seen.ending], self._rows.prompt, "yellow")
        else:
            words = _PROMPTS[asking.question].format(slot=(asking.cursor or 0) + 1)
            self._write_centred(canvas, words, self._rows.prompt, "yellow")
        if seen.fixed:
            self._write_counts(canvas, seen)

    def _write_choices(
        self, canvas: Canvas, numbers: range, column: int, row: int, ink: Ink, asking: Asking
    ) -> None:
        """Write numbers across a row. One that has been steered to is in inverse."""
        for index, number in enumerate(numbers):
            place = self.grid.cells(column + index * SLOT_COLUMNS, row)
            selected = asking.steered and index == asking.cursor
            if selected:
                canvas.fill(place.inset(-place.width, 0), "yellow")
            self._write(canvas, str(number), place, _GROUND if selected else ink, 0.5)

    def _write_centred(self, canvas: Canvas, words: str, row: int, ink: Ink) -> None:
        place = self.grid.cells((COLUMNS - len(words)) // 2, row, len(words))
        self._write(canvas, words, place, ink, 0.5)

    def _write_counts(self, canvas: Canvas, seen: Seen) -> None:
        score = self.grid.cells(1, self._rows.score, COLUMNS - 2)
        left = self.grid.cells(1, self._rows.left, COLUMNS - 2)
        names = ("Score so far", "Still to lay")
        if score == left:
            score = self.grid.cells(0, self._rows.score, 10)
            left = self.grid.cells(13, self._rows.left, 7)
            names = ("Score", "Left")
        self._write(canvas, names[0], score, "white", 0)
        self._write(canvas, str(seen.running_score), score, "yellow", 1)
        self._write(canvas, names[1], left, "white", 0)
        self._write(canvas, str(seen.pieces_left), left, self._red, 1)

    def _write(self, canvas: Canvas, words: str, place: Rect, ink: Ink, align: float) -> None:
        mask = stretched(_FONT.line(words), self.grid.cell[0] // _FONT.width)
        height, width = mask.shape
        x = place.x + int((place.width - width) * align)
        y = place.y + (place.height - height) // 2
        canvas.paint(mask, x, y, ink, mark=Mark.TEXT)
        canvas.record_text(words, Rect(x, y, width, height), mask)


@lru_cache(maxsize=2)
def _still(plain: PlainTable, seen: Seen, asking: Asking) -> Canvas:
    canvas = Canvas(plain.grid.screen)
    plain.draw_still(canvas, seen, asking)
    return canvas
