"""The Commodore 64's picture: a bitmap whose every line is hires or multicolour, under its sprites.

A frame's memory is the bitmap, screen RAM and colour RAM, then the mode and the background register
of each line, as a raster interrupt would set them, and then the table of `sprites.py`.
Not modelled: text modes, scrolling, and changes in the middle of a line.
"""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.inks import hex_colours
from retroplay.platforms.video import sprites
from retroplay.platforms.video.cells import WEIGHTS, CellEncoder
from retroplay.platforms.video.memory_layout import (
    BACKDROP,
    BACKGROUND,
    WEIGHT_SHIFT,
    WIDE,
    Memory,
    Pixels,
    marked_lines,
    widened,
)

COLODORE = hex_colours(
    "000000 FFFFFF 813338 75CEC8 8E3C97 56AC4D 2E2C9B EDF171 "
    "8E5029 553800 C46C71 4A4A4A 7B7B7B A9FF9F 706DEB B2B2B2"
)
"""Philip Timmermann's measurement of the VIC-II's sixteen colours."""

BITMAP = slice(0, 8000)
SCREEN_RAM = slice(8000, 9000)
COLOUR_RAM = slice(9000, 10000)
MODES = slice(10000, 10200)
"""For each line, 0 for hires or 1 for multicolour."""
BACKGROUNDS = slice(10200, 10400)
SPRITES = slice(10400, None)

DISTANCE = ((COLODORE[:, None].astype(np.int32) - COLODORE) ** 2).sum(axis=2, dtype=np.int32)
"""How unlike each colour is to each other."""

# The encoder sees a pixel as its colour, its kind, its weight and its line's background.
_MULTICOLOUR = 16
_SHARED = 32
_KINDS = 48
_WEIGHT_SHIFT = 6
_BACKGROUND_SHIFT = 8
_WEIGHT_OF = WEIGHTS.astype(float).repeat(1 << _WEIGHT_SHIFT)
_HIRES_FIRST = 1 << 20
_TEXT = 2

_RANKS = [DISTANCE * 8 + slot for slot in (4, 1, 2, 3)]
"""By slot, its colour and a pixel's colour: their distance, and the slot in the low two bits.

The background loses a tie, because it may be another colour further down the cell.
"""
_HIRES_BITS = np.where(DISTANCE[:, None] < DISTANCE, 3, 0).astype(np.uint8)
"""By a cell's high and low colours and a pixel's: both bits set if the high one is nearer."""
_BIT_OF_PAIR = np.tile(np.array([2, 1], np.uint8), 32)


def _slot_words() -> list[NDArray[np.uint64]]:
    """By colour slot, and by mode and bitmap byte, a word whose bytes are 1 where it shows."""
    byte = np.arange(256)[:, None]
    hires = 2 - (byte >> np.arange(7, -1, -1) & 1)
    multicolour = byte >> np.array([6, 6, 4, 4, 2, 2, 0, 0]) & 3
    slots = np.concatenate([hires, multicolour])
    return [(slots == slot).view(np.uint64).ravel() for slot in range(4)]


_IN_SLOT = _slot_words()


def _take_heaviest(counts: NDArray[np.number]) -> NDArray[np.intp]:
    """Return each cell's colour with the greatest count, and strike it out."""
    colours: NDArray[np.intp] = counts.argmax(axis=1)
    counts[np.arange(len(counts)), colours] = 0
    return colours


def _encode_cells(cells: Pixels) -> Memory:
    """Encode each cell as eight bitmap bytes, a screen byte and a colour nibble.

    Its hires lines have first choice of the screen byte's two colours. A pixel whose colour is not
    kept takes the nearest that is.
    """
    count = len(cells)
    places = (cells & 63) + np.arange(0, count * _KINDS, _KINDS)[:, None]
    weights = _WEIGHT_OF.take(cells.astype(np.uint8), mode="clip")
    counts = np.bincount(places.ravel(), weights.ravel(), count * _KINDS).reshape(count, 3, 16)
    wanted = counts[:, 0] * _HIRES_FIRST + counts[:, 1]
    high = _take_heaviest(wanted)
    low = _take_heaviest(wanted)
    third = (wanted % _HIRES_FIRST).argmax(axis=1)

    bits = np.zeros((count, 3, 16), np.uint8)
    bits[:, 0] = _HIRES_BITS[high, low]
    slots = (cells[:, 0] >> _BACKGROUND_SHIFT, high, low, third)
    ranks = (_RANKS[slot].take(colours, axis=0) for slot, colours in enumerate(slots))
    bits[:, 1] = reduce(np.minimum, ranks) & 3

    encoded = np.empty((count, 10), np.uint8)
    encoded[:, :8] = np.packbits(bits.take(places, mode="clip") & _BIT_OF_PAIR).reshape(count, 8)
    encoded[:, 8] = high << 4 | low
    encoded[:, 9] = third
    return encoded


