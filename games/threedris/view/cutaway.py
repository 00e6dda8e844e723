"""The pit from above its near right corner, with the two nearest walls cut away."""

from functools import lru_cache

from retroplay.games.threedris.rules.piece import LAYER_BITS
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.cameras import Parallel, is_coarse
from retroplay.games.threedris.view.clash import keep_to_cells
from retroplay.games.threedris.view.colours import clearest_shade
from retroplay.games.threedris.view.layers import ink_of, numeral
from retroplay.games.threedris.view.pit_view import Aids, Sight
from retroplay.games.threedris.view.skin import Part, hue_of, skin_of
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.games.threedris.view.tiles import TiledView
from retroplay.games.threedris.view.walls import Slab, built, floor_of
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.rect import Rect, parts_for, rounded_down, rounded_to, rounded_up
from retroplay.platforms.drawing.screen import Screen

_ASIDE = 0.27
"""The share of a cube's width that its side takes."""
_TALLEST = 0.72
_SQUATTEST = 0.44
_SQUATTEST_SHADED = 0.5
"""The height of a cube's front, as shares of its width."""
_DEEPEST = 0.85
_USUAL_DEPTH = 1.2
"""The depth of a cube's top: at most a share of its width, and usually a multiple of its height."""


class Cutaway(TiledView):
    from_above = False

    def __init__(self, screen: Screen, size: Cube, room: Rect) -> None:
        super().__init__(screen, size, room)
        self.has_shadows = screen.shading != "flat" and not screen.wide
        roomy = room.height >= 180
        self._crisp = is_coarse(screen)
        """Whether lines along x stay level, because slanting ones would be ragged."""
        gauge_lines = 10 if roomy else 8
        self._wall = 8 if self._crisp else screen.across(gauge_lines)
        """The thickness of the left wall, whose cut end numbers the layers."""
        self._coping = 4 if roomy else 2
        self._footing = rounded_down(room.height // 50, screen.unit.down)
        self.camera = self._fitted()

    def draw_still(self, canvas: Canvas, pit: Pit, aids: Aids, danger: bool) -> None:
        super().draw_still(canvas, pit, aids, danger)
        height = parts_for(pit.mask.bit_length(), LAYER_BITS)
        x, y = self.camera.pixel(0, 0, pit.height)
        gauge = _gauge(self.screen, self._wall, self.camera.up, pit.height, height)
        canvas.blit(gauge, self.room.x + x - self._wall, self.room.y + y)

    def draw_moving(self, canvas: Canvas, sight: Sight) -> None:
        super().draw_moving(canvas, sight)
        keep_to_cells(canvas, self.room)

    def _fitted(self) -> Parallel:
        """The largest steps at which the pit fits its room, with the pit in the middle."""
        screen = self.screen
        count, _, layers = self.size
        lines = self.room.height - self._coping - self._footing - 1
        pitch = (self.room.width - self._wall - 2 * screen.dot) // count
        while True:
            aside = round(pitch * _ASIDE)
            across = pitch - aside
            breadth = across * screen.aspect
            upright = lines > 1.5 * pitch * count * screen.aspect
            slope = 0.2 if upright else 0.1
            drop = 0 if self._crisp else round(breadth * slope)
            spare = lines - count * drop
            up = min(int(spare / (count * _USUAL_DEPTH + layers)), round(breadth * _TALLEST))
            if up >= breadth * (_SQUATTEST if self._crisp else _SQUATTEST_SHADED):
                break
            pitch -= 1
        # Layers are whole half units high, so that no two of the gauge's numbers share one.
        up = rounded_to(up, parts_for(screen.unit.down, 2))
        back = min((spare - layers * up) // count, round(breadth * _DEEPEST), up * 7 // 4)
        left = self._wall + (self.room.width - self._wall - count * pitch - screen.dot) // 2
        above_floor = count * back + layers * up
        floor = self._coping + above_floor + (spare - above_floor) // 2
        left = rounded_down(self.room.x + left, screen.cell.across) - self.room.x
        floor = rounded_up(floor + 1, screen.unit.down) - 1
        return Parallel(across, drop, aside, back, up, (left, floor))

    def _walls(self) -> Sprite:
        width, depth, height = self.size
        thick = self._wall / self.camera.across
        behind = self._coping / self.camera.back
        under = self._footing / self.camera.up
        slabs = [
            Slab((width, depth, -under), (0, behind, 0), (0, 0, height + under), Part.SIDE),
            Slab((width, 0, 0), (0, depth, 0), (0, 0, -under), Part.SIDE),
            Slab((-thick, 0, 0), (width + thick, 0, 0), (0, 0, -under), Part.FRONT),
            *self._copings(),
        ]
        for z in range(height):
            for y in range(depth):
                light = 1.15 - 0.3 * y / depth
                slabs.append(Slab((0, y, z), (0, 1, 0), (0, 0, 1), Part.LEFT, hue_of(z), light))
            for x in range(width):
                light = 0.85 + 0.35 * x / width
                slabs.append(Slab((x, depth, z), (1, 0, 0), (0, 0, 1), Part.BACK, hue_of(z), light))
        return built(self.skin, self.camera, slabs + floor_of(width, depth))

    def _rim(self) -> Sprite:
        return built(self.skin, self.camera, self._copings())

    def _copings(self) -> list[Slab]:
        width, depth, height = self.size
        thick = self._wall / self.camera.across
        behind = self._coping / self.camera.back
        return [
            Slab((0, depth, height), (width, 0, 0), (0, behind, 0), Part.TOP),
            Slab((0, 0, height), (-thick, 0, 0), (0, depth + behind, 0), Part.TOP),
        ]


@lru_cache(maxsize=32)
def _gauge(screen: Screen, width: int, pitch: int, layers: int, lit: int) -> Canvas:
    """The left wall's cut end: a numbered chip for each layer, lit as high as the pile."""
    sprite = Canvas(screen, (width, pitch * layers))
    height = rounded_down(pitch, screen.unit.down) - 1
    for z in range(layers):
        chip = Rect(0, (layers - z) * pitch - height, width - screen.dot, height)
        _draw_chip(sprite, chip, z, lit=z < lit)
    return sprite.finished()


def _draw_chip(canvas: Canvas, chip: Rect, z: int, lit: bool) -> None:
    screen = canvas.screen
    blends = skin_of(screen).blends
    ink = ink_of(z)
    shade = clearest_shade(screen, ink)
    digits = numeral(z + 1, screen.dot)
    numbered = chip.height >= len(digits)
    if lit:
        canvas.fill(chip, ink, shade, Mark.TEXT)
    elif blends or not numbered:
        canvas.fill(chip, ink, -1.6 if blends else -2)
    else:
        canvas.fill(chip, "black")
    x, y, _, _ = chip.centred(digits.shape[1], len(digits))
    if numbered and lit:
        canvas.paint(digits, x, y, "white" if blends else "black")
    elif numbered:
        canvas.paint(digits, x, y, ink, shade, Mark.TEXT)
