"""Projects the pit's cells onto the screen, looking straight down from above."""

from functools import lru_cache
from itertools import accumulate

from retroplay.games.threedris.rules.shapes import Cube
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_FLOOR_PERCENT = {4: 46, 5: 46, 6: 50, 7: 56}
"""The floor's width as a share of the mouth's, by the pit's width in cubes."""
_BEND = 3
"""In tenths, how much faster things grow near the mouth. True perspective makes the pile look flat."""
CELL = 8


class Perspective:
    def __init__(self, screen: Screen, size: Cube, mouth: Rect, floor: Rect) -> None:
        self.screen = screen
        self.size = size
        self.mouth = mouth
        self.floor = floor
        width, depth, height = size
        if screen.two_colour_cells:
            rises = _rises_by_cell(height, mouth.bottom - floor.bottom)
        else:
            rises = [z * ((10 - _BEND) * height + _BEND * z) for z in range(height + 1)]
        self.xs = _lines(width, rises, (floor.x, floor.right), (mouth.x + 1, mouth.right))
        """By z and then x, the pixel column of each grid line."""
        self.ys = _lines(depth, rises, (floor.bottom, floor.y), (mouth.bottom, mouth.y + 1))
        """By z and then y, its pixel row. These fall as y rises."""
        self.tile_xs, self.tile_ys = self.xs, self.ys
        """The same lines for the pile, which on two-colour screens keeps to whole cells."""
        if screen.two_colour_cells:
            self.xs = _lines(width, rises, (floor.x, floor.right), (mouth.x, mouth.right))
            self.ys = _lines(depth, rises, (floor.bottom, floor.y), (mouth.bottom, mouth.y))
            self.tile_xs, self.tile_ys = _by_cell(self.xs), _by_cell(self.ys)

    def walls_at(self, z: float) -> list[float]:
        """The pixels of the left, right, bottom and top walls at any height."""
        low = min(max(int(z), 0), self.size[2] - 1)
        up = min(z - low, 1)
        return [
            lines[low][end] * (1 - up) + lines[low + 1][end] * up
            for lines in (self.xs, self.ys)
            for end in (0, -1)
        ]

    def tile(self, x: int, y: int, z: int) -> Rect:
        """The top of a column that is `z` high, with the grid lines round it.

        On two-colour screens a tile is whole cells, and has only its right and bottom lines.
        """
        xs = self.tile_xs[z]
        ys = self.tile_ys[z]
        skip = self.screen.two_colour_cells
        left = xs[x] + skip
        top = ys[y + 1] + skip
        return Rect(left, top, xs[x + 1] + 1 - left, ys[y] + 1 - top)

    def ring(self, z: int) -> Rect:
        """Where the walls are at a height."""
        xs = self.xs[z]
        ys = self.ys[z]
        skip = self.screen.two_colour_cells
        left = xs[0] + skip
        top = ys[-1] + skip
        return Rect(left, top, xs[-1] + 1 - left, ys[0] + 1 - top)


def _lines(
    cubes: int, rises: list[int], floor: tuple[int, int], mouth: tuple[int, int]
) -> list[list[int]]:
    """For each height, the last pixel before each boundary between cubes."""
    whole = rises[-1] * cubes
    lines = []
    for rise in rises:
        first, last = (
            far * (rises[-1] - rise) + near * rise for far, near in zip(floor, mouth, strict=True)
        )
        lines.append(
            [
                (2 * (first * (cubes - i) + last * i) - whole) // (2 * whole)
                for i in range(cubes + 1)
            ]
        )
    return lines


def _rises_by_cell(height: int, wall: int) -> list[int]:
    """Each height's distance up a wall, such that a cell spans two layers at most while there is room."""
    cells = wall // CELL
    halved = min(max(height - cells, 0), cells)
    steps = [CELL // 2] * (2 * halved) + [CELL] * (min(cells, height) - halved)
    if height > 3 * cells:
        return list(range(height + 1))
    if surplus := height - len(steps):
        steps[-surplus:] = [CELL // 4] * (2 * surplus)
    return list(accumulate(steps, initial=0))


def _by_cell(lines: list[list[int]]) -> list[list[int]]:
    """Move each grid line to the end of the nearest cell. A tie goes towards the middle."""
    middle = (lines[0][0] + lines[0][-1]) // 2
    return [
        [(at + CELL // 2 + (at < middle)) // CELL * CELL - 1 for at in level] for level in lines
    ]


@lru_cache(maxsize=8)
def looking_down(screen: Screen, size: Cube, mouth: Rect) -> Perspective:
    width, depth, _ = size
    if screen.two_colour_cells:
        cube = CELL * (2 if mouth.height >= 2 * CELL * depth else 1)
        across = width * cube
        down = depth * cube
    else:
        across = (mouth.width * _FLOOR_PERCENT[width] // width + 50) // 100 * width
        down = (mouth.height * _FLOOR_PERCENT[width] // depth + 50) // 100 * depth
    x, y = mouth.centre
    floor = Rect(x - across // 2, y - down // 2, across, down)
    if (
        screen.two_colour_cells and floor.x % CELL
    ):  # The walls give up half a cell, to keep the floor on whole ones.
        floor = floor.moved(-4, -4)
        mouth = mouth._replace(width=mouth.width - CELL, height=mouth.height - CELL)
    return Perspective(screen, size, mouth, floor)


def square_in(screen: Screen, room: Rect) -> Rect:
    """The largest mouth for a pit in the middle of `room`."""
    height = min(room.height, int(room.width * screen.aspect))
    if not screen.two_colour_cells:
        return room.inset(
            (room.width - min(screen.across(height), room.width)) // 2, (room.height - height) // 2
        )
    side = min(room.height, room.width) // CELL * CELL
    return Rect(
        screen.snapped(room.centre[0] - side // 2),
        (room.centre[1] - side // 2) // CELL * CELL,
        side,
        side,
    )
