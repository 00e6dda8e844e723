"""The title's picture and the loading screen: the name, over pieces tumbling towards a pit."""

from functools import lru_cache

from retroplay.games.threedris.rules.piece import Piece, mask_of, pose_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.above import Above
from retroplay.games.threedris.view.clash import keep_to_cells
from retroplay.games.threedris.view.cutaway import Cutaway
from retroplay.games.threedris.view.layout import has_perspective
from retroplay.games.threedris.view.logo import draw_logo
from retroplay.games.threedris.view.multicolour import in_multicolour
from retroplay.games.threedris.view.pit_view import Sight
from retroplay.games.threedris.view.showpiece import draw_showpiece
from retroplay.games.threedris.view.skin import GOLD, SILVER
from retroplay.games.threedris.view.solid import Stance, at_rest
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.rect import Rect, Unit
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import write

_TEE = Piece(pose_of(((-1, 0, 0), (0, 0, 0), (1, 0, 0), (0, 0, -1))), (2, 1, 5))
_ELL = Stance(((-1, 0, 0), (0, 0, 0), (1, 0, 0), (1, 0, 1)), swings=(("z", -0.15), ("y", 0.25)))
_SCREW = Stance(((-1, 0, 0), (0, 0, 0), (0, 1, 0), (0, 1, 1)), swings=(("z", -0.1), ("y", -0.2)))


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
    """Draw the picture in `area`, which starts at the screen's top left and is whole cells high."""
    with in_multicolour(canvas, area) as (picture, room):
        _draw_art(picture, room)


def _draw_art(canvas: Canvas, area: Rect) -> None:
    screen = canvas.screen
    _, below = area.cut_top(8)
    logo, below = below.cut_top(40 if area.height < 200 else 64, gap=8)
    if has_perspective(screen):
        _draw_shaft(canvas, area, below)
    else:
        _draw_cutaway(canvas, below)
    draw_logo(canvas, logo.inset(2 * screen.column, 0), depth=logo.height // 8)
    keep_to_cells(canvas, area)


def _draw_shaft(canvas: Canvas, area: Rect, below: Rect) -> None:
    """Fill `area` with a pit seen from above, whose floor is in the middle of `below`."""
    screen = canvas.screen
    lines = max(2 * (below.centre[1] - area.y), round(area.width * screen.aspect)) + 12
    size = screen.across(lines), lines
    pit = heaped("3223 2112 2101 3212", 12)
    shaft = Canvas(screen, size)
    floor_share = min(below.height, below.width * screen.aspect) * 0.5 / lines
    place = below.centred(*size)
    shown = area.moved(-place.x, -place.y)
    Above(screen, (4, 4, pit.height), shaft.rect, floor_share, shown).draw(shaft, Sight(pit))
    canvas.blit(shaft, area.x, area.y, shown)
    if screen.portrait:
        left, right = below.cut_top(below.height * 2 // 5)[0].columns(2)
        right = right.moved(0, below.height - right.height)
    else:
        left, _, right = below.columns(3)
    draw_showpiece(canvas, left.inset(4, 4), _ELL, GOLD)
    draw_showpiece(canvas, right.inset(4, 4), _SCREW, SILVER)


def _draw_cutaway(canvas: Canvas, room: Rect) -> None:
    screen = canvas.screen
    left, middle = room.cut_left(room.width * 2 // 7, unit=screen.cell)
    right, middle = middle.cut_right(left.width, unit=screen.cell)
    pit = heaped("3323 2212 1101 1111", 6)
    view = Cutaway(screen, (4, 4, pit.height), middle)
    view.draw(canvas, Sight(pit, at_rest(_TEE)))
    draw_showpiece(canvas, left.inset(2, 4), _ELL, GOLD)
    draw_showpiece(canvas, right.inset(2, 4), _SCREW, SILVER)


@lru_cache(maxsize=4)
def poster(screen: Screen) -> Canvas:
    canvas = Canvas(screen)
    words, art = screen.rect.cut_bottom(24, unit=Unit(1, 8))
    draw_title_art(canvas, art)
    first, second = words.centred(height=22).rows(2)
    write(canvas, "Fill the planes", first, Pen("yellow"), 0.5)
    write(canvas, "before the pit fills up", second, Pen("cyan"), 0.5)
    return canvas
