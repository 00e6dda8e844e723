"""Chooses the database that a `serve` command works on, and stops it from using the wrong one."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from retroplay.cli.prompts import at_terminal
from retroplay.errors import Error
from retroplay.records.json_fields import field
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import exists, shown
from retroplay.storage.folders import server_database

if TYPE_CHECKING:
    from retroplay.server.database import Database

_NOTE_VERSION = 1
_MISTYPED = 0.88
"""How alike two file names must be for one to look like a slip for the other."""


def _remember(context: click.Context, flag: click.Parameter, value: object) -> None:
    """Keep a flag's value, so that it may come before or after the subcommand's name."""
    if value:
        context.meta[f"retroplay.{flag.name}"] = value


database_option = click.option(
    "--database",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_remember,
    expose_value=False,
    help="The server's SQLite file, if not the one in retroplay's data folder.",
)
new_option = click.option(
    "--new",
    is_flag=True,
    callback=_remember,
    expose_value=False,
    help="Make that file without asking.",
)


def open_database(create: bool = False, serving: bool = False) -> "Database":
    from retroplay.server.database import Database

    path = database_path(create, serving)
    is_new = not exists(path)
    database = Database(path)
    if is_new:
        click.echo(f"Made a new, empty database: {shown(path)}", err=True)
    elif not serving:
        click.echo(f"Database: {shown(path)}", err=True)
    return database


def database_path(create: bool = False, serving: bool = False) -> Path:
    flags = click.get_current_context().meta
    served = _last_served()
    named: Path | None = flags.get("retroplay.database")
    path = (named or server_database()).absolute()
    if named is None and served and served != path.resolve():
        elsewhere = f"the server last ran on {shown(served)}, not on {shown(path)}"
        if not serving:
            raise Error(f"{elsewhere}; say which you mean with --database")
        click.echo(f"Note: {elsewhere}.", err=True)
    if exists(path):
        return path
    likely = _likely_meant(path, served) if named else None
    missing = f"there is no database at {shown(path)}"
    if likely:
        missing += f" (did you mean {shown(likely)}?)"
    if not create:
        raise Error(f"{missing}; name the server's with --database")
    if named and not flags.get("retroplay.new"):
        if at_terminal() and not click.confirm(f"T{missing[1:]}. Make a new one?"):
            raise Error("no database was made")
        if likely and not at_terminal():
            raise Error(f"{missing}; to make a new one, add --new")
    return path


def note_served(path: Path) -> None:
    """Record which file the server runs on, so that no command quietly uses one it has left."""
    with suppress(Error):
        write_document(_note(), _NOTE_VERSION, {"database": str(path.resolve())})


def _note() -> Path:
    return server_database().with_name("last-served.json")


def _last_served() -> Path | None:
    with suppress(Error):
        path = read_document(
            _note(), _NOTE_VERSION, lambda note: Path(field(note, "database", str))
        )
        return path if exists(path) else None
    return None


def _likely_meant(path: Path, served: Path | None) -> Path | None:
    """An existing database of which `path` looks like a mistyping, in its name or its folder."""
    from difflib import get_close_matches

    from retroplay.server.database import is_database

    known = {other.name: other for other in path.parent.glob("*")}
    if served:
        known[served.name] = served
    alike = (known[name] for name in get_close_matches(path.name, known, n=5, cutoff=_MISTYPED))
    return next(filter(is_database, alike), None)
