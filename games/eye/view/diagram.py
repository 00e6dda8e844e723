"""Draws a small board with one colour picked out, for help, the book of problems and the ending."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view import marks
from retroplay.games.eye.view.counters import counter, small_counter
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.eye.view.pieces import INKS, blit_centred, diamond
from retroplay.games.eye.view.rosette import HUB, Rosette, rosette
from retroplay.games.eye.view.wheels import counter_radius, draw_squares
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import cells_of
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_LEAST_FOR_BOTH = 64
_LEAST_FOR_OWN_CELLS = 112
"""The height of the smallest board whose squares can each keep to their own colour cells."""
_LEAST_FOR_FULL_COUNTERS = 50
"""The radius of the smallest board on which counters that are drawn from art have room."""


class Diagram(NamedTuple):
    """As a rule only one colour is shown, because a small board's squares share colour cells."""

    colour: int
    lit: Collection[int]
    counters: tuple[Collection[int], ...] = ()
    """The squares of each seat."""
    diamonds: Collection[int] = ()
    lit_first: bool = False
    """True to show only the counters on lit squares, on a board too small for them all."""
    colours: tuple[int, ...] = ()
    """Every square's colour.

    Beside `lit_first` squares, they are shown only where they can be dimmed.
    """
    trail: tuple[marks.Move, ...] = ()
    threatened: Collection[int] = ()

    @classmethod
    def of(cls, state: State, colour: int) -> "Diagram":
        return cls(
            colour, state.squares_of(colour), state.counters, lit_first=True, colours=state.colours
        )

    def draw(self, canvas: Canvas, room: Rect) -> None:
        screen = canvas.screen
        height = min(room.height, int(room.width * screen.aspect), 160)
        height = height // 8 * 8 if screen.two_colour_cells else height // 2 * 2
        width = min(screen.snapped(screen.across(height) + screen.column - 1), room.width)
        left = screen.snapped(room.centre[0] - width // 2)
        top = room.y + (room.height - height) // 2
        top = top // 8 * 8 if screen.two_colour_cells else top
        lattice = screen.two_colour_cells and height < _LEAST_FOR_OWN_CELLS
        small = rosette(screen, width, height, own_cells=screen.two_colour_cells and not lattice)
        canvas.paint(small.distance < small.radius + 2, left, top, "black")
        if lattice:
            self._draw_lattice(canvas, small, left, top)
        else:
            self._draw_squares(canvas, small, left, top)
        layout = replace(layout_for(screen, 2), rosette=small, board=Rect(left, top, width, height))
        marks.draw_arrows(canvas, layout, self.trail)
        sprites = {square: diamond(screen, counter_radius(small) + 1) for square in self.diamonds}
        crowded = self.lit_first and small.radius < _LEAST_FOR_BOTH
        for seat, squares in enumerate(self.counters):
            shown = (square for square in squares if square in self.lit or not crowded)
            sprites |= dict.fromkeys(shown, self._counter(small, seat))
        for square, sprite in sorted(sprites.items()):
            x, y = layout.centre(square)
            if (
                screen.two_colour_cells and square in self.lit
            ):  # its black halo would hide the square
                canvas.blit(
                    sprite, x - 4, y - 4, part=Rect(*sprite.rect.centre, 0, 0).inset(-4, -4)
                )
            else:
                blit_centred(canvas, sprite, (x, y))
        marks.draw_numbers(canvas, layout, self.trail, sprites)
        marks.draw_threat(canvas, layout, self.threatened)

    def _draw_squares(self, canvas: Canvas, small: Rosette, left: int, top: int) -> None:
        screen = canvas.screen
        ink = self._ink(canvas.screen)
        smooth = screen.shading == "continuous"
        if not screen.celled:
            rim = abs(small.distance - small.radius - 2) < (0.9 if screen.wide else 0.7)
            canvas.paint(rim, left, top, "brass" if smooth else "yellow", smooth)
        whole = self.colours and not self.lit_first
        if whole and screen.shading != "ramp":  # shaded squares would take a page's registers
            draw_squares(canvas, small, Rect(left, top, small.width, small.height), self.colours)
            return
        for square, patch in enumerate(small.patches):
            at = patch.mask, left + patch.x, top + patch.y
            if whole:
                canvas.paint(*at, INKS[self.colours[square]])
            elif square in self.lit:
                canvas.paint(*at, ink, screen.celled and screen.wide, Mark.DETAIL)
            elif self.colours and smooth:
                canvas.paint(*at, INKS[self.colours[square]], -1.6)
            elif (ink == "blue" and not screen.two_colour_cells) or (screen.celled and screen.wide):
                canvas.paint(*at, "grey", -1 - smooth)
            else:
                canvas.paint(*at, "navy")

    def _draw_lattice(self, canvas: Canvas, small: Rosette, left: int, top: int) -> None:
        """Draw the spirals as lines. In a cell that a lit square reaches, they take its colour."""
        lit = np.zeros((small.height, small.width), bool)
        for x, y, mask, *_ in (small.patches[square] for square in self.lit):
            lit[y : y + mask.shape[0], x : x + mask.shape[1]] |= mask
        arms = np.minimum(small.from_arms("a"), small.from_arms("b"))
        lines = (arms < 0.5) & (small.distance > HUB * small.radius) | (
            small.distance > small.radius - 1
        )
        lines &= small.distance < small.radius
        canvas.paint(lines, left, top, "white")
        canvas.paint(
            lit | lines & cells_of(lit), left, top, self._ink(canvas.screen), mark=Mark.DETAIL
        )

    def _counter(self, small: Rosette, seat: int) -> Canvas:
        screen = small.screen
        if screen.wide and small.radius < _LEAST_FOR_FULL_COUNTERS:
            return small_counter(screen, seat)
        return counter(screen, seat, counter_radius(small))

    def _ink(self, screen: Screen) -> Ink:
        return (
            "cyan" if screen.two_colour_cells and INKS[self.colour] == "blue" else INKS[self.colour]
        )
