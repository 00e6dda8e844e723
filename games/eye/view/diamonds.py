"""The board as the original's C64 screen has it: four rings of separate diamonds."""

from functools import lru_cache
from math import radians

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.plan import Plan, cell_owners
from retroplay.platforms.drawing.masks import Field, Mask, shifted
from retroplay.platforms.drawing.screen import Screen

SIDE = 200
"""The board is 25 cells each way, and no two diamonds share a cell."""

_KITES = (
    (32.4, 16, 13.6, 11.6),
    (52, 12.2, 12.4, 13.4),
    (66.4, 13.2, 14.4, 14.2),
    (78.2, 12, 12.4, 15.6),
)
"""For each ring: the radius at its widest, the lengths of its two points, and half its width."""
_NUDGE = 3.4
"""The degrees by which the second ring's diamonds are moved, in turn each way, to fit the cells."""
_REACH = 1.35
"""A click counts up to this share of the way from a diamond's middle to its outline."""


class Diamonds(Plan):
    def __init__(self, screen: Screen, side: int) -> None:
        """Find each diamond's pixels. On a board smaller than `SIDE`, they share cells."""
        super().__init__(screen, side, side)
        kites = np.stack([self._kite(square) for square in board.SQUARES])
        out = kites.min(axis=0)
        nearest = np.where(out < _REACH, kites.argmin(axis=0), -1)
        squares = np.where(out < 1, nearest, -1)
        self.owners = cell_owners(squares)
        """The square whose colour each pixel's cell has, or -1."""
        kept = squares >= 0
        if side == SIDE:
            kept = _trimmed(kept & (squares == self.owners))
        self._cut(np.where(kept, squares, -1), nearest, (1 - out) * 10)

    def _kite(self, square: int) -> Field:
        """Return a field that is 0 in the square's middle and 1 on its outline."""
        ring, place = board.ring_and_place(square)
        radius, inner, outer, half_width = _KITES[ring]
        degrees = 45 * place + 22.5 * ring
        if ring == 1:
            degrees += -_NUDGE if place % 2 else _NUDGE
        sine = np.sin(radians(degrees))
        cosine = np.cos(radians(degrees))
        scale = SIDE / self.width
        along = (self.right * sine - self.down * cosine).round(4) * scale - radius
        aside = (self.right * cosine + self.down * sine).round(4) * scale
        kite: Field = np.maximum(along / outer, -along / inner) + abs(aside) / half_width
        return kite


def _trimmed(mask: Mask) -> Mask:
    """Return a mask without the pixels that hang on by one side."""
    above_or_below = shifted(mask, 0, 1) | shifted(mask, 0, -1)
    beside = shifted(mask, 1, 0) | shifted(mask, -1, 0)
    return mask & above_or_below & beside


def has_diamonds(screen: Screen) -> bool:
    """Whether the screen shows this board: one with two colours to a cell, and room for it."""
    return screen.two_colour_cells and screen.height >= SIDE


@lru_cache(maxsize=4)
def diamonds(screen: Screen, side: int = SIDE) -> Diamonds:
    return Diamonds(screen, side)
