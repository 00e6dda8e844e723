"""Shares the eight hardware sprites among a frame's moving things, as a game's multiplexer did."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.video import sprites
from retroplay.platforms.video.memory_layout import CLEAR, Pixels
from retroplay.platforms.video.sprites import COUNT, HEIGHT, LEFT, TOP, WIDTH, Shape, Shared, Use

_GRID_SHIFT = 2
_GRID_COLUMNS = 128
"""Areas are sets of 4x4 squares, held as the bits of a number, so that two compare at once."""
_SCREEN_WIDTH = 320
_SCREEN_HEIGHT = 200


class _Piece(NamedTuple):
    right: int
    down: int
    shape: Shape


class Figure:
    """A picture that moves, cut into sprites: one for each colour of each 24x21 pixels.

    One with wide pixels and three colours at most can be multicolour instead. A large one whose
    pixels are doubled uses doubled sprites.
    """

    def __init__(self, pixels: Pixels) -> None:
        self.height, self.width = pixels.shape
        pens = np.where(pixels == CLEAR, CLEAR, pixels & 15)
        self._double_height = self.height > HEIGHT and _in_pairs(pens.T)
        self._double_width = self.width > WIDTH and _in_pairs(pens)
        if self._double_height:
            pens = pens[::2]
        if self._double_width:
            pens = pens[:, ::2]
        self._pens = pens
        self._colours: list[int] = sorted(set(pens.ravel().tolist()) - {CLEAR})
        self._multicolour = 2 <= len(self._colours) <= 3 and _in_pairs(pens)
        self._pieces: dict[Shared | None, list[_Piece]] = {}

    @property
    def would_share(self) -> Shared | None:
        """The shared colours that would let it be multicolour, if any would."""
        return (self._colours[0], self._colours[1]) if self._multicolour else None

    def pieces(self, shared: Shared | None) -> list[_Piece]:
        if shared not in self._pieces:
            self._pieces[shared] = list(self._cut(shared))
        return self._pieces[shared]

    def _cut(self, shared: Shared | None) -> Iterator[_Piece]:
        height, width = self._pens.shape
        padding = (0, -height % HEIGHT), (0, -width % WIDTH)
        pens = np.pad(self._pens, padding, constant_values=CLEAR)
        for row, column in product(range(len(pens) // HEIGHT), range(pens.shape[1] // WIDTH)):
            part = pens[row * HEIGHT :, column * WIDTH :][:HEIGHT, :WIDTH]
            for colour, multicolour, bits in self._layers(part, shared):
                if bits.any():
                    data = np.packbits(bits).tobytes()
                    shape = Shape(
                        colour, multicolour, self._double_width, self._double_height, data
                    )
                    yield _Piece(column * shape.width, row * shape.height, shape)

    def _layers(
        self, part: Pixels, shared: Shared | None
    ) -> list[tuple[int, bool, NDArray[np.bool_]]]:
        """Return each sprite's own colour, whether it is multicolour, and its bits."""
        own = [colour for colour in self._colours if colour not in (shared or ())]
        if shared is None or not self._multicolour or len(own) > 1:
            return [(colour, False, part == colour) for colour in self._colours]
        pairs = part[:, ::2]
        high = (pairs != CLEAR) & (pairs != shared[0])
        low = np.isin(pairs, shared)
        return [(max(own, default=0), True, np.stack([high, low], axis=-1))]


def _in_pairs(pens: Pixels) -> bool:
    return np.array_equal(pens[:, ::2], pens[:, 1::2])


Placed = tuple[Figure, int, int]


def multiplexed(figures: Sequence[Placed]) -> tuple[bytes, list[int]]:
    """Return the sprite table for figures given back to front, and the places of those left out.

    The front ones are served first. One that gets no sprites has to go in the bitmap, so those
    beneath it must go there too.
    """
    wishes = (figure.would_share for figure, _, _ in reversed(figures))
    shared = next(filter(None, wishes), None)
    pool = _Pool()
    left_out = []
    in_bitmap = 0
    for index in reversed(range(len(figures))):
        figure, x, y = figures[index]
        area = _area(x, y, figure.width, figure.height)
        if area & in_bitmap or not pool.place(figure.pieces(shared), x, y, area):
            left_out.append(index)
            in_bitmap |= area
    return sprites.table(shared or (0, 0), pool.uses), left_out[::-1]


class _Pool:
    """The eight sprites, with the lines on which each is busy and the area that it covers."""

    def __init__(self) -> None:
        self.uses: list[Use] = []
        self._lines = [0] * COUNT
        self._areas = [0] * COUNT

    def place(self, pieces: list[_Piece], x: int, y: int, area: int) -> bool:
        """Give every piece a sprite, behind any that it overlaps, or else change nothing."""
        first = COUNT
        while first and not self._areas[first - 1] & area:
            first -= 1
        busy = self._lines.copy()
        uses = []
        for right, down, shape in pieces:
            left = x + right
            top = y + down
            if not (-shape.width < left < _SCREEN_WIDTH and -shape.height < top < _SCREEN_HEIGHT):
                continue
            lines = (1 << shape.height) - 1 << top + TOP
            number = first
            while number < COUNT and busy[number] & lines:
                number += 1
            if number == COUNT or left + LEFT < 0:
                return False
            busy[number] |= lines
            uses.append(Use(number, left + LEFT, top + TOP, shape))
        self._lines = busy
        self.uses += uses
        for use in uses:
            self._areas[use.number] |= area
        return True


def _area(x: int, y: int, width: int, height: int) -> int:
    """The squares that a rectangle touches on the screen."""
    left = max(x, 0) >> _GRID_SHIFT
    top = max(y, 0) >> _GRID_SHIFT
    right = min(x + width, _SCREEN_WIDTH) - 1 >> _GRID_SHIFT
    bottom = min(y + height, _SCREEN_HEIGHT) - 1 >> _GRID_SHIFT
    if right < left or bottom < top:
        return 0
    return _block(right - left + 1, bottom - top + 1) << top * _GRID_COLUMNS + left


@lru_cache(maxsize=256)
def _block(columns: int, rows: int) -> int:
    return sum((1 << columns) - 1 << row * _GRID_COLUMNS for row in range(rows))
