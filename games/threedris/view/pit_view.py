"""What every view of the pit does: it keeps a picture of the pile, and draws pieces over it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from retroplay.games.threedris.rules.piece import LAYER_BITS, ROW_BITS, Piece, bits_of, cube_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cube, Cubes
from retroplay.games.threedris.view.layers import ink_of
from retroplay.games.threedris.view.skin import GHOST, SILVER, STONE, Part, hue_of, skin_of
from retroplay.games.threedris.view.solid import Stance, at_rest
from retroplay.games.threedris.view.sprite import Sprite
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Field, Mask
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_FAR = -np.inf


class Aids(NamedTuple):
    """What the player has asked to see on the pile."""

    patterns: bool = False
    numbers: bool = False


class Sight(NamedTuple):
    """What the pit holds in one frame."""

    pit: Pit
    stance: Stance | None = None
    landing: Piece | None = None
    hint: Piece | None = None
    flashing: Cubes = ()
    """Cubes that have just landed, or that are about to be cleared."""
    calm: bool = False
    danger: bool = False
    aids: Aids = Aids()


class Look(NamedTuple):
    """What is on the top of a settled cube."""

    dotted: bool = False
    number: int = 0
    shaded_left: bool = False
    shaded_behind: bool = False
    pattern: Ink | None = None


class _Masks(NamedTuple):
    """The settled cubes, and those that have each feature of a `Look`."""

    cubes: int = 0
    dotted: int = 0
    numbered: int = 0
    shaded_left: int = 0
    shaded_behind: int = 0


class Pile(NamedTuple):
    """A picture of the walls and the settled cubes."""

    pit: Pit
    aids: Aids
    masks: _Masks
    pixels: Pixels
    nearness: Field


class PitView(ABC):
    """One view of a pit of one size, in `room`. Its sprites' places are measured from there."""

    from_above = True
    """Whether it numbers the columns, and shows a flash through the cubes that cover it."""
    has_shadows = False

    def __init__(self, screen: Screen, size: Cube, room: Rect) -> None:
        self.screen = screen
        self.skin = skin_of(screen)
        self.size = size
        self.room = room
        self._last: Pile | None = None
        self._chores = iter(self._slow_work())

    @abstractmethod
    def piece(self, stance: Stance) -> Sprite:
        """The falling piece."""

    @abstractmethod
    def _ghost(self, piece: Piece) -> Sprite: ...

    @abstractmethod
    def _walls(self) -> Sprite: ...

    @abstractmethod
    def _rim(self) -> Sprite:
        """The part of the walls that warns of a full pit."""

    @abstractmethod
    def _cube(self, cube: Cube, hue: int, look: Look) -> Sprite: ...

    def prepare_a_little(self) -> bool:
        """Do some of the slow work that a landing would have to. Return False if none is left."""
        chore = next(self._chores, None)
        if chore:
            chore()
        return chore is not None

    def _slow_work(self) -> list[Callable[[], object]]:
        return [lambda: self._warning]

    def pile(self, pit: Pit, aids: Aids) -> Pile:
        """The picture of a pile. If it has only grown, just the cubes that differ are drawn."""
        last = self._last
        if last and (last.pit, last.aids) == (pit, aids):
            return last
        if last is None or last.aids != aids or last.pit.mask & ~pit.mask:
            last = self._empty
        masks = self._masks(pit, aids)
        changed = 0
        for before, now in zip(last.masks, masks, strict=True):
            changed |= before ^ now
        pile = Pile(pit, aids, masks, last.pixels.copy(), last.nearness.copy())
        for bit in bits_of(changed & self._exposed(pit)):
            cube = cube_of(bit)
            sprite = self._cube(cube, hue_of(cube[2]), _look(masks, bit, aids))
            window, shown = sprite.paste_behind(pile.pixels, pile.nearness)
            pile.nearness[window][shown] = sprite.nearness
        self._last = pile  # Replaced whole, since threads may share a view.
        return pile

    def draw_still(self, canvas: Canvas, pit: Pit, aids: Aids, danger: bool) -> None:
        """Draw what stays the same until a piece lands."""
        pile = self.pile(pit, aids)
        pixels = self._pixels(canvas)
        np.copyto(pixels, pile.pixels, where=pile.pixels != CLEAR)
        if danger:
            self._warning.paste_behind(pixels, pile.nearness)

    def draw_moving(self, canvas: Canvas, sight: Sight) -> None:
        """Draw the rest, over what `draw_still` drew."""
        pile = self.pile(sight.pit, sight.aids)
        pixels = self._pixels(canvas)
        self._draw_flash(pixels, pile, sight)
        if sight.landing and at_rest(sight.landing) != sight.stance:
            self._draw_landing(pixels, pile, self._ghost(sight.landing))
        if sight.hint:
            self._draw_hint(pixels, self._ghost(sight.hint))
        if sight.stance:
            self._draw_piece(pixels, pile, self.piece(sight.stance))

    def draw(self, canvas: Canvas, sight: Sight) -> None:
        self.draw_still(canvas, sight.pit, sight.aids, sight.danger)
        self.draw_moving(canvas, sight)

    def _draw_flash(self, pixels: Pixels, pile: Pile, sight: Sight) -> None:
        hue = STONE if sight.calm else SILVER
        sprites = [self._cube(cube, hue, Look()) for cube in sight.flashing]
        for sprite in sorted(sprites, key=lambda sprite: float(sprite.nearness)):
            if self.from_above:
                sprite.paste(pixels)
            else:
                sprite.paste_behind(pixels, pile.nearness)

    def _draw_landing(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        """Draw dark glass with gold edges. The edges that the pile hides show faintly."""
        sprite, window = sprite.on(pixels)
        under = pixels[window]
        shown = self._in_front(sprite, pile.nearness[window])
        if self.skin.blends:
            np.copyto(under, self.skin.mixed(under, sprite.pens), where=shown)
            np.copyto(under, self.skin.mixed(under, sprite.pens), where=shown & ~sprite.edges)
        np.copyto(under, sprite.pens, where=shown & sprite.edges if self.skin.blends else shown)
        faint = self.skin.mixed(under, self.skin.pen(GHOST + Part.EDGE))
        np.copyto(under, faint, where=sprite.edges & ~shown)

    def _draw_hint(self, pixels: Pixels, sprite: Sprite) -> None:
        sprite, window = sprite.on(pixels)
        pixels[window][sprite.edges] = self.skin.hint

    def _draw_piece(self, pixels: Pixels, pile: Pile, sprite: Sprite) -> None:
        sprite, window = sprite.on(pixels)
        shown = self._in_front(sprite, pile.nearness[window])
        np.copyto(pixels[window], sprite.pens, where=shown)
        pixels[window][sprite.edges & ~shown] = self.skin.pen(GHOST + Part.EDGE)

    def _pixels(self, canvas: Canvas) -> Pixels:
        return canvas.pixels[self.room.y : self.room.bottom, self.room.x : self.room.right]

    def _in_front(self, sprite: Sprite, nearness: Field) -> Mask:
        return sprite.body & (sprite.nearness >= nearness)

    def _exposed(self, pit: Pit) -> int:
        """The cubes that have air above them or beside them."""
        air = pit.plane * sum(1 << z * LAYER_BITS for z in range(pit.height + 1)) & ~pit.mask
        return air >> LAYER_BITS | air >> 1 | air << 1 | air >> ROW_BITS | air << ROW_BITS

    def _masks(self, pit: Pit, aids: Aids) -> _Masks:
        cubes = pit.mask
        masks = _Masks(cubes, pit.dotted_mask)
        if aids.numbers and self.from_above:
            covered = 0
            for layers in range(1, pit.height):
                covered |= cubes >> layers * LAYER_BITS
            masks = masks._replace(numbered=cubes & ~covered)
        if self.has_shadows:
            open_tops = cubes & ~(cubes >> LAYER_BITS)
            left = open_tops & cubes >> LAYER_BITS - 1
            behind = open_tops & cubes >> LAYER_BITS + ROW_BITS
            masks = masks._replace(shaded_left=left, shaded_behind=behind)
        return masks

    @cached_property
    def _empty(self) -> Pile:
        pixels = np.full((self.room.height, self.room.width), CLEAR, np.int32)
        self._walls().paste(pixels)
        nearness = np.full(pixels.shape, _FAR, np.float32)
        return Pile(Pit(*self.size), Aids(), _Masks(), pixels, nearness)

    @cached_property
    def _warning(self) -> Sprite:
        """The rim, in slanting stripes."""
        rim = self._rim()
        striped = stripes(self.screen, rim.box.width, rim.box.height)
        pens = np.where(striped, self.skin.ink("yellow") | int(Mark.DETAIL), self.skin.ink("black"))
        return rim._replace(pens=pens.astype(np.int32), nearness=_FAR)


def stripes(screen: Screen, width: int, height: int) -> Mask:
    """The slanting stripes of a warning."""
    rows, columns = np.indices((height, width))
    striped: Mask = (rows - (columns * screen.aspect).astype(int)) // 6 % 2 == 0
    return striped


def _look(masks: _Masks, bit: int, aids: Aids) -> Look:
    z = bit // LAYER_BITS
    place = 1 << bit
    numbered = masks.numbered & place > 0
    return Look(
        masks.dotted & place > 0,
        z + 1 if numbered else 0,
        masks.shaded_left & place > 0,
        masks.shaded_behind & place > 0,
        ink_of(z) if aids.patterns and not numbered else None,
    )
