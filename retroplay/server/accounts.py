"""Users, their tokens, and the order IDs that let them register."""

import secrets
import sqlite3
import time
from typing import NamedTuple

from retroplay.names import checked_name, folded
from retroplay.server.codes import as_issued, digest, random_code
from retroplay.server.database import Database, numbered_row
from retroplay.server.errors import Refusal

_ORDER_GROUPS = 3


class User(NamedTuple):
    id: int
    name: str


class Credentials(NamedTuple):
    user: User
    password_hash: str


class Member(NamedTuple):
    name: str
    registered: str
    scores: int


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def make_order_ids(self, count: int) -> list[str]:
        codes = [random_code(_ORDER_GROUPS) for _ in range(count)]
        with self._database.writing() as connection:
            connection.executemany(
                "INSERT INTO unused_order_ids VALUES (?)", [(code,) for code in codes]
            )
        return codes

    def unused_order_ids(self) -> list[str]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT code FROM unused_order_ids ORDER BY rowid")
            return [code for (code,) in rows]

    def is_unused(self, order_id: str) -> bool:
        with self._database.reading() as connection:
            query = "SELECT 1 FROM unused_order_ids WHERE code = ?"
            return connection.execute(query, (as_issued(order_id),)).fetchone() is not None

    def register(self, name: str, password_hash: str, order_id: str | None) -> tuple[User, str]:
        """Add a user, and return them with a token. The order ID is used up only on success."""
        name = checked_name(name)
        with self._database.writing() as connection:
            if order_id is not None:
                _spend(connection, order_id)
            added = connection.execute(
                "INSERT OR IGNORE INTO users (name, folded_name, password_hash) VALUES (?, ?, ?)",
                (name, folded(name), password_hash),
            )
            if not added.rowcount:
                raise _taken(name)
            user = User(added.lastrowid or 0, name)
            return user, _new_token(connection, user)

    def credentials(self, name: str) -> Credentials | None:
        with self._database.reading() as connection:
            query = "SELECT id, name, password_hash FROM users WHERE folded_name = ?"
            row = connection.execute(query, (folded(checked_name(name)),)).fetchone()
        return None if row is None else Credentials(User(row[0], row[1]), row[2])

    def named(self, name: str) -> User:
        credentials = self.credentials(name)
        if credentials is None:
            raise Refusal("not-found", f"there is no user {name!r}")
        return credentials.user

    def numbered(self, user_id: int) -> User:
        with self._database.reading() as connection:
            row = numbered_row(connection, "SELECT id, name FROM users WHERE id = ?", user_id)
        if row is None:
            raise Refusal("not-found", "there is no such player")
        return User(*row)

    def rename(self, user: User, name: str) -> User:
        name = checked_name(name)
        with self._database.writing() as connection:
            query = "UPDATE OR IGNORE users SET name = ?, folded_name = ? WHERE id = ?"
            if not connection.execute(query, (name, folded(name), user.id)).rowcount:
                raise _taken(name)
            connection.execute(
                "UPDATE matches SET version = version + 1"
                " WHERE id IN (SELECT match_id FROM seats WHERE user_id = ?)",
                (user.id,),
            )
        return User(user.id, name)

    def new_token(self, user: User) -> str:
        with self._database.writing() as connection:
            return _new_token(connection, user)

    def logged_in(self, token: str) -> User:
        with self._database.reading() as connection:
            query = "SELECT id, name FROM users JOIN tokens ON user_id = id WHERE digest = ?"
            row = connection.execute(query, (digest(token),)).fetchone()
        if row is None:
            raise Refusal("not-logged-in", "you are not logged in; log in again")
        return User(*row)

    def revoke(self, token: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM tokens WHERE digest = ?", (digest(token),))

    def revoke_all(self, user: User) -> None:
        with self._database.writing() as connection:
            _revoke_all(connection, user)

    def set_password(self, user: User, password_hash: str) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "UPDATE users SET password_hash = ?, password_set_at = ? WHERE id = ?",
                (password_hash, time.time(), user.id),
            )
            _revoke_all(connection, user)

    def remove(self, user: User) -> None:
        """Delete a user, with their tokens, scores and matches, and free their games' claims."""
        with self._database.writing() as connection:
            connection.execute("DELETE FROM users WHERE id = ?", (user.id,))

    def members(self) -> list[Member]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT name, date(registered), count(scores.id) FROM users"
                " LEFT JOIN scores ON user_id = users.id GROUP BY users.id ORDER BY folded_name"
            )
            return [Member(*row) for row in rows]


def _taken(name: str) -> Refusal:
    return Refusal("name-taken", f"the name {name} is taken; choose another")


def _spend(connection: sqlite3.Connection, order_id: str) -> None:
    code = as_issued(order_id)
    if not code:
        raise Refusal("bad-order-id", "this server needs an order ID; ask whoever runs it")
    if not connection.execute("DELETE FROM unused_order_ids WHERE code = ?", (code,)).rowcount:
        raise Refusal("bad-order-id", "that order ID is wrong, or has been used")


def _revoke_all(connection: sqlite3.Connection, user: User) -> None:
    """Revoke a user's tokens, and the secrets that were had with them."""
    connection.execute("DELETE FROM tokens WHERE user_id = ?", (user.id,))
    connection.execute(
        "DELETE FROM secrets WHERE kind = 'login'"
        " AND holder IN (SELECT holder FROM seats WHERE user_id = ?)",
        (user.id,),
    )


def _new_token(connection: sqlite3.Connection, user: User) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute("INSERT INTO tokens VALUES (?, ?)", (digest(token), user.id))
    return token
