"""Judges a bare copy of a screen's memory by its look: whether it is a picture, and its mode."""

import numpy as np
from numpy.typing import NDArray

from retroplay.roms_layout.evidence import Evidence

_UNRELATED_DISTANCE = 1237  # bytes apart, which is neither a line nor a cell on any of the machines
_LEAST_EXCESS = 0.12
_LEAST_DETAIL = 64  # bytes
_STRIPED = 1.3
_EVEN = 0.95


def likeness(memory: bytes, next_line: int) -> Evidence:
    """WEAK if memory of a screen's size looks like a picture, and SIZE if it does not."""
    return Evidence.WEAK if (_excess(memory, next_line) or 0) >= _LEAST_EXCESS else Evidence.SIZE


def is_noise(memory: bytes, next_line: int) -> bool:
    """Whether memory is so unlike a picture that neither its address nor its name makes it one."""
    excess = _excess(memory, next_line)
    return excess is not None and excess < _LEAST_EXCESS / 2


def pixels_in_a_byte(memory: bytes, next_byte: int) -> int:
    """How many a BBC's or CPC's screen seems to have. `next_byte` is the step across it.

    Read with too many, a picture is striped: pixels half a byte apart differ more than those a
    whole byte apart. With four, neighbouring bits differ most where a half of a byte ends.
    """
    values = np.frombuffer(memory, np.uint8)
    bits = np.unpackbits(np.stack([values, np.roll(values, -next_byte)], axis=1), axis=1)
    fours = np.hstack([bits[:, :4] + 2 * bits[:, 4:8], bits[:, 8:12] + 2 * bits[:, 12:]])
    if _is_striped(fours):
        return 2
    edges = (bits[:, :8] != bits[:, 1:9]).sum(axis=0)
    return 4 if _is_striped(bits) or edges[3::4].mean() >= _EVEN * edges.mean() else 8


def _is_striped(pixels: NDArray[np.uint8]) -> bool:
    """`pixels` has a row for each byte, with its pixels and then the next byte's."""
    count = pixels.shape[1] // 2
    half, whole = ((pixels[:, :count] != pixels[:, on : on + count]) for on in (count // 2, count))
    return bool(half.sum() >= _STRIPED * whole.sum())


def _excess(memory: bytes, next_line: int) -> float | None:
    """How much more often a byte repeats a line or two down than far away. None if it is blank.

    The commonest byte is left out, because a ROM's padding repeats as a background does.
    `next_line` is the distance in bytes to the line below, within a row of characters.
    """
    values = np.frombuffer(memory, np.uint8)
    detail = values != np.bincount(values).argmax()
    if np.count_nonzero(detail) < _LEAST_DETAIL:
        return None

    def repeats(distance: int) -> float:
        return float((values == np.roll(values, -distance))[detail].mean())

    return max(repeats(next_line), repeats(2 * next_line)) - repeats(_UNRELATED_DISTANCE)
