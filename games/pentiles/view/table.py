"""What the two play screens share: what a scene tells them, and the pieces on the field."""

from typing import Literal, NamedTuple

from retroplay.games.pentiles.rules.shapes import BOX, Cells, Piece
from retroplay.games.pentiles.rules.state import Ending, Seen
from retroplay.games.pentiles.view.blocks import Grid
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

SLOT_COLUMNS = 4
ENDINGS: dict[Ending | None, str] = {
    "covered": "Zone covered!",
    "rim": "Rim covered",
    "no_pieces": "No pieces left",
    "gave_up": "You gave up",
    "declined": "Finished",
    "blocked": "No way in",
    "barrier": "Shut out",
}

Question = Literal["order", "any changes", "this slot", "choose", "turn", "move", "over"]


class Asking(NamedTuple):
    """What the player is being asked, and how far the answer has got."""

    question: Question
    cursor: int | None = None
    """The selected slot or order, counting from 0."""
    steered: bool = False
    """Whether the cursor has been moved. The plain screen hides it until then."""
    marks: frozenset[int] = frozenset()
    """The slots to be changed, which are blank meanwhile."""
    numbered: bool = True
    """Whether digits pick from the hand."""
    hinted: Piece | None = None
    vanishing: Cells = ()
    """Cells that have just been fixed outside the zone."""


def slot_place(grid: Grid, seen: Seen, index: int) -> Rect:
    """Return where a slot of the hand is, with the two rows beneath it."""
    return grid.cells(index * SLOT_COLUMNS, seen.entry_row, SLOT_COLUMNS, BOX + 2)


def draw_wall(canvas: Canvas, grid: Grid, seen: Seen) -> None:
    """Draw the zone, the fixed pieces and the barrier."""
    grid.draw_zone(canvas, seen.zone, seen.zone_marked)
    for piece in seen.fixed:
        kept = tuple((x - piece.x, y - piece.y) for x, y in seen.yellow_of(piece))
        grid.draw_fixed(canvas, kept, piece.x, piece.y)
    grid.draw_barrier(canvas, seen.barrier, seen.barrier_row)


def draw_hand(canvas: Canvas, grid: Grid, seen: Seen, marks: frozenset[int]) -> None:
    for index, (shape, value) in enumerate(zip(seen.hand, seen.values, strict=True)):
        if index not in marks:
            form = seen.entering(shape).form
            grid.draw_white(canvas, form, value, index * SLOT_COLUMNS, seen.entry_row)


def draw_live(canvas: Canvas, grid: Grid, seen: Seen, hinted: Piece | None) -> None:
    """Draw the live piece, any hint for it, and the arrows that mark the end of its turning."""
    if hinted:
        grid.draw_outline(canvas, hinted.form, hinted.x, hinted.y)
    if piece := seen.piece:
        if seen.stage == "move" and not seen.moved:
            grid.draw_arrows(canvas, piece.x, piece.y)
        grid.draw_live(canvas, piece.form, piece.value, piece.x, piece.y, seen.zone)
