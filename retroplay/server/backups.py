"""Backs up the database and restores it. Unlike a copy, both are safe while the server runs."""

import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from retroplay.errors import Error
from retroplay.server.database import APPLICATION_ID, Database, create_private
from retroplay.storage.files import attempt, exists, shown


def back_up(path: Path, to: Path) -> None:
    """Copy a database to a new file."""
    with attempt("write", to):
        create_private(to)
    try:
        _copy(path, to)
    except sqlite3.Error as error:
        to.unlink()
        raise Error(f"cannot back up to {shown(to)}: {error}") from None


def restore(path: Path, backup: Path) -> Path | None:
    """Put a backup in the database's place. Return the file that keeps what it held before.

    Score and user numbers carry on, so an old link never shows something new.
    """
    if not exists(backup):
        raise Error(f"there is no backup at {shown(backup)}")
    if exists(path) and path.samefile(backup):
        raise Error(f"{shown(backup)} is the database itself; name the backup to restore")
    with attempt("write", path), TemporaryDirectory() as scratch:
        draft = _upgraded_copy(backup, Path(scratch, "backup.sqlite3"))
        kept = _set_aside(path, draft) if path.exists() else None
        if not path.exists():
            create_private(path)
        try:
            _copy(draft.path, path)
        except sqlite3.Error as error:
            raise Error(f"cannot restore {shown(path)}: {error}") from None
    return kept


def _upgraded_copy(backup: Path, to: Path) -> Database:
    """Check a backup and bring a copy of it up to date. The backup itself is left as it is."""
    try:
        _copy(backup, to)
        with closing(sqlite3.connect(to)) as connection:
            if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise Error("it is not a retroplay server's database")
            _check(connection)
        return Database(to)
    except (sqlite3.Error, Error) as error:
        reason = str(error).replace(shown(to), "it")
        raise Error(f"cannot restore from {shown(backup)}: {reason}") from None


def _set_aside(path: Path, draft: Database) -> Path:
    """Keep the present database under a new name, and continue its numbering in `draft`."""
    stem = f"{path.stem}-replaced-{datetime.now():%Y%m%d-%H%M%S}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    kept = next(name for name in map(path.with_stem, stems) if not name.exists())
    try:
        with closing(sqlite3.connect(path)) as connection:
            _check(connection)
            counters = connection.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
    except sqlite3.Error:  # it is damaged, so SQLite can neither copy it nor write into it
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{path}{ending}")).exists():
                part.rename(f"{kept}{ending}")
        return kept
    back_up(path, kept)
    with draft.writing() as connection:
        for table, last in counters:
            raised = "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?"
            if not connection.execute(raised, (last, table)).rowcount:
                connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last))
    return kept


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)
