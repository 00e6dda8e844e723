"""Finds the shortest legal slides of the live piece, for dragging and for the computer player."""

from collections import deque

from retroplay.games.pentiles.rules import field
from retroplay.games.pentiles.rules.shapes import Cell, Piece
from retroplay.games.pentiles.rules.state import Seen

Slide = tuple[str, ...]

_MOVES = tuple((f"move {name}", dx, dy) for name, (dx, dy) in field.DIRECTIONS.items())


def slides(seen: Seen, piece: Piece) -> dict[Cell, Slide]:
    """Map each corner that `piece` can reach, nearest first, to the moves there."""
    fits = field.corners_that_fit(piece, seen.blocked_mask)
    found: dict[Cell, Slide] = {(piece.x, piece.y): ()}
    frontier = deque(found)
    while frontier:
        x, y = frontier.popleft()
        for action, dx, dy in _MOVES:
            corner = (x + dx, y + dy)
            bit = field.bit_of(*corner)
            if corner not in found and bit >= 0 and fits >> bit & 1:
                found[corner] = (*found[x, y], action)
                frontier.append(corner)
    return found


def slide_towards(seen: Seen, target: Cell) -> Slide:
    """Return the fewest moves that take the live piece's corner as near `target` as it can get."""
    if seen.piece is None:
        return ()
    found = slides(seen, seen.piece)
    x, y = target
    return found[min(found, key=lambda corner: (corner[0] - x) ** 2 + (corner[1] - y) ** 2)]
