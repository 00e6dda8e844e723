"""Games between computers: what a scene may know of one, and what rules must add to allow one."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

from retroplay.games.kit.options import Options
from retroplay.games.kit.value import Value

_WHY_CLOSED = {
    "abandoned": "Closed: left too long",
    "gone": "Gone from the server",
    "locked": "Log in to play this game",
}


class Seating(Protocol):
    """The functions of a game's `rules.seating`. The game must have no clock and nothing hidden."""

    def seats(self, options: Options) -> tuple[str, ...]:
        """Name the seats, or raise UsageError if these options cannot be played online."""

    def mover(self, seen: Any) -> str | None: ...

    def winner(self, seen: Any) -> str | None: ...

    def actor(self, seen: Any, action: str) -> str | None:
        """The seat that alone may send this action now, or None if nobody may."""

    def resignation(self, seen: Any, seat: str) -> str | None:
        """The action by which a seat resigns, on anyone's turn, or None if it is out already."""


class OnlineGame(Value):
    """An online game, as one of its players sees it."""

    key: str
    """Identifies the player's seat on this computer, in requests."""
    mine: tuple[str, ...]
    names: Mapping[str, str | None]
    """Every seat's player: None until they open their link, and empty if they gave no name."""
    links: Mapping[str, str]
    """The links that this player holds, by seat: their own, and any that they hand out."""
    is_host: bool
    state: Literal["open", "over", "abandoned", "gone", "locked"]
    """It is locked while the account whose seat it is has logged out."""
    turn: str
    winner: str
    rematch_offered: bool
    page: str
    unsent: bool
    offline: bool
    is_guest: bool = False
    """True if the seat is no account's, so that only its link can open it elsewhere."""

    @property
    def my_turn(self) -> bool:
        return self.state == "open" and self.turn in self.mine

    @property
    def rivals(self) -> str:
        return ", ".join(
            dict.fromkeys(self.player(seat) for seat in self.names if seat not in self.mine)
        )

    def player(self, seat: str) -> str:
        return self.names.get(seat) or seat.capitalize()

    @property
    def words(self) -> str:
        """A short line for the playing screen, or empty text if there is nothing to add."""
        if self.offline:
            return "Offline: move not sent" if self.unsent else "Offline: trying again"
        if self.state == "over":
            return "Rematch offered" if self.rematch_offered else ""
        if self.state == "open" and self.names.get(self.turn) is None:
            return f"{self.player(self.turn)} has not joined yet"
        return "" if self.my_turn else self.standing

    @property
    def standing(self) -> str:
        """Whose turn it is, or how the game ended."""
        if self.state in _WHY_CLOSED:
            return _WHY_CLOSED[self.state]
        if self.state == "over":
            won = "You won" if self.winner in self.mine else f"{self.player(self.winner)} won"
            return won if self.winner else "Drawn"
        if self.my_turn:
            return "Your turn"
        return f"Waiting for {self.player(self.turn)}"
