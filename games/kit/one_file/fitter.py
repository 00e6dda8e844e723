"""Fits an author's art to one machine's pixels and colours, so that it looks its best there."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from retroplay.games.kit.one_file.art import Rgba, Sprite, TileMap
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.inks import Ink, Tone, ideal_rgb
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.palette import THRESHOLDS
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.colours import nearest
from retroplay.platforms.video.memory_layout import Pixels

WASH: Tone = ("navy", -1)
"""The colour round the stage of a rich screen."""

_RICH_FROM_COLOURS = 256
_LARGEST_FIGURE = 48
"""A sprite with a longer side than this, in stage pixels, is scenery."""
_SPRITE_COLOURS = 3
_SPARE_REGISTERS = 2
_DITHER_DEPTH = 36
_LUMA = np.array([0.3, 0.59, 0.11])
_BLACK: Tone = ("black", 0)
_TONES: list[Tone] = [
    _BLACK,
    *((ink, shade) for shade in (0, -1, 1, -2, 2) for ink in get_args(Ink) if ink != "black"),
]
_TONES_RGB = np.array([ideal_rgb(*tone) for tone in _TONES])


def chief_tones(sprites: Sequence[Sprite]) -> list[Tone]:
    """List the tones of some sprites, commonest first. A small sprite counts as much as a large."""
    shares: Counter[Tone] = Counter()
    for sprite in sprites:
        opaque = sprite._plain[sprite._plain[..., 3] > 127]
        tones: list[int] = nearest(opaque[:, :3].astype(float), _TONES_RGB).tolist()
        for index, count in Counter(tones).items():
            shares.update({_TONES[index]: 1000 * count // len(opaque)})
    return [tone for tone, _ in shares.most_common() if tone != _BLACK]


class Zoom(NamedTuple):
    """How many of a screen's pixels one of the stage's takes."""

    across: float
    down: int


class Fitter:
    """Fits one game's art to one screen. `sprites` decide a rich screen's registers."""

    def __init__(self, screen: Screen, sprites: Sequence[Sprite]) -> None:
        self.screen = screen
        self.rich = screen.display.colours.count >= _RICH_FROM_COLOURS
        self._sprites = sprites

    def fitted(self, art: Sprite | TileMap, zoom: Zoom, flip: bool = False) -> Canvas:
        key = self, zoom, flip
        if key not in art._fitted:
            if isinstance(art, TileMap):
                pixels = self._map(art, zoom)
            else:
                width, height = art._size
                size = max(round(width * zoom.across), 1), height * zoom.down
                pixels = self._pens(art, *size, is_scenery(art))
            art._fitted[key] = self.canvas_of(pixels[:, ::-1] if flip else pixels)
        canvas: Canvas = art._fitted[key]
        return canvas

    def resized(self, sprite: Sprite, width: int, height: int) -> Canvas:
        return self.canvas_of(self._pens(sprite, width, height, scenery=True))

    def canvas_of(self, pixels: Pixels) -> Canvas:
        canvas = Canvas(self.screen, (pixels.shape[1], pixels.shape[0]))
        canvas.pixels[:] = pixels
        return canvas.finished()

    def pen(self, tone: Tone) -> int:
        """Return the one pen for a tone. Only black is ever black."""
        palette = self.screen.palette
        ink, shade = tone
        if self.rich:
            return palette.exact_pen(palette.nearest_number(ideal_rgb(ink, shade)))
        pens = [palette.solid(ink, lighter) for lighter in range(shade, 3)]
        return next((pen for pen in pens if pen != palette.solid("black")), pens[0])

    def rich_pens(self, rgb: Field, dither: bool) -> Pixels:
        height, width, _ = rgb.shape
        thresholds = THRESHOLDS[np.ix_(np.arange(height) % 4, np.arange(width) % 4)]
        if not dither:
            thresholds = np.full_like(thresholds, 0.5)
        if not self.screen.display.registers:
            return self.screen.display.colours.quantised(rgb, thresholds).astype(np.int32)
        shaken = rgb + _DITHER_DEPTH * (thresholds[..., None] - 0.5)
        return self._held.take(nearest(shaken, self.screen.palette.rgb(self._held)))

    @cached_property
    def _held(self) -> Pixels:
        """The pens that the game's art shares, where there are few registers."""
        palette = self.screen.palette
        pictures = [_rich_picture(each, *each._size, tiled=False) for each in self._sprites]
        surround = [ideal_rgb(*WASH), ideal_rgb("grey", 0)]
        pictures.append(np.insert(np.array([surround]), 3, 255, axis=2))
        count = self.screen.display.registers - _SPARE_REGISTERS
        numbers = [palette.nearest_number(rgb) for rgb in _best_colours(pictures, count)]
        return np.array([palette.exact_pen(number) for number in numbers], np.int32)

    def _map(self, tile_map: TileMap, zoom: Zoom) -> Pixels:
        width, height = tile_map.size
        pixels = np.full((height * zoom.down, round(width * zoom.across) + 1), CLEAR, np.int32)
        size = int(np.ceil(tile_map._across * zoom.across)), tile_map._down * zoom.down
        for mark, sprite in tile_map._tiles.items():
            tile = self._pens(sprite, *size, scenery=True, tiled=True)
            for x, y in tile_map.find(mark):
                pixels[y * zoom.down :, int(x * zoom.across) :][: size[1], : size[0]] = tile
        return pixels[:, :-1]

    def _pens(
        self, sprite: Sprite, width: int, height: int, scenery: bool, tiled: bool = False
    ) -> Pixels:
        if self.rich:
            picture = _rich_picture(sprite, width, height, tiled)
            pens = self.rich_pens(picture[..., :3], dither=is_scenery(sprite))
        else:
            picture = _sampled(sprite._plain, width, height).astype(float)
            pens = self._plain_pens(sprite, picture, scenery)
        return np.where(picture[..., 3] > 127, pens, CLEAR).astype(np.int32)

    def _plain_pens(self, sprite: Sprite, picture: Field, scenery: bool) -> Pixels:
        screen = self.screen
        opaque = picture[..., 3] > 127
        rgb = picture[..., :3]
        pens = self._tone_pens.take(nearest(rgb, _TONES_RGB))
        if not screen.two_colour_cells or not opaque.any():
            return pens
        if screen.display.sprites and not scenery:
            return self._fewer(pens, opaque, _SPRITE_COLOURS)
        black = screen.palette.solid("black")
        if scenery and (sprite._lettered or is_scenery(sprite)):
            return np.where(pens == black, black, pens | Mark.TEXT)
        # One ink on black, as on the real machine. A figure's ink takes over each cell it enters.
        inked = opaque & (pens != black) & (sprite._lettered or _light_parts(rgb, opaque))
        brightness = screen.palette.rgb(pens[inked]) @ _LUMA
        ink = np.bincount(pens[inked], brightness, minlength=1).argmax()
        return np.where(inked, ink | (Mark.TEXT if scenery else Mark.POINTER), black)

    @cached_property
    def _tone_pens(self) -> Pixels:
        return np.array([self.pen(tone) for tone in _TONES], np.int32)

    def _fewer(self, pens: Pixels, opaque: Mask, count: int) -> Pixels:
        commonest = Counter(pens[opaque].tolist()).most_common(count)
        kept = np.array([pen for pen, _ in commonest], np.int32)
        palette = self.screen.palette
        return kept.take(nearest(palette.rgb(pens), palette.rgb(kept)))


