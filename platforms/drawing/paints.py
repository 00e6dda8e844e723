"""Turns a house style's colours and paints into one screen's pens."""

from functools import lru_cache
from typing import cast

import numpy as np

from retroplay.platforms.drawing.canvas import CLEAR
from retroplay.platforms.drawing.house_style import Colour, Cycle, Paint, Ramp, Tile
from retroplay.platforms.drawing.inks import Ink, hex_colours
from retroplay.platforms.drawing.masks import Field
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_LUMA = np.array([0.3, 0.59, 0.11])


@lru_cache(maxsize=2048)
def pen_of(screen: Screen, colour: Colour, accent: Ink) -> int:
    palette = screen.palette
    if isinstance(colour, int):
        return palette.exact_pen(colour)
    if colour.startswith("#"):
        digits = colour[1:]
        if len(colour) == len("#rgb"):
            digits = "".join(2 * digit for digit in digits)
        return palette.exact_pen(palette.nearest_number(hex_colours(digits)[0].astype(float)))
    if colour == "contrast":
        light = palette.rgb(np.array([palette.solid(accent)]))[0] @ _LUMA > 112
        return palette.solid("black" if light else "white")
    ink = colour.rstrip("+-")
    shade = colour.count("+") - colour.count("-")
    return palette.solid(accent if ink == "accent" else cast("Ink", ink), shade)


def shaded(screen: Screen, level: Field, ramp: Ramp, accent: Ink) -> Pixels:
    """Return the pen for each pixel's `level`, from 0 (the ramp's first colour) to 1 (its last)."""
    pens = np.array([pen_of(screen, colour, accent) for colour in ramp.colours], np.int32)
    if ramp.dither:
        ys, xs = np.indices(level.shape)
        place = level * (len(pens) - 1) + np.where((xs // screen.dot + ys) % 2, 0.3, 0.7)
    else:
        place = level * len(pens)
    return pens.take(place.astype(np.intp), mode="clip")


def painted(screen: Screen, paint: Paint | None, width: int, height: int, accent: Ink) -> Pixels:
    """Return the pens of a rectangle filled with `paint`. None is transparent."""
    if paint is None or isinstance(paint, int | str):
        pen = CLEAR if paint is None else pen_of(screen, paint, accent)
        return np.full((height, width), pen, np.int32)
    ys, xs = np.indices((height, width))
    match paint:
        case Tile():
            art = np.array(
                [[0 if c == "." else int(c) + 1 for c in row] for row in paint.rows.split()]
            )
            layers = [
                painted(screen, each, width, height, accent) for each in (None, *paint.paints)
            ]
            chosen: Pixels = np.choose(art[ys % art.shape[0], xs % art.shape[1]], layers)
            return chosen
        case Cycle():
            pens = np.array([pen_of(screen, colour, accent) for colour in paint.colours], np.int32)
            return pens.take(xs // 8 + ys // 8, mode="wrap")
        case Ramp():
            level = (xs + 0.5) / width if paint.across else (ys + 0.5) / height
            return shaded(screen, level, paint, accent)
