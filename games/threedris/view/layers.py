"""The colour of each layer of the pit, its shades on each screen, its number and its colour-blind pattern."""

from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.inks import Ink, Tone
from retroplay.platforms.drawing.lettering import lettering
from retroplay.platforms.drawing.masks import Mask, stretched
from retroplay.platforms.drawing.screen import Screen

INKS: tuple[Ink, ...] = ("red", "green", "blue")


def ink_of(z: int) -> Ink:
    return INKS[z % len(INKS)]


def top_shade(screen: Screen, ink: Ink) -> int:
    """The shade of a cube's top. Among a few fixed colours, plain red is often the dark one."""
    return int(screen.two_colour_cells or (screen.shading == "flat" and ink == "red"))


def dark_tone(screen: Screen, ink: Ink) -> Tone:
    """The darkest solid colour of a layer's hue, for walls and the sides of cubes."""
    if screen.shading != "flat" or screen.two_colour_cells:
        return ink, -1
    return "navy" if ink == "blue" else ink, 0


@lru_cache(maxsize=128)
def pen_of(screen: Screen, ink: Ink, shade: float = 0) -> int:
    """The pen that stands for a shade where it cannot be dithered."""
    return int(screen.palette.pens(ink, shade)[0, 1])


@lru_cache(maxsize=64)
def figure(screen: Screen, number: int) -> Mask:
    """A layer's number, five lines high and narrow enough for one colour cell."""
    digits = [lettering(digit, "small", "square")[:5] for digit in str(number)]
    if number >= 10:
        digits = [
            np.ones((5, 1), bool) if digit == "1" else mask
            for digit, mask in zip(str(number), digits, strict=True)
        ]
    return stretched(
        np.hstack([np.pad(mask, ((0, 0), (1, 0))) for mask in digits])[:, 1:], screen.dot
    )


@lru_cache(maxsize=256)
def colour_mark(ink: Ink, width: int, height: int) -> Mask:
    """A colour-blind pattern with a clear middle: level bars (red), upright bars (green) or a cross."""
    rows, columns = np.indices((height, width))
    from_top = np.minimum(rows, rows[::-1])
    from_side = np.minimum(columns, columns[:, ::-1])
    down = max(height // 6, 1)
    across = max(width // 6, 1)
    thick = max(height // 10, 1)
    wide = max(width // 10, 1)
    if ink == "red":
        mark = (from_top >= down) & (from_top < down + thick) & (from_side >= across)
    elif ink == "green":
        mark = (from_side >= across) & (from_side < across + wide) & (from_top >= down)
    else:
        slant = abs((from_top + 0.5) / height - (from_side + 0.5) / width)
        mark = (slant <= max(0.55 / min(width, height), 0.05)) & (from_top >= 1)
    result: Mask = mark
    return result
