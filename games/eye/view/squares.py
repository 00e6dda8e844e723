"""Draws a square with all that is on it. Nothing breaks its outline."""

from functools import lru_cache
from math import hypot, pi
from typing import NamedTuple

import numpy as np

from retroplay.games.eye.view.colours import inks_on, is_stippled, pattern, shade_of
from retroplay.games.eye.view.counters import counter
from retroplay.games.eye.view.diamonds import Diamonds
from retroplay.games.eye.view.plan import Plan, shrunk
from retroplay.games.eye.view.sprites import blank, blit_centred, centred
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import set_in
from retroplay.platforms.drawing.masks import Field, Mask, angles, drawn, grown, shifted
from retroplay.platforms.drawing.screen import Screen

_TAG = drawn(".######. " + "######## " * 6 + ".######.")
_DIAMOND = drawn("...##... ..####.. .######. ######## ######## .######. ..####.. ...##...")
_CORNERS = drawn("###..### ##....## #......# ........ ........ #......# ##....## ###..###")
_SIGHT = drawn("..####.. .#....#. #..##..# #.####.# #.####.# #..##..# .#....#. ..####..")
_GLINT = drawn("........ ....##.. ...##... ..##..#. .##..#.. .#..#... ...#.... ........")
_MOST_CORE = 16
"""The most pixels of its colour that a cell gives up, to show the cursor in white."""
_GLINT_TONES: dict[Ink, tuple[Ink, int]] = {
    "red": ("red", 0),
    "green": ("green", 1),
    "orange": ("yellow", 0),
    "mauve": ("blue", 0),
    "cyan": ("blue", 0),
}
"""The streak of light on a diamond, where it is not white."""


class Marks(NamedTuple):
    """What is on a square."""

    seat: int | None = None
    hollow: bool = False
    """True if its counter is lifted, is about to move or may be evicted."""
    arrived: bool = False
    """True if its counter came here in the last turn."""
    destination: bool = False
    number: int = 0
    """The place in the last turn of a move that began here, and went `towards` another square."""
    towards: int = 0
    starred: bool = False
    target: bool = False
    cursor: bool = False


NO_MARKS = Marks()


def trail_ink(screen: Screen) -> Ink:
    """Return the ink that marks the last turn, which is none of the board's."""
    return "white" if "cyan" in inks_on(screen) else "cyan"


def has_ring(screen: Screen) -> bool:
    """Whether the cursor can be a white ring round its square. If not, it lies inside."""
    return not screen.two_colour_cells or bool(screen.display.sprites)


@lru_cache(maxsize=24)
def badge(screen: Screen, sign: str, ink: Ink) -> Canvas:
    """Draw one black character on a small plate."""
    glyph = screen.lettering(sign, "bold")[:7]
    glyph = glyph[:, glyph.any(axis=0)]
    if screen.two_colour_cells:
        sprite = Canvas(screen, (8, 8))
        sprite.fill(sprite.rect, "black")
        plate = _TAG
        glyph = set_in(sign, "compact", sign in "!1")[:6]
    else:
        sprite, right, down = blank(screen, 7)
        plate = np.hypot(right, down) < 5.7
        sprite.paint(grown(plate, screen.dot, 1), 0, 0, "black")
    sprite.paint(plate, 0, 0, ink, mark=Mark.TEXT)
    sprite.paint(centred(sprite, glyph), 0, 0, "black", mark=Mark.TEXT)
    return sprite.finished()


@lru_cache(maxsize=6)
def destination(screen: Screen, radius: float) -> Canvas:
    """Draw the white diamond on a square to which the lifted counter may go."""
    if screen.two_colour_cells:
        sprite = Canvas(screen, (8, 8))
        sprite.fill(sprite.rect, "black")
        sprite.paint(_DIAMOND, 0, 0, "white", mark=Mark.POINTER)
        return sprite.finished()
    sprite, right, down = blank(screen, radius + 3)
    reach = abs(right) + abs(down) - max(radius * 0.9, 4)
    sprite.paint(reach < (2.5 if screen.wide else 1.6), 0, 0, "black")
    sprite.paint(reach < 0, 0, 0, "white")
    return sprite.finished()


@lru_cache(maxsize=600)
def square_sprite(plan: Plan, square: int, colour: int, patterned: bool, marks: Marks) -> Canvas:
    """Draw a square in its patch. `patterned` adds its colour's pattern."""
    drawing = _InCells if plan.screen.two_colour_cells else _Freely
    return drawing(plan, square, colour, patterned, marks).finished()


