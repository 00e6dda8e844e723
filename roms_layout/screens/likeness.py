"""Tells a picture from code of the same size, for formats that are bare copies of memory."""

import numpy as np

from retroplay.roms_layout.evidence import Evidence

_UNRELATED_DISTANCE = 1237  # bytes apart, which is neither a line nor a cell on any of the machines
_LEAST_EXCESS = 0.12
_LEAST_DETAIL = 64  # bytes


def likeness(memory: bytes, next_line: int) -> Evidence:
    """WEAK if memory of a screen's size looks like a picture, and SIZE if it does not.

    In a picture, a byte repeats one or two lines further down far more often than at an unrelated
    distance. The commonest byte is left out, because a ROM's padding repeats as a background does.
    `next_line` is the distance in bytes to the line below, within a row of characters.
    """
    values = np.frombuffer(memory, np.uint8)
    detail = values != np.bincount(values).argmax()
    if np.count_nonzero(detail) < _LEAST_DETAIL:
        return Evidence.SIZE

    def repeats(distance: int) -> float:
        return float((values == np.roll(values, -distance))[detail].mean())

    excess = max(repeats(next_line), repeats(2 * next_line)) - repeats(_UNRELATED_DISTANCE)
    return Evidence.WEAK if excess >= _LEAST_EXCESS else Evidence.SIZE
