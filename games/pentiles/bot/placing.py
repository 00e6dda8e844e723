"""Searches for the best place to fix a piece. "Worth" is an estimate in points of the total."""

from collections.abc import Generator, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from retroplay.games.pentiles.rules import field, scoring
from retroplay.games.pentiles.rules.field import STRIDE
from retroplay.games.pentiles.rules.shapes import SHAPES, Cell, Cells, Piece
from retroplay.games.pentiles.rules.slide import Slide, slides
from retroplay.games.pentiles.rules.state import Seen

_LOST_CELL = scoring.COVERED_CELL + scoring.RED_CELL_PENALTY

# Penalties, found by trial, for what makes the remaining red hard to cover.
_RED_CELL = 20
_WALLED_SIDE = 8
_NARROW_CELL = 4
_SEALED_CELL = 15
_UNREACHABLE_CELL = 20
_UNPLAYED_PIECE = 15

Search = Generator[None, None, int]


class Placement(NamedTuple):
    worth: int
    piece: Piece
    slide: Slide


class _Position(NamedTuple):
    """The field between one piece and the next, as bit masks for speed."""

    yellow: int
    red: int
    pieces: int
    rim: int

    def after(self, cells: int) -> "_Position":
        yellow, red, pieces, rim = self
        return _Position(yellow | cells & red, red & ~cells, pieces - 1, rim)

    @property
    def over(self) -> bool:
        return not self.pieces or not self.red & self.rim

    def static_worth(self) -> int:
        """Estimate the worth without search, from how hard the remaining red is to cover."""
        yellow, red, pieces, _ = self
        if not red:
            return scoring.FULL_COVER_BONUS
        if self.over:
            return -_LOST_CELL * red.bit_count() - _UNPLAYED_PIECE * pieces
        left = red & yellow << 1
        right = red & yellow >> 1
        above = red & yellow << STRIDE
        below = red & yellow >> STRIDE
        walls = left.bit_count() + right.bit_count() + above.bit_count() + below.bit_count()
        return -(
            _RED_CELL * red.bit_count()
            + _WALLED_SIDE * walls
            + _NARROW_CELL * (left & right | above & below).bit_count()
            + _SEALED_CELL * (left & right & above & below).bit_count()
        )

    def places_on_red(self, pieces: Sequence[Piece]) -> Iterator[int]:
        """Yield the cells of each place that one of `pieces` can reach and that covers some red."""
        for piece in pieces:
            corners = field.reachable_corners(piece, self.yellow)
            corners &= field.corners_touching(piece, self.red)
            form = _mask_from_corner(piece.form)
            while corners:
                corner = corners & -corners
                corners ^= corner
                yield form * corner

    def one_piece_ahead(self, seen: Seen, sure_to_come: frozenset[str]) -> Search:
        """Estimate the worth as the mean, over the shapes that may come next, of their best."""
        if self.over:
            return self.static_worth()
        total = 0
        out_of_reach = self.red
        lost_bonus = 0
        shapes = sure_to_come or SHAPES
        for shape in shapes:
            places = list(self.places_on_red(_each_way(seen.entering(shape))))
            for cells in places:
                out_of_reach &= ~cells
            places.append(0)  # a piece that fits nowhere can be thrown away
            if sure_to_come:
                inside = [cells for cells in places if cells and not cells & ~self.red]
                places = inside or places
                if not inside:
                    lost_bonus = scoring.ALL_SHAPES_BONUS
            total += max(self.after(cells).static_worth() for cells in places)
            yield
        return total // len(shapes) - _UNREACHABLE_CELL * out_of_reach.bit_count() - lost_bonus


def best_placement(
    seen: Seen, pieces: Sequence[Piece], width: int
) -> Generator[None, None, Placement | None]:
    """Find the best place for one shape, in any of the orientations `pieces`, if it can be fixed.

    The `width` places with the best static worth are searched one piece deeper. The result does not
    depend on where along a slide the piece is, so thinking again on the way keeps the same target.
    """
    shape = pieces[0].shape
    now = _Position(seen.yellow_mask, seen.red_mask, seen.pieces_left, field.rim_mask(seen.zone))
    credit = _credit_for_going_inside(seen, shape)
    sure_to_come = _sure_to_come(seen) - {shape}
    candidates = []
    for piece in pieces:
        found = slides(seen, piece)
        for x, y in _corners_worth_trying(seen, piece, found):
            cells = _mask_from_corner(piece.form) << field.bit_of(x, y)
            earned = 0 if cells & ~now.red else credit
            estimate = now.after(cells).static_worth() + earned
            placed = piece.moved(x - piece.x, y - piece.y)
            candidates.append(
                (estimate, cells & now.red, -piece.turns, earned, placed, found[x, y])
            )
        yield
    best = None
    tried: set[int] = set()
    for _, covered, _, earned, placed, slide in sorted(candidates, reverse=True):
        if covered in tried:
            continue
        worth = (yield from now.after(covered).one_piece_ahead(seen, sure_to_come)) + earned
        if best is None or worth > best.worth:
            best = Placement(worth, placed, slide)
        tried.add(covered)
        if len(tried) == width:
            break
    return best


@cache
def _mask_from_corner(form: Cells) -> int:
    return field.mask_of(form) >> field.bit_of(0, 0)


@cache
def _each_way(piece: Piece) -> list[Piece]:
    return piece.turned_each_way()


def _corners_worth_trying(seen: Seen, piece: Piece, found: dict[Cell, Slide]) -> list[Cell]:
    """Return the reachable corners that cover red, and the nearest that throws the piece away."""
    touching = field.corners_touching(piece, seen.red_mask)
    allowed = [(x, y) for x, y in found if y >= seen.first_row_to_fix]
    on_red = [corner for corner in allowed if touching >> field.bit_of(*corner) & 1]
    aside = [corner for corner in allowed if not touching >> field.bit_of(*corner) & 1]
    return on_red + aside[:1]


def _sure_to_come(seen: Seen) -> frozenset[str]:
    """Return the shapes that level 1 has yet to deal among its first eight pieces."""
    if seen.level > 1 or seen.piece_number >= len(SHAPES):
        return frozenset()
    return frozenset(SHAPES) - {piece.shape for piece in seen.fixed}


def _credit_for_going_inside(seen: Seen, shape: str) -> int:
    """Return a shape's share of the bonus for all eight: all of it at level 1, with no choice."""
    wanted = set(SHAPES) - seen.shapes_inside
    if shape not in wanted or len(wanted) > seen.pieces_left:
        return 0
    return scoring.ALL_SHAPES_BONUS // (1 if seen.level == 1 else len(wanted))
