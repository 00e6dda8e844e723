"""The server's score tables, and the claims that let each game be reported once."""

import math
import sqlite3
import time
from datetime import date
from typing import Any, NamedTuple

from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit import daily
from retroplay.records.json_fields import parse_object
from retroplay.records.ranking import scoring_of
from retroplay.records.record import Record, record_bytes
from retroplay.server import days
from retroplay.server.accounts import User
from retroplay.server.database import Database, numbered_row
from retroplay.server.errors import Refusal
from retroplay.server.schema import actions_digest

SCORES_A_DAY = 500
BYTES_A_DAY = 4 << 20
_DAY_S = 86_400

_ENTRIES = """
    SELECT scores.id, game, table_name, name, points, platform, date(reported), user_id, daily
    FROM scores JOIN users ON users.id = user_id
"""
_IN_TABLE = "game = ? AND table_name = ? AND daily IS ?"
_BY_USER = "user_id = ? AND instr(?, ' ' || game || ' ')"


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
        """Refuse what needs no replay. `heading` is the record in `data`, without its actions."""
        with self._database.reading() as connection:
            self._check_claim(connection, user, heading, data)
            self._check_share(connection, user)

    def add(self, user: User, record: Record, table: str, points: int, platform: str) -> Standing:
        day = _day_of(record)
        data = record_bytes(record)  # encoded again, so no extra fields are published
        actions = actions_digest(data) if day else None
        with self._database.writing() as connection:
            self._check_claim(connection, user, record, data)
            copied = connection.execute(
                "SELECT 1 FROM claims WHERE actions = ? AND game = ? AND seed = ?",
                (actions, record.game, str(record.seed)),
            ).fetchone()
            if copied:
                raise Refusal("already-reported", "another user has reported this very game")
            score_id = connection.execute(
                "INSERT INTO scores (user_id, game, table_name, points, platform, daily, reported)"
                " VALUES (?, ?, ?, ?, ?, ?, datetime(?, 'unixepoch'))",
                (user.id, record.game, table, points, platform, _text(day), self._clock()),
            ).lastrowid
            connection.execute("INSERT INTO records VALUES (?, ?, NULL)", (score_id, data))
            connection.execute(
                "INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?)",
                (record.game, str(record.seed), day is not None, user.id, score_id, actions),
            )
            return _entry(connection, score_id or 0)

    def best(
        self, game_name: str, table: str, count: int, skip: int = 0, day: date | None = None
    ) -> list[Standing]:
        """The top entries of a table. Of equal scores, the earlier ranks higher."""
        with self._database.snapshot() as connection:
            size = _size(connection, game_name, table, day)
            count = max(min(count, size - skip), 0)
            below = size - skip - count
            # SQLite walks an index as far as the offset, so a page is sought from the nearer end.
            from_foot = below < skip
            by_points = "ASC" if _lowest_wins(game_name, table) != from_foot else "DESC"
            by_age = "DESC" if from_foot else "ASC"
            order = f"ORDER BY points {by_points}, scores.id {by_age}"
            page = f"SELECT id FROM scores WHERE {_IN_TABLE} {order} LIMIT ? OFFSET ?"
            rows = connection.execute(
                f"{_ENTRIES} WHERE scores.id IN ({page}) {order}",
                (game_name, table, _text(day), count, min(skip, below)),
            ).fetchall()
        if from_foot:
            rows.reverse()
        return [_placed(row, place) for place, row in enumerate(rows, skip + 1)]

    def size(self, game_name: str, table: str, day: date | None = None) -> int:
        with self._database.reading() as connection:
            return _size(connection, game_name, table, day)

    def days_played(self, game_name: str) -> list[date]:
        """The dates whose daily game has a score, earliest first."""
        with self._database.reading() as connection:
            query = "SELECT daily FROM table_sizes WHERE game = ? AND table_name = ? AND size"
            rows = connection.execute(query, (game_name, daily.TABLE))
            return sorted(date.fromisoformat(day) for (day,) in rows)

    def reported_by(self, user: User, count: int, skip: int) -> list[Standing]:
        """A user's entries, latest first."""
        with self._database.reading() as connection:
            query = f"SELECT id FROM scores WHERE {_BY_USER} ORDER BY id DESC LIMIT ? OFFSET ?"
            rows = connection.execute(query, (user.id, _offered(), count, skip)).fetchall()
            return [_entry(connection, score_id) for (score_id,) in rows]

    def count_for(self, user: User) -> int:
        with self._database.reading() as connection:
            query = f"SELECT count(*) FROM scores WHERE {_BY_USER}"
            return int(connection.execute(query, (user.id, _offered())).fetchone()[0])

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

    def _check_share(self, connection: sqlite3.Connection, user: User) -> None:
        """Refuse a user who has had their share of the disk for now. The client keeps the game."""
        since = int(self._clock()) - _DAY_S
        count, size, earliest = connection.execute(
            "SELECT count(*), total(length(record)), strftime('%s', min(reported))"
            " FROM scores JOIN records ON score_id = id"
            " WHERE user_id = ? AND reported > datetime(?, 'unixepoch')",
            (user.id, since),
        ).fetchone()
        if count >= SCORES_A_DAY or size >= BYTES_A_DAY:
            share = f"{SCORES_A_DAY} games or {BYTES_A_DAY >> 20} MiB of records in 24 hours"
            wait_s = int(earliest) - since
            message = f"a user may report {share}; try again in {math.ceil(wait_s / 3600)} h"
            raise Refusal("too-many", message, {"Retry-After": str(wait_s)})


def _size(connection: sqlite3.Connection, game_name: str, table: str, day: date | None) -> int:
    query = f"SELECT total(size) FROM table_sizes WHERE {_IN_TABLE}"
    return int(connection.execute(query, (game_name, table, _text(day) or "")).fetchone()[0])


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


def _offered() -> str:
    """The games' names, between spaces. Scores of a game that was left out are kept, unseen."""
    return f" {' '.join(all_games())} "


def _entry(connection: sqlite3.Connection, score_id: int) -> Standing:
    entry = _placed(_row(connection, f"{_ENTRIES} WHERE scores.id = ?", score_id), 0)
    if entry.game not in all_games():
        raise Refusal("not-found", f"the server was started without the game {entry.game}")
    beats = "<" if _lowest_wins(entry.game, entry.table) else ">"
    counted = f"SELECT count(*) FROM scores WHERE {_IN_TABLE} AND points"
    same = (entry.game, entry.table, _text(entry.daily), entry.points)
    (ahead,) = connection.execute(
        f"SELECT ({counted} {beats} ?) + ({counted} = ? AND id < ?)", (*same, *same, entry.id)
    ).fetchone()
    return entry._replace(place=ahead + 1)


def _placed(row: tuple[Any, ...], place: int) -> Standing:
    score_id, game, table, name, points, platform, reported, user_id, dealt = row
    day = date.fromisoformat(reported)
    daily_day = date.fromisoformat(dealt) if dealt else None
    return Standing(score_id, game, table, name, points, platform, day, user_id, daily_day, place)
