"""The events that 3Dris's rules report, which drive sounds and animation."""

from dataclasses import dataclass

from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit


@dataclass(frozen=True)
class Entered:
    """A new piece is at the top. A game's first piece is there from the start, with no event."""

    piece: Piece


@dataclass(frozen=True)
class Moved:
    before: Piece
    after: Piece


@dataclass(frozen=True)
class Turned:
    """The piece made a quarter turn. The two pivots differ if it had to be pushed to fit."""

    axis: str
    sign: int
    before: Piece
    after: Piece


@dataclass(frozen=True)
class Hopped:
    """The piece fell one layer."""

    before: Piece
    after: Piece


@dataclass(frozen=True)
class Dropped:
    before: Piece
    after: Piece


@dataclass(frozen=True)
class Locked:
    """The piece came to rest and became part of the pile."""

    piece: Piece
    points: int


@dataclass(frozen=True)
class Cleared:
    layers: tuple[int, ...]
    before: Pit
    """The pit with the piece locked in it, before the full layers were removed."""
    points: int


@dataclass(frozen=True)
class SpeedChanged:
    before: int
    after: int


@dataclass(frozen=True)
class GameOver:
    score: int
