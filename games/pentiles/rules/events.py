"""The events that Pentiles' rules report, for sounds and animation. Slots count from 1."""

from dataclasses import dataclass

from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.state import Ending


@dataclass(frozen=True)
class Changed:
    slots: tuple[int, ...]


@dataclass(frozen=True)
class Entered:
    """A piece has appeared at the entry: dealt at level 1, or chosen from the hand."""

    piece: Piece


@dataclass(frozen=True)
class Turned:
    piece: Piece


@dataclass(frozen=True)
class Accepted:
    """Turning has ended, by `accept`, by the first move or with the last picture."""


@dataclass(frozen=True)
class Moved:
    direction: str
    piece: Piece


@dataclass(frozen=True)
class Fixed:
    piece: Piece


@dataclass(frozen=True)
class Bought:
    pieces: int


@dataclass(frozen=True)
class Ended:
    ending: Ending
