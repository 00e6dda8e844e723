"""A flat plan of the pit, for screens with too few colours for a perspective."""

import numpy as np

from retroplay.games.threedris.rules.piece import LAYER_BITS, Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cube
from retroplay.games.threedris.view.cameras import Parallel
from retroplay.games.threedris.view.clash import keep_to_cells, strongest_in_cells
from retroplay.games.threedris.view.colours import aid_colour
from retroplay.games.threedris.view.pit_view import Look, Pile, PitView
from retroplay.games.threedris.view.skin import GHOST, GOLD, Part, hue_of
from retroplay.games.threedris.view.solid import Stance, at_rest
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.games.threedris.view.tiles import cube_sprite, piece_sprite
from retroplay.games.threedris.view.walls import built, floor_of
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.masks import Mask, cells_of, grown
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import PEN_BITS, Pixels

SQUARE_OF_CELLS = 16
"""The side of a square, where a cell holds two colours."""


class Plan(PitView):
    """The piece is an outline here, and lies straight over its landing place."""

    def __init__(self, screen: Screen, size: Cube, room: Rect) -> None:
        super().__init__(screen, size, room)
        count = size[0]
        unit = screen.unit
        if screen.two_colour_cells:
            fits = rounded_down(min(room.width, room.height) // count, 8)
            across = min(SQUARE_OF_CELLS, max(fits, 8))
            back = across
        elif screen.celled and count * SQUARE_OF_CELLS < room.height:  # no two share a cell
            unit = screen.cell
            across = 2 * unit.across
            back = 2 * unit.down
        else:
            across = min((room.width - 5) // count, screen.across((room.height - 6) // count))
            back = min(round(across * screen.aspect), (room.height - 6) // count)
        local = Rect(0, 0, room.width, room.height)
        self._grid = local.centred(across * count, back * count, unit)
        self.camera = Parallel(across, 0, 0, back, 0, (self._grid.x, self._grid.bottom))

    def piece(self, stance: Stance) -> Sprite:
        return self._outlined(stance, 0)

    def _ghost(self, piece: Piece) -> Sprite:
        return self._outlined(at_rest(piece), 1)

    def _outlined(self, stance: Stance, inset: int) -> Sprite:
        """A piece whose edges are a ring round its shadow, `inset` rings in from the outside."""
        sprite = piece_sprite(self.skin, self.camera, stance, GOLD)
        across = 1 if self.screen.wide else 2
        outside = ~sprite.body
        if self.screen.two_colour_cells:  # The lines to the right and below are in other cells.
            outside[:-1, :-1] |= outside[1:, :-1] | outside[:-1, 1:]
        outside = grown(outside, across * inset, 2 * inset)
        return sprite._replace(edges=grown(outside, across, 2) & ~outside)

    def _settled(self, cube: Cube, look: Look) -> Sprite:
        return cube_sprite(self.skin, self.camera, cube, hue_of(cube[2]), look)

    def _plain(self, cube: Cube, hue: int) -> Sprite:
        return cube_sprite(self.skin, self.camera, cube, hue, Look())

    def _exposed(self, pit: Pit) -> int:
        return ~(pit.mask >> LAYER_BITS)

    def _walls(self) -> Sprite:
        pens = np.full((self.room.height, self.room.width), CLEAR, np.int32)
        self._rim().paste(pens)
        built(self.skin, self.camera, floor_of(*self.size[:2], Part.SQUARE)).paste(pens)
        if self.screen.two_colour_cells:
            self._rule_floor(pens)
        return Sprite(0, 0, pens, pens != CLEAR, pens != CLEAR)

    def _rule_floor(self, pens: Pixels) -> None:
        """Outline each empty square, inside its own cells."""
        side = self.camera.across
        square = np.zeros((side, side), bool)
        square[1:, 1:] = True
        square[2:-1, 2:-1] = False
        x, y, width, height = self._grid
        pens[y : y + height, x : x + width][np.tile(square, self.size[:2])] = self.skin.ink("blue-")

    def _rim(self) -> Sprite:
        """A frame, which is left out where the squares fill the room."""
        thick = 1 if self.screen.wide else 2
        frame = self._grid.inset(-2 * thick, -3)
        body = np.zeros((frame.height + 1, frame.width + 1), bool)
        if min(frame.x, frame.y) >= 0:
            body[:] = True
            body[2:-2, thick:-thick] = False
        pens = np.full(body.shape, self.skin.ink("cyan"), np.int32)
        return Sprite(frame.x, frame.y, pens, body, body)

    def _draw_landing(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        """The piece's outline is the landing place too."""

    def _draw_hint(self, pixels: Pixels, sprite: Sprite) -> None:
        ink = aid_colour(self.screen)
        self._draw_ring(pixels, sprite, self.skin.ink(ink) | int(Mark.TEXT))

    def _draw_piece(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        self._draw_ring(pixels, sprite, self.skin.pen(GHOST + Part.EDGE) | int(Mark.POINTER))

    def _draw_ring(self, pixels: Pixels, sprite: Sprite, pen: int) -> None:
        sprite, window = sprite.on(pixels)
        ring = np.zeros(pixels.shape, bool)
        ring[window] = sprite.edges
        if self.screen.two_colour_cells:
            self._make_room(pixels, ring, pen)
        pixels[ring] = pen

    def _make_room(self, pixels: Pixels, ring: Mask, pen: int) -> None:
        """Let a ring's colour take black's place in its cells: lines go, and dots turn to it."""
        touched = cells_of(ring)
        settled = pixels & int(Mark.POINTER) == int(Mark.DETAIL)
        paper = strongest_in_cells(np.where(settled, pixels, 0))
        lines = np.zeros(pixels.shape, bool)
        lines[self._grid.y :: self.camera.back] = True
        lines[:, self._grid.x :: self.camera.across] = True
        engraved = (pixels & PEN_BITS == 0) & (paper > 0) & ~lines
        np.copyto(pixels, np.where(engraved, pen, paper), where=touched)

    def _finish(self, canvas: Canvas) -> None:
        if not self.screen.two_colour_cells:
            keep_to_cells(canvas, self.room)