@lru_cache(maxsize=64)
def highlight(plan: Plan, square: int, starred: bool) -> Canvas:
    """Draw a star or cross-hairs in colour, for a hardware sprite to show over the black ones."""
    drawing = _InCells(plan, square, 0, False, NO_MARKS)
    shape = drawing.star(11) if starred else (drawing.from_cross_hairs() < 1) & (drawing.far < 10.5)
    shape &= drawing.inside(2) & (drawing.far > 6)
    drawing.sprite.paint(shape, 0, 0, "yellow" if starred else "white")
    return drawing.sprite.finished()


class _Square:
    """A square's sprite while it is drawn."""

    def __init__(self, plan: Plan, square: int, colour: int, patterned: bool, marks: Marks) -> None:
        screen = plan.screen
        patch = plan.patches[square]
        height, width = patch.mask.shape
        self.plan = plan
        self.screen = screen
        self.patch = patch
        self.marks = marks
        self.ink = inks_on(screen)[colour]
        self.shade = shade_of(screen, colour)
        self.pattern = pattern(screen, colour, width, height) if patterned else None
        self.sprite = Canvas(screen, (width, height))
        self.middle = patch.centre[0] - patch.x, patch.centre[1] - patch.y
        x, y = self.middle
        half = 0 if screen.two_colour_cells else 0.5
        self.right, self.down = screen.offsets(width, height, x + half, y + half)
        self.far = np.hypot(self.right, self.down)

    def finished(self) -> Canvas:
        sprite = self.sprite
        self.draw_face()
        if self.pattern is not None:
            if is_stippled(self.screen, self.ink):
                self.fill_solidly(self.patch.mask)
            self.blacken(self.pattern & self.inside(2))
        face = sprite.pixels.copy()
        self.draw_marks()
        np.copyto(sprite.pixels, face, where=~self.inside())
        return sprite.finished()

    def draw_face(self) -> None:
        raise NotImplementedError

    def draw_marks(self) -> None:
        raise NotImplementedError

    def inside(self, lines: int = 1) -> Mask:
        steps = (lines + 1) // 2 if self.screen.wide else lines
        return shrunk(self.patch.mask, self.screen.dot, steps)

    def blacken(self, mask: Mask) -> None:
        self.sprite.paint(mask, 0, 0, "black")

    def fill_solidly(self, mask: Mask) -> None:
        self.sprite.pixels[mask] = self.screen.palette.solid(self.ink, self.shade)

    def place(self, sprite: Canvas) -> None:
        blit_centred(self.sprite, sprite, self.middle)

    def drop(self, radius: float) -> Mask:
        """Return a disc with a point, which aims at the square that a move went to."""
        x, y = self.plan.patches[self.marks.towards].centre
        run = (x - self.patch.centre[0]) * self.screen.aspect
        fall = y - self.patch.centre[1]
        length = hypot(run, fall)
        along = (self.right * run + self.down * fall) / length
        aside = abs(self.right * fall - self.down * run) / length
        drop: Mask = (self.far < radius) | (along > 0) & (aside < (2.1 * radius - along) * 0.55)
        return drop

    def star(self, radius: float) -> Mask:
        off_a_point = abs((angles(self.down, self.right) * 4 / pi + 0.5) % 1 - 0.5)
        star: Mask = self.far < radius * np.maximum(1 - off_a_point, 0.58)
        return star

    def from_cross_hairs(self) -> Field:
        distance: Field = np.minimum(abs(self.right), abs(self.down))
        return distance


