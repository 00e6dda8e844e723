"""How unlike two colours look, what a dither of two can show, and Floyd and Steinberg's dither.

Colours here are light: red, green and blue from 0 to 1, which mix as the eye mixes small pixels.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.video.colours import Numbers

Places = tuple[NDArray[np.intp], NDArray[np.intp]]
"""The rows and the columns of some pixels."""
Picker = Callable[[Field, Places], tuple[Numbers, Field]]
"""Given the light wanted at some pixels, returns the colour number for each, and its light."""

_GAMMA = 1.8
"""Less than a monitor's 2.2, since pixels this large do not wholly blend."""
_LUMA = np.array([0.299, 0.587, 0.114])
_OPPONENTS = np.array([_LUMA, 0.85 * ([1, 0, 0] - _LUMA), 0.6 * ([0, 0, 1] - _LUMA)], np.float32)
_SHARES = (1 / 16, 1 / 8, 1 / 4, 3 / 8, 1 / 2, 5 / 8, 3 / 4, 7 / 8, 15 / 16)
_GRAIN = 0.1
"""How much a dither's grain counts, beside an error in its average colour."""
_CARRIED = 0.85
"""The part of an error that is passed on. All of it would smear what a cell cannot show."""
_NEIGHBOURS = ((0, 1, 7 / 16), (1, -1, 3 / 16), (1, 0, 5 / 16), (1, 1, 1 / 16))


def light_of(rgb: NDArray[Any]) -> Field:
    light: Field = (rgb.astype(np.float32) / 255) ** _GAMMA
    return light


def rgb_of(light: Field) -> Field:
    rgb: Field = light.clip(0, 1) ** (1 / _GAMMA) * 255
    return rgb


def errors(colours: Field, wanted: Field) -> Field:
    """How unlike each of `colours` is to each of `wanted`: squared, in luma and chroma."""
    return _apart(_seen(colours), _seen(wanted))


def mix_errors(first: Field, others: Field, wanted: Field, dither: bool) -> Field:
    """By each of `others` and each of `wanted`, the least error that it and `first` can leave."""
    goal = _seen(wanted)
    least: Field = np.minimum(_apart(_seen(others), goal), _apart(_seen(first[None]), goal))
    contrast = errors(others, first[None])
    for share in _SHARES if dither else ():
        mixed = _apart(_seen(first + share * (others - first)), goal)
        mixed += _GRAIN * share * (1 - share) * contrast
        np.minimum(least, mixed, out=least)
    return least


def diffused(light: Field, pick: Picker, dither: bool) -> Numbers:
    """The colour number of each pixel, where each passes its error to the right and down.

    A pixel waits only for those above and to its left, so a whole slanting line is done at once.
    """
    height, width, _ = light.shape
    numbers = np.zeros((height, width), np.int32)
    owed = np.zeros((height + 1, width + 2, 3), np.float32)
    for step in range(width + 2 * height - 2):
        rows = np.arange(max(0, (step - width) // 2 + 1), min(height, step // 2 + 1))
        columns = step - 2 * rows
        own = light[rows, columns]
        # A colour that the machine has stays flat, whatever its neighbours lack.
        exact = (pick(own, (rows, columns))[1] == own).all(axis=1, keepdims=True)
        wanted = np.where(exact, own, own + owed[rows, columns + 1])
        numbers[rows, columns], shown = pick(wanted, (rows, columns))
        error = (wanted - shown) * _CARRIED
        for down, right, share in _NEIGHBOURS if dither else ():
            owed[rows + down, columns + 1 + right] += error * share
    return numbers


def _seen(light: Field) -> Field:
    seen: Field = rgb_of(light) @ _OPPONENTS.T
    return seen


def _apart(these: Field, those: Field) -> Field:
    squares: Field = these @ (-2 * those.T)
    squares += (these**2).sum(axis=1, keepdims=True)
    squares += (those**2).sum(axis=1)
    return squares
