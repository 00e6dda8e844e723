"""Small pictures for the shared pages: the game's emblem, and the tiles round the found coin."""

from retroplay.games.tiles.rules.board import COIN, COVERED, SIDE, mark_at
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.view.emblems import draw_emblem
from retroplay.games.tiles.view.faces import cover, face
from retroplay.games.tiles.view.layout import layout_for
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_LARGEST_ICON = 32
"""Up to this height, in two colours, the tile's icon is clearer than a stippled coin."""


def draw_coin(canvas: Canvas, room: Rect) -> None:
    lines = min(room.height, int(room.width * canvas.screen.aspect))
    width = canvas.screen.across(lines)
    place = Rect(room.centre[0] - width // 2, room.centre[1] - lines // 2, width, lines)
    if canvas.screen.two_colour_cells and lines <= _LARGEST_ICON:
        canvas.blit(face(canvas.screen, COIN, (width, lines)), place.x, place.y)
    else:
        draw_emblem(canvas, COIN, place)


def draw_find(canvas: Canvas, room: Rect, seen: Seen) -> None:
    """Draw as many of the last board's tiles as fit, with the coin nearest their middle."""
    screen = canvas.screen
    size = layout_for(screen).grid.tile_size
    width, height = size
    counts = min(room.width // width, SIDE), min(room.height // height, SIDE)
    columns, rows = (count if count % 2 or count < 4 else count - 1 for count in counts)
    coin = seen.coin or (0, 0)
    first_column = min(max(coin[0] - columns // 2, 0), SIDE - columns)
    first_row = min(max(coin[1] - rows // 2, 0), SIDE - rows)
    left, top, _, _ = room.centred(columns * width, rows * height, screen.unit)
    for row in range(rows):
        for column in range(columns):
            mark = mark_at(seen.tiles, (first_column + column, first_row + row))
            sprite = cover(screen, size) if mark == COVERED else face(screen, mark, size)
            canvas.blit(sprite, left + column * width, top + row * height)
