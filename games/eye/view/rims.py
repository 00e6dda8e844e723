"""Draws the wheels of a board of diamonds: two rims, and an arrow in each corner.

Wheel A is the outer rim, in sixteen plates, and its arrows are solid. Wheel B is the inner, and it
and its arrows are beads. Each rim carries two lettered tabs.
"""

from functools import lru_cache
from itertools import product
from math import cos, pi, sin, tau

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.colours import inks_on, shade_of
from retroplay.games.eye.view.diamonds import Diamonds
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, cells_of, grown
from retroplay.platforms.video.colours import Numbers

_STEP = tau / board.STEPS_A_CIRCLE
_BEADS = 128
_TABS = {"A": 4, "B": 3.5}
"""Where each wheel's first tab starts, in steps clockwise from the top."""
_METAL: tuple[tuple[Ink, int], ...] = (("grey", 0), ("grey", 1), ("grey", 1), ("white", 0))


@lru_cache(maxsize=16)
def rims(plan: Diamonds, a_steps: float, b_steps: float) -> Canvas:
    """Draw both rims, each turned so many steps clockwise."""
    edge = plan.radius
    along_a_plate = (plan.bearing / _STEP - a_steps) % 1
    metal = (abs(plan.distance - edge + 1.35) < 1.35) & (abs(along_a_plate - 0.5) > 0.027)
    bearings = b_steps * _STEP + (np.arange(_BEADS) + 0.5) * tau / _BEADS
    columns = np.rint(edge + (edge - 5.3) * np.sin(bearings) + 1e-6).astype(int)
    rows = np.rint(edge - (edge - 5.3) * np.cos(bearings) + 1e-6).astype(int)
    for up, left in product((0, 1), repeat=2):
        metal[rows - up, columns - left] = True
    for letter, steps in (("A", a_steps), ("B", b_steps)):
        for half_turns in (0, pi):
            _add_tab(plan, metal, letter, (steps + _TABS[letter]) * _STEP + half_turns)
    sprite = Canvas(plan.screen, (plan.width, plan.height))
    np.copyto(sprite.pixels, _sheen(plan).pixels, where=metal & (plan.owners < 0))
    return sprite.finished()


def _add_tab(plan: Diamonds, metal: Mask, letter: str, bearing: float) -> None:
    reach = plan.radius - 4.6
    x = round(plan.radius - 0.5 + reach * sin(bearing) + 1e-6)
    y = round(plan.radius - 0.5 - reach * cos(bearing) + 1e-6)
    rows, columns = np.ogrid[: plan.height, : plan.width]
    squared = (columns - x) ** 2 + (rows - y) ** 2
    metal &= squared > 5.9**2
    metal |= squared < 4.7**2
    metal[y - 2 : y + 3, x - 1 : x + 2] &= ~plan.screen.lettering(letter, "small")[:5, :3]


@lru_cache(maxsize=2)
def _sheen(plan: Diamonds) -> Canvas:
    """Give each cell a tone of the metal, which is lit at the top left and the bottom right."""
    sprite = Canvas(plan.screen, (plan.width, plan.height))
    bearings = plan.bearing[4::8, 4::8].repeat(8, axis=0).repeat(8, axis=1)
    light = (1 - np.sin(2 * bearings)) / 2.001 * len(_METAL)
    for level, (ink, shade) in enumerate(_METAL):
        sprite.paint(light >= level - 1e-3, 0, 0, ink, shade)
    return sprite


@lru_cache(maxsize=2)
def links(plan: Diamonds) -> tuple[Mask, Numbers]:
    """Return the lines that join touching squares, and the square whose colour each pixel takes."""
    owners = plan.owners.copy()
    lines = np.zeros(owners.shape, bool)
    middles = [np.argwhere(plan.squares == square).mean(axis=0) for square in board.SQUARES]
    for square in board.SQUARES:
        for other in board.neighbours(square):
            if other > square:
                length = round(abs(middles[other] - middles[square]).max()) + 1
                start, end = np.rint([middles[square] + 1e-6, middles[other] + 1e-6])
                rows, columns = np.rint(np.linspace(start, end, 2 * length) + 1e-6).astype(int).T
                link = np.zeros(owners.shape, bool)
                link[rows, columns] = True
                owners[cells_of(link) & (owners < 0)] = square
                lines |= link
    return lines & (plan.squares < 0), owners


def draw_links(canvas: Canvas, plan: Diamonds, colours: tuple[int, ...]) -> None:
    """Join the squares that touch, on a board at the canvas's top left."""
    lines, owners = links(plan)
    screen = plan.screen
    inks = inks_on(screen)
    pens = np.array([screen.palette.solid(inks[each], shade_of(screen, each)) for each in colours])
    canvas.pixels[: plan.height, : plan.width][lines] = pens[owners[lines]]


@lru_cache(maxsize=16)
def arrow(plan: Diamonds, step: str, ink: Ink, lit: bool) -> Canvas:
    """Draw a step's arrow, which runs the way that its rim would. Lit, it is bolder."""
    wheel, way = step.split()
    forward = plan.bearing if way == "cw" else -plan.bearing
    middle = np.radians(45 if wheel == "a" else 133)
    along = ((forward - middle + pi) % tau - pi) * plan.distance
    aside = abs(plan.distance - plan.radius - 14)
    shape = (along > 5) & (aside < (16 - along) * 0.52)
    if wheel == "a":
        shape |= (along > -16) & (along < 6) & (aside < 1.7)
    else:
        shape |= (along > -18) & (along < 4) & (np.hypot(aside, along % 6 - 2) < 2.2)
    if lit:
        shape = grown(shape)
    sprite = Canvas(plan.screen, (plan.width, plan.height))
    sprite.paint(shape & ~cells_of(plan.distance < plan.radius), 0, 0, ink)
    return sprite.finished()