def is_scenery(art: Sprite | TileMap) -> bool:
    return isinstance(art, TileMap) or max(art._size) > _LARGEST_FIGURE


def resampled(picture: Field | Rgba, width: int, height: int) -> Field:
    """Return a picture at another size. Each pixel is the average of the area that it covers."""
    result = picture.astype(float)
    result[..., :3] *= result[..., 3:] / 255
    for axis, length in enumerate((height, width)):
        sums = np.insert(result.cumsum(axis), 0, 0, axis)
        edges = np.arange(length + 1) * result.shape[axis] / length
        before = np.minimum(edges.astype(int), result.shape[axis] - 1)
        part = np.expand_dims(edges - before, (1 - axis, 2))
        at_edges = sums.take(before, axis) + part * result.take(before, axis)
        result = np.diff(at_edges, axis=axis) * length / result.shape[axis]
    result[..., :3] *= 255 / np.maximum(result[..., 3:], 1)
    rounded: Field = result.round()
    return rounded


def _sampled(picture: Rgba, width: int, height: int) -> Rgba:
    """Return a picture at another size, with no new colours."""
    rows = picture.take(np.arange(height) * len(picture) // height, axis=0)
    columns = np.arange(width) * picture.shape[1] // width
    result: Rgba = rows.take(columns, axis=1)
    if width < picture.shape[1]:
        # Of two pixels, keep the one that differs from the last one kept, so that thin lines last.
        last = np.zeros_like(result[:, 0])
        for x, column in enumerate(columns):
            repeats = (result[:, x] == last).all(axis=1)
            result[repeats, x] = rows[repeats, min(column + 1, rows.shape[1] - 1)]
            last = result[:, x]
    return result


def _light_parts(rgb: Field, opaque: Mask) -> Mask:
    """Return what stays inked: all but the outlines, or a full tile's lighter half."""
    luma = rgb @ _LUMA
    light: Mask = luma >= luma[opaque].mean() * (0.95 if opaque.all() else 0.5)
    return light


def _rich_picture(sprite: Sprite, width: int, height: int, tiled: bool) -> Field:
    if sprite._rich is not None:
        return resampled(sprite._rich, width, height)
    picture = resampled(sprite._plain, width, height)
    return _embossed(picture, tiled) if sprite._lettered else picture


def _embossed(picture: Field, tiled: bool) -> Field:
    """Light flat colours from the top left."""
    padded = np.pad(picture, ((1, 1), (1, 1), (0, 0)), "wrap" if tiled else "constant")

    def edge(neighbours: Field) -> NDArray[np.bool_]:
        differs: NDArray[np.bool_] = (neighbours != picture).any(axis=2, keepdims=True)
        return differs

    lit = edge(padded[:-2, 1:-1]) | edge(padded[1:-1, :-2])
    dark = edge(padded[2:, 1:-1]) | edge(padded[1:-1, 2:])
    rgb = picture[..., :3]
    shaded = np.select([lit & ~dark, dark & ~lit], [rgb * 1.2 + rgb.mean() * 0.4, rgb * 0.6], rgb)
    return np.dstack([shaded.clip(0, 255), picture[..., 3]])


def _best_colours(pictures: Sequence[Field], count: int) -> Field:
    """Choose black, white and the colours that serve some pictures best, by k-means."""
    chosen = np.array([[0.0, 0, 0], [255, 255, 255]])
    samples = [(chosen, np.ones(2))]
    for picture in pictures:
        coarse = picture[picture[..., 3] > 127][:, :3] // 16 * 17
        found, counts = np.unique(coarse, axis=0, return_counts=True)
        samples.append((found, counts / max(len(coarse), 1) ** 0.75))
    colours = np.concatenate([found for found, _ in samples])
    weights = np.concatenate([weights for _, weights in samples])
    while len(chosen) < count:
        errors = ((colours - chosen[nearest(colours, chosen)]) ** 2).sum(axis=1)
        chosen = np.vstack([chosen, colours[(errors * np.sqrt(weights)).argmax()]])
        for _ in range(4):
            groups = nearest(colours, chosen)
            for index in set(groups.tolist()) - {0, 1}:
                chosen[index] = np.average(colours[groups == index], 0, weights[groups == index])
    return chosen
