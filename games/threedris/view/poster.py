"""The title's picture and the loading screen: the name in solid letters, over pieces tumbling into a pit."""

from functools import lru_cache

from retroplay.games.threedris.rules.piece import mask_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.clash import blacken_surplus
from retroplay.games.threedris.view.logo import draw_logo
from retroplay.games.threedris.view.perspective import CELL, Perspective
from retroplay.games.threedris.view.pile import Aids, draw_pile
from retroplay.games.threedris.view.sketch import Stance
from retroplay.games.threedris.view.solid import draw_tumbling, tumbling_inks
from retroplay.games.threedris.view.walls import draw_walls, wire_frame
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import write

_DEPTH = 12
_PILE = "3223 2112 2102 3223"
_ELL = Stance(
    ((-1, 0, 0), (0, 0, 0), (1, 0, 0), (1, 1, 0)),
    (0, 0, 0),
    (("z", 0.35), ("x", -0.45), ("z", 0.1)),
)
_SCREW = Stance(
    ((-1, 0, 0), (0, 0, 0), (0, 1, 0), (0, 1, 1)),
    (0, 0, 0),
    (("z", -0.4), ("x", -0.5), ("z", -0.15)),
)


def heaped(rows: str, height: int) -> Pit:
    """A pit whose columns are as high as the digits say, written as they lie on the screen."""
    lines = rows.split()[::-1]
    cubes = [
        (x, y, z)
        for y, line in enumerate(lines)
        for x, top in enumerate(line)
        for z in range(int(top))
    ]
    return Pit(len(lines[0]), len(lines), height, mask_of(tuple(cubes)))


def draw_title_art(canvas: Canvas, area: Rect) -> None:
    """Draw the picture in `area`, which starts at the top left of the screen and is whole cells high."""
    screen = canvas.screen
    logo = Rect(0, 8, area.width, 48 if area.height < 200 else 72).inset(2 * screen.column, 0)
    below = area._replace(y=logo.bottom + 8, height=area.height - logo.bottom - 8)
    cube = (
        2 * CELL
        if screen.two_colour_cells
        else min(below.height, int(below.width * screen.aspect)) // (9 if screen.portrait else 7)
    )
    width = 4 * (cube if screen.two_colour_cells else screen.across(cube))
    top = below.bottom - 5 * cube + cube // 4 if screen.portrait else below.centre[1] - 2 * cube
    floor = Rect(area.centre[0] - width // 2, top // CELL * CELL, width, 4 * cube)
    view = Perspective(screen, (4, 4, _DEPTH), area, floor)
    if screen.shading == "flat":  # Bright rings would fight with the name.
        canvas.paint(wire_frame(view), area.x, area.y, "navy")
    else:
        draw_walls(canvas, view)
    draw_pile(canvas, view, heaped(_PILE, _DEPTH), Aids())

    room = below._replace(width=screen.snapped(view.tile(0, 3, 3).x) - screen.column).inset(
        screen.column // 2, 2
    )
    if screen.portrait:
        room = below._replace(width=below.width // 2, height=floor.y - below.y + cube // 2).inset(
            6, 2
        )
    inks = tumbling_inks(screen)
    draw_tumbling(canvas, room, _ELL, inks[0])
    draw_tumbling(canvas, room._replace(x=area.right - room.right), _SCREW, inks[1])
    draw_logo(canvas, logo, depth=logo.height // 8)
    blacken_surplus(canvas, area)


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    art = screen.rect._replace(height=(screen.height - 24) // CELL * CELL)
    draw_title_art(canvas, art)
    line = Rect(0, art.bottom + (screen.height - art.bottom - 24) // 2, screen.width, 8)
    write(canvas, "Fill the planes", line.moved(0, 2), Pen("yellow"), 0.5)
    write(canvas, "before the pit fills up", line.moved(0, 13), Pen("cyan"), 0.5)
    return canvas
