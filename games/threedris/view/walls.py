"""The empty pit: walls ringed in the layers' colours, and a ruled floor."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from retroplay.games.threedris.view.clash import view_of
from retroplay.games.threedris.view.layers import INKS, dark_tone, ink_of, pen_of, top_shade
from retroplay.games.threedris.view.perspective import CELL, Perspective
from retroplay.games.threedris.view.polygon import line
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.masks import Mask, cells_of


def draw_walls(
    canvas: Canvas, view: Perspective, lit: int | None = None, danger: bool = False
) -> None:
    """Draw the walls, with layer `lit` picked out. For `danger`, the rim has warning stripes."""
    view_of(canvas, view.mouth)[:] = (_walls(view) if lit is None else _lit_walls(view, lit)).pixels
    if danger:
        canvas.blit(_stripes(view), view.mouth.x, view.mouth.y)


@lru_cache(maxsize=4)
def _walls(view: Perspective) -> Canvas:
    screen = view.screen
    layers = _layers(view)
    height = view.size[2]
    walls = Canvas(screen, (view.mouth.width, view.mouth.height))
    walls.fill(walls.rect, "black")
    ribs = _ribs(view)
    floor = _floor(view)
    # Rings as bright as the cubes must be thin, or they outshine the pile.
    has_darks = pen_of(screen, *dark_tone(screen, "red")) != pen_of(
        screen, "red", top_shade(screen, "red")
    )
    rings = _rings(view, 1, 2 if screen.wide and has_darks else 1)
    if screen.two_colour_cells:
        walls.paint(floor | ribs | rings & (layers % 2 == (height - 1) % 2), 0, 0, "blue", 1)
        for number, ink in enumerate(INKS):
            walls.paint(_rulers(view) & (layers % len(INKS) == number), 0, 0, ink, -1)
    elif screen.shading == "flat":
        walls.paint(floor | ribs, 0, 0, "navy")
        for number, ink in enumerate(INKS):
            walls.paint(rings & (layers % len(INKS) == number), 0, 0, *dark_tone(screen, ink))
    else:
        smooth = screen.shading == "continuous"
        shade = -2.3 + 0.7 * layers / height if smooth else np.full(layers.shape, -2.0)
        for number, ink in enumerate(INKS):
            walls.paint(
                (layers >= 0) & (layers % len(INKS) == number),
                0,
                0,
                ink,
                shade + (ribs | rings) * 0.8,
            )
        if screen.wide:
            walls.paint(ribs, 0, 0, "black")
        walls.paint(floor, 0, 0, *(("slate", -0.3) if smooth else ("blue", -1)))
    return walls


@lru_cache(maxsize=12)
def _lit_walls(view: Perspective, z: int) -> Canvas:
    screen = view.screen
    ink = ink_of(z)
    band = _layers(view) == z
    sprite = Canvas(screen, (view.mouth.width, view.mouth.height))
    sprite.blit(_walls(view))
    if screen.two_colour_cells:
        edge = band & ~_rulers(view) & _rings(view, 2, 2)
        sprite.paint(cells_of(edge), 0, 0, "black")
        sprite.paint(edge | cells_of(edge) & _ribs(view), 0, 0, ink, 1)
    elif screen.shading == "flat":
        sprite.paint(band & ~_ribs(view), 0, 0, *dark_tone(screen, ink))
    else:
        sprite.paint(band, 0, 0, ink, _ribs(view) - 1.0)
    return sprite


@lru_cache(maxsize=2)
def _stripes(view: Perspective) -> Canvas:
    screen = view.screen
    sprite = Canvas(screen, (view.mouth.width, view.mouth.height))
    rim = np.ones(sprite.pixels.shape, bool)
    across = max(screen.across(4), 2)
    rim[4:-4, across:-across] = False
    rows, columns = np.indices(rim.shape)
    sprite.paint(cells_of(rim) if screen.two_colour_cells else rim, 0, 0, "black")
    sprite.paint(rim & ((columns * CELL // screen.column + rows) // 6 % 2 == 0), 0, 0, "yellow")
    return sprite


@lru_cache(maxsize=4)
def _layers(view: Perspective) -> NDArray[np.intp]:
    """The layer of the wall at each pixel of the mouth, or -1 over the floor."""
    mouth = view.mouth
    rings = [view.ring(z) for z in range(view.size[2])]
    rows, columns = np.ogrid[mouth.y : mouth.bottom, mouth.x : mouth.right]
    down = np.sum([(rows < ring.y) | (rows >= ring.bottom) for ring in rings], axis=0)
    across = np.sum([(columns < ring.x) | (columns >= ring.right) for ring in rings], axis=0)
    layers: NDArray[np.intp] = np.maximum(down, across) - 1
    return layers


@lru_cache(maxsize=4)
def _rulers(view: Perspective) -> Mask:
    """A strip down the middle of each wall, which shows the layers' colours on a two-colour screen.

    It is solid, so that a cell can show two layers, and it stops at a cell that spans more. It is one cell
    wide, so that it is not taken for cubes.
    """
    layers = _layers(view)
    (x, y) = view.floor.moved(-view.mouth.x, -view.mouth.y).centre
    rows, columns = np.indices(layers.shape) // CELL
    down = rows - y // CELL
    right = columns - x // CELL
    strips = (right == np.where(down < 0, -1, 0)) | (down == np.where(right < 0, 0, -1))
    cells = layers.reshape(-1, CELL, layers.shape[1] // CELL, CELL)
    fits = (np.ptp(cells, axis=(1, 3)) < 2) & (cells.min(axis=(1, 3)) >= 0)
    rulers: Mask = strips & fits[rows, columns]
    return rulers


@lru_cache(maxsize=4)
def _ribs(view: Perspective) -> Mask:
    """The lines that run down the walls between columns of cubes."""
    (width, depth, _) = view.size
    mouth = view.mouth
    ribs = np.zeros((mouth.height, mouth.width), bool)
    for x, y in np.ndindex(width + 1, depth + 1):
        if x % width == 0 or y % depth == 0:
            ends = [
                (max(view.xs[z][x] - mouth.x, 0), max(view.ys[z][y] - mouth.y, 0)) for z in (0, -1)
            ]
            ribs[line(*ends)] = True
    return ribs


@lru_cache(maxsize=4)
def _rings(view: Perspective, across: int, down: int) -> Mask:
    """The top edge of every layer of the walls, so many pixels thick."""
    layers = _layers(view)
    beyond = np.pad(layers, ((down, down), (across, across)), constant_values=view.size[2])
    sideways = np.maximum(beyond[down:-down, : -2 * across], beyond[down:-down, 2 * across :])
    upright = np.maximum(beyond[: -2 * down, across:-across], beyond[2 * down :, across:-across])
    rings: Mask = (layers >= 0) & (np.maximum(sideways, upright) > layers)
    return rings


def wire_frame(view: Perspective) -> Mask:
    """The lines of the walls and the floor, within the mouth."""
    return _ribs(view) | _rings(view, 1, 1) | _floor(view)


def _floor(view: Perspective) -> Mask:
    mouth = view.mouth
    xs = np.array(view.xs[0])
    ys = np.array(view.ys[0])
    xs = xs - mouth.x
    ys = ys - mouth.y
    floor = np.zeros((mouth.height, mouth.width), bool)
    floor[ys, xs[0] : xs[-1] + 1] = floor[ys[-1] : ys[0] + 1, xs] = True
    return floor
