"""Who holds each seat: the secrets that open it, and the account that it may belong to.

A holder is one player in a match and its rematches, and is known by their first secret's digest.
"""

import hmac
import sqlite3
import time
from enum import StrEnum
from typing import NamedTuple

from retroplay.records.match import HOST, Match, secret_from
from retroplay.server.accounts import User
from retroplay.server.codes import digest
from retroplay.server.database import Database
from retroplay.server.days import Clock
from retroplay.server.errors import Refusal
from retroplay.server.stored_match import IDLE_S, StoredMatch, no_such_seat, read_match

MOST_SECRETS = 50
"""Of each kind, for one holder."""


class Kind(StrEnum):
    INVITATION = "invitation"
    """The host knows it too, so the friend swaps it for a secret of their own."""
    SPENT = "spent"
    OWN = "own"
    LOGIN = "login"
    """It was had through a token, so it goes when all of the user's tokens are revoked."""


class Secret(NamedTuple):
    """What the server knows of a secret."""

    holder: bytes
    kind: Kind


class Grant(NamedTuple):
    """A match, with a secret for the user's own seats and an invitation for each empty one."""

    match: Match
    secret: str
    friends: dict[str, str]

    def reply(self) -> dict[str, object]:
        return self.match.document() | {"secret": self.secret, "friends": self.friends}


class Holders:
    def __init__(self, database: Database, clock: Clock = time.time) -> None:
        self._database = database
        self._clock = clock

    def look_up(self, secret: str, successor: str | None = None) -> Secret:
        """Refuse a secret that opens no seat. A spent one does only beside its `successor`."""
        with self._database.reading() as connection:
            return _look_up(connection, secret, successor)

    def latest(self, holder: bytes) -> StoredMatch:
        with self._database.snapshot() as connection:
            return self._latest(connection, holder)

    def join(
        self, secret: str, guest_name: str, successor: str | None, user: User | None
    ) -> StoredMatch:
        """Put a name or an account to a secret's seat, and let `successor` open it from now on."""
        with self._database.writing() as connection:
            known = _look_up(connection, secret, successor)
            stored = self._latest(connection, known.holder)
            seats = stored.seen_by(known.holder).seats
            is_friend = any(seat.yours and seat.player != HOST for seat in seats)
            if user and user.id == stored.host_id and is_friend:
                raise Refusal("own-invitation", "that link is for your friend; send it to them")
            if successor:
                _hand_over(connection, known, successor)
            if user:
                connection.execute(
                    "UPDATE seats SET user_id = ?, guest_name = ''"
                    " WHERE holder = ? AND user_id IS NULL",
                    (user.id, known.holder),
                )
            connection.execute(
                "UPDATE seats SET guest_name = coalesce(nullif(?, ''), guest_name, '')"
                " WHERE holder = ? AND match_id = ? AND user_id IS NULL",
                (guest_name, known.holder, stored.match.id),
            )
            query = "UPDATE matches SET version = version + 1 WHERE id = ?"
            connection.execute(query, (stored.match.id,))
            return read_match(connection, stored.match.id, self._clock())

    def open_games(self, user: User, token: str) -> list[Grant]:
        """A user's open matches, the latest first. One token always gets the same secrets."""
        with self._database.writing() as connection:
            rows = connection.execute(
                "SELECT DISTINCT match_id, holder FROM seats JOIN matches ON matches.id = match_id"
                " WHERE user_id = ? AND turn IS NOT NULL AND moved_at > ? ORDER BY moved_at DESC",
                (user.id, self._clock() - IDLE_S),
            ).fetchall()
            return [
                _grant(connection, read_match(connection, match_id, self._clock()), holder, token)
                for match_id, holder in rows
            ]

    def _latest(self, connection: sqlite3.Connection, holder: bytes) -> StoredMatch:
        query = "SELECT match_id FROM seats WHERE holder = ? ORDER BY id DESC LIMIT 1"
        row = connection.execute(query, (holder,)).fetchone()
        if row is None:
            raise no_such_seat()
        return read_match(connection, row[0], self._clock())


def add_secret(connection: sqlite3.Connection, secret: str, holder: bytes, kind: Kind) -> None:
    query = "INSERT OR IGNORE INTO secrets VALUES (?, ?, ?)"
    connection.execute(query, (digest(secret), holder, kind))


def _find(connection: sqlite3.Connection, secret: str) -> Secret | None:
    query = "SELECT holder, kind FROM secrets WHERE digest = ?"
    row = connection.execute(query, (digest(secret),)).fetchone()
    return None if row is None else Secret(row[0], Kind(row[1]))


def _look_up(connection: sqlite3.Connection, secret: str, successor: str | None) -> Secret:
    known = _find(connection, secret)
    if known is None:
        raise no_such_seat()
    if known.kind != Kind.SPENT:
        return known
    own = Secret(known.holder, Kind.OWN)
    if successor is None or _find(connection, successor) != own:
        message = "that invitation has been used; whoever took the seat has a link of their own"
        raise Refusal("bad-link", message)
    return own


def _hand_over(connection: sqlite3.Connection, known: Secret, successor: str) -> None:
    """Let a client's own secret open a seat. That spends every invitation to it."""
    if taken := _find(connection, successor):
        if taken.holder == known.holder and taken.kind in (Kind.OWN, Kind.LOGIN):
            return
        raise Refusal("bad-request", "that secret is in use; make a new one")
    if known.kind == Kind.INVITATION:
        query = "UPDATE secrets SET kind = ? WHERE holder = ?"
        connection.execute(query, (Kind.SPENT, known.holder))
        # Any name so far came from somebody else who had the link.
        connection.execute("UPDATE seats SET guest_name = '' WHERE holder = ?", (known.holder,))
        add_secret(connection, successor, known.holder, Kind.OWN)
        return
    query = "SELECT count(*) FROM secrets WHERE holder = ? AND kind = ?"
    (count,) = connection.execute(query, known).fetchone()
    if count >= MOST_SECRETS:
        raise Refusal("over-limit", f"a seat can be opened on at most {MOST_SECRETS} devices")
    add_secret(connection, successor, *known)


def _grant(connection: sqlite3.Connection, stored: StoredMatch, holder: bytes, token: str) -> Grant:
    match = stored.seen_by(holder)
    is_host = any(seat.yours and seat.player == HOST for seat in match.seats)
    friends = {
        seat.seat: _further_secret(connection, token, stored.holders[seat.seat], Kind.INVITATION)
        for seat in match.seats
        if is_host and seat.name is None
    }
    return Grant(match, _further_secret(connection, token, holder, Kind.LOGIN), friends)


def _further_secret(connection: sqlite3.Connection, token: str, holder: bytes, kind: Kind) -> str:
    """A secret made from a token. At the limit, it takes the place of the oldest such."""
    secret = secret_from(hmac.digest(token.encode(), holder, "sha256"))
    add_secret(connection, secret, holder, kind)
    connection.execute(
        "DELETE FROM secrets WHERE rowid IN (SELECT rowid FROM secrets"
        " WHERE holder = ? AND kind = ? AND digest != holder"
        " ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (holder, kind, MOST_SECRETS),
    )
    return secret
