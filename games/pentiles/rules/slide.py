"""Finds the shortest legal slides of the live piece, for dragging and for the computer player."""

from collections import deque

from retroplay.games.pentiles.rules import field
from retroplay.games.pentiles.rules.shapes import Cell, Piece
from retroplay.games.pentiles.rules.state import Seen

Slide = tuple[str, ...]

_MOVES = tuple((f"move {name}", dx, dy) for name, (dx, dy) in field.DIRECTIONS.items())


def slides(seen: Seen, piece: Piece) -> dict[Cell, Slide]:
    """Map each corner that `piece` can reach, nearest first, to the moves there. The
    clock is ignored.
    """
    cells = piece.form
    clear_of_fixed = field.corners_that_fit(cells, field.FIELD & ~seen.fixed_mask)
    found: dict[Cell, Slide] = {(piece.x, piece.y): ()}
    frontier = deque(found)
    while frontier:
        x, y = frontier.popleft()
        fits = clear_of_fixed
        if seen.has_barrier and y <= field.BARRIER_ROW + 1:
            # A barrier that the piece holds up follows it, so its length depends on where the piece
            # is.
            length = field.barrier_length(seen.seconds, piece._replace(x=x, y=y))
            fits &= field.corners_that_fit(cells, ~field.barrier_mask(length))
        for action, dx, dy in _MOVES:
            corner = (x + dx, y + dy)
            if corner not in found and min(corner) >= 0 and fits >> field.bit_of(*corner) & 1:
                found[corner] = (*found[x, y], action)
                frontier.append(corner)
    return found


def slide_towards(seen: Seen, target: Cell) -> Slide:
    """Return the fewest moves that take the live piece's corner to `target`, or as near
    as it can get.
    """
    if seen.piece is None:
        return ()
    found = slides(seen, seen.piece)
    return found[
        min(found, key=lambda corner: (corner[0] - target[0]) ** 2 + (corner[1] - target[1]) ** 2)
    ]
