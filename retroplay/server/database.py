"""The server's one SQLite file: opening it, upgrading it, and its transactions."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from retroplay.errors import Error
from retroplay.server.schema import FUNCTIONS, MIGRATIONS
from retroplay.storage.files import attempt, shown

APPLICATION_ID = int.from_bytes(b"rtpl")
_BUSY_WAIT_S = 20
_LARGEST_ID = 2**63 - 1


class DatabaseError(Error):
    """A database failure. Its message names the file, so it is shown only to the operator."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # SQLite's own waiting is by polling, which starves writers under load.
        self._one_writer = threading.Lock()
        self._idle: list[tuple[sqlite3.Connection, int]] = []
        self._reuses = False
        with attempt("open", path):
            if not path.exists():
                create_private(path)
        with self.reading() as connection:
            version = self._version(connection)
            connection.execute("PRAGMA journal_mode = WAL")
        if version < len(MIGRATIONS):
            self._migrate()

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Reuse connections within the block. Opening one costs as much as reading ten games."""
        self._reuses = True
        try:
            yield
        finally:
            self._reuses = False
            while self._idle:
                connection, _ = self._idle.pop()
                connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        try:
            connection, file = self._connection()
            try:
                yield connection
            finally:
                connection.rollback()
                if self._reuses:
                    self._idle.append((connection, file))
                else:
                    connection.close()
        except sqlite3.Error as error:
            raise DatabaseError(f"cannot use the database {shown(self.path)}: {error}") from error

    @contextmanager
    def snapshot(self) -> Iterator[sqlite3.Connection]:
        """A read transaction, so that what several queries find agrees."""
        with self.reading() as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A write transaction. An exception rolls it back."""
        with self._one_writer, self.reading() as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection
            connection.execute("COMMIT")

    def _connection(self) -> tuple[sqlite3.Connection, int]:
        """An idle or new connection, with its file's number: a restore may replace the file."""
        with attempt("open", self.path):
            file = self.path.stat().st_ino
        with suppress(IndexError):
            while True:
                connection, opened = self._idle.pop()
                if opened == file:
                    return connection, file
                connection.close()
        connection = sqlite3.connect(
            self.path, timeout=_BUSY_WAIT_S, isolation_level=None, check_same_thread=False
        )
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA synchronous = FULL")  # a commit returns once it is on disk
        except sqlite3.Error:
            connection.close()  # or Windows could not move or delete a damaged file
            raise
        return connection, file

    def _version(self, connection: sqlite3.Connection) -> int:
        version, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise DatabaseError(f"{shown(self.path)} is some other program's database")
        if version > len(MIGRATIONS):
            raise DatabaseError(
                f"{shown(self.path)} has schema {version}, which needs a newer retroplay"
            )
        return int(version)

    def _migrate(self) -> None:
        with self.writing() as connection:
            for function in FUNCTIONS:
                connection.create_function(function.__name__, 1, function)
            for migration in MIGRATIONS[self._version(connection) :]:
                for statement in migration.split(";\n"):  # executescript would commit midway
                    connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def numbered_row(connection: sqlite3.Connection, query: str, number: int) -> tuple[Any, ...] | None:
    """The row that a visitor names by a number, which may be larger than SQLite can take."""
    if not 0 <= number <= _LARGEST_ID:
        return None
    row: tuple[Any, ...] | None = connection.execute(query, (number,)).fetchone()
    return row


def create_private(path: Path) -> None:
    """Create an empty file that only its owner can read, since it will hold password hashes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))


def is_database(path: Path) -> bool:
    """Whether a file is a retroplay server's database. It is not changed."""
    existing = f"{path.absolute().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(existing, uri=True)) as connection:
            return bool(connection.execute("PRAGMA application_id").fetchone() == (APPLICATION_ID,))
    except sqlite3.Error:
        return False