def _multicolour_lines(pixels: Pixels, marks: Pixels) -> NDArray[np.bool_]:
    """The lines that hold wide pixels, but for rows of cells that also hold hires text."""
    lines: NDArray[np.bool_] = marks & WIDE != 0
    rows = np.flatnonzero(lines.reshape(-1, 8).any(axis=1))
    text = _TEXT << WEIGHT_SHIFT
    lettered = (pixels.reshape(25, -1)[rows] & (text | WIDE) == text).any(axis=1)
    lines.reshape(-1, 8)[rows[lettered]] = False
    return lines


def _as_multicolour(seen: Pixels, backgrounds: Pixels) -> Pixels:
    """Give both pixels of each pair the weightier one's colour, and say which slots can hold it."""
    left = seen[:, ::2]
    right = seen[:, 1::2]
    pairs = np.where(right >> _WEIGHT_SHIFT > left >> _WEIGHT_SHIFT, right, left)
    pairs |= np.where(pairs & 15 == backgrounds, np.int32(_SHARED), np.int32(_MULTICOLOUR))
    both: Pixels = (pairs | backgrounds << _BACKGROUND_SHIFT).repeat(2, axis=1)
    return both


class VicLayout:
    """Hires has two colours to a cell. Multicolour has wide pixels, three and the background."""

    width = 320
    height = 200

    def __init__(self) -> None:
        self._encoder = CellEncoder(8, _encode_cells)

    def encode(self, pixels: Pixels) -> Memory:
        marks = np.bitwise_or.reduce(pixels, axis=1)
        multicolour = _multicolour_lines(pixels, marks)
        backgrounds = np.zeros(self.height, np.int32)
        lines, pens = marked_lines(pixels, marks, BACKDROP)
        if len(lines):
            backgrounds[:] = pens[0]
        lines, pens = marked_lines(pixels, marks, BACKGROUND)
        backgrounds[lines] = pens
        weights = pixels >> WEIGHT_SHIFT - _WEIGHT_SHIFT & 3 << _WEIGHT_SHIFT
        seen = pixels & 15 | weights
        seen[multicolour] = _as_multicolour(seen[multicolour], backgrounds[multicolour, None])
        cells = self._encoder(seen)
        parts = cells[:, :8].ravel(), cells[:, 8], cells[:, 9], multicolour, backgrounds
        return np.concatenate(parts, dtype=np.uint8, casting="unsafe")

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        screen = memory[SCREEN_RAM].reshape(25, 1, 40)
        third = memory[COLOUR_RAM].reshape(25, 1, 40)
        colours = memory[BACKGROUNDS].reshape(25, 8, 1), screen >> 4, screen, third
        modes = memory[MODES].reshape(25, 8, 1).astype(np.intp) & 1
        lines = np.add(memory[BITMAP].reshape(25, 40, 8).swapaxes(1, 2), modes << 8, order="C")
        words = np.zeros(lines.shape, np.uint64)
        for in_slot, colour in zip(_IN_SLOT, colours, strict=True):
            words += in_slot.take(lines, mode="clip") * (colour & 15).astype(np.uint64)
        pens = words.view(np.uint8).reshape(self.height, self.width)
        sprites.draw(memory[SPRITES].tobytes(), pens)
        return pens


class MulticolourLayout:
    """The same memory with every line in multicolour, measured in that mode's wide pixels."""

    width = 160
    height = 200

    def __init__(self, whole: VicLayout) -> None:
        self._whole = whole

    def encode(self, pixels: Pixels) -> Memory:
        return self._whole.encode(widened(pixels))

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        return np.ascontiguousarray(self._whole.decode(memory)[:, ::2])
