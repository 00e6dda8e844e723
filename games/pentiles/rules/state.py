"""The state of a game of Pentiles: the part that the player sees, and the hidden deal."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from retroplay.games.kit.rng import Rng
from retroplay.games.pentiles.rules import scoring
from retroplay.games.pentiles.rules.field import (
    BARRIER_ROW,
    BARRIER_SECONDS,
    ENTRY,
    Zone,
    barrier_mask,
    mask_of,
    mask_of_pieces,
)
from retroplay.games.pentiles.rules.shapes import SHAPES, Cells, Piece, pieces_at

Stage = Literal["choose", "rotate", "move", "buy", "over"]
Ending = Literal["covered", "no_pieces", "gave_up", "declined", "blocked", "barrier"]
"""Why a game ended. `blocked` and `barrier` mean that fixed pieces, or the barrier,
shut off the red.
"""

HAND_SIZE = 5
FIRST_CHANGEABLE_PIECE = 5
FIRST_FREELY_CHANGEABLE_PIECE = 11
BARRIER_LEVEL = 3


@dataclass(frozen=True)
class Seen:
    """All that the player can see. The "live" piece is the one being turned or moved."""

    level: int
    zone: Zone
    pieces_left: int
    """The pieces not yet fixed, including the live one but not those still for sale."""
    for_sale: int
    stage: Stage = "choose"
    hand: tuple[str, ...] = ()
    """The shapes on offer: one at level 1, else five. Kept until the piece is fixed;
    empty while buying.
    """
    chosen: int | None = None
    """The slot that the live piece came from, counting from 1."""
    changed: bool = False
    """Whether this hand has had a round of changes."""
    piece: Piece | None = None
    fixed: tuple[Piece, ...] = ()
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
        """The number of the piece being chosen, moved or sold, counting from 1."""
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
        return self.piece is not None and self.piece.y > BARRIER_ROW

    @property
    def open_pieces(self) -> list[Piece]:
        """Every shape and orientation that could be the next to slide, at its starting place."""
        if piece := self.piece:
            return (
                [piece] if self.stage == "move" else pieces_at(piece.shape, *ENTRY)[piece.turns :]
            )
        shapes = SHAPES if self.can_change or self.stage == "buy" else dict.fromkeys(self.hand)
        return [piece for shape in shapes for piece in pieces_at(shape, *ENTRY)]

    @property
    def has_barrier(self) -> bool:
        return self.level == BARRIER_LEVEL

    @property
    def seconds_left(self) -> int | None:
        """The time until the barrier stops a piece three cells wide, or None where
        there is no barrier.
        """
        return max(BARRIER_SECONDS - self.seconds, 0) if self.has_barrier else None

    @property
    def zone_marked(self) -> bool:
        """Whether the zone shows its cells. At level 3 it is solid red."""
        return not self.has_barrier

    @property
    def fixed_mask(self) -> int:
        return mask_of_pieces(self.fixed)

    @property
    def blocked_mask(self) -> int:
        return self.fixed_mask | barrier_mask(self.barrier)

    @property
    def red_mask(self) -> int:
        return mask_of(self.zone.cells) & ~self.fixed_mask

    @property
    def red(self) -> Cells:
        """The zone's cells that no fixed piece covers."""
        return tuple(cell for cell in self.zone.cells if not mask_of([cell]) & self.fixed_mask)

    @property
    def shapes_inside(self) -> frozenset[str]:
        """The shapes fixed wholly inside the zone, which count towards the bonus for all eight."""
        return scoring.shapes_inside(self.fixed, self.zone)

    @cached_property
    def score_lines(self) -> scoring.ScoreLines:
        """The score as it would be itemised if the game ended now."""
        return scoring.score_lines(self.fixed, self.zone, self.seconds, self.spent)

    @property
    def score(self) -> int:
        return self.score_lines.total if self.over else self.score_lines.running

    @property
    def verdict(self) -> str | None:
        """The manual's word for a final score of 1,000 or more at this level; otherwise None."""
        return (
            scoring.VERDICTS[self.level]
            if self.over and self.score >= scoring.NOTABLE_SCORE
            else None
        )

    def status(self) -> dict[str, Any]:
        return {
            "stage": self.stage,
            "zone": list(self.zone),
            "hand": list(self.hand),
            "piece": [list(cell) for cell in self.piece.cells] if self.piece else [],
            "fixed": [list(cell) for piece in self.fixed for cell in piece.cells],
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
