"""A player's seat in an online game: its secret, the game so far, and the moves not yet sent."""

from dataclasses import dataclass, replace

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.online.addresses import checked_address, seat_link
from retroplay.online.logins import User, parse_user, token_field
from retroplay.records.json_fields import Document, field
from retroplay.records.match import HOST, Match, Seat, parse_match
from retroplay.records.record import Record


@dataclass(frozen=True)
class StoredSeat:
    key: str
    """Its file's name, which comes from the first secret that it had."""
    address: str
    secret: str
    match: Match
    """The server's last description of the game."""
    owner: User | None = None
    """The account whose login it needs, or None if its link is enough."""
    friends: tuple[str, ...] = ()
    """The invitations that the host hands out, from player 1 on. An unknown one is empty."""
    unsent: tuple[str, ...] = ()
    invitation: str = ""
    """The one that was spent on it. A restored server may know that, and not the secret."""

    def __post_init__(self) -> None:
        if not self.match.yours:
            raise Error("none of its seats is yours")

    @property
    def route(self) -> str:
        return f"matches/{self.match.id}"

    @property
    def place(self) -> Seat:
        """The first of the player's seats in the match."""
        return next(seat for seat in self.match.seats if seat.yours)

    @property
    def is_guests(self) -> bool:
        return self.owner is None and self.place.user is None and self.place.player != HOST

    @property
    def actions(self) -> list[str]:
        return [*self.match.actions, *self.unsent]

    def record(self) -> Record:
        return replace(self.match, actions=tuple(self.actions)).record()

    def is_same(self, other: "StoredSeat") -> bool:
        """Return whether both are one player's seat in a match, or in it and its rematch."""
        if (self.address, self.place.player) != (other.address, other.place.player):
            return False
        return other.match.id in (self.match.id, self.match.rematch)

    def view(self, offline: bool = False) -> OnlineGame:
        match = self.match
        invitations = dict(enumerate(self.friends, 1))
        links = {}
        for seat in match.seats:
            if seat.yours:
                links[seat.seat] = seat_link(self.address, self.secret)
            elif seat.name is None and invitations.get(seat.player):
                links[seat.seat] = seat_link(self.address, invitations[seat.player])
        return OnlineGame(
            key=self.key,
            mine=match.yours,
            names={seat.seat: seat.name for seat in match.seats},
            links=links,
            is_host=self.place.player == HOST,
            is_guest=self.is_guests,
            state=match.state,
            turn=match.turn or "",
            winner=match.winner or "",
            rematch_offered=bool(match.rematch),
            page=f"{self.address}/{self.route}",
            unsent=bool(self.unsent),
            offline=offline,
        )

    def told(self, match: Match) -> "StoredSeat":
        """This seat after news. Unsent moves stay only while they follow from the game."""
        count = len(match.actions)
        goes_on = match.id == self.match.id and match.state == "open"
        follows = count >= len(self.match.actions) and list(match.actions) == self.actions[:count]
        unsent = self.actions[count:] if goes_on and follows else ()
        return replace(self, match=match, unsent=tuple(unsent))

    def merged(self, stored: "StoredSeat") -> "StoredSeat":
        """Combine this with what another window has stored. If both have a move, its own stands."""
        if stored.match.id != self.match.id:
            return replace(stored, match=self.match, unsent=self.unsent)
        match = max(self.match, stored.match, key=lambda each: each.version)
        ours = self.told(match)
        theirs = stored.told(match)
        if ours.unsent[: len(theirs.unsent)] == theirs.unsent:
            return replace(theirs, unsent=ours.unsent)
        return theirs

    def document(self) -> Document:
        return {
            "address": self.address,
            "secret": self.secret,
            "match": self.match.document(),
            "owner": self.owner._asdict() if self.owner else None,
            "friends": self.friends,
            "unsent": self.unsent,
            "invitation": self.invitation,
        }


def parse_seat(key: str, document: Document) -> StoredSeat:
    seat = StoredSeat(
        key=key,
        address=checked_address(field(document, "address", str)),
        secret=token_field(document, "secret"),
        match=parse_match(field(document, "match", dict)),
        friends=_texts(document, "friends"),
        unsent=_texts(document, "unsent"),
    )
    if document.get("invitation"):
        seat = replace(seat, invitation=token_field(document, "invitation"))
    if document.get("owner") is not None:
        return replace(seat, owner=parse_user(field(document, "owner", dict)))
    if seat.friends:  # release 0.2.0 named no owner, but only an account could invite
        return replace(seat, owner=User(None, seat.place.name or ""))
    return seat


def _texts(document: Document, name: str) -> tuple[str, ...]:
    items = field(document, name, list)
    if not all(isinstance(item, str) for item in items):
        raise Error(f'its "{name}" are damaged')
    return tuple(items)
