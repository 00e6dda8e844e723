"""The server's score tables, and the claims that let each game be reported once."""

import sqlite3
import time
from datetime import date
from typing import Any, NamedTuple

from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.records.json_fields import parse_object
from retroplay.records.ranking import scoring_of
from retroplay.records.record import Record, record_bytes
from retroplay.server import days
from retroplay.server.accounts import User
from retroplay.server.database import Database, numbered_row
from retroplay.server.errors import Refusal

_ENTRIES = """
    SELECT scores.id, game, table_name, name, points, platform, date(reported), user_id, daily
    FROM scores JOIN users ON users.id = user_id
"""
_IN_TABLE = "game = ? AND table_name = ? AND daily IS ?"


class Standing(NamedTuple):
    """A score, with its place in its table."""

    id: int
    game: str
    table: str
    name: str
    points: int
    platform: str
    day: date
    """When it was reported, in UTC."""
    user_id: int
    daily: date | None
    """The date of a daily game. Each date has a table of its own."""
    place: int

    @property
    def shown(self) -> str:
        """The points as players read them."""
        return scoring_of(find_game(self.game)).shown(self.table, self.points)

    def reply(self) -> dict[str, Any]:
        fields = self._asdict() | {"day": _text(self.day), "daily": _text(self.daily)}
        del fields["user_id"]
        return {name: value for name, value in fields.items() if value is not None}


class Tables:
    def __init__(self, database: Database, clock: days.Clock = time.time) -> None:
        self._database = database
        self._clock = clock

    def check_claim(self, user: User, heading: Record, data: bytes) -> None:
        """Refuse what `add` would. `heading` is the record in `data`, without its actions."""
        with self._database.reading() as connection:
            self._check_claim(connection, user, heading, data)

    def add(self, user: User, record: Record, table: str, points: int, platform: str) -> Standing:
        day = _day_of(record)
        data = record_bytes(record)  # encoded again, so no extra fields are published
        with self._database.writing() as connection:
            self._check_claim(connection, user, record, data)
            score_id = connection.execute(
                "INSERT INTO scores (user_id, game, table_name, points, platform, daily)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                (user.id, record.game, table, points, platform, _text(day)),
            ).lastrowid
            connection.execute("INSERT INTO records VALUES (?, ?, NULL)", (score_id, data))
            connection.execute(
                "INSERT INTO claims VALUES (?, ?, ?, ?, ?)",
                (record.game, str(record.seed), day is not None, user.id, score_id),
            )
            return _entry(connection, score_id or 0)

    def best(
        self, game_name: str, table: str, count: int, skip: int = 0, day: date | None = None
    ) -> list[Standing]:
        """The top entries of a table. Of equal scores, the earlier ranks higher."""
        order = "ASC" if _lowest_wins(game_name, table) else "DESC"
        with self._database.reading() as connection:
            rows = connection.execute(
                f"{_ENTRIES} WHERE {_IN_TABLE} ORDER BY points {order}, scores.id LIMIT ? OFFSET ?",
                (game_name, table, _text(day), count, skip),
            )
            return [_placed(row, place) for place, row in enumerate(rows, skip + 1)]

    def size(self, game_name: str, table: str, day: date | None = None) -> int:
        with self._database.reading() as connection:
            query = f"SELECT count(*) FROM scores WHERE {_IN_TABLE}"
            return int(connection.execute(query, (game_name, table, _text(day))).fetchone()[0])

    def days_played(self, game_name: str) -> list[date]:
        """The dates whose daily game has a score, earliest first."""
        with self._database.reading() as connection:
            query = "SELECT DISTINCT daily FROM scores WHERE game = ? AND table_name = ? ORDER BY 1"
            rows = connection.execute(query, (game_name, daily.TABLE))
            return [date.fromisoformat(day) for (day,) in rows]

    def reported_by(self, user: User, count: int, skip: int) -> list[Standing]:
        """A user's entries, latest first."""
        with self._database.reading() as connection:
            query = "SELECT id FROM scores WHERE user_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
            rows = connection.execute(query, (user.id, count, skip)).fetchall()
            return [_entry(connection, score_id) for (score_id,) in rows]

    def count_for(self, user: User) -> int:
        with self._database.reading() as connection:
            query = "SELECT count(*) FROM scores WHERE user_id = ?"
            return int(connection.execute(query, (user.id,)).fetchone()[0])

    def entry(self, score_id: int) -> Standing:
        with self._database.reading() as connection:
            return _entry(connection, score_id)

    def is_hidden(self, entry: Standing) -> bool:
        """Whether an entry's record and screen would give away a deal that is still in play."""
        return entry.daily is not None and not days.is_over(entry.daily, self._clock())

    def record(self, score_id: int) -> bytes:
        with self._database.reading() as connection:
            return _record(connection, score_id)

    def picture(self, score_id: int) -> bytes | None:
        with self._database.reading() as connection:
            query = "SELECT picture FROM records WHERE score_id = ?"
            (picture,) = _row(connection, query, score_id)
            return bytes(picture) if picture else None

    def keep_picture(self, score_id: int, picture: bytes) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "UPDATE records SET picture = ? WHERE score_id = ?", (picture, score_id)
            )

    def remove(self, score_id: int) -> Standing:
        """Delete a score. Its claim stays, so the game cannot be reported again."""
        with self._database.writing() as connection:
            entry = _entry(connection, score_id)
            connection.execute("DELETE FROM scores WHERE id = ?", (score_id,))
            return entry

    def _check_claim(
        self, connection: sqlite3.Connection, user: User, record: Record, data: bytes
    ) -> None:
        """Refuse a deal that is claimed, or anyone could edit a public record and report it.

        A day's deal is everyone's, so it can be reported only while its records are hidden.
        """
        day = _day_of(record)
        claim = connection.execute(
            "SELECT user_id, score_id FROM claims"
            " WHERE game = ? AND seed = ? AND daily * ifnull(user_id, 0) = ?",
            (record.game, str(record.seed), user.id if day else 0),
        ).fetchone()
        if claim:
            once = f"a try at the game of {day}" if day else "a game with this seed"
            refusal = Refusal("already-reported", f"{once} has already been reported")
            claimant, score_id = claim
            own = claimant == user.id and score_id is not None
            if own and _actions_in(_record(connection, score_id)) == _actions_in(data):
                refusal.details["score"] = _entry(connection, score_id).reply()
            raise refusal
        if day and not days.has_begun(day, self._clock()):
            raise Refusal("wrong-day", f"{day} has not begun anywhere; check this computer's date")
        if day and days.is_over(day, self._clock()):
            raise Refusal("wrong-day", f"{day} is over everywhere, so its table is closed")


