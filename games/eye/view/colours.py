"""The board's eight colours on a screen: their inks, names, and patterns for the colour-blind."""

from functools import lru_cache

import numpy as np

from retroplay.games.eye.rules import board
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, drawn, stretched
from retroplay.platforms.drawing.screen import Screen

INKS: tuple[Ink, ...] = ("red", "blue", "yellow", "green", "pink", "grey", "orange", "mauve")
"""The usual ink of each of the board's colours, and so of each seat."""

_PATTERNS = (
    "...... .##... .##... ...... ....## ....##",
    "...... ...... ...... ...... ...... ......",
    "##.... ##.... ##.... ##.... ##.... ##....",
    "###### ###### ...... ...... ...... ......",
    "....## ...##. ..##.. .##... ##.... #....#",
    "###### #..... #..... #..... #..... #.....",
    "###... ###... ###... ...### ...### ...###",
    "#....# .#..#. ..##.. ..##.. .#..#. #....#",
)
"""Spots, plain, upright bars, level bars, slopes, a grid, a chequer and a lattice."""
_WIDE_PATTERNS = (
    "#... #... .... .... ..#. ..#. .... ....",
    "....",
    "#..",
    "# # . . . .",
    "...# ...# ..#. ..#. .#.. .#.. #... #...",
    "#### #... #... #... #... #... #...",
    "##.. ##.. ##.. ##.. ..## ..## ..## ..##",
    "#... #... .#.# .#.# ..#. ..#. .#.# .#.#",
)
_LEAST_RED = 160
"""A red with less of its own primary than this looks brown."""


def is_stippled(screen: Screen, ink: Ink) -> bool:
    """Whether the screen can show an ink only by mixing another with black."""
    return bool((screen.palette.pens(ink, 0) == screen.palette.solid("black")).any())


@lru_cache(maxsize=16)
def _red_looks_brown(screen: Screen) -> bool:
    red, _, _ = screen.palette.rgb(np.array([screen.palette.solid("red")]))[0]
    return screen.two_colour_cells and bool(red < _LEAST_RED)


@lru_cache(maxsize=16)
def inks_on(screen: Screen) -> tuple[Ink, ...]:
    """Return each colour's ink.

    Cyan stands in for orange on a screen that has none, and for pink where red needs the light red.
    """
    if is_stippled(screen, "orange"):
        return tuple("cyan" if ink == "orange" else ink for ink in INKS)
    if _red_looks_brown(screen):
        return tuple("cyan" if ink == "pink" else ink for ink in INKS)
    return INKS


def shade_of(screen: Screen, colour: int) -> int:
    """Return the shade for a colour's squares. Flat on black, grey is better light."""
    if INKS[colour] == "red" and _red_looks_brown(screen):
        return 1
    return 1 if screen.two_colour_cells and INKS[colour] == "grey" else 0


def colour_name(screen: Screen, colour: int) -> str:
    return inks_on(screen)[colour]


def swap_words(screen: Screen) -> str:
    """Return the pairs of colours that change places, as "pink with grey, orange with mauve"."""
    pairs = [(colour, other) for colour, other in enumerate(board.SWAPPED) if colour < other]
    names = inks_on(screen)
    return ", ".join(f"{names[colour]} with {names[other]}" for colour, other in pairs)


def lettering_on(ink: Ink) -> Ink:
    """Return the ink for words on a seat's colour."""
    return "black" if ink in ("yellow", "green") else "white"


def pattern(screen: Screen, colour: int, width: int, height: int) -> Mask:
    """Return the black parts of a colour's pattern."""
    art = _WIDE_PATTERNS if screen.wide else _PATTERNS
    tile = stretched(drawn(art[colour]), screen.dot)
    return np.pad(tile, ((0, height), (0, width)), "wrap")[:height, :width]
