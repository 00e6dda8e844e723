"""Draws a small board with one colour picked out, for help, the book and the ending."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view.colours import inks_on, shade_of
from retroplay.games.eye.view.counters import counter
from retroplay.games.eye.view.diamonds import Diamonds, diamonds, has_diamonds
from retroplay.games.eye.view.plan import Plan, shrunk
from retroplay.games.eye.view.rims import links
from retroplay.games.eye.view.rosette import HUB, Rosette, rosette
from retroplay.games.eye.view.sprites import blit_centred
from retroplay.games.eye.view.squares import NO_MARKS, destination, square_sprite
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, cells_of
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.screen import Screen

_TALLEST = 160
_LEAST_FOR_ALL_COUNTERS = 64
"""The radius of the smallest board that has room for the counters off its lit squares."""
_LEAST_FOR_LINKS = 112
"""The height of the smallest board of diamonds that has room for the lines between them."""


class Diagram(NamedTuple):
    """As a rule only one colour is shown, because a small board's squares share colour cells."""

    colour: int
    lit: Collection[int]
    counters: tuple[Collection[int], ...] = ()
    """The squares of each seat."""
    destinations: Collection[int] = ()
    lit_first: bool = False
    """True to show only the counters on lit squares, on a board too small for them all."""
    colours: tuple[int, ...] = ()
    """Every square's colour. Beside `lit_first` squares, they show only if they can be dimmed."""

    @classmethod
    def of(cls, state: State, colour: int) -> "Diagram":
        lit = state.squares_of(colour)
        return cls(colour, lit, state.counters, lit_first=True, colours=state.colours)

    def draw(self, canvas: Canvas, room: Rect) -> None:
        screen = canvas.screen
        height = min(room.height, int(room.width * screen.aspect), _TALLEST)
        height = rounded_down(height, max(screen.unit.down, 2))
        width = height if screen.two_colour_cells else min(screen.across(height), room.width)
        area = room.centred(width, height, screen.unit)
        plan: Plan
        if has_diamonds(screen):
            plan = diamonds(screen, height)
        else:
            plan = rosette(screen, width, height, own_cells=False)
        canvas.paint(plan.distance < plan.radius + 2, area.x, area.y, "black")
        if screen.two_colour_cells:
            self._draw_outlines(canvas, plan, area)
        else:
            self._draw_squares(canvas, plan, area)
        self._draw_counters(canvas, plan, area)

    def _draw_counters(self, canvas: Canvas, plan: Plan, area: Rect) -> None:
        screen = canvas.screen
        sprites = dict.fromkeys(self.destinations, destination(screen, plan.counter_radius))
        crowded = self.lit_first and plan.radius < _LEAST_FOR_ALL_COUNTERS
        for seat, squares in enumerate(self.counters):
            shown = (square for square in squares if square in self.lit or not crowded)
            sprites |= dict.fromkeys(shown, counter(screen, seat, plan.counter_radius))
        for square, sprite in sorted(sprites.items()):
            x, y = plan.patches[square].centre
            blit_centred(canvas, sprite, (area.x + x, area.y + y))

    def _draw_squares(self, canvas: Canvas, plan: Plan, area: Rect) -> None:
        screen = canvas.screen
        smooth = screen.shading == "continuous"
        rim = abs(plan.distance - plan.radius - 2) < (0.9 if screen.wide else 0.7)
        canvas.paint(rim, area.x, area.y, "brass" if smooth else "yellow", 1 if smooth else 0)
        whole = self.colours and not self.lit_first
        inks = inks_on(screen)
        for square, patch in enumerate(plan.patches):
            x = area.x + patch.x
            y = area.y + patch.y
            if whole and screen.shading != "ramp":  # shaded squares would take a page's registers
                sprite = square_sprite(plan, square, self.colours[square], False, NO_MARKS)
                canvas.blit(sprite, x, y)
            elif whole:
                canvas.paint(patch.mask, x, y, inks[self.colours[square]])
            elif square in self.lit:
                canvas.paint(patch.mask, x, y, inks[self.colour], mark=Mark.DETAIL)
            elif self.colours and smooth:
                canvas.paint(patch.mask, x, y, inks[self.colours[square]], -1.6)
            else:
                canvas.paint(patch.mask, x, y, *self._unlit(screen))

    def _unlit(self, screen: Screen) -> tuple[Ink, int]:
        if inks_on(screen)[self.colour] != "blue":
            return "navy", 0
        return "grey", -2 if screen.shading == "continuous" else -1

    def _draw_outlines(self, canvas: Canvas, plan: Plan, area: Rect) -> None:
        """Draw the board in lines. In a cell that a lit square reaches, they take its colour."""
        lit = np.isin(plan.squares, list(self.lit))
        lines = _lines_of(plan)
        canvas.paint(lines, area.x, area.y, "grey")
        ink = inks_on(canvas.screen)[self.colour]
        shade = shade_of(canvas.screen, self.colour)
        canvas.paint(lit | lines & cells_of(lit), area.x, area.y, ink, shade, Mark.DETAIL)


def _lines_of(plan: Plan) -> Mask:
    rim = (plan.distance > plan.radius - 1) & (plan.distance < plan.radius)
    if isinstance(plan, Rosette):
        arms = np.minimum(plan.from_arms("a"), plan.from_arms("b")) < 0.5
        return rim | arms & (plan.distance > HUB * plan.radius) & (plan.distance < plan.radius)
    squares = plan.squares >= 0
    outlines = rim | squares & ~shrunk(squares, 1)
    if isinstance(plan, Diamonds) and plan.height >= _LEAST_FOR_LINKS:
        outlines |= links(plan)[0]
    return outlines
