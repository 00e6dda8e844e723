"""The BBC Micro's MODE 7: 25 rows of 40 teletext codes, decoded as its SAA5050 chip does.

A control code takes a cell, shows as a space, and holds to the end of its row. A cell is 6x10.
Not modelled: the chip's rounding of its letters, and the uneven rhythm of its flashing.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.errors import Error
from retroplay.platforms.drawing.masks import Mask
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.memory_layout import Memory, Pixels

ROWS = 25
COLUMNS = 40
PAGE_BYTES = ROWS * COLUMNS
CELL_WIDTH = 6
CELL_HEIGHT = 10

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)

TEXT = 128
"""Add a colour, but not black: what follows is text in that colour."""
FLASH = 136
STEADY = 137
NORMAL_HEIGHT = 140
DOUBLE_HEIGHT = 141
MOSAIC = 144
"""Add a colour, but not black: what follows is blocks, two across and three down to a cell."""
CONCEAL = 152
CONTIGUOUS = 153
SEPARATED = 154
BLACK_BACKGROUND = 156
NEW_BACKGROUND = 157
"""Takes the colour that is in use, so another colour has to follow it."""
HOLD = 158
"""Control codes repeat the last blocks, instead of leaving gaps."""
RELEASE = 159

_SPACE = 32
_CHARACTERS = (
    " !\"£$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ←½→↑#"
    "—abcdefghijklmnopqrstuvwxyz¼‖¾÷█"
)
_CODES = {character: code for code, character in enumerate(_CHARACTERS, _SPACE)}
_BLOCK_BITS = np.array([[1, 2], [4, 8], [16, 64]])
_NO_BLOCKS = 160
_LETTERS = 0
_JOINED = 128
_APART = 256
"""Where each set of shapes begins, among the glyphs."""
_WHOLE = 0
_TOP_HALF = 1
_BOTTOM_HALF = 2
_CURSOR_LINE = 9


def cells(row: int, column: int, columns: int = 1, rows: int = 1) -> Rect:
    """Where some cells are, in the pixels of `screen()` and of the pointer."""
    return Rect(column * CELL_WIDTH, row * CELL_HEIGHT, columns * CELL_WIDTH, rows * CELL_HEIGHT)


class Words(NamedTuple):
    """Some text on a page, and the cells that it takes."""

    text: str
    rect: Rect


class TeletextPage:
    """A page of codes, blank to begin with."""

    def __init__(self) -> None:
        self.codes = np.full((ROWS, COLUMNS), _SPACE, np.uint8)
        self.words: list[Words] = []
        self._cursor = b""

    @property
    def memory(self) -> Memory:
        """The codes, and then the cursor's row and column if it is showing."""
        return np.frombuffer(self.codes.tobytes() + self._cursor, np.uint8)

    def write(self, row: int, column: int, *parts: str | int) -> None:
        """Write text and codes, cut off at the edge. DOUBLE_HEIGHT fills the next row too."""
        rows = 2 if DOUBLE_HEIGHT in parts else 1
        for part in parts:
            codes = [part] if isinstance(part, int) else [_CODES.get(each, 63) for each in part]
            place = self.codes[row : row + rows, column : column + len(codes)]
            place[:] = codes[: place.shape[1]]
            if isinstance(part, str) and part.strip():
                self.words.append(Words(part, cells(row, column, len(part), rows)))
            column += len(codes)

    def mosaic(self, row: int, column: int, colour: int, blocks: Mask) -> None:
        """Draw a picture in blocks. The colour's code takes the first cell of each row."""
        blocks = np.pad(blocks, ((0, -len(blocks) % 3), (0, blocks.shape[1] % 2)))
        by_cell = blocks.reshape(len(blocks) // 3, 3, -1, 2).swapaxes(1, 2)
        codes = np.where(by_cell, _BLOCK_BITS, 0).sum(axis=(2, 3)) + _NO_BLOCKS
        for down, line in enumerate(codes.tolist()):
            self.write(row + down, column, MOSAIC + colour, *line)

    def with_cursor(self, row: int, column: int) -> "TeletextPage":
        """The same page, with the hardware's cursor under a cell."""
        page = copy(self)
        page._cursor = bytes([row, column]) if 0 <= row < ROWS and 0 <= column < COLUMNS else b""
        return page


class _Cell(NamedTuple):
    glyph: int
    height: int
    ink: int
    paper: int


@dataclass
class _Row:
    """The chip's state as it goes along a row."""

    second_of_two: bool
    flashed: bool
    ink: int = WHITE
    paper: int = BLACK
    mosaics: bool = False
    separated: bool = False
    tall: bool = False
    flashing: bool = False
    holding: bool = False
    held: int = _SPACE

    def cell(self, code: int) -> _Cell:
        """Take the next seven-bit code. Some act on their own cell, and the rest from the next."""
        if code >= _SPACE:
            return self._showing(self._glyph(code))
        code += TEXT
        self._set_at(code)
        was_tall = self.tall
        if not (self.mosaics and self.holding) or (code == DOUBLE_HEIGHT and not was_tall):
            self.held = _SPACE
        cell = self._showing(self.held)
        self._set_after(code)
        return cell

    def _glyph(self, code: int) -> int:
        if not self.mosaics:
            self.held = _SPACE
        elif code & _SPACE:  # capitals show as themselves among the blocks
            self.held = code + (_APART if self.separated else _JOINED)
            return self.held
        return code + _LETTERS

    def _showing(self, glyph: int) -> _Cell:
        if (self.flashing and self.flashed) or (self.second_of_two and not self.tall):
            glyph = _SPACE
        half = _BOTTOM_HALF if self.second_of_two else _TOP_HALF
        return _Cell(glyph, half if self.tall else _WHOLE, self.ink, self.paper)

    def _set_at(self, code: int) -> None:
        if code == STEADY:
            self.flashing = False
        elif code == NORMAL_HEIGHT and self.tall:
            self.tall = False
            self.held = _SPACE
        elif code == CONCEAL:
            self.ink = self.paper
        elif code in (CONTIGUOUS, SEPARATED):
            self.separated = code == SEPARATED
        elif code in (BLACK_BACKGROUND, NEW_BACKGROUND):
            self.paper = self.ink if code == NEW_BACKGROUND else BLACK
        elif code == HOLD:
            self.holding = True

    def _set_after(self, code: int) -> None:
        if TEXT < code <= TEXT + WHITE or MOSAIC < code <= MOSAIC + WHITE:
            self.ink = code % 8
            self.mosaics = code > MOSAIC
        elif code == FLASH:
            self.flashing = True
        elif code == DOUBLE_HEIGHT:
            self.tall = True
        elif code == RELEASE:
            self.holding = False


@lru_cache(maxsize=256)
def _decoded_row(codes: bytes, second_of_two: bool, flashed: bool) -> Pixels:
    row = _Row(second_of_two, flashed)
    return np.array([row.cell(code) for code in codes], np.int32)


def _decoded_rows(memory: Memory, flashed: bool) -> Iterator[Pixels]:
    second_of_two = False
    for codes in (memory[:PAGE_BYTES] & 127).reshape(ROWS, COLUMNS):
        yield _decoded_row(codes.tobytes(), second_of_two, flashed)
        second_of_two = not second_of_two and DOUBLE_HEIGHT - TEXT in codes


class TeletextLayout:
    """MODE 7's memory. `letter` gives the 6x10 shape of a character."""

    width = COLUMNS * CELL_WIDTH
    height = ROWS * CELL_HEIGHT

    def __init__(self, letter: Callable[[str], Mask]) -> None:
        self._letter = letter

    def encode(self, pixels: Pixels) -> Memory:
        raise Error("a teletext screen is written in codes, and cannot be drawn on")

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        glyph, height, ink, paper = np.stack(list(_decoded_rows(memory, flashed))).transpose(
            2, 0, 1
        )
        by_cell = np.where(
            self._glyphs[height, glyph], ink[..., None, None], paper[..., None, None]
        )
        if len(memory) > PAGE_BYTES:
            row, column = memory[PAGE_BYTES:]
            by_cell[row, column, _CURSOR_LINE] ^= WHITE
        pens: Memory = by_cell.astype(np.uint8).swapaxes(1, 2).reshape(self.height, self.width)
        return pens

    @cached_property
    def _glyphs(self) -> Mask:
        """Every shape, by which part of it is shown and by its number."""
        whole = np.zeros((_APART + 128, CELL_HEIGHT, CELL_WIDTH), bool)
        whole[_SPACE:_JOINED] = [self._letter(character) for character in _CHARACTERS]
        blocks = np.arange(128)[:, None, None] & _BLOCK_BITS > 0
        whole[_JOINED:_APART] = blocks.repeat((3, 4, 3), axis=1).repeat(3, axis=2)
        whole[_APART:] = whole[_JOINED:_APART]
        whole[_APART:, [2, 6, 9]] = False
        whole[_APART:, :, [0, 3]] = False
        tall = whole.repeat(2, axis=1)
        return np.stack([whole, tall[:, :CELL_HEIGHT], tall[:, CELL_HEIGHT:]])
