"""The exchanges that get a seat: inviting, following a link, and an account's games at a login."""

import hmac
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.games.kit.options import Options
from retroplay.names import checked_name
from retroplay.online import accounts
from retroplay.online.addresses import parse_link
from retroplay.online.calls import Exchange, ServerRefusal, ask, expect_server_reply
from retroplay.online.logins import (
    LoginNeeded,
    User,
    file_name_for,
    logged_in_user,
    login_at,
    token_field,
)
from retroplay.online.seat_files import SeatFiles
from retroplay.online.seats import StoredSeat
from retroplay.records.json_fields import Document, field
from retroplay.records.match import Match, parse_match, secret_from
from retroplay.storage.documents import read_or_set_aside, write_document
from retroplay.storage.lock import locked
from retroplay.storage.storage import Storage

_KEY_VERSION = 1


class Invitation(NamedTuple):
    """A link that nobody has taken. Looking at it has changed nothing."""

    link: str
    address: str
    match: Match


def invite(
    files: SeatFiles, address: str, game_name: str, options: Options, friends: tuple[str, ...]
) -> Exchange[StoredSeat]:
    """Start a game on the server. The logged-in player has every seat that is not in `friends`."""
    address = login_at(files.storage, address).address
    user = logged_in_user(files.storage, address)
    body = json.dumps({"game": game_name, "options": dict(options), "friends": friends}).encode()
    try:
        reply = yield from accounts.ask_as_user(files.storage, address, "matches", body)
    except ServerRefusal as refusal:
        if refusal.code == "over-limit":  # forgotten games count too, so show them
            with suppress(Error):
                yield from bring_back(files, address)
        raise
    return _stored(files, _users_seat(address, reply, user))


def bring_back(files: SeatFiles, address: str) -> Exchange[int]:
    """Store a seat for each of the account's open games, and return how many there are."""
    storage = files.storage
    address = login_at(storage, address).address
    user = logged_in_user(storage, address)
    _take_from_first_player(files)
    reply = yield from accounts.ask_as_user(storage, address, "matches/mine", b"")
    with expect_server_reply(address):
        listed = [each for each in field(reply, "matches", list) if isinstance(each, dict)]
    for each in listed:
        _stored(files, _users_seat(address, each, user))
    return len(listed)


def look(files: SeatFiles, link: str) -> Exchange[StoredSeat | Invitation]:
    """Return the seat that a link opens, with no network if it is stored, or the invitation."""
    address, secret = parse_link(link)
    seat = files.read(file_name_for(address, secret))
    if seat is None:
        by_link = {(each.address, each.secret): each for each in files.all()}
        seat = by_link.get((address, secret))
    if seat is None:
        found = yield from _look_up(files, link)
        if isinstance(found, Invitation):
            return found
        seat = found
    if seat.owner and not files.in_reach(seat):
        raise LoginNeeded(f"that is {seat.owner.name}'s seat; log in to play it")
    return seat


def accept(files: SeatFiles, link: str, guest_name: str = "") -> Exchange[StoredSeat]:
    """Spend an invitation, as a guest with this name or else as the account that is logged in."""
    storage = files.storage
    address, invitation = parse_link(link)
    secret = _own_secret(storage, address, invitation)
    login = None if guest_name else login_at(storage, address)
    user = logged_in_user(storage, address) if login else None
    if login:
        form = {"name": login.name, "secret": secret, "token": login.token}
    else:
        form = {"name": checked_name(guest_name), "secret": secret}
    try:
        reply = yield from ask(address, "matches/join", json.dumps(form).encode(), invitation)
    except ServerRefusal as refusal:
        raise accounts.explained(refusal, storage, login) if login else refusal from None
    with expect_server_reply(address):
        key = file_name_for(address, invitation)
        seat = StoredSeat(key, address, secret, parse_match(reply), user, invitation=invitation)
    return _stored(files, seat)


def _look_up(files: SeatFiles, link: str) -> Exchange[StoredSeat | Invitation]:
    address, given = parse_link(link)
    secret = given
    try:
        reply = yield from ask(address, "matches/latest", None, secret)
    except ServerRefusal as refusal:
        if refusal.code == "not-found":
            raise Error(f"{address} runs an earlier retroplay, which needs upgrading") from None
        if refusal.code != "bad-link":
            raise
        # This player may have spent it, and then lost the reply or the seat's file.
        secret = _own_secret(files.storage, address, given)
        try:
            reply = yield from ask(address, "matches/latest", None, secret)
        except ServerRefusal:
            raise refusal from None
    with expect_server_reply(address):
        seat = StoredSeat(file_name_for(address, given), address, secret, parse_match(reply))
    if reply.get("invitation"):
        return Invitation(link, address, seat.match)
    if seat.place.user is not None:
        owned = replace(seat, owner=User(seat.place.user, seat.place.name or ""))
        if secret != given or files.in_reach(owned):
            seat = owned
    return _stored(files, seat)


def _own_secret(storage: Storage, address: str, invitation: str) -> str:
    """Make the secret that replaces an invitation, which whoever sent it cannot know.

    It comes from a key in the player's folder, so trying again always makes the same one.
    """
    path = storage.online_folder / "guest-key.json"
    with locked(path.parent):
        key = read_or_set_aside(path, _KEY_VERSION, lambda fields: token_field(fields, "key"))
        if key is None:
            key = os.urandom(32).hex()
            write_document(path, _KEY_VERSION, {"key": key}, private=True)
    return secret_from(hmac.digest(key.encode(), f"{address} {invitation}".encode(), "sha256"))


def _users_seat(address: str, reply: Document, user: User | None) -> StoredSeat:
    with expect_server_reply(address):
        match = parse_match(reply)
        secret = token_field(reply, "secret")
        friends = _invitations(match, field(reply, "friends", dict))
        return StoredSeat(file_name_for(address, secret), address, secret, match, user, friends)


def _invitations(match: Match, by_seat: Mapping[str, str]) -> tuple[str, ...]:
    by_player = {
        seat.player: token_field(by_seat, seat.seat) for seat in match.seats if seat.seat in by_seat
    }
    if not by_player:
        return ()
    return tuple(by_player.get(player, "") for player in range(1, len(match.seats)))


def _stored(files: SeatFiles, seat: StoredSeat) -> StoredSeat:
    """Store a seat. If the player has it already, its file and any unsent move are kept."""
    with files.locked():
        known = next(filter(lambda each: each.is_same(seat), files.all()), None)
        if known:
            seat = replace(
                known.told(seat.match),
                secret=seat.secret,
                owner=seat.owner or known.owner,
                friends=seat.friends or known.friends,
            )
        files.write(seat)
    return seat


def _take_from_first_player(files: SeatFiles) -> None:
    """Move this account's seats out of the first player's folder, where 0.2.0 kept everyone's."""
    storage = files.storage
    if storage.folder == storage.players.home:
        return
    first = SeatFiles(storage.of(storage.players.at(storage.players.home)))
    for seat in first.all():
        if seat.owner and files.in_reach(seat):
            _stored(files, seat)
            first.forget(seat.key)
