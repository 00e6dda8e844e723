"""A conversion's play screen: the field over its backdrop, the boats, prompt and figures."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from retroplay.games.pentiles.rules.field import COLUMNS, ENTRY_COLUMN, ROWS
from retroplay.games.pentiles.rules.scoring import CHANGE_PRICE
from retroplay.games.pentiles.rules.shapes import BOX, ORIENTATIONS, SHAPES, Piece
from retroplay.games.pentiles.rules.state import Seen
from retroplay.games.pentiles.view import blocks, table
from retroplay.games.pentiles.view.backdrop import backdrop
from retroplay.games.pentiles.view.looks import Lettering, Look, Readout
from retroplay.games.pentiles.view.table import SLOT_COLUMNS, Asking
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Face, Paint, Pen
from retroplay.platforms.drawing.masks import Mask, cells_of, grown
from retroplay.platforms.drawing.rect import Rect, rounded_up
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_heading, stencil, width_of, write

_PROMPT_ROW = 13
_PREVIEW_COLUMN = ENTRY_COLUMN + SLOT_COLUMNS
_PREVIEWS_ACROSS = 4
_PREVIEW_SCALE = 0.4
_PROMPTS = {
    "order": "Buy extra pieces?",
    "any changes": "Pick or change",
    "this slot": "Mark to change",
    "choose": "Pick a piece",
    "turn": "Turn it?",
    "move": "",
}


class ConversionTable:
    """One conversion's play screen."""

    def __init__(self, screen: Screen, look: Look) -> None:
        self.screen = screen
        self.grid = look.grid(screen)
        self._look = look

    def order_place(self, count: int) -> Rect:
        return self.grid.cells(_order_column(count), Seen.entry_row, SLOT_COLUMNS, BOX + 1)

    def prompt_place(self) -> Rect:
        return self.grid.cells(SLOT_COLUMNS, _PROMPT_ROW - 1, COLUMNS - 2 * SLOT_COLUMNS, 2)

    def draw(self, canvas: Canvas, seen: Seen, asking: Asking) -> None:
        still = replace(seen, piece=None, moved=False)
        canvas.blit(_still(self, still, asking._replace(hinted=None, vanishing=())))
        if seen.piece and seen.can_turn:
            self._draw_preview(canvas, seen.piece)
        for x, y in asking.vanishing:
            self.grid.draw_outline(canvas, ((0, 0),), x, y)
        table.draw_live(canvas, self.grid, seen, asking.hinted)

    def draw_still(self, canvas: Canvas, seen: Seen, asking: Asking) -> None:
        canvas.blit(backdrop(self.screen, self._look))
        self._draw_panel(canvas, seen)
        table.draw_wall(canvas, self.grid, seen)
        if seen.stage == "choose":
            self._draw_hand(canvas, seen, asking)
        elif seen.stage == "buy":
            self._draw_orders(canvas, seen, asking.cursor)
        elif seen.chosen:
            self._draw_boat(canvas, ENTRY_COLUMN, str(seen.values[seen.chosen - 1]), chosen=False)
        if words := _prompt(seen, asking):
            line = self.grid.cells(0, _PROMPT_ROW, COLUMNS)
            self._draw_plate(canvas, words, line, self._look.prompt)

    def _draw_panel(self, canvas: Canvas, seen: Seen) -> None:
        look = self._look
        _draw_readout(canvas, look.level, seen.level)
        _draw_readout(canvas, look.score, seen.running_score)
        _draw_readout(canvas, look.time, _clock(seen.seconds))
        _draw_readout(canvas, look.left, seen.pieces_left)
        centres, cell, inside, missing = look.checklist
        for shape, (x, y) in zip(SHAPES, centres, strict=True):
            paints = inside if shape in seen.shapes_inside else missing
            sprite = blocks.miniature(self.screen, ORIENTATIONS[shape][0], cell, paints)
            canvas.blit(sprite, x - sprite.width // 2, y - sprite.height // 2)

    def _draw_hand(self, canvas: Canvas, seen: Seen, asking: Asking) -> None:
        look = self._look
        for index, value in enumerate(seen.values):
            words = f"-{CHANGE_PRICE}" if index in asking.marks else str(value)
            self._draw_boat(canvas, index * SLOT_COLUMNS, words, index == asking.cursor)
        table.draw_hand(canvas, self.grid, seen, asking.marks)
        numbered = look.numbered and asking.numbered
        if numbered and look.numbers_row == ROWS:  # they take the place of the frame's lower edge
            canvas.fill(self.grid.cells(0, ROWS, COLUMNS), "black")
        for index in range(len(seen.hand)):
            place = self.grid.cells(index * SLOT_COLUMNS, look.numbers_row, BOX)
            selected = index == asking.cursor
            if numbered:
                self._draw_plate(canvas, str(index + 1), place, look.numbers, selected)
            elif selected:
                arrow = "↑" if look.numbers_row == ROWS else "↓"
                self._draw_plate(canvas, arrow, place, look.numbers, selected)

    def _draw_orders(self, canvas: Canvas, seen: Seen, cursor: int | None) -> None:
        """Draw a boat for each order, with its price, and a crate for each piece."""
        for count in range(len(seen.orders)):
            column = _order_column(count)
            price = f"-{count * seen.piece_price}" if count else "0"
            self._draw_boat(canvas, column, price, count == cursor)
            crates = ((1, 2), (0, 2), (2, 2))[:count]
            for crate in crates:
                self.grid.draw_white(canvas, (crate,), 10, column, seen.entry_row)
            place = self.grid.cells(column, seen.entry_row, BOX)
            self._draw_plate(canvas, str(count), place, self._look.numbers, count == cursor)

    def _draw_boat(self, canvas: Canvas, column: int, words: str, chosen: bool) -> None:
        place = self.grid.cells(column, ROWS - 2)
        canvas.blit(_boat(self.grid, self._look, words, chosen), place.x, place.y)

    def _draw_plate(
        self, canvas: Canvas, words: str, line: Rect, lettering: Lettering, selected: bool = False
    ) -> None:
        """Write on a plate, in inverse if selected. On multicolour lines its pixels are wide."""
        ground: Paint = "black"
        if selected:
            ground = self._look.chosen_boat[len(self._look.chosen_boat) // 2]
            lettering = lettering._replace(pen=Pen("black", bold=lettering.pen.bold))
        among_wide = self.grid.zoom > 1 and line.y < self.grid.area.bottom
        screen = self.grid.screen if among_wide else self.screen
        if among_wide:
            lettering = lettering._replace(font="narrow")
        plate = _plate(screen, words, lettering, ground, line.height)
        width = plate.width * self.screen.width // screen.width
        canvas.blit(plate, line.centred(width=width, unit=self.screen.unit).x, line.y)

    def _draw_preview(self, canvas: Canvas, piece: Piece) -> None:
        """Draw what each further turn would give, in reading order, beside the new piece."""
        room = self.grid.cells(_PREVIEW_COLUMN, piece.y, COLUMNS - _PREVIEW_COLUMN, BOX + 1)
        canvas.blit(_preview(self.grid, self._look, piece.shape, piece.turns), room.x, room.y)


@lru_cache(maxsize=2)
def _still(conversion: ConversionTable, seen: Seen, asking: Asking) -> Canvas:
    canvas = Canvas(conversion.screen)
    conversion.draw_still(canvas, seen, asking)
    return canvas


def _order_column(count: int) -> int:
    return SLOT_COLUMNS // 2 + count * SLOT_COLUMNS


def _prompt(seen: Seen, asking: Asking) -> str:
    if asking.question == "over":
        return table.ENDINGS[seen.ending]
    if asking.marks:
        return f"Swap {len(asking.marks)} for {len(asking.marks) * CHANGE_PRICE}"
    return _PROMPTS[asking.question]


def _clock(seconds: int) -> str:
    minutes = seconds // 60
    return f"{minutes}:{seconds % 60:02}" if minutes < 100 else "LONG"


def _draw_readout(canvas: Canvas, readout: Readout, value: object) -> None:
    words = readout.words.format(value)
    if isinstance(readout.lettering, Face):
        draw_heading(canvas, words, readout.place, readout.lettering, pen=Pen("white"))
    else:
        write(canvas, words, readout.place, readout.lettering.pen, 0.5, readout.lettering.font)


def _flood(sprite: Canvas, paint: Paint) -> None:
    stencil(sprite, np.ones((sprite.height, sprite.width), bool), 0, 0, paint)


@lru_cache(maxsize=64)
def _plate(screen: Screen, words: str, lettering: Lettering, ground: Paint, height: int) -> Canvas:
    font, pen = lettering
    width = width_of(screen, words, font) + 2 * screen.dot * (1 if screen.wide else 2)
    if len(words) == 1 and screen.two_colour_cells:  # three cells can be centred under a slot
        width = BOX * screen.column
    if pen.bold:
        width += len(words) * screen.dot
    if screen.two_colour_cells:
        width = rounded_up(width, screen.column)
    sprite = Canvas(screen, (width, height))
    _flood(sprite, ground)
    write(sprite, words, sprite.rect, pen, 0.5, font)
    return sprite.finished()


def _hull(cell: blocks.Size) -> Mask:
    """Return a boat one row deep, whose prow rises into the row above, in the spare column."""
    down, across = np.indices((2 * cell[1], SLOT_COLUMNS * cell[0])) + 0.5
    x = across / cell[0]
    y = down / cell[1]
    deck = 1.08 - np.maximum((x - 3.05) / 0.7, 0) ** 2 * 1.05
    bow = np.maximum((x - 2.6) / 1.2, 0) ** 3 * 1.25
    stern = np.maximum(1 - x / 0.6, 0) ** 2 * 0.75
    hull: Mask = (x < 3.75) & (y > deck) & (y < 2 - bow - stern)
    return hull


@lru_cache(maxsize=64)
def _boat(grid: blocks.Grid, look: Look, words: str, chosen: bool) -> Canvas:
    screen = grid.screen
    width, height = grid.cell
    hull = _hull(grid.cell)
    sprite = Canvas(screen, (hull.shape[1], hull.shape[0]))
    if screen.two_colour_cells:
        stencil(sprite, cells_of(hull), 0, 0, look.water)
    else:
        sprite.paint(grown(hull, screen.dot, 1), 0, 0, "black")
    blocks.glaze(sprite, hull, look.chosen_boat if chosen else look.boat)
    side = Rect(0, height + 1, BOX * width + width // 4, height - 1)
    write(sprite, words, side, look.on_boats.pen, 0.5, look.on_boats.font)
    return sprite.finished()


@lru_cache(maxsize=32)
def _preview(grid: blocks.Grid, look: Look, shape: str, turns: int) -> Canvas:
    screen = grid.screen
    width, height = grid.cell
    sprite = Canvas(screen, ((COLUMNS - _PREVIEW_COLUMN) * width, (BOX + 1) * height))
    if screen.two_colour_cells:
        _flood(sprite, look.water)
    places = sprite.rect.grid(2 * _PREVIEWS_ACROSS, _PREVIEWS_ACROSS)
    cell = (round(width * _PREVIEW_SCALE), round(height * _PREVIEW_SCALE))
    for form, place in zip(ORIENTATIONS[shape][turns + 1 :], places, strict=False):
        picture = blocks.miniature(screen, form, cell, look.preview)
        corner = place.centred(picture.width, picture.height)
        sprite.blit(picture, corner.x, corner.y)
    return sprite.finished()
