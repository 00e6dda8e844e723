"""Outlines the place where a piece would land."""

from functools import lru_cache

import numpy as np

from retroplay.games.threedris.rules.piece import Piece, mask_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.clash import overlay, view_of
from retroplay.games.threedris.view.layers import pen_of
from retroplay.games.threedris.view.perspective import Perspective
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, drawn, grown, stretched
from retroplay.platforms.drawing.rect import Rect

_WEDGE = "####### .#####. ..###.. ...#..."
_WIDE_WEDGE = "##### ##### .###. .###. ..#.."


def draw_ghost(
    canvas: Canvas, pile: Canvas, view: Perspective, pit: Pit, landed: Piece, ink: Ink
) -> Rect:
    """Outline the underside of a landed piece, with a wedge over each hole that it would make.

    `pile` is the picture beneath. Returns where the outline went.
    """
    lines, keylines, covered, box = _ghost(view, pit, landed)
    screen = view.screen
    pixels = view_of(canvas, box)
    if (
        screen.wide or screen.two_colour_cells
    ):  # Coarse lines inside it would leave nothing of the pile.
        np.copyto(pixels, view_of(pile, box), where=covered)
    else:  # The piece keeps its edges there, but not its sides.
        np.copyto(pixels, view_of(pile, box), where=covered & (pixels < int(Mark.POINTER)))
    if screen.two_colour_cells:
        overlay(canvas, pile, lines, box, pen_of(screen, ink))
    else:
        np.copyto(pixels, pen_of(screen, "black"), where=keylines)
        np.copyto(pixels, pen_of(screen, ink) | int(Mark.POINTER), where=lines)
    return box


@lru_cache(maxsize=4)
def _ghost(view: Perspective, pit: Pit, landed: Piece) -> tuple[Mask, Mask, Mask, Rect]:
    """The outline, the black round it, the area that it encloses, and their place on the screen."""
    screen = view.screen
    undersides = {(x, y): z for x, y, z in sorted(landed.cubes, reverse=True)}
    tiles = {column: view.tile(*column, z) for column, z in undersides.items()}
    margin = 3 * screen.dot
    left = min(tile.x for tile in tiles.values()) - margin
    top = min(tile.y for tile in tiles.values()) - 3
    right = max(tile.right for tile in tiles.values())
    bottom = max(tile.bottom for tile in tiles.values())
    covered = np.zeros((bottom + 3 - top, right + margin - left), bool)
    seams = covered.copy()
    wedges = covered.copy()
    wedge = stretched(drawn(_WIDE_WEDGE if screen.wide else _WEDGE), screen.dot)
    for (x, y), tile in tiles.items():
        tile = tile.moved(-left, -top)
        covered[tile.y : tile.bottom, tile.x : tile.right] = True
        seams[tile.bottom - 1, tile.x : tile.right] = seams[
            tile.y : tile.bottom, tile.right - 1
        ] = True
        z = undersides[x, y]
        if z and not pit.holds((x, y, z - 1)):
            at_x = tile.centre[0] - wedge.shape[1] // 2
            at_y = tile.centre[1] - 2
            at_y = (
                tile.y + 4
                if pit.dotted_mask & mask_of(tuple((x, y, below) for below in range(z)))
                else at_y
            )
            wedges[at_y : at_y + len(wedge), at_x : at_x + wedge.shape[1]] = wedge
    if screen.two_colour_cells:
        lines = covered & (grown(~covered, 3, 3) | seams) | wedges
    else:
        lines = covered & grown(~covered, 1 if screen.wide else 2 * screen.dot, 2) | wedges
        lines |= grown(covered, screen.dot, 1) & ~covered
    box = Rect(left, top, *covered.shape[::-1])
    shown = box.within(view.mouth)
    window = np.s_[shown.y - top : shown.bottom - top, shown.x - left : shown.right - left]
    return lines[window], grown(lines[window], screen.dot), covered[window], shown
