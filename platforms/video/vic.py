"""The Commodore 64's two bitmap modes, which keep pixels and colours cell by cell."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.inks import hex_colours
from retroplay.platforms.video.cells import CellEncoder, ColourCounts
from retroplay.platforms.video.memory_layout import Memory, Pixels

COLODORE = hex_colours(
    "000000 FFFFFF 813338 75CEC8 8E3C97 56AC4D 2E2C9B EDF171 "
    "8E5029 553800 C46C71 4A4A4A 7B7B7B A9FF9F 706DEB B2B2B2"
)
"""Philip Timmermann's measurement of the VIC-II's sixteen colours."""

BITMAP_BYTES = 8000
CELLS = 1000
_DISTANCE = ((COLODORE[:, None].astype(np.int32) - COLODORE) ** 2).sum(axis=2, dtype=np.int32)
_RANKS = [_DISTANCE * 4 + slot for slot in range(4)]
"""By slot, its colour and a pixel's colour: their distance, and the slot in the low two bits."""
_BACKGROUND = 0
_PLACE_VALUES = np.array([64, 16, 4, 1], np.uint8)
_PIXELS_OF_BYTE = np.arange(256)[:, None] >> np.array([6, 4, 2, 0]) & 3
_IN_SLOT = [(slot == _PIXELS_OF_BYTE).view(np.uint32).ravel() for slot in range(4)]
"""By colour slot and bitmap byte, a word whose bytes are 1 for the pixels that use the slot."""


def _heaviest(tally: ColourCounts, count: int, besides: int | None) -> list[NDArray[np.intp]]:
    """For each cell, the `count` colours with the greatest weighted counts, but for `besides`."""
    weighted = tally.weighted()
    if besides is not None:
        weighted[:, besides] = 0
    kept = []
    for _ in range(count):
        kept.append(weighted.argmax(axis=1))
        weighted[np.arange(len(weighted)), kept[-1]] = 0
    return kept


def _nearest_slots(tally: ColourCounts, slots: list[NDArray[np.intp]]) -> Memory:
    """For each pixel, which of its cell's colours it takes: its own, or else the nearest."""
    ranked = reduce(
        np.minimum, (_RANKS[slot].take(colours, axis=0) for slot, colours in enumerate(slots))
    )
    return tally.looked_up((ranked.astype(np.uint8) & 3).repeat(4, axis=0))


def _multicolour_cells(cells: Pixels) -> Memory:
    tally = ColourCounts(cells)
    encoded = np.empty((len(cells), 10), np.uint8)
    high, low, third = _heaviest(tally, 3, besides=_BACKGROUND)
    slots = _nearest_slots(tally, [np.array([_BACKGROUND]), high, low, third])
    encoded[:, :8] = slots.reshape(-1, 8, 4) @ _PLACE_VALUES
    encoded[:, 8] = high << 4 | low
    encoded[:, 9] = third
    return encoded


def _hires_cells(cells: Pixels) -> Memory:
    tally = ColourCounts(cells)
    high, low = _heaviest(tally, 2, besides=None)
    bitmap = np.packbits(_nearest_slots(tally, [low, high]), axis=1)
    return np.column_stack([bitmap, high << 4 | low]).astype(np.uint8)


def _in_lines(memory: Memory) -> Memory:
    """The bitmap's bytes, by row of cells, line within that row, and column."""
    return memory[:BITMAP_BYTES].reshape(25, 40, 8).swapaxes(1, 2)


class MulticolourLayout:
    """Multicolour mode: bitmap, screen RAM, colour RAM and the background register.

    Each 4x8 cell has three colours of its own, and all cells share the background.
    """

    width = 160
    height = 200

    def __init__(self) -> None:
        self._encoder = CellEncoder(4, _multicolour_cells)

    def encode(self, pixels: Pixels) -> Memory:
        cells = self._encoder(pixels)
        return np.concatenate(
            [cells[:, :8].ravel(), cells[:, 8], cells[:, 9], np.array([_BACKGROUND], np.uint8)]
        )

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        screen, third = memory[BITMAP_BYTES:-1].reshape(2, 25, 1, 40)
        colours = memory[-1], screen >> 4, screen, third
        lines = np.ascontiguousarray(_in_lines(memory), np.intp)
        words = np.zeros(lines.shape, np.uint32)
        for in_slot, colour in zip(_IN_SLOT, colours, strict=True):
            words += in_slot.take(lines, mode="clip") * (colour & 15)
        return words.view(np.uint8).reshape(self.height, self.width)


class HiresLayout:
    """High-resolution mode: bitmap and screen RAM, with two colours in each 8x8 cell."""

    width = 320
    height = 200

    def __init__(self) -> None:
        self._encoder = CellEncoder(8, _hires_cells)

    def encode(self, pixels: Pixels) -> Memory:
        cells = self._encoder(pixels)
        return np.concatenate([cells[:, :8].ravel(), cells[:, 8]])

    def decode(self, memory: Memory, flashed: bool = False) -> Memory:
        screen = memory[BITMAP_BYTES:].reshape(25, 1, 40).repeat(8, axis=2)
        pens: Memory = np.where(np.unpackbits(_in_lines(memory), axis=2), screen >> 4, screen & 15)
        return pens.reshape(self.height, self.width)
