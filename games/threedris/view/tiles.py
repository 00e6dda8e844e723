"""The pit in a parallel view, where every cube with the same hue and look is one tile."""

from functools import lru_cache

import numpy as np

from retroplay.games.threedris.rules.piece import LAYER_BITS, ROW_BITS, Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.cameras import Parallel
from retroplay.games.threedris.view.layers import engraving, pattern_of
from retroplay.games.threedris.view.pit_view import Look, PitView
from retroplay.games.threedris.view.skin import GHOST, GOLD, Labels, Part, Skin
from retroplay.games.threedris.view.solid import (
    Figure,
    Stance,
    at_rest,
    figure_of,
    lit_labels,
    sheen,
    solid,
)
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.masks import Field

_ONE_CUBE = Stance(((0, 0, 0),))
_SHADOW = 0.3
"""How far across a top the shadow of a higher neighbour reaches."""


class TiledView(PitView):
    """A view along parallel lines, in which a piece at rest is kept and copied too."""

    camera: Parallel

    def piece(self, stance: Stance, hue: int = GOLD) -> Sprite:
        camera = self.camera
        if stance.swings:  # It is drawn afresh in each frame, so it is not smoothed.
            figure = figure_of(camera, stance, self.screen.dot)
            return figure.sprite(self.skin, figure.labels(hue))
        sprite = solid(self.skin, camera._replace(origin=(0, 0)), stance.offsets, (), hue)
        return sprite.moved(*camera.pixel(*stance.pivot), camera.nearness(*stance.pivot))

    def _ghost(self, piece: Piece) -> Sprite:
        return self.piece(at_rest(piece), GHOST)

    def _cube(self, cube: Cube, hue: int, look: Look) -> Sprite:
        tile = _tile(self.skin, self.camera[:-1], hue, look)
        return tile.moved(*self.camera.pixel(*cube), self.camera.nearness(*cube))

    def _exposed(self, pit: Pit) -> int:
        return ~(pit.mask >> 1 & pit.mask << ROW_BITS & pit.mask >> LAYER_BITS)


@lru_cache(maxsize=512)
def _tile(skin: Skin, steps: tuple[int, int, int, int, int], hue: int, look: Look) -> Sprite:
    camera = Parallel(*steps)
    dot = skin.screen.dot
    figure, across, down = _traced_cube(camera, dot, skin.fine)
    labels = lit_labels(figure, hue, dot)
    top = (labels == hue + Part.TOP) | (labels == hue + Part.GLINT)
    shadow = np.zeros(labels.shape)
    if look.shaded_left:
        shadow = 1 - across / _SHADOW
    if look.shaded_behind:
        shadow = np.maximum(shadow, 1 - down / _SHADOW)
    shadow = (shadow * top).clip(0, 1)
    if not camera.up:
        labels[top] = hue + Part.SQUARE
    elif not skin.blends:
        labels[shadow > 0] = hue + Part.SHADE

    width = (camera.across - dot) * skin.fine
    height = (camera.back - 1) * skin.fine
    rows = _whole(down, height)
    if look.pattern:
        pattern = pattern_of(look.pattern, width, height)
        labels[top & pattern[rows, _whole(across, width)]] = hue + Part.DOT
    # A dot that leant with the top would look like a smear.
    upright = across + (0.5 - down) * camera.aside / camera.across
    black = engraving(width, height, look.dotted, look.number, dot)
    labels[top & black[rows, _whole(upright, width)]] = hue + Part.DOT
    middles = np.s_[skin.fine // 2 :: skin.fine, skin.fine // 2 :: skin.fine]
    light = sheen(figure) * (1 - shadow[middles] / 2)
    pens, body = skin.smoothed(labels, skin.fine, light)
    return Sprite(figure.x, figure.y, pens, body, figure.edges[middles])


def _whole(shares: Field, count: int) -> Labels:
    """Which of `count` steps each share from 0 to 1 falls in."""
    steps: Labels = (shares * count).astype(np.int16).clip(0, count - 1)
    return steps


@lru_cache(maxsize=16)
def _traced_cube(camera: Parallel, dot: int, fine: int) -> tuple[Figure, Field, Field]:
    """A cube, and how far each sample is across and down its top, inside the edges."""
    figure = figure_of(camera, _ONE_CUBE, dot, fine)
    left, top = camera.pixel(0, 1, 1)
    rows, columns = (np.indices(figure.faces.shape) + 0.5) / fine
    right = columns + figure.x - left - dot
    below = rows + figure.y - top - 1
    area = camera.across * camera.back + camera.aside * camera.drop
    across = (right * camera.back + below * camera.aside) / area
    down = (below * camera.across - right * camera.drop) / area
    across *= camera.across / (camera.across - dot)
    down *= camera.back / (camera.back - 1)
    return figure, across, down
