"""Searches for the best place to fix a piece. "Worth" is an estimate in points of the
final score.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from retroplay.games.pentiles.rules import field, scoring
from retroplay.games.pentiles.rules.field import STRIDE
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS, SHAPES, Cell, Piece, pieces_at
from retroplay.games.pentiles.rules.slide import Slide, slides
from retroplay.games.pentiles.rules.state import Seen

_LOST_CELL = scoring.COVERED_CELL + scoring.RED_CELL_PENALTY

# Penalties, found by trial, for what makes the remaining red hard to cover.
_RED_CELL = 20
_WALLED_SIDE = 12
_NARROW_CELL = 4
_SEALED_CELL = 15
_UNREACHABLE_CELL = 10

_CORNER_MASKS = {shape: [field.mask_of(cells) for cells in ORIENTATIONS[shape]] for shape in SHAPES}


class Placement(NamedTuple):
    worth: int
    piece: Piece
    slide: Slide
    covers_red: bool


class _Position(NamedTuple):
    """The field between one piece and the next, as bit masks for speed."""

    fixed: int
    red: int
    pieces: int

    def after(self, cells: int) -> "_Position":
        return _Position(self.fixed | cells, self.red & ~cells, self.pieces - 1)

    def static_worth(self) -> int:
        """Estimate the position's worth without search, from how hard the remaining red
        is to cover.
        """
        fixed, red, pieces = self
        if not red:
            return scoring.FULL_COVER_BONUS
        if not pieces:
            return -_LOST_CELL * red.bit_count()
        left = red & fixed << 1
        right = red & fixed >> 1
        above = red & fixed << STRIDE
        below = red & fixed >> STRIDE
        return -(
            _RED_CELL * red.bit_count()
            + _WALLED_SIDE
            * (left.bit_count() + right.bit_count() + above.bit_count() + below.bit_count())
            + _NARROW_CELL * (left & right | above & below).bit_count()
            + _SEALED_CELL * (left & right & above & below).bit_count()
        )

    def places_on_red(self, shape: str) -> Iterator[int]:
        """Yield the cells of each reachable placement of `shape` that covers some red."""
        for piece in pieces_at(shape, *field.ENTRY):
            corners = field.reachable_corners(piece, self.fixed) & field.corners_touching(
                piece, self.red
            )
            while corners:
                corner = corners & -corners
                corners ^= corner
                yield _CORNER_MASKS[shape][piece.turns] * corner

    def one_piece_ahead(self, sure_to_come: frozenset[str]) -> Generator[None, None, int]:
        """Estimate the position's worth as the mean, over the shapes that may come
        next, of their best.
        """
        if not self.red or not self.pieces:
            return self.static_worth()
        total = 0
        out_of_reach = self.red
        bonus_lost = False
        shapes = sure_to_come or SHAPES
        for shape in shapes:
            places = list(self.places_on_red(shape))
            for cells in places:
                out_of_reach &= ~cells
            if sure_to_come:
                inside = [cells for cells in places if not cells & ~self.red]
                bonus_lost |= not inside
                places = inside or places
            total += max(
                (self.after(cells).static_worth() for cells in places), default=self._if_stuck()
            )
            yield
        penalty = (
            _UNREACHABLE_CELL * out_of_reach.bit_count() + scoring.ALL_SHAPES_BONUS * bonus_lost
        )
        return total // len(shapes) - penalty

    def _if_stuck(self) -> int:
        return self.static_worth() - scoring.LEVEL_1_VALUE * self.pieces


def best_placement(
    seen: Seen, pieces: Sequence[Piece], width: int
) -> Generator[None, None, Placement | None]:
    """Find the best place for one shape, in any of the orientations `pieces`, if it can be fixed.

    The `width` places with the best static worth are searched one piece deeper. The result does not
    depend on where along a slide the piece is, so thinking again on the way keeps the same target.
    """
    shape = pieces[0].shape
    now = _Position(seen.fixed_mask, seen.red_mask, seen.pieces_left + seen.for_sale)
    credit = _credit_for_going_inside(seen, shape)
    sure_to_come = _sure_to_come(seen) - {shape}
    candidates = []
    for piece in pieces:
        found = slides(seen, piece)
        for x, y in _corners_worth_trying(piece, found, now.red):
            cells = _CORNER_MASKS[shape][piece.turns] << field.bit_of(x, y)
            earned = 0 if cells & ~now.red else credit
            estimate = now.after(cells).static_worth() + earned
            candidates.append((estimate, cells, earned, piece._replace(x=x, y=y), found[x, y]))
        yield
    best = None
    for _, cells, earned, piece, slide in sorted(candidates, reverse=True)[:width]:
        worth = (yield from now.after(cells).one_piece_ahead(sure_to_come)) + earned
        if best is None or worth > best.worth:
            best = Placement(worth, piece, slide, covers_red=bool(cells & now.red))
        yield
    return best


def gain_as_last_piece(seen: Seen, shape: str) -> int:
    """Return the most that `shape` could add to the final score as the last piece,
    excluding its value.
    """
    now = _Position(seen.fixed_mask, seen.red_mask, pieces=1)
    bonus = scoring.ALL_SHAPES_BONUS if set(SHAPES) - seen.shapes_inside == {shape} else 0
    results = [
        now.after(cells).static_worth() + (0 if cells & ~now.red else bonus)
        for cells in now.places_on_red(shape)
    ]
    return max(results) + _LOST_CELL * now.red.bit_count() if results else 0


def _corners_worth_trying(piece: Piece, found: dict[Cell, Slide], red: int) -> list[Cell]:
    """Return the reachable corners that cover red, plus one off the zone for a piece
    that fits badly.
    """
    touching = field.corners_touching(piece, red)
    on_red = [corner for corner in found if touching >> field.bit_of(*corner) & 1]
    aside = [
        (x, y) for x, y in found if y > field.BARRIER_ROW and not touching >> field.bit_of(x, y) & 1
    ]
    return on_red + sorted(aside)[:1]


def _sure_to_come(seen: Seen) -> frozenset[str]:
    """Return the shapes that level 1 has yet to deal among its first eight pieces."""
    if seen.level > 1 or seen.piece_number >= len(SHAPES):
        return frozenset()
    return frozenset(SHAPES) - {piece.shape for piece in seen.fixed}


def _credit_for_going_inside(seen: Seen, shape: str) -> int:
    """Return a shape's share of the bonus for all eight: all of it at level 1, where it
    may not recur.
    """
    wanted = set(SHAPES) - seen.shapes_inside
    if shape not in wanted or len(wanted) > seen.pieces_left + seen.for_sale:
        return 0
    return scoring.ALL_SHAPES_BONUS // (1 if seen.level == 1 else len(wanted))