def _actions_in(data: bytes) -> object:
    return parse_object(data).get("actions")


def _day_of(record: Record) -> date | None:
    return daily.day_of(find_game(record.game), record.options, record.seed)


def _text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _lowest_wins(game_name: str, table: str) -> bool:
    return scoring_of(find_game(game_name)).lowest_first(table)


def _row(connection: sqlite3.Connection, query: str, score_id: int) -> tuple[Any, ...]:
    row = numbered_row(connection, query, score_id)
    if row is None:
        raise Refusal("not-found", f"there is no score {score_id!r:.20}")
    return row


def _record(connection: sqlite3.Connection, score_id: int) -> bytes:
    return bytes(_row(connection, "SELECT record FROM records WHERE score_id = ?", score_id)[0])


def _entry(connection: sqlite3.Connection, score_id: int) -> Standing:
    entry = _placed(_row(connection, f"{_ENTRIES} WHERE scores.id = ?", score_id), 0)
    beats = "<" if _lowest_wins(entry.game, entry.table) else ">"
    (ahead,) = connection.execute(
        f"SELECT count(*) FROM scores WHERE {_IN_TABLE}"
        f" AND (points {beats} ? OR points = ? AND id < ?)",
        (entry.game, entry.table, _text(entry.daily), entry.points, entry.points, entry.id),
    ).fetchone()
    return entry._replace(place=ahead + 1)


def _placed(row: tuple[Any, ...], place: int) -> Standing:
    score_id, game, table, name, points, platform, reported, user_id, dealt = row
    day = date.fromisoformat(reported)
    daily_day = date.fromisoformat(dealt) if dealt else None
    return Standing(score_id, game, table, name, points, platform, day, user_id, daily_day, place)
