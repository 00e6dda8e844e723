"""Turns pointer events into turns and moves of the live piece."""

from retroplay.games.kit.events import Pointer
from retroplay.games.pentiles.rules.shapes import Cell, Piece
from retroplay.games.pentiles.rules.slide import Slide, slide_towards
from retroplay.games.pentiles.rules.state import Seen
from retroplay.games.pentiles.view.blocks import Grid

_CELLS_TO_DRAG = 0.5
_CELLS_TO_END_TURNING = 1
"""How far a press must travel to be a drag. It is further while that would lose the turns."""


class Dragging:
    """Tracks a drag. A press on the piece grabs it, and a press on the field slides it there.

    A tap on the piece turns it or, once it has moved, fixes it.
    """

    def __init__(self) -> None:
        self._press: Pointer | None = None
        self._corner: Cell = (0, 0)
        """Where the piece's corner belongs while the pointer is where it was pressed."""
        self._tap = False
        self._dragged = False

    def release(self) -> None:
        self._press = None

    def actions(self, event: Pointer, grid: Grid, seen: Seen, piece: Piece) -> Slide:
        if event.kind == "down":
            return self._begin(event, grid, seen, piece) if event.button == "left" else _tap(seen)
        press = self._press
        if press is None:
            return ()
        if event.kind == "up":
            self.release()
            return _tap(seen) if self._tap and not self._dragged else ()
        cell = grid.cells(0, 0)
        across = (event.x - press.x) / cell.width
        down = (event.y - press.y) / cell.height
        least = _CELLS_TO_END_TURNING if seen.can_turn else _CELLS_TO_DRAG
        self._dragged |= max(abs(across), abs(down)) >= least
        if not self._dragged:
            return ()
        return slide_towards(seen, (self._corner[0] + round(across), self._corner[1] + round(down)))

    def _begin(self, event: Pointer, grid: Grid, seen: Seen, piece: Piece) -> Slide:
        x, y = grid.cell_at(event.x, event.y)
        across = abs(x - piece.x - 1)
        down = abs(y - piece.y - 1)
        # Anywhere in the piece's box grabs it. While it is turning, so does a near miss.
        reach = 2 if seen.can_turn else 1
        self._press = event
        self._dragged = False
        if max(across, down) <= reach:
            self._corner = (piece.x, piece.y)
            self._tap = seen.can_turn or (x, y) in piece.cells
            return ()
        if not grid.area.contains(event.x, event.y) or (seen.can_turn and down <= reach):
            self.release()
            return ()
        self._corner = (x - 1, y - 1)
        self._tap = False
        return slide_towards(seen, self._corner)


def _tap(seen: Seen) -> Slide:
    """A tap too many after the last turn must not throw the piece away at the entry."""
    if seen.can_turn:
        return ("rotate",)
    return ("fix",) if seen.moved else ()
