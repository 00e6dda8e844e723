"""The pit from straight above, in true perspective, with a piece of glass."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

import numpy as np

from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.cameras import Perspective
from retroplay.games.threedris.view.layers import engraving, pattern_of
from retroplay.games.threedris.view.pit_view import Look, Pile, PitView
from retroplay.games.threedris.view.skin import GHOST, LAYER_HUES, STONE, Part, Skin, hue_of
from retroplay.games.threedris.view.solid import Stance, at_rest, figure_of, lit_labels
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.games.threedris.view.walls import Slab, built, floor_of
from retroplay.platforms.drawing.canvas import Mark
from retroplay.platforms.drawing.masks import Field, grown
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_FLOOR_SHARE = 0.5
_SMALL_FLOOR_SHARE = 0.7
"""The floor's width on the screen, as a share of the mouth's. A small view needs more of it."""
_FLOOR_LIGHT = 0.72
"""How much of the light reaches the floor, on a screen that can show it."""
_BOLD_FROM = 120
"""The height in lines of a pit whose piece has thick edges."""


class Above(PitView):
    """`shown` is the part of `room` that will be seen, if that is not all of it."""

    def __init__(
        self,
        screen: Screen,
        size: Cube,
        room: Rect,
        floor_share: float = 0,
        shown: Rect | None = None,
    ) -> None:
        super().__init__(screen, size, room)
        self._shown = shown
        width, depth, height = size
        self._bold = room.height >= _BOLD_FROM
        self._coping = 3 if self._bold else 2
        lines = min(room.height, int(room.width * screen.aspect)) - 2 * self._coping - 1
        share = floor_share or (_FLOOR_SHARE if self._bold else _SMALL_FLOOR_SHARE)
        lift = height * share / (1 - share)
        self._square = lines / depth
        spread = (self._square * lift / screen.aspect, self._square * lift)
        centre = ((room.width - screen.dot) / 2, (room.height - 1) / 2)
        self.camera = Perspective((width / 2, depth / 2, height + lift), centre, spread)
        lattice = np.moveaxis(np.indices((width + 1, depth + 1, height + 1), float), 0, -1)
        pixels = np.floor(self.camera.at(lattice) + 0.5).astype(int)
        self._xs: list[list[int]] = pixels[:, 0, :, 0].T.tolist()
        self._ys: list[list[int]] = pixels[0, :, :, 1].T.tolist()
        """The pixels of the lines between cells, by height and then by x or y."""
        self._layers: dict[int, dict[Cube, Sprite]] = {}

    def _slow_work(self) -> list[Callable[[], object]]:
        return [*(partial(self._layer, z) for z in range(self.size[2])), *super()._slow_work()]

    def top(self, cube: Cube) -> Rect:
        """The top of a cube, inside its edges."""
        x, y, z = cube
        left = self._xs[z + 1][x] + self.screen.dot
        top = self._ys[z + 1][y + 1] + 1
        return Rect(left, top, self._xs[z + 1][x + 1] - left, self._ys[z + 1][y] - top)

    def piece(self, stance: Stance) -> Sprite:
        return _glass(self.skin, self.camera, stance, self._bold)

    def _ghost(self, piece: Piece) -> Sprite:
        return _outline(self.skin, self.camera, piece, self._bold)

    def _cube(self, cube: Cube, hue: int, look: Look) -> Sprite:
        """A cube in any hue but its layer's is flashing, and only its top is drawn."""
        x, y, width, height = self.top(cube)
        sprite = self._layer(cube[2])[cube]
        if hue != hue_of(cube[2]):
            top = sprite.part(Rect(x, y, width, height))
            return top._replace(pens=np.full_like(top.pens, self.skin.pen(hue + Part.TOP)))
        if look == Look():
            return sprite
        black = engraving(width, height, look.dotted, look.number, self.screen.dot)
        if look.pattern:
            black = black | pattern_of(look.pattern, width, height)
        pens = sprite.pens.copy()
        engraved = pens[y - sprite.y :, x - sprite.x :][:height, :width]
        engraved[black] = self.skin.ink("black")
        return sprite._replace(pens=pens)

    def _layer(self, z: int) -> dict[Cube, Sprite]:
        """Every cube that a layer can hold.

        Cubes two cells apart never overlap, so a quarter of them are drawn at once.
        """
        if z in self._layers:
            return self._layers[z]
        width, depth, _ = self.size
        dot = self.screen.dot
        sprites = {}
        for first_x, first_y in product((0, 1), (0, 1)):
            cubes = tuple(product(range(first_x, width, 2), range(first_y, depth, 2), [z]))
            figure = figure_of(self.camera, Stance(cubes), dot)
            labels = lit_labels(figure, hue_of(z), dot)
            light = self._sheen(z, Rect(figure.x, figure.y, *labels.shape[::-1]))
            pens, body = self.skin.smoothed(labels, 1, light)
            sheet = Sprite(figure.x, figure.y, pens, body, figure.edges)
            for cube in cubes:
                sprites[cube] = sheet.part(self._box(cube)).moved(0, 0, self.camera.nearness(*cube))
        self._layers[z] = sprites
        return sprites

    def _box(self, cube: Cube) -> Rect:
        x, y, z = cube
        xs = self._xs[z][x : x + 2] + self._xs[z + 1][x : x + 2]
        ys = self._ys[z][y : y + 2] + self._ys[z + 1][y : y + 2]
        return Rect(min(xs), min(ys), max(xs) - min(xs) + self.screen.dot, max(ys) - min(ys) + 1)

    def _sheen(self, z: int, box: Rect) -> Field | float:
        """The light on a layer. It is brightest at the top left of each cube."""
        if not self.skin.blends:
            return 1
        xs = self._xs[z + 1]
        ys = self._ys[z + 1][::-1]
        across = np.interp(np.arange(box.x, box.right), xs, range(len(xs))) % 1
        down = np.interp(np.arange(box.y, box.bottom), ys, range(len(ys))) % 1
        light: Field = self._light(z + 3) * (1.16 - 0.16 * down[:, None] - 0.1 * across)
        return light

    def _light(self, z: int) -> float:
        return min(_FLOOR_LIGHT + (1 - _FLOOR_LIGHT) * z / self.size[2], 1)

    def _walls(self) -> Sprite:
        width, depth, height = self.size
        slabs = floor_of(width, depth, light=_FLOOR_LIGHT)
        up = (0, 0, 1)
        # In a small view a layer is a line thick, so the lines between layers must be coloured.
        lit, dim = (Part.WALL, Part.DIM) if self._bold else (Part.BACK, Part.BACK)
        for z in range(height):
            hue = hue_of(z)
            light = self._light(z) ** 2
            for x, y in product(range(width), (0, depth)):
                slabs.append(Slab((x, y, z), (1, 0, 0), up, lit, hue, light))
            for x, y in product((0, width), range(depth)):
                slabs.append(Slab((x, y, z), (0, 1, 0), up, dim, hue, light))
        return built(self.skin, self.camera, slabs + self._copings(), self._shown)

    def _rim(self) -> Sprite:
        return built(self.skin, self.camera, self._copings())

    def _copings(self) -> list[Slab]:
        width, depth, height = self.size
        thick = self._coping / self._square
        along = (width + 2 * thick, 0, 0)
        return [
            Slab((-thick, 0, height), (thick, 0, 0), (0, depth, 0), Part.TOP, STONE),
            Slab((width, 0, height), (thick, 0, 0), (0, depth, 0), Part.FRONT, STONE),
            Slab((-thick, depth, height), along, (0, thick, 0), Part.TOP, STONE),
            Slab((-thick, 0, height), along, (0, -thick, 0), Part.FRONT, STONE),
        ]

    def _draw_landing(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        """Draw only a gold outline, so that the colours and dots within can still be read."""
        sprite, window = sprite.on(pixels)
        pixels[window][sprite.edges] = self.skin.pen(GHOST + Part.EDGE)

    def _draw_piece(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        """The piece's edges are opaque. The landing place and a hint show through untinted."""
        sprite, window = sprite.on(pixels)
        under = pixels[window]
        unsigned = under & int(Mark.TEXT) == 0
        shown = self._in_front(sprite, pile.nearness[window]) & unsigned
        np.copyto(under, self.skin.mixed(under, sprite.pens), where=shown)
        np.copyto(under, sprite.pens, where=sprite.edges & unsigned)


@lru_cache(maxsize=8)
def _glass(skin: Skin, camera: Perspective, stance: Stance, bold: bool) -> Sprite:
    """A piece with white edges, whose cubes have the colours of the layers that they are in."""
    dot = skin.screen.dot
    figure = figure_of(camera, stance, dot)
    parts = np.where(figure.parts == Part.TOP, Part.GLASS, Part.FRONT)
    hues = np.take(LAYER_HUES, figure.layers, mode="wrap")
    sprite = figure.sprite(skin, figure._replace(parts=parts).labels(hues))
    sprite.pens[sprite.edges] = skin.ink("white")
    if not bold:
        return sprite
    # Thick glass shows its own colour beside each edge, whatever lies beneath.
    return sprite._replace(edges=grown(sprite.edges, 2 * dot, 2) & sprite.body)


@lru_cache(maxsize=8)
def _outline(skin: Skin, camera: Perspective, piece: Piece, bold: bool) -> Sprite:
    figure = figure_of(camera, at_rest(piece), skin.screen.dot)
    sprite = figure.sprite(skin, figure.labels(GHOST))
    thick = 2 if bold else 1
    return sprite._replace(edges=grown(~sprite.body, thick * skin.screen.dot, thick) & sprite.body)
