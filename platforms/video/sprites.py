"""The VIC-II's eight sprites, as a table of registers and shapes, and how the chip draws them.

A sprite is 24x21 in one colour, or 12x21 wide pixels in its own colour and two that all share. It
can be doubled either way. Once it has been drawn, it can be used again further down the screen.
Not modelled: collisions, sprites behind the bitmap or in the border, and the disturbance of
sprites 0 and 1 where they run off the right-hand edge, into the time when their data is fetched.
"""

import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.video.memory_layout import Memory

COUNT = 8
WIDTH = 24
HEIGHT = 21
LEFT = 24
TOP = 50
"""The registers' x and y of the screen's top left pixel."""

Shared = tuple[int, int]
"""The two colours that multicolour sprites share."""

_ENTRY = struct.Struct("<BHBB???63s")


class Shape(NamedTuple):
    colour: int
    multicolour: bool
    double_width: bool
    double_height: bool
    data: bytes

    @property
    def width(self) -> int:
        return 2 * WIDTH if self.double_width else WIDTH

    @property
    def height(self) -> int:
        return 2 * HEIGHT if self.double_height else HEIGHT


class Use(NamedTuple):
    """One appearance of a sprite. One with a lower number is in front."""

    number: int
    x: int
    y: int
    shape: Shape


def table(shared: Shared, uses: Iterable[Use]) -> bytes:
    entries = (_ENTRY.pack(number, x, y, *shape) for number, x, y, shape in uses)
    return bytes(shared) + b"".join(entries)


def draw(table: bytes, pens: Memory) -> None:
    """Draw a table's sprites. One that is still being drawn cannot start again, as on the chip."""
    entries = _ENTRY.iter_unpack(table[2:])
    back_to_front = sorted(entries, key=lambda entry: (-(entry[0] % COUNT), entry[2]))
    free_from = [0] * COUNT
    for number, x, y, *fields in back_to_front:
        if y >= free_from[number % COUNT]:
            picture, opaque = _picture(table[:2], *fields)
            free_from[number % COUNT] = y + len(picture)
            _paste(picture, opaque, pens, x - LEFT, y - TOP)


@lru_cache(maxsize=512)
def _picture(
    shared: bytes, colour: int, multicolour: bool, wider: bool, taller: bool, data: bytes
) -> tuple[Memory, NDArray[np.bool_]]:
    """Return a shape's pens, and which of them are opaque."""
    bits = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(HEIGHT, WIDTH)
    slots = (2 * bits[:, ::2] + bits[:, 1::2]).repeat(2, axis=1) if multicolour else 2 * bits
    if wider:
        slots = slots.repeat(2, axis=1)
    if taller:
        slots = slots.repeat(2, axis=0)
    colours = np.array([0, shared[0], colour, shared[1]], np.uint8) & 15
    return np.asarray(colours[slots], np.uint8), slots > 0


def _paste(picture: Memory, opaque: NDArray[np.bool_], pens: Memory, x: int, y: int) -> None:
    height, width = picture.shape
    under = pens[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
    if under.shape != picture.shape:
        top = max(-y, 0)
        left = max(-x, 0)
        part = np.s_[top : top + under.shape[0], left : left + under.shape[1]]
        picture = picture[part]
        opaque = opaque[part]
    np.copyto(under, picture, where=opaque)
