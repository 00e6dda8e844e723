"""Registers, logs in and logs out. Each server's token is stored, and goes only to its address."""

import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.online.addresses import checked_address
from retroplay.online.calls import Exchange, ServerRefusal, ask, expect_server_reply, text_field
from retroplay.records.json_fields import Document, field
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import attempt, exists
from retroplay.storage.storage import Storage

VERSION = 1


class Login(NamedTuple):
    address: str
    name: str
    token: str


def login_at(storage: Storage, address: str) -> Login:
    """The stored login for an address, or an Error if there is none."""
    login = _stored(storage, address) if exists(_path(storage, address)) else None
    if login is None or login.address != checked_address(address):
        raise Error("register or log in first")
    return login


def logged_in_as(storage: Storage, address: str) -> str | None:
    try:
        return login_at(storage, address).name
    except Error:
        return None


def file_name_for(*texts: str) -> str:
    """A short, safe file name that stands for these texts."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


def register(
    storage: Storage, address: str, name: str, password: str, order_id: str = ""
) -> Exchange[str]:
    """Register and log in. Return the name as the server spells it."""
    return _get_token(
        storage, address, "register", {"name": name, "password": password, "order_id": order_id}
    )


def log_in(storage: Storage, address: str, name: str, password: str) -> Exchange[str]:
    return _get_token(storage, address, "login", {"name": name, "password": password})


def log_out(storage: Storage, address: str, everywhere: bool = False) -> Exchange[str]:
    """Revoke this token, or all the user's, and return their name. If that fails, it stays."""
    login = login_at(storage, address)
    try:
        yield from ask(
            login.address, f"logout?everywhere={json.dumps(everywhere)}", b"", login.token
        )
    except ServerRefusal as refusal:
        if refusal.code != "not-logged-in" or everywhere:
            raise
    path = _path(storage, address)
    with attempt("remove", path):
        path.unlink(missing_ok=True)
    return login.name


def token_field(document: Document, name: str) -> str:
    """A token or secret, which must be safe to put in a header."""
    token = field(document, name, str)
    if not re.fullmatch(r"[!-~]{1,200}", token):
        raise Error(f"its {name} is damaged")
    return token


def _get_token(storage: Storage, address: str, route: str, form: dict[str, str]) -> Exchange[str]:
    address = checked_address(address)
    if exists(_path(storage, address)):
        _stored(storage, address)  # a file that does not load must not be overwritten
    reply = yield from ask(address, route, json.dumps(form).encode())
    with expect_server_reply(address):
        login = Login(address, text_field(reply, "name"), token_field(reply, "token"))
    write_document(_path(storage, address), VERSION, login._asdict(), private=True)
    return login.name


def _path(storage: Storage, address: str) -> Path:
    return storage.online_folder / f"account-{file_name_for(checked_address(address))}.json"


def _stored(storage: Storage, address: str) -> Login:
    def build(document: Document) -> Login:
        return Login(
            field(document, "address", str),
            text_field(document, "name"),
            token_field(document, "token"),
        )

    return read_document(_path(storage, address), VERSION, build)
