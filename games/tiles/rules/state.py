"""The state of a game of Tiles: the part that players see, and the hidden board."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from retroplay.games.kit.rng import Rng
from retroplay.games.tiles.rules.board import COVERED, PLACES, SIDE, Kind, Place, Rows, mark_at

Stage = Literal["play", "showing", "over"]

ALL_COVERED = (COVERED * SIDE,) * SIDE


@dataclass(frozen=True)
class Seen:
    """All that the players can see.

    Players count from 1. `goes`, `seconds` and `scores` have one entry for each player. In a match,
    `goes` and `seconds` are those of the current board.
    """

    goes: tuple[int, ...]
    seconds: tuple[int, ...]
    stage: Stage = "play"
    tiles: Rows = ALL_COVERED
    turn: int = 1
    """Whose go is next or, while a found coin is showing, who found it."""
    last: Kind | None = None
    last_place: Place | None = None
    """Where the last tile was turned; None on a fresh board."""
    coin: Place | None = None
    """The coin's place while it is visible: once found, or while a NewPos reveals it."""
    boards: int = 1
    tally: tuple[tuple[int, ...], ...] = ()
    """The players' scores on each board whose coin has been found."""
    against_computer: bool = False
    """Whether the computer is player 2."""
    hesitation_ms: int = 0
    """How much longer than its usual pace the computer opponent takes over its next go."""

    @property
    def players(self) -> int:
        return len(self.goes)

    @property
    def covered(self) -> list[Place]:
        return [place for place in PLACES if mark_at(self.tiles, place) == COVERED]

    @property
    def over(self) -> bool:
        return self.stage == "over"

    @property
    def found(self) -> bool:
        """Whether the coin of the board on show has been found."""
        return self.last == "coin" and self.last_place is not None

    @property
    def board_number(self) -> int:
        """The number of the board on show, counting from 1."""
        return len(self.tally) if self.found else len(self.tally) + 1

    @property
    def next_player(self) -> int:
        """Who turns the next tile. The players take turns to open a match's boards."""
        return len(self.tally) % self.players + 1 if self.found else self.turn

    @property
    def computer_to_move(self) -> bool:
        """Whether the computer has the next go. `hesitation_ms` covers any wait for a new board."""
        return self.against_computer and not self.over and self.next_player == 2

    @property
    def board_scores(self) -> tuple[int, ...]:
        """Each player's goes times seconds on this board, so far."""
        # Without the floor, a player whose clock had hardly run would win on 0.
        return tuple(
            goes * max(1, seconds) for goes, seconds in zip(self.goes, self.seconds, strict=True)
        )

    @property
    def totals(self) -> tuple[int, ...]:
        """Each player's sum over the finished boards."""
        return tuple(sum(scores[player] for scores in self.tally) for player in range(self.players))

    @property
    def scores(self) -> tuple[int, ...] | None:
        return self.totals if self.over else None

    @property
    def winner(self) -> int | None:
        """The player with the lower score; None during play, in a draw, and with one player."""
        scores = self.scores
        return scores.index(min(scores)) + 1 if scores and len(set(scores)) > 1 else None

    @property
    def final_score(self) -> int | None:
        return self.scores[0] if self.scores and self.players == 1 else None

    def status(self) -> dict[str, Any]:
        match = {"board": self.board_number, "tally": [list(scores) for scores in self.tally]}
        return {
            "stage": self.stage,
            "tiles": list(self.tiles),
            "last": self.last,
            "turn": self.turn,
            "goes": list(self.goes),
            "seconds": list(self.seconds),
            "scores": list(self.scores) if self.scores else None,
            "winner": self.winner,
            **(match if self.boards > 1 else {}),
        }


class State(NamedTuple):
    """The whole game, including the hidden board."""

    seen: Seen
    board: Rows
    coin: Place
    rng: Rng
    clocks_ms: tuple[int, ...]
    showing_ms: int = 0
    """The time left before the new board that follows a bomb, a NewPos or a match's coin."""