class _InCells(_Square):
    """Where a cell holds two colours, only the middle cell has any but the square's and black."""

    def finished(self) -> Canvas:
        sprite = super().finished()
        if self.marks.cursor and not has_ring(self.screen):
            self._whiten_outline()
        return sprite

    def _whiten_outline(self) -> None:
        """Turn the outline white in each cell that holds little else of the square."""
        core = self.inside(4)
        band = self.patch.mask & ~self.inside(2)
        height, width = core.shape
        rows, columns = np.indices((height, width))
        cells = (rows + self.patch.y % 8) // 8 * width + (columns + self.patch.x % 8) // 8
        x, y = self.middle
        spare = (np.bincount(cells.ravel(), core.ravel())[cells] <= _MOST_CORE) & (
            cells != cells[y, x]
        )
        self.blacken(spare & self.patch.mask)
        self.sprite.paint(spare & band, 0, 0, "white")

    def draw_face(self) -> None:
        mask = self.patch.mask
        self.sprite.paint(mask, 0, 0, self.ink, self.shade)
        plain = self.marks.starred or self.marks.target
        self.fill_solidly(mask & ~self.inside(4 if self.marks.starred else 1))
        if self.pattern is not None:
            return
        if not (plain or isinstance(self.plan, Diamonds)):
            inside = self.inside()
            shadow = inside & ~shifted(inside, -2, -3)
            self.blacken(shadow & (self.sprite.thresholds() > 0.5))
        elif self.marks._replace(cursor=False) == NO_MARKS:
            self._fill_middle(_GLINT, *_GLINT_TONES.get(self.ink, ("white", 0)))

    def draw_marks(self) -> None:
        marks = self.marks
        empty = marks.seat is None
        lit = self.screen.display.sprites
        if marks.cursor and not has_ring(self.screen):
            self.fill_solidly(self.patch.mask)
            self.blacken(self.inside(2) & ~self.inside(4))
        if marks.hollow:
            self.blacken(self.inside(2))
        if marks.target:
            self.fill_solidly(self.from_cross_hairs() < 4)
            self.blacken(self.from_cross_hairs() < 2)
        if marks.starred:
            self.blacken(self.inside(2) if lit else self.star(11) & self.inside(2))
        elif marks.arrived and not marks.hollow:
            self.fill_solidly(self.far < 8.4)
            self.blacken(abs(self.far - 9.4) < 1)
        if not empty or marks.target or marks.destination:
            self.blacken(self.far < 6.8)
        self._draw_middle()
        if marks.cursor and self.screen.flashes:
            x, y = self.middle
            self.sprite.pixels[y - 4 : y + 4, x - 4 : x + 4] |= Mark.FLASHING

    def _draw_middle(self) -> None:
        marks = self.marks
        screen = self.screen
        if marks.seat is not None:
            self.place(counter(screen, marks.seat, 4))
            if marks.starred and not screen.display.sprites:
                white = self.sprite.pixels == screen.palette.solid("white") | Mark.POINTER
                self.sprite.paint(white, 0, 0, "yellow", mark=Mark.POINTER)
        elif marks.starred:
            self.place(badge(screen, "!", "yellow"))
        elif marks.target:
            self._fill_middle(_SIGHT, "white", 0)
        elif marks.destination:
            self.place(destination(screen, 4))
        elif marks.number:
            self.blacken(self.drop(6.2))
            self.place(badge(screen, str(marks.number), trail_ink(screen)))
        elif marks.cursor and not has_ring(screen):
            self.fill_solidly(np.maximum(abs(self.right), abs(self.down)) < 4)
            self._fill_middle(_CORNERS, "white", 0)

    def _fill_middle(self, art: Mask, ink: Ink, shade: int) -> None:
        x, y = self.middle
        self.sprite.paint(art, x - 4, y - 4, ink, shade, Mark.POINTER)


class _Freely(_Square):
    def draw_face(self) -> None:
        patch = self.patch
        radius = self.plan.radius
        if self.screen.shading == "flat":
            self.sprite.paint(patch.mask, 0, 0, self.ink)
            if is_stippled(self.screen, self.ink):
                self.fill_solidly(patch.mask & ~self.inside())
            return
        downhill, rightward = np.gradient(patch.depth)
        edge = np.clip((radius * 0.026 - patch.depth) * 1.5, 0, 1)
        shade = np.clip((rightward / self.screen.aspect + downhill) * 0.8, -1, 1) * edge
        if self.screen.shading == "continuous":
            shade += np.minimum(patch.depth - 0.7, 0) * 3 - (self.right + self.down) / radius * 1.3
        self.sprite.paint(patch.mask, 0, 0, self.ink, shade)

    def draw_marks(self) -> None:
        marks = self.marks
        screen = self.screen
        radius = self.plan.counter_radius
        if marks.cursor:
            self.blacken(~self.inside(3 if screen.wide else 2))
        if marks.hollow:
            self.blacken(self.inside(2))
            self._edged(abs(self.far - radius - 3.4) < 0.9, "white")
        if marks.starred:
            self._edged(self.star(radius + 6.5), "yellow")
        elif marks.arrived and not marks.hollow:
            self._edged(self.far < radius + 3.6, trail_ink(screen))
        if marks.target:
            self._edged(self.from_cross_hairs() < 1.1, "white")
        if marks.seat is not None:
            self.place(counter(screen, marks.seat, radius))
        elif marks.starred:
            self._write("!")
        elif marks.target:
            self._edged(self.far < radius, "white")
            self.blacken((self.far < radius * 0.7) & (self.far > radius * 0.3))
        elif marks.destination:
            self.place(destination(screen, radius))
        elif marks.number:
            self._edged(self.drop(5.7), trail_ink(screen))
            self._write(str(marks.number))

    def _edged(self, shape: Mask, ink: Ink) -> None:
        self.blacken(grown(shape, self.screen.dot, 0) | grown(shape, 0, 1))
        self.sprite.paint(shape, 0, 0, ink, mark=Mark.DETAIL)

    def _write(self, sign: str) -> None:
        glyph = self.screen.lettering(sign, "bold")[:7]
        x, y = self.middle
        self.sprite.paint(glyph, x - glyph.shape[1] // 2, y - 3, "black")
