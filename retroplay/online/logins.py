"""What a player's folder holds about each server: whose account is theirs, and any token.

They are two files. Logging out only deletes the token's, so it works even on a full disk.
"""

import hashlib
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.names import same_name
from retroplay.online.addresses import checked_address
from retroplay.online.calls import text_field
from retroplay.records.json_fields import Document, field
from retroplay.storage.documents import read_document, read_or_set_aside, write_document
from retroplay.storage.files import attempt, exists
from retroplay.storage.storage import Storage

VERSION = 1


class LoginNeeded(Error):
    """The player has no token, or the server no longer takes it."""


class Login(NamedTuple):
    address: str
    name: str
    token: str


class User(NamedTuple):
    """An account on a server."""

    id: int | None
    """It survives a rename. Release 0.2.0 did not store it."""
    name: str
    former_names: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.former_names)

    def is_same(self, other: "User") -> bool:
        if self.id is not None and other.id is not None:
            return self.id == other.id
        return any(same_name(name, other.name) for name in self.names)

    def updated(self, news: "User") -> "User":
        former = tuple(name for name in self.names if name != news.name)
        return User(self.id if news.id is None else news.id, news.name, former)


def parse_user(document: Document) -> User:
    number = None if document.get("id") is None else field(document, "id", int)
    former = field(document, "former_names", list) if "former_names" in document else []
    return User(number, text_field(document, "name"), tuple(map(str, former)))


def token_field(document: Document, name: str) -> str:
    """A token or secret, which must be safe to put in a header."""
    token = field(document, name, str)
    if not re.fullmatch(r"[!-~]{1,200}", token):
        raise Error(f"its {name} is damaged")
    return token


def file_name_for(*texts: str) -> str:
    """A short, safe file name that stands for these texts."""
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]


def login_at(storage: Storage, address: str) -> Login:
    """Return the stored login for an address, or raise LoginNeeded."""
    address = checked_address(address)
    for path in filter(exists, _login_paths(storage, address)):
        try:
            login = read_document(path, VERSION, _login)
        except Error as error:
            raise LoginNeeded(f"log in again: {error}") from None
        if login.address == address:
            return login
    raise LoginNeeded("register or log in first")


def user_at(storage: Storage, address: str) -> User | None:
    """Return the player's account on a server, whether or not they are logged in."""
    with suppress(Error):
        return read_document(_user_path(storage, address), VERSION, parse_user)
    with suppress(Error):
        return User(None, login_at(storage, address).name)
    return None


def logged_in_user(storage: Storage, address: str) -> User | None:
    try:
        login_at(storage, address)
    except Error:
        return None
    return user_at(storage, address)


def store_user(storage: Storage, address: str, news: User) -> None:
    """Note what the server says of the player's account, keeping any name that it had before."""
    known = user_at(storage, address)
    user = known.updated(news) if known else news
    path = _user_path(storage, address)
    if user != read_or_set_aside(path, VERSION, parse_user):
        write_document(path, VERSION, {"address": checked_address(address), **user._asdict()})


def store_login(storage: Storage, login: Login, lasting: bool) -> None:
    """Store a token. One that is not `lasting` goes where a browser keeps it only in memory."""
    kept, passing = _login_paths(storage, login.address)
    read_or_set_aside(kept, VERSION, _login)
    drop_login(storage, login.address)
    write_document(kept if lasting else passing, VERSION, login._asdict(), private=True)


def drop_login(storage: Storage, address: str) -> None:
    with suppress(Error):  # a login from release 0.2.0 has no file that says whose it was
        if user := user_at(storage, address):
            store_user(storage, address, user)
    for path in _login_paths(storage, address):
        with attempt("remove", path):
            path.unlink(missing_ok=True)


def _login(document: Document) -> Login:
    address = field(document, "address", str)
    return Login(address, text_field(document, "name"), token_field(document, "token"))


def _login_paths(storage: Storage, address: str) -> tuple[Path, Path]:
    name = f"account-{file_name_for(checked_address(address))}.json"
    return storage.online_folder / name, storage.online_folder / "this-visit" / name


def _user_path(storage: Storage, address: str) -> Path:
    return storage.online_folder / f"user-{file_name_for(checked_address(address))}.json"
