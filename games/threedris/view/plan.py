"""A flat plan of the pit, for screens with too few colours for a perspective."""

from math import gcd

import numpy as np

from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.cameras import Parallel
from retroplay.games.threedris.view.clash import draw_over
from retroplay.games.threedris.view.pit_view import Pile
from retroplay.games.threedris.view.skin import GHOST, STONE, Part
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.games.threedris.view.tiles import TiledView
from retroplay.platforms.drawing.canvas import CLEAR, Mark
from retroplay.platforms.drawing.masks import grown
from retroplay.platforms.drawing.rect import Rect, Unit, rounded_down, rounded_to
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import PEN_BITS, Pixels


class Plan(TiledView):
    """The piece is an outline here, and lies straight over its landing place.

    A square is whole cells wide, so that a cell has room for the outline's colour.
    """

    def __init__(self, screen: Screen, size: Cube, room: Rect) -> None:
        super().__init__(screen, size, room)
        count = size[0]
        cell = screen.cell
        local = Rect(0, 0, room.width, room.height)
        inside = local.inset(screen.gap, screen.gap)
        widest = rounded_down((inside.width + 1) // count, cell.across)
        if screen.celled:
            widest = min(widest, 2 * cell.across)
        tallest = rounded_down(inside.height // count, screen.unit.down)
        across = min(rounded_to(tallest / screen.aspect, cell.across), widest)
        back = min(rounded_to(across * screen.aspect, cell.down), tallest)
        unit = Unit(cell.across, gcd(back, cell.down))
        self._floor = local.centred(across * count, back * count, unit)
        self.camera = Parallel(across, 0, 0, back, 0, (self._floor.x, self._floor.bottom))
        self._thick = 1 if screen.wide else 2
        """The width of an outline's upright sides. Its level ones are two lines thick."""
        self._grid = np.zeros((room.height, room.width), bool)
        self._grid[self._floor.y :: back] = True
        self._grid[:, self._floor.x :: across] = True

    def _walls(self) -> Sprite:
        pens = np.full((self.room.height, self.room.width), CLEAR, np.int32)
        self._rim().paste(pens)
        square = np.full((self.camera.back, self.camera.across), STONE + Part.EDGE, np.int16)
        square[1:, 1:] = STONE + Part.RIM
        square[2:-1, 2:-1] = STONE + Part.SQUARE
        floor = np.pad(np.tile(square, self.size[:2]), (0, 1), "wrap")
        whole = floor > 0
        Sprite(self._floor.x, self._floor.y, self.skin.pens(floor), whole, whole).paste(pens)
        return Sprite(0, 0, pens, pens != CLEAR, pens != CLEAR)

    def _rim(self) -> Sprite:
        """A frame, which is left out where the squares fill the room."""
        thick = self._thick
        frame = self._floor.inset(-2 * thick, -3)
        body = np.zeros((frame.height + 1, frame.width + 1), bool)
        if min(frame.x, frame.y) >= 0:
            body[:] = True
            body[2:-2, thick:-thick] = False
        pens = np.full(body.shape, self.skin.ink("cyan"), np.int32)
        return Sprite(frame.x, frame.y, pens, body, body)

    def _draw_landing(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        """The piece's outline is the landing place too."""

    def _draw_hint(self, pixels: Pixels, sprite: Sprite) -> None:
        """It is unmarked, so in a crowded cell it changes colour and the squares do not."""
        self._draw_outline(pixels, sprite, self.skin.hint & PEN_BITS, inset=1)

    def _draw_piece(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        self._draw_outline(pixels, sprite, self.skin.pen(GHOST + Part.EDGE) | int(Mark.POINTER))

    def _draw_outline(self, pixels: Pixels, sprite: Sprite, pen: int, inset: int = 0) -> None:
        """Draw a line round a piece's shadow, `inset` thicknesses in from the outside."""
        outside = ~sprite.body
        # The black lines to the right and below are the next squares'.
        outside[:-1, :-1] |= outside[1:, :-1] | outside[:-1, 1:]
        outside = grown(outside, self._thick * inset, 2 * inset)
        line = np.zeros(pixels.shape, bool)
        ring = grown(outside, self._thick, 2) & ~outside
        sprite, window = sprite._replace(edges=ring).on(pixels)
        line[window] = sprite.edges
        draw_over(self.screen, pixels, line, pen, self._grid)
