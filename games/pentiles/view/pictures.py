"""Small pictures of the zone, for the emblem and for the set-up and ending pages."""

from collections.abc import Sequence

from retroplay.games.kit.options import Options
from retroplay.games.pentiles.rules.field import COLUMNS, Zone
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, Cells
from retroplay.games.pentiles.rules.state import BARRIER_LEVEL, Seen
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.panel import draw_miniatures
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_EMBLEM = "w.. ww. .ww"
_HAND = "TFWPX"
_DEEPEST = 6
_LARGEST_CELL = 14
"""The height in lines that a cell does not exceed, however much room there is."""


def pieces_in(art: str) -> dict[str, Cells]:
    """Parse text art in which each letter marks the cells of one piece, and a dot is a red cell."""
    cells = [(mark, (x, y)) for y, row in enumerate(art.split()) for x, mark in enumerate(row)]
    letters = sorted(set(art) - set(". "))
    return {letter: tuple(cell for mark, cell in cells if mark == letter) for letter in letters}


def draw_emblem(canvas: Canvas, room: Rect) -> None:
    size = blocks.square_cell(canvas.screen, room, 3, 3)
    _draw_zone(canvas, room, Zone(0, 0, 3, 3), size, list(pieces_in(_EMBLEM).values()))


def draw_chosen_game(canvas: Canvas, room: Rect, options: Options) -> None:
    """Draw what these options deal: one piece or a hand, any barrier, and the zone,
    always to one scale.
    """
    screen = canvas.screen
    level = options["level"]
    forms = [ORIENTATIONS[shape][0] for shape in _HAND[: 1 if level == 1 else None]]
    if screen.portrait:
        hand = room._replace(height=24).inset(room.width // 8, 0)
        rows = 1
        below = room._replace(y=hand.bottom, height=room.height - hand.height)
    else:
        hand = room._replace(width=screen.snapped(room.width // 3))
        rows = min(len(forms), 2)
        below = room._replace(x=hand.right, width=room.width - hand.width)
        if len(forms) == 1:  # about as large as it would be in the zone
            hand = hand.inset(0, hand.height // 32 * 8).moved(screen.snapped(hand.width // 4), 0)
    draw_miniatures(canvas, forms, ["white"] * len(forms), hand, -(-len(forms) // rows), rows)
    if level == BARRIER_LEVEL:
        length = below.width * 3 // 5 // screen.column
        canvas.blit(blocks.barrier(screen, length, (screen.column, 7)), below.x, below.y)
        below = below._replace(y=below.y + 8, height=below.height - 8)
    size = blocks.square_cell(screen, below.inset(0, not screen.celled), COLUMNS, _DEEPEST)
    _draw_zone(canvas, below, Zone.of_depth(options["depth"]), size, (), level != BARRIER_LEVEL)


def draw_final_zone(canvas: Canvas, room: Rect, seen: Seen) -> None:
    zone = seen.zone
    bounds = room.inset(canvas.screen.dot, 1) if not canvas.screen.two_colour_cells else room
    bounds = bounds._replace(height=min(bounds.height, _LARGEST_CELL * zone.height))
    size = blocks.square_cell(canvas.screen, bounds, zone.width, zone.height)
    _draw_zone(canvas, room, zone, size, [piece.cells for piece in seen.fixed])


def _draw_zone(
    canvas: Canvas,
    room: Rect,
    zone: Zone,
    size: blocks.Size,
    pieces: Sequence[Cells],
    marked: bool = True,
) -> None:
    """Draw a zone in the middle of `room`, with the parts of `pieces` that lie on it."""
    screen = canvas.screen
    (width, height) = size
    sprite = Canvas(screen, (zone.width * width, zone.height * height))
    x = room.x + (room.width - sprite.width) // 2
    y = room.y + (room.height - sprite.height) // 2
    sprite.blit(blocks.red_zone(screen, zone.width, zone.height, size, marked))
    for cells in pieces:
        sprite.blit(blocks.slab(screen, cells, size, "yellow"), -zone.x * width, -zone.y * height)
    if screen.two_colour_cells:
        x = screen.snapped(x)
        y = y // 8 * 8
        if pieces and width < 8:
            # Red and yellow now share colour cells, which leaves no room for black.
            yellow = sprite.pixels == blocks.slab(screen, pieces[0], size, "yellow").pixels.max()
            canvas.fill(Rect(x, y, -(-sprite.width // 8) * 8, -(-sprite.height // 8) * 8), "yellow")
            canvas.paint(~yellow, x, y, "red")
            return
    canvas.blit(sprite, x, y)
