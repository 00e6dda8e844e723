"""Fits any picture to a screen's palette and colour cells. It needs only numpy, as in a browser."""

from functools import lru_cache, reduce
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.attributes import AttributeLayout
from retroplay.platforms.video.colours import ColourList, DirectColour, Numbers
from retroplay.platforms.video.display import Display
from retroplay.platforms.video.dithering import (
    Places,
    diffused,
    errors,
    light_of,
    mix_errors,
    rgb_of,
)
from retroplay.platforms.video.memory_layout import BACKDROP
from retroplay.platforms.video.vic import MulticolourLayout

_ROUNDS = 3


def fitted(
    rgb: NDArray[Any], screen: Screen, *, dither: bool = True, colours: int | None = None
) -> Canvas:
    """A canvas that shows `rgb`, which is the screen's height by its width by three, 0 to 255.

    Where the palette is programmable, it takes at most `colours` registers, one of them black.
    """
    display = screen.display
    light = light_of(rgb)
    canvas = Canvas(screen)
    if isinstance(display.colours, DirectColour):
        canvas.pixels[:] = _in_direct_colour(light, display.colours, dither)
        return canvas
    palette = light_of(display.colours.rgb)
    if display.cell:
        allowed, background = _cells_colours(light, palette, display, display.cell, dither)
        numbers = _among(light, palette, np.arange(len(palette)), dither, allowed)
        canvas.pixels[:] = np.where(numbers == background, numbers | BACKDROP, numbers)
        return canvas
    numbers = _among(light, palette, _distinct(display.colours), dither)
    if display.registers:
        black = screen.palette.registers[0]
        useful = np.union1d(numbers, [black])
        held = _registers(light, palette, useful, black, colours or display.registers, dither)
        pens = np.array([screen.palette.exact_pen(number) for number in range(len(palette))])
        numbers = pens[_among(light, palette, held, dither)]
    canvas.pixels[:] = numbers
    return canvas


def _distinct(colours: ColourList) -> Numbers:
    """The first number of each colour. A BBC's later ones flash."""
    return np.unique(colours.rgb, axis=0, return_index=True)[1]


def _in_direct_colour(light: Field, colours: DirectColour, dither: bool) -> Numbers:
    def pick(wanted: Field, _: Places) -> tuple[Numbers, Field]:
        numbers = colours.quantised(rgb_of(wanted), 0.5)
        return numbers, light_of(colours.rgba(numbers).view(np.uint8).reshape(-1, 4)[:, :3])

    return diffused(light, pick, dither)


def _among(
    light: Field, palette: Field, choices: Numbers, dither: bool, allowed: Mask | None = None
) -> Numbers:
    """Each pixel's colour, out of `choices`. `allowed` narrows them, by row, column and choice."""
    offered = palette[choices]

    def pick(wanted: Field, places: Places) -> tuple[Numbers, Field]:
        apart = errors(wanted, offered)
        if allowed is not None:
            apart[~allowed[places]] = np.inf
        best = apart.argmin(axis=1)
        return choices[best], offered[best]

    return diffused(light, pick, dither)


def _cells_colours(
    light: Field, palette: Field, display: Display, cell: tuple[int, int], dither: bool
) -> tuple[Mask, int | None]:
    """The colours that each pixel may have, and the background if all cells share one.

    Every set of colours that a cell can hold is tried in every cell, on every background.
    """
    across, down = cell
    rows = len(light) // down
    by_cell = light.reshape(rows, down, -1, across, 3).transpose(1, 3, 0, 2, 4).reshape(-1, 3)
    mixes = [mix_errors(colour, palette, by_cell, dither) for colour in palette]

    def cells_errors(held: tuple[int, ...]) -> Field:
        least = reduce(np.minimum, (mixes[one][other] for one, other in combinations(held, 2)))
        totals: Field = least.reshape(across * down, -1).sum(axis=0)
        return totals

    sets = list(combinations(range(len(palette)), display.colours_a_cell))
    if isinstance(display.layout, AttributeLayout):  # both colours are BRIGHT, or neither
        sets = [held for held in sets if held[0] // 8 == held[1] // 8]
    holds = np.array([[number in held for number in range(len(palette))] for held in sets])
    totals = np.array([cells_errors(held) for held in sets])
    background = None
    if isinstance(display.layout, MulticolourLayout):
        background = int(np.argmin([totals[with_it].min(axis=0).sum() for with_it in holds.T]))
        totals[~holds[:, background]] = np.inf
    chosen = holds[totals.argmin(axis=0)].reshape(rows, -1, len(palette))
    return chosen.repeat(down, axis=0).repeat(across, axis=1), background


def _registers(
    light: Field, palette: Field, useful: Numbers, black: int, count: int, dither: bool
) -> Numbers:
    """Black, and those of `useful` that leave the least error.

    Each register in turn takes the colour that best helps the others, for a few rounds.
    """
    if len(useful) <= count:
        return useful
    wanted, weights = _histogram(light)

    @lru_cache(count + 1)
    def mixed_with(place: int) -> Field:
        return mix_errors(palette[useful[place]], palette[useful], wanted, dither)

    held = [int(np.searchsorted(useful, black))]
    for _ in range(_ROUNDS * (count - 1)):
        if len(held) == count:
            del held[1]
        with_each = reduce(np.minimum, map(mixed_with, held))
        with_each = np.minimum(with_each, with_each[held].min(axis=0))
        held.append(int((with_each @ weights).argmin()))
    chosen: Numbers = useful[held]
    return chosen


def _histogram(light: Field) -> tuple[Field, Field]:
    """The picture's colours in at most 4096 groups: the average of each, and its size."""
    pixels = light.reshape(-1, 3)
    levels = rgb_of(pixels).astype(np.intp) >> 4
    _, groups, sizes = np.unique(levels @ [256, 16, 1], return_inverse=True, return_counts=True)
    sums = np.stack([np.bincount(groups, channel) for channel in pixels.T], axis=1)
    return (sums / sizes[:, None]).astype(np.float32), sizes.astype(np.float32)
