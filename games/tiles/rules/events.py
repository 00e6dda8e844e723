"""The events that Tiles' rules report, for sounds and animation. Players count from 1."""

from dataclasses import dataclass

from retroplay.games.tiles.rules.board import Kind, Place, Rows


@dataclass(frozen=True)
class Turned:
    place: Place
    mark: str
    kind: Kind
    player: int


@dataclass(frozen=True)
class CoinShown:
    """A NewPos has revealed the coin, which is about to move."""

    place: Place


@dataclass(frozen=True)
class BoardLaid:
    """A new board, all covered, has been dealt after a bomb, a NewPos or the coin of a match."""

    cause: Kind
    before: Rows
    """The visible tiles of the old board."""


@dataclass(frozen=True)
class BoardScored:
    """The coin has been found on a board of a match, with more boards to come."""

    scores: tuple[int, ...]


@dataclass(frozen=True)
class Ended:
    scores: tuple[int, ...]
    winner: int | None
