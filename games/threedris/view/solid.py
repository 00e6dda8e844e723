"""Draws a piece as a solid: as it lies in the pit, for a panel, or tumbling, for a picture."""

from functools import lru_cache

import numpy as np

from retroplay.games.threedris.rules.shapes import bounds
from retroplay.games.threedris.view.layers import INKS, dark_tone, pen_of, top_shade
from retroplay.games.threedris.view.sketch import (
    END,
    KEYLINE,
    SIDE,
    SIDE_EDGE,
    TAB,
    TOP,
    TOP_EDGE,
    Stance,
    dot,
    hues_of,
    on_screen,
    sketch,
    turned_axes,
    whole,
)
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import cells_of, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_SIDEWAYS = 0.7
"""Each layer's step across the screen, as a share of its step down."""


def draw_solid(
    canvas: Canvas, room: Rect, stance: Stance, ink: Ink | None = None, largest: int = 16
) -> None:
    """Draw a piece as large as fits `room`, in one ink or else in the colours of its layers."""
    sprite = _solid(canvas.screen, room.width, room.height, stance, ink, largest)
    canvas.blit(sprite, room.centre[0] - sprite.width // 2, room.centre[1] - sprite.height // 2)


@lru_cache(maxsize=128)
def _solid(
    screen: Screen, width: int, height: int, stance: Stance, ink: Ink | None, largest: int
) -> Canvas:
    wide, deep, tall = (high - low + 1 for low, high in zip(*bounds(stance.offsets), strict=True))
    lean = 0.4 if tall > 1 else 0.25
    fits = min(
        (height - 3) / (deep + tall * lean),
        (width - 4) * screen.aspect / (wide + tall * lean * _SIDEWAYS),
    )
    down = min(int(fits), largest)
    step = max(int(down * lean * _SIDEWAYS / screen.aspect), 1), max(int(down * lean), 2)
    axes = turned_axes(stance.swings)
    cube = max(int(down / screen.aspect), 3), down
    hues = hues_of(stance, axes)
    if ink or screen.two_colour_cells:  # Only the highest layer differs.
        hues = tuple(
            int(tall > 1 and z < bounds(stance.offsets)[1][2]) for _, _, z in stance.offsets
        )
    labels = sketch(screen, stance.offsets, on_screen(axes, cube, step), hues, False).labels
    sprite = Canvas(screen, (labels.shape[1], labels.shape[0]))
    sprite.pixels[:] = _solid_pens(screen, ink, tall > 1).take(labels)
    if screen.two_colour_cells:
        lower = labels == TOP + 1
        pen = sprite.pixels.max()
        chequer = np.indices(labels.shape).sum(axis=0) % 2 == 0
        sprite.pixels[(labels >= SIDE) & (labels < TOP_EDGE) & chequer] = pen
        sprite.pixels[
            grown(lower) & (labels == TOP_EDGE)
            | grown(lower, 3, 3) & (labels == TAB) & ~grown(labels == TOP, 3, 3)
        ] = pen
        sprite.pixels[lower] = pen_of(screen, "black")
    return sprite.finished()


@lru_cache(maxsize=8)
def _solid_pens(screen: Screen, ink: Ink | None, layered: bool) -> Pixels:
    """The pen for each label of a piece in a panel."""
    pens = np.full(KEYLINE + 1, CLEAR, np.int32)
    black = pen_of(screen, "black")
    if screen.two_colour_cells:
        pens[TOP:SIDE] = pens[SIDE_EDGE] = pen_of(screen, ink or "white", 1) | int(Mark.TEXT)
        pens[SIDE:TOP_EDGE] = pens[TOP_EDGE] = pens[TAB] = black
        return pens
    for hue, own in enumerate(INKS):
        pens[TOP + hue] = pen_of(screen, ink or own, top_shade(screen, ink or own)) | int(
            Mark.DETAIL
        )
        pens[[SIDE + hue, END + hue]] = pen_of(
            screen, *(("blue", 0) if ink else dark_tone(screen, own))
        )
    pens[[TOP_EDGE, SIDE_EDGE, TAB]] = black if ink else pen_of(screen, "white") | int(Mark.TEXT)
    if ink and layered:
        pens[TOP] = pen_of(screen, "white") | int(Mark.DETAIL)
    if ink and screen.wide:
        pens[SIDE_EDGE] = pens[SIDE]
    return pens


def tumbling_inks(screen: Screen) -> tuple[Ink, ...]:
    """Four inks for tumbling pieces. With few registers, only the layers' own inks have enough shades."""
    return (
        ("green", "blue", "red", "green")
        if screen.shading == "ramp"
        else ("yellow", "cyan", "red", "green")
    )


def draw_tumbling(canvas: Canvas, room: Rect, stance: Stance, ink: Ink) -> None:
    """Draw a turned piece in three shades of one ink, as large as fits `room`."""
    screen = canvas.screen
    axes = turned_axes(stance.swings)
    spans = [
        np.ptp([dot(cube, along) for cube in stance.offsets]) + sum(map(abs, along))
        for along in list(zip(*axes, strict=True))[:2]
    ]
    lines = whole(
        min((room.width - 6 * screen.dot) * screen.aspect / spans[0], (room.height - 4) / spans[1])
        - 0.5
    )
    steps = on_screen(axes, (screen.across(lines), lines), (0, 0))
    labels = sketch(screen, stance.offsets, steps, (0,) * len(stance.offsets), False).labels
    x = room.centre[0] - labels.shape[1] // 2
    y = room.centre[1] - len(labels) // 2
    rows, columns = np.indices(labels.shape)
    if screen.two_colour_cells:
        shape = np.zeros(canvas.pixels.shape, bool)
        shape[y : y + len(labels), x : x + labels.shape[1]] = labels > 0
        canvas.paint(cells_of(shape), 0, 0, "black")
    canvas.paint(grown(labels > 0, screen.dot), x, y, "black")
    if screen.shading == "flat":
        lit = (
            (labels == TOP)
            | (labels == SIDE) & ((rows + columns) % 2 == 0)
            | (labels == END) & ((rows | columns) % 2 == 0)
        )
        canvas.paint(lit, x, y, ink, top_shade(screen, ink), Mark.DETAIL)
        return
    gleam = 0.4 - 0.8 * rows / len(labels) if screen.shading == "continuous" else 0
    for label, shade in ((TOP, 1 if screen.shading == "ramp" else 0.6), (SIDE, 0), (END, -1)):
        canvas.paint(labels == label, x, y, ink, shade + gleam)
