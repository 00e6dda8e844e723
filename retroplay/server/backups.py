"""Backs up the database and restores it. Unlike a copy, both are safe while the server runs."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.server.database import APPLICATION_ID, Database, create_private
from retroplay.server.holders import Kind
from retroplay.storage.files import attempt, exists, shown

_CARRY_OVER = """
    BEGIN;

    -- Numbers carry on, so that an old link never shows something new.
    INSERT INTO main.sqlite_sequence SELECT name, 0 FROM replaced.sqlite_sequence
        WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);
    UPDATE main.sqlite_sequence AS ours SET seq = max(seq, ifnull(
        (SELECT seq FROM replaced.sqlite_sequence WHERE name = ours.name), 0));

    -- A number alone could be a stranger's, if the replaced database was begun afresh.
    CREATE TEMP TABLE same_users AS SELECT theirs.*
        FROM replaced.users AS theirs JOIN main.users USING (id, registered);
    UPDATE main.users AS ours SET (password_hash, password_set_at) =
        (SELECT password_hash, password_set_at FROM same_users WHERE id = ours.id)
        WHERE password_set_at <= (SELECT password_set_at FROM same_users WHERE id = ours.id);

    -- Whoever has taken a seat since keeps it, and its invitation stays spent.
    INSERT OR IGNORE INTO main.secrets SELECT * FROM replaced.secrets;
    UPDATE main.secrets SET kind = 'spent' WHERE kind = 'invitation' AND holder IN (
        SELECT holder FROM replaced.secrets WHERE kind = 'spent'
        UNION SELECT holder FROM main.secrets WHERE kind = 'spent');
    UPDATE main.seats AS ours SET (guest_name, user_id) = (
        SELECT guest_name, (SELECT id FROM same_users WHERE id = theirs.user_id)
        FROM replaced.seats AS theirs WHERE holder = ours.holder ORDER BY id DESC LIMIT 1)
        WHERE guest_name IS NULL AND user_id IS NULL;

    COMMIT;
"""


def back_up(path: Path, to: Path) -> None:
    """Copy a database to a new file."""
    with attempt("write", to):
        create_private(to)
    try:
        _copy(path, to)
    except sqlite3.Error as error:
        to.unlink()
        raise Error(f"cannot back up to {shown(to)}: {error}") from None


class Restored(NamedTuple):
    kept: Path | None
    """The file that keeps what the database held before."""
    was_read: bool
    """Whether that file could be read, so that its newer passwords and secrets still hold."""
    brought_back: list[str]
    """The users who were not in it, and have the passwords that they had in the backup."""


def restore(path: Path, backup: Path) -> Restored:
    """Put a backup in the database's place. It lets nobody in who has since been shut out."""
    if not exists(backup):
        raise Error(f"there is no backup at {shown(backup)}")
    if exists(path) and path.samefile(backup):
        raise Error(f"{shown(backup)} is the database itself; name the backup to restore")
    with attempt("write", path), TemporaryDirectory() as scratch:
        draft = _checked_copy(backup, Path(scratch, "backup.sqlite3"))
        kept = _set_aside(path) if path.exists() else None
        with draft.writing() as connection:
            connection.execute("DELETE FROM tokens")
            connection.execute("DELETE FROM secrets WHERE kind = ?", (Kind.LOGIN,))
            users = dict(connection.execute("SELECT id, name FROM users ORDER BY folded_name"))
        staying = _carry_over(kept, Path(scratch, "replaced.sqlite3"), draft) if kept else None
        if not path.exists():
            create_private(path)
        try:
            _copy(draft.path, path)
        except sqlite3.Error as error:
            raise Error(f"cannot restore {shown(path)}: {error}") from None
    brought_back = [name for user_id, name in users.items() if user_id not in (staying or ())]
    return Restored(kept, staying is not None, brought_back)


def _checked_copy(backup: Path, to: Path) -> Database:
    """Check a backup and bring a copy of it up to date. The backup itself is left as it is."""
    with attempt("read", backup):
        _copy_files(backup, to)
    try:
        with closing(sqlite3.connect(to)) as connection:
            if connection.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                raise Error("it is not a retroplay server's database")
            _check(connection)
        return Database(to)
    except (sqlite3.Error, Error) as error:
        reason = str(error).replace(shown(to), "it")
        raise Error(f"cannot restore from {shown(backup)}: {reason}") from None


def _set_aside(path: Path) -> Path:
    """Keep the present database under a new name."""
    stem = f"{path.stem}-replaced-{datetime.now():%Y%m%d-%H%M%S}"
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    kept = next(name for name in map(path.with_stem, stems) if not name.exists())
    try:
        with closing(sqlite3.connect(path)) as connection:
            _check(connection)
    except sqlite3.Error:  # it is damaged, so SQLite can neither copy it nor write into it
        for ending in ("-wal", "-shm", ""):
            if (part := Path(f"{path}{ending}")).exists():
                part.rename(f"{kept}{ending}")
        return kept
    back_up(path, kept)
    return kept


def _carry_over(kept: Path, scratch: Path, draft: Database) -> set[int] | None:
    """Give `draft` what must not go back. Return the users in both, or None if `kept` is unread."""
    _copy_files(kept, scratch)
    with suppress(sqlite3.Error, Error), closing(sqlite3.connect(draft.path)) as connection:
        Database(scratch)  # which brings it up to date
        connection.execute("ATTACH ? AS replaced", (str(scratch),))
        connection.executescript(_CARRY_OVER)
        return {user_id for (user_id,) in connection.execute("SELECT id FROM same_users")}
    return None


def _copy_files(source: Path, target: Path) -> None:
    """Copy a database without opening it, for which SQLite would have to write beside it."""
    shutil.copyfile(source, target)
    log = Path(f"{source}-wal")
    if log.is_file():
        shutil.copyfile(log, f"{target}-wal")


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it is damaged")


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as reading, closing(sqlite3.connect(target)) as writing:
        reading.backup(writing)
