"""Colours the pit for each kind of screen.

Shapes are drawn in labels, each of which is a hue plus a part. A skin turns labels into pens.
"""

import re
from enum import IntEnum
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retroplay.games.threedris.view import colours
from retroplay.platforms.drawing.canvas import Mark
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.paints import pen_of
from retroplay.platforms.drawing.rect import parts_for
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import DirectColour
from retroplay.platforms.video.memory_layout import PEN_BITS, Pixels

Labels = NDArray[np.int16]


class Part(IntEnum):
    TOP = 1
    FRONT = 2
    SIDE = 3
    EDGE = 4
    HEM = 5
    """The far edges of a side, where a dark side would merge with the dark."""
    GLINT = 6
    SHADE = 7
    """The shadow of a higher neighbour, on a top."""
    DOT = 8
    SQUARE = 9
    """A top, on the flat plan."""
    RIM = 10
    """The border of an empty square there."""
    GLASS = 11
    BACK = 12
    LEFT = 13
    """The cut-away's two walls. `RING` and `SLOPE` are their lines between layers."""
    RING = 14
    SLOPE = 15
    SEAM = 16
    FLOOR = 17
    GRID = 18
    WALL = 19
    DIM = 20
    """The lit and unlit walls, seen from above."""


PARTS = len(Part) + 1
RED, GREEN, BLUE, GOLD, GHOST, SILVER, STONE = range(0, 7 * PARTS, PARTS)
LAYER_HUES = (RED, GREEN, BLUE)

_HUES = {
    "red": (RED, Mark.DETAIL),
    "green": (GREEN, Mark.DETAIL),
    "blue": (BLUE, Mark.DETAIL),
    "gold": (GOLD, Mark.POINTER),
    "ghost": (GHOST, Mark.TEXT),
    "silver": (SILVER, Mark.TEXT),
    "stone": (STONE, Mark.PLAIN),
}
"""Each hue, and how well its cubes hold their place in a crowded colour cell."""
_STAND_INS = {
    Part.HEM: Part.EDGE,
    Part.GLINT: Part.TOP,
    Part.SHADE: Part.TOP,
    Part.SQUARE: Part.TOP,
    Part.RIM: Part.SQUARE,
    Part.GLASS: Part.TOP,
    Part.SLOPE: Part.RING,
}
_PATTERNS = {"/": [0, 3], ":": [0], "=": [0, 1]}
"""The places, in a square of four pixels, that take a pair's second colour."""
_PLACES = np.array([[0, 1], [2, 3]], np.int16)
_UNCOVERED = (8, 12, 28)
"""The colour that a smoothed outline fades to."""


def hue_of(layer: int) -> int:
    return LAYER_HUES[layer % len(LAYER_HUES)]


class Skin:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._direct = screen.display.colours
        self.blends = isinstance(self._direct, DirectColour)
        self.fine = 3 if self.blends else 1
        """Samples to a pixel each way, for shapes that are drawn once and kept."""
        self._pens = np.full((len(_HUES) * PARTS, 4), self.ink("black"), np.int32)
        words = colours.words_for(screen)
        for name, (hue, mark) in _HUES.items():
            for part in Part:
                if word := words.get((name, part.name.lower())):
                    self._set(hue + part, word, mark if part < Part.BACK else Mark.PLAIN)
                elif part in _STAND_INS:
                    self._pens[hue + part] = self._pens[hue + _STAND_INS[part]]
        self.hint = self._marked(colours.aid_colour(screen), Mark.POINTER)
        self._samples = np.ones((len(self._pens), 4), np.uint16)
        """Each label's red, green, blue and cover."""
        self._samples[:, :3] = screen.palette.rgb(self._pens[:, 0] & PEN_BITS)
        self._samples[0] = (*_UNCOVERED, 0)

    def ink(self, word: str) -> int:
        return pen_of(self.screen, word, self.screen.accent)

    def pen(self, label: int) -> int:
        return int(self._pens[label, 0])

    def pens(self, labels: Labels) -> Pixels:
        """The pens for a picture that has one label to a pixel."""
        if self.blends:
            return self._pens[:, 0].take(labels)
        return self._pens.take(labels * 4 + self._pattern(labels.shape))

    def smoothed(self, labels: Labels, fine: int, light: Field | float = 1) -> tuple[Pixels, Mask]:
        """The pens for `fine` labels to a pixel each way, and the pixels that they cover.

        Where colours blend, each pixel is multiplied by `light`.
        """
        if not self.blends:
            return self.pens(labels), labels > 0
        samples = self._samples.view(np.uint64)  # four channels in each addition
        rows = samples.take(labels[::fine])
        for row in range(1, fine):
            rows += samples.take(labels[row::fine])
        packed = sum((rows[:, column::fine] for column in range(1, fine)), rows[:, ::fine])
        totals = packed[..., None].view(np.uint16)
        rgb = totals[..., :3] * (np.asarray(light)[..., None] / fine**2)
        pens = self._direct.quantised(rgb, 0.5).astype(np.int32)
        return pens, totals[..., 3] > fine**2 // 3

    def mixed(self, under: Pixels, over: Pixels | int) -> Pixels:
        """Half of each colour: a blend where there can be one, and otherwise a chequer."""
        if not isinstance(self._direct, DirectColour):
            return np.where(self._pattern(under.shape) % 3 == 0, over, under)
        _, green, blue = self._direct.bits
        even = PEN_BITS ^ (1 | 1 << blue | 1 << blue + green)
        return (under & even) + (over & even) >> 1

    def _pattern(self, shape: tuple[int, ...]) -> Labels:
        height, width = shape
        square = _PLACES.repeat(self.screen.dot, axis=1)
        tiled = np.tile(square, (parts_for(height, 2), parts_for(width, square.shape[1])))
        return tiled[:height, :width]

    def _set(self, label: int, word: str, mark: Mark) -> None:
        first, *second = re.split("([/:=])", word)
        self._pens[label] = self._marked(first, mark)
        if second:
            self._pens[label, _PATTERNS[second[0]]] = self._marked(second[1], mark)

    def _marked(self, word: str, mark: Mark) -> int:
        if word in (".", "black"):
            return self.ink("black")
        return self.ink(word) | int(mark)


@lru_cache(maxsize=16)
def skin_of(screen: Screen) -> Skin:
    return Skin(screen)
