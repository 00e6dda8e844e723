"""Registers, logs in and logs out. A player has one account on each server."""

import json
from contextlib import suppress
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.online import logins
from retroplay.online.addresses import checked_address
from retroplay.online.calls import Exchange, ServerRefusal, ask, expect_server_reply
from retroplay.online.logins import Login, LoginNeeded, User
from retroplay.records.json_fields import Document
from retroplay.storage.storage import Storage

_LOG_OUT_S = 5


class LoggedIn(NamedTuple):
    name: str
    """As the server spells it."""
    storage: Storage
    """The files of the account's player, who may not be the one who asked."""


def register(
    storage: Storage,
    address: str,
    name: str,
    password: str,
    order_id: str = "",
    lasting: bool = True,
) -> Exchange[LoggedIn]:
    form = {"name": name, "password": password, "order_id": order_id}
    return _get_token(storage, checked_address(address), "register", form, lasting)


def log_in(
    storage: Storage, address: str, name: str, password: str, lasting: bool = True
) -> Exchange[LoggedIn]:
    form = {"name": name, "password": password}
    return _get_token(storage, checked_address(address), "login", form, lasting)


def log_out(storage: Storage, address: str) -> Login:
    """Delete the player's token, which needs no network. Return it, for `revoke`."""
    user = logins.logged_in_user(storage, address)
    if user is None:
        raise LoginNeeded(f"{storage.player.name} is not logged in")
    login = logins.login_at(storage, address)._replace(name=user.name)
    logins.drop_login(storage, address)
    storage.players.suggest_name(storage.player, user.name)
    storage.players.vacate()
    return login


def revoke(storage: Storage, login: Login, everywhere: bool = False) -> Exchange[None]:
    """Have the server refuse a token from now on, or all of that user's tokens."""
    route = f"logout?everywhere={json.dumps(everywhere)}"
    try:
        reply = yield from ask(login.address, route, b"", login.token, _LOG_OUT_S)
    except ServerRefusal as refusal:
        if everywhere or refusal.code != "not-logged-in":
            raise
        return
    with suppress(Error):
        logins.store_user(storage, login.address, logins.parse_user(reply))


def check(storage: Storage, address: str) -> Exchange[None]:
    """Ask whose the token is now, so that a rename arrives."""
    reply = yield from ask_as_user(storage, address, "account", None)
    logins.store_user(storage, address, logins.parse_user(reply))


def ask_as_user(
    storage: Storage, address: str, route: str, body: bytes | None
) -> Exchange[Document]:
    """Ask with the player's token."""
    login = logins.login_at(storage, address)
    try:
        return (yield from ask(login.address, route, body, login.token))
    except ServerRefusal as refusal:
        raise explained(refusal, storage, login) from None


def explained(refusal: ServerRefusal, storage: Storage, login: Login) -> Error:
    """If a refusal says that the token is dead, drop it and return LoginNeeded instead."""
    if refusal.code != "not-logged-in":
        return refusal
    with suppress(Error):
        if logins.login_at(storage, login.address) == login:  # or it is a newer one
            logins.drop_login(storage, login.address)
    return LoginNeeded("the server has ended your login; log in again")


def _get_token(
    storage: Storage, address: str, route: str, form: dict[str, str], lasting: bool
) -> Exchange[LoggedIn]:
    reply = yield from ask(address, route, json.dumps(form).encode())
    with expect_server_reply(address):
        user = logins.parse_user(reply)
        login = Login(address, user.name, logins.token_field(reply, "token"))
    theirs = yield from _players_files(storage, address, user)
    logins.store_user(theirs, address, user)
    logins.store_login(theirs, login, lasting)
    if theirs is not storage or storage.players.is_vacant():
        storage.players.choose(theirs.player)
    return LoggedIn(user.name, theirs)


def _players_files(storage: Storage, address: str, user: User) -> Exchange[Storage]:
    """Find an account's player: whoever has it, this one if they have none, or a new one."""
    players = storage.players
    others = [storage.of(player) for player in players.all() if player.folder != storage.folder]
    for each in (storage, *others):
        known = logins.user_at(each, address)
        if known and known.id is None and not known.is_same(user):
            with suppress(Error):  # it may be this account, under an earlier name
                yield from check(each, address)
            known = logins.user_at(each, address)
        if known and known.is_same(user):
            return each
    own = logins.user_at(storage, address)
    players.suggest_name(storage.player, (own or user).name)
    if own is None:
        return storage
    return storage.of(players.add(players.free_name(user.name)))
