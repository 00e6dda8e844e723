"""The player's seats in online games: a private file for each, and the exchanges that get one.

The file holds the seat's secret, the game as the server last gave it, and the moves not yet acknowledged.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.options import Options, checked
from retroplay.online.accounts import file_name_for, logged_in_as, login_at, token_field
from retroplay.online.addresses import checked_address, parse_link, seat_link
from retroplay.online.calls import Exchange, ask, expect_server_reply, safe_text, text_field
from retroplay.records.json_fields import Document, field
from retroplay.records.record import Record, untimed_record
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import attempt, exists, json_files
from retroplay.storage.storage import Storage

VERSION = 1
_LONGEST_NAME = 24


@dataclass(frozen=True)
class StoredSeat:
    address: str
    secret: str
    match: Document
    """The server's last description of the game, checked by `checked_match`."""
    friends: tuple[str, ...] = ()
    """The secrets that this player hands out, in the order of their seats in the first game."""
    unsent: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return file_name_for(self.address, self.secret)

    @property
    def route(self) -> str:
        return f"matches/{self.match['id']}"

    @property
    def actions(self) -> list[str]:
        return [*self.match["actions"], *self.unsent]

    def record(self) -> Record:
        return untimed_record(
            self.match["game"], self.match["revision"], self.match["options"], self.actions
        )

    def view(self, offline: bool = False) -> OnlineGame:
        match = self.match
        secrets = dict(enumerate((self.secret, *self.friends)))
        hands_out = {
            seat["seat"]: secrets.get(seat["player"]) for seat in match["seats"] if self.friends
        }
        links = hands_out or {seat["seat"]: self.secret for seat in match["seats"] if seat["yours"]}
        return OnlineGame(
            key=self.key,
            mine=tuple(seat["seat"] for seat in match["seats"] if seat["yours"]),
            names={seat["seat"]: seat["name"] for seat in match["seats"]},
            links={
                seat: seat_link(self.address, secret) for seat, secret in links.items() if secret
            },
            is_host=bool(self.friends),
            state=match["state"],
            turn=match["turn"],
            winner=match["winner"],
            rematch_offered=bool(match["rematch"]),
            page=f"{self.address}/{self.route}",
            unsent=bool(self.unsent),
            offline=offline,
        )

    def told(self, reply: Document) -> "StoredSeat":
        """This seat after a reply. Unsent moves are kept only while they still follow from the game."""
        with expect_server_reply(self.address):
            match = checked_match(reply)
        count = len(match["actions"])
        follows = match["id"] == self.match["id"] and match["state"] == "open"
        follows = (
            follows
            and count >= len(self.match["actions"])
            and match["actions"] == self.actions[:count]
        )
        return replace(self, match=match, unsent=tuple(self.actions[count:]) if follows else ())


def checked_match(document: Document) -> Document:
    """Check the server's description of a game, and keep only the fields that are used."""
    game = find_game(field(document, "game", str))
    if not game.plays_online or not 1 <= field(document, "revision", int) <= game.revision:
        raise Error("that game needs a newer retroplay")
    if not re.fullmatch(r"[0-9a-z]{1,40}", field(document, "id", str)):
        raise Error("its id is damaged")
    if field(document, "state", str) not in ("open", "over", "abandoned"):
        raise Error("its state is unknown")
    seats = [
        {
            "seat": text_field(seat, "seat"),
            "name": None if seat.get("name") is None else text_field(seat, "name"),
            "player": field(seat, "player", int),
            "yours": field(seat, "yours", bool),
        }
        for seat in _list_of(dict, document, "seats")
    ]
    return {
        **{name: document[name] for name in ("id", "revision", "state")},
        **{
            name: safe_text(str(document.get(name) or "")) for name in ("turn", "winner", "rematch")
        },
        "game": game.name,
        "version": field(document, "version", int),
        "options": checked(game.options, field(document, "options", dict)),
        "seats": seats,
        "actions": _list_of(str, document, "actions"),
    }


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
        seat = StoredSeat(login.address, token_field(reply, "secret"), checked_match(reply), theirs)
    write_seat(storage, seat)
    return seat


def join(storage: Storage, link: str, guest_name: str) -> Exchange[StoredSeat]:
    """Take the seat that a link gives. One that is stored already opens without the network."""
    address, secret = parse_link(link)
    if exists(_path(storage, key := file_name_for(address, secret))):
        return read_seat(storage, key)
    reply = yield from introduce(address, secret, logged_in_as(storage, address) or guest_name)
    with expect_server_reply(address):
        seat = StoredSeat(address, secret, checked_match(reply))
    write_seat(storage, seat)
    return seat


def introduce(address: str, secret: str, name: str) -> Exchange[Document]:
    """Tell the server who holds a seat. Return its latest game."""
    return ask(
        address, "matches/join", json.dumps({"name": name[:_LONGEST_NAME].strip()}).encode(), secret
    )


def stored_seats(storage: Storage, game_name: str) -> list[StoredSeat]:
    """The seats in one game, most recently changed first. A file that does not load is left alone."""
    seats = []
    for path, _ in sorted(
        json_files(storage.online_folder / "seats"), key=lambda found: -found[1].st_mtime_ns
    ):
        with suppress(Error):
            seats.append(read_seat(storage, path.stem))
    return [seat for seat in seats if seat.match["game"] == game_name]


def read_seat(storage: Storage, key: str) -> StoredSeat:
    def build(document: Document) -> StoredSeat:
        return StoredSeat(
            checked_address(field(document, "address", str)),
            token_field(document, "secret"),
            checked_match(field(document, "match", dict)),
            tuple(_list_of(str, document, "friends")),
            tuple(_list_of(str, document, "unsent")),
        )

    return read_document(_path(storage, key), VERSION, build)


def write_seat(storage: Storage, seat: StoredSeat) -> None:
    write_document(_path(storage, seat.key), VERSION, vars(seat), private=True)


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
