"""The player's seats in online games: a private file for each, and the exchanges that get one.

The file holds the seat's secret, the game as the server last gave it, and the moves not yet sent.
"""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.options import Options
from retroplay.names import LONGEST_NAME
from retroplay.online.accounts import file_name_for, logged_in_as, login_at, token_field
from retroplay.online.addresses import checked_address, parse_link, seat_link
from retroplay.online.calls import Exchange, ask, expect_server_reply
from retroplay.records.json_fields import Document, field
from retroplay.records.match import Match, parse_match
from retroplay.records.record import Record
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import attempt, exists, json_files
from retroplay.storage.storage import Storage

VERSION = 1


@dataclass(frozen=True)
class StoredSeat:
    address: str
    secret: str
    match: Match
    """The server's last description of the game."""
    friends: tuple[str, ...] = ()
    """The secrets that this player hands out, in the order of their seats in the first game."""
    unsent: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return file_name_for(self.address, self.secret)

    @property
    def route(self) -> str:
        return f"matches/{self.match.id}"

    @property
    def actions(self) -> list[str]:
        return [*self.match.actions, *self.unsent]

    def record(self) -> Record:
        return replace(self.match, actions=tuple(self.actions)).record()

    def view(self, offline: bool = False) -> OnlineGame:
        match = self.match
        secrets = dict(enumerate(self.friends, 1))
        links = {}
        for seat in match.seats:
            if secret := self.secret if seat.yours else secrets.get(seat.player):
                links[seat.seat] = seat_link(self.address, secret)
        return OnlineGame(
            key=self.key,
            mine=tuple(match.yours),
            names={seat.seat: seat.name for seat in match.seats},
            links=links,
            is_host=bool(self.friends),
            state=match.state,
            turn=match.turn or "",
            winner=match.winner or "",
            rematch_offered=bool(match.rematch),
            page=f"{self.address}/{self.route}",
            unsent=bool(self.unsent),
            offline=offline,
        )

    def told(self, reply: Document) -> "StoredSeat":
        """This seat after a reply. Unsent moves stay only while they follow from the game."""
        with expect_server_reply(self.address):
            match = parse_match(reply)
        count = len(match.actions)
        goes_on = match.id == self.match.id and match.state == "open"
        follows = count >= len(self.match.actions) and list(match.actions) == self.actions[:count]
        unsent = self.actions[count:] if goes_on and follows else ()
        return replace(self, match=match, unsent=tuple(unsent))


def invite(
    storage: Storage, address: str, game_name: str, options: Options, friends: tuple[str, ...]
) -> Exchange[StoredSeat]:
    """Start a game on the server. The logged-in player has every seat that is not in `friends`."""
    login = login_at(storage, address)
    form = {"game": game_name, "options": dict(options), "friends": friends}
    reply = yield from ask(login.address, "matches", json.dumps(form).encode(), login.token)
    with expect_server_reply(address):
        secrets = field(reply, "friends", dict)
        theirs = tuple(token_field(secrets, seat) for seat in secrets)
        seat = StoredSeat(login.address, token_field(reply, "secret"), parse_match(reply), theirs)
    write_seat(storage, seat)
    return seat


def join(storage: Storage, link: str, guest_name: str) -> Exchange[StoredSeat]:
    """Take the seat that a link gives. One that is stored already opens without the network."""
    address, secret = parse_link(link)
    key = file_name_for(address, secret)
    if exists(_path(storage, key)):
        return read_seat(storage, key)
    reply = yield from introduce(address, secret, logged_in_as(storage, address) or guest_name)
    with expect_server_reply(address):
        seat = StoredSeat(address, secret, parse_match(reply))
    write_seat(storage, seat)
    return seat


def introduce(address: str, secret: str, name: str) -> Exchange[Document]:
    """Tell the server who holds a seat. Return its latest game."""
    form = {"name": name[:LONGEST_NAME].strip()}
    return ask(address, "matches/join", json.dumps(form).encode(), secret)


def stored_seats(storage: Storage, game_name: str) -> list[StoredSeat]:
    """The seats in one game, the latest first. A file that does not load is left alone."""
    seats = []
    for path, _ in sorted(
        json_files(storage.online_folder / "seats"), key=lambda found: -found[1].st_mtime_ns
    ):
        with suppress(Error):
            seats.append(read_seat(storage, path.stem))
    return [seat for seat in seats if seat.match.game == game_name]


def read_seat(storage: Storage, key: str) -> StoredSeat:
    def build(document: Document) -> StoredSeat:
        return StoredSeat(
            checked_address(field(document, "address", str)),
            token_field(document, "secret"),
            parse_match(field(document, "match", dict)),
            tuple(_list_of(str, document, "friends")),
            tuple(_list_of(str, document, "unsent")),
        )

    return read_document(_path(storage, key), VERSION, build)


def write_seat(storage: Storage, seat: StoredSeat) -> None:
    fields = {**vars(seat), "match": seat.match.document()}
    write_document(_path(storage, seat.key), VERSION, fields, private=True)


def forget_seat(storage: Storage, key: str) -> None:
    with attempt("remove", _path(storage, key)):
        _path(storage, key).unlink(missing_ok=True)


def _path(storage: Storage, key: str) -> Path:
    return storage.online_folder / "seats" / f"{key}.json"


def _list_of(kind: type, document: Document, name: str) -> list[Any]:
    items = field(document, name, list)
    if not all(isinstance(item, kind) for item in items):
        raise Error(f'its "{name}" are damaged')
    return items
