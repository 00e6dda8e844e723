"""The state of a game of Pentiles: the part that the player sees, and the hidden deal."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Literal, NamedTuple

from retroplay.games.kit.rng import Rng
from retroplay.games.pentiles.rules import field, scoring
from retroplay.games.pentiles.rules.dealing import MOST_EXTRA_PIECES
from retroplay.games.pentiles.rules.field import Zone
from retroplay.games.pentiles.rules.shapes import Cells, Piece

Stage = Literal["choose", "rotate", "move", "buy", "over"]
Ending = Literal["covered", "rim", "barrier", "no_pieces", "gave_up", "declined", "blocked"]
"""Why a game ended. Only revisions 1 and 2 have the last two."""

HAND_SIZE = 5
FIRST_CHANGEABLE_PIECE = 5
FIRST_FREELY_CHANGEABLE_PIECE = 11
BARRIER_LEVEL = 3


@lru_cache(maxsize=16)
def _mask_of_pieces(pieces: tuple[Piece, ...]) -> int:
    return field.mask_of({cell for piece in pieces for cell in piece.cells})


@dataclass(frozen=True)
class Seen:
    """All that the player can see. The "live" piece is the one being turned or moved."""

    piece_type: ClassVar[type[Piece]] = Piece
    entry_row: ClassVar[int] = 15
    barrier_row: ClassVar[int] = 12
    first_row_to_fix: ClassVar[int] = 0
    lasting_mask: ClassVar[int] = 0
    """The cells outside the zone in which a fixed piece stays. Elsewhere it vanishes."""
    piece_price: ClassVar[int] = scoring.PIECE_PRICE
    orders: ClassVar[tuple[str, ...]] = tuple(f"buy {n}" for n in range(MOST_EXTRA_PIECES + 1))
    """The action that orders no extra pieces, one, and so on."""

    level: int
    zone: Zone
    pieces_left: int
    """The pieces not yet fixed, including the live one."""
    stage: Stage = "choose"
    hand: tuple[str, ...] = ()
    """The shapes on offer: one at level 1, else five. It is kept until the piece is fixed."""
    chosen: int | None = None
    """The slot that the live piece came from, counting from 1."""
    changed: bool = False
    """Whether this hand has had a round of changes."""
    piece: Piece | None = None
    moved: bool = False
    """Whether the live piece has taken a step."""
    fixed: tuple[Piece, ...] = ()
    """Every piece fixed so far, whole, even where its cells have vanished."""
    spent: int = 0
    barrier: int = 0
    seconds: int = 0
    ending: Ending | None = None

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def computer_to_move(self) -> bool:
        return False

    @property
    def final_score(self) -> int | None:
        return self.score if self.over else None

    @property
    def piece_number(self) -> int:
        """The number of the piece being chosen or moved, counting from 1."""
        return len(self.fixed) + 1

    @property
    def values(self) -> tuple[int, ...]:
        """The value of each slot of the hand."""
        if self.level == 1:
            return (scoring.LEVEL_1_VALUE,) * len(self.hand)
        return tuple(scoring.VALUE_OF_COPIES[self.hand.count(shape)] for shape in self.hand)

    @property
    def changes_unlimited(self) -> bool:
        return self.level > 1 and self.piece_number >= FIRST_FREELY_CHANGEABLE_PIECE

    @property
    def can_change(self) -> bool:
        one_round_left = self.piece_number >= FIRST_CHANGEABLE_PIECE and not self.changed
        return self.stage == "choose" and (one_round_left or self.changes_unlimited)

    @property
    def can_turn(self) -> bool:
        return self.stage == "rotate" and self.piece is not None and self.piece.turns_left > 0

    @property
    def can_fix(self) -> bool:
        return self.stage == "move"

    def entering(self, shape: str, value: int = 0) -> Piece:
        """Return a shape as it appears at the entry."""
        return self.piece_type(shape, 0, field.ENTRY_COLUMN, self.entry_row, value)

    @property
    def has_barrier(self) -> bool:
        return self.level == BARRIER_LEVEL

    @property
    def zone_marked(self) -> bool:
        """Whether the zone shows its cells. At level 3 it is solid red."""
        return not self.has_barrier

    def yellow_of(self, piece: Piece) -> Cells:
        """Return the cells of a fixed piece that have not vanished."""
        kept = field.zone_mask(self.zone) | self.lasting_mask
        return tuple(cell for cell in piece.cells if kept >> field.bit_of(*cell) & 1)

    @property
    def yellow_mask(self) -> int:
        return _mask_of_pieces(self.fixed) & (field.zone_mask(self.zone) | self.lasting_mask)

    @property
    def barrier_mask(self) -> int:
        return field.row_mask(self.barrier_row, self.barrier)

    @property
    def blocked_mask(self) -> int:
        return self.yellow_mask | self.barrier_mask

    @property
    def red_mask(self) -> int:
        return field.zone_mask(self.zone) & ~_mask_of_pieces(self.fixed)

    @property
    def red(self) -> Cells:
        """The zone's cells that no fixed piece covers."""
        red = self.red_mask
        return tuple(cell for cell in self.zone.cells if red >> field.bit_of(*cell) & 1)

    @property
    def shapes_inside(self) -> frozenset[str]:
        """The shapes fixed wholly inside the zone, which count towards the bonus for all eight."""
        return scoring.shapes_inside(self.fixed, self.zone)

    @cached_property
    def score_lines(self) -> scoring.ScoreLines:
        """The score as it would be itemised if the game ended now."""
        return scoring.score_lines(self.fixed, self.zone, self.seconds, self.spent)

    @property
    def running_score(self) -> int:
        """The score shown during play, which leaves out the bonuses, penalties and spending."""
        return self.score_lines.values + self.score_lines.covered

    @property
    def score(self) -> int:
        return self.score_lines.total if self.over else self.running_score

    @property
    def verdict(self) -> str | None:
        """The manual's word for a final score of 1,000 or more at this level; otherwise None."""
        notable = self.over and self.score >= scoring.NOTABLE_SCORE
        return scoring.VERDICTS[self.level] if notable else None

    def status(self) -> dict[str, Any]:
        return {
            "stage": self.stage,
            "zone": list(self.zone),
            "hand": list(self.hand),
            "piece": [list(cell) for cell in self.piece.cells] if self.piece else [],
            "fixed": [list(cell) for piece in self.fixed for cell in self.yellow_of(piece)],
            "barrier": self.barrier,
            "pieces_left": self.pieces_left,
            "seconds": self.seconds,
            "score": self.score,
        }


class State(NamedTuple):
    """The whole game, including the random generator and the hidden deal."""

    seen: Seen
    rng: Rng
    revision: int
    deal: tuple[str, ...] = ()
    """Level 1's whole supply, in order."""
    ms: int = 0

    def with_seen(self, **changes: Any) -> "State":
        return self._replace(seen=replace(self.seen, **changes))

    def at_time(self, ms: int) -> "State":
        """Return the state with its clock at `ms`. A finished game's clock stands still."""
        if self.seen.over:
            return self
        later = self._replace(ms=ms)
        return later if ms // 1000 == self.seen.seconds else later.with_seen(seconds=ms // 1000)
