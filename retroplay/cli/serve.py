"""`retroplay serve`: run a club's server, and look after it."""

import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from retroplay.cli.output import say
from retroplay.cli.prompts import ask, at_terminal
from retroplay.cli.server_database import (
    database_option,
    database_path,
    new_option,
    note_served,
    open_database,
)
from retroplay.cli.with_flag import with_flags, with_games
from retroplay.errors import Error

if TYPE_CHECKING:
    from retroplay.server.accounts import Accounts

_EXTRA = ("argon2", "fastapi", "jinja2", "pydantic", "uvicorn")
_MAKING_IDS = "`retroplay serve order-ids 10` makes ten"
_FILE = click.Path(dir_okay=False, path_type=Path)


def _accounts(create: bool = False) -> "Accounts":
    from retroplay.server.accounts import Accounts

    return Accounts(open_database(create))


def _need_extra() -> None:
    if not all(find_spec(module) for module in _EXTRA):
        raise Error(
            "the server needs the extra 'server'; in retroplay's source folder, run: "
            f'{sys.executable} -m pip install ".[server]"'
        )


@click.group(invoke_without_command=True)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets other computers in."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="0 picks a free one.",
)
@click.option("--open-registration", is_flag=True, help="Let anyone register, with no order ID.")
@click.option(
    "--proxy",
    multiple=True,
    metavar="IP",
    help="Believe this proxy's X-Forwarded-For, besides loopback's.",
)
@database_option
@new_option
@with_games
@click.pass_context
def serve(
    context: click.Context, host: str, port: int, open_registration: bool, proxy: tuple[str, ...]
) -> None:
    """Run a server of scores and online games for a club, a family or a class."""
    if context.invoked_subcommand:
        return
    _need_extra()
    from retroplay.host.web.site import built_files
    from retroplay.server.app import listen, make_app, make_server

    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        database = open_database(create=True, serving=True)
        note_served(database.path)
        site = built_files(server="..")
        server = make_server(make_app(database, open_registration, site), proxy)
        shown_host = f"[{host}]" if ":" in host else host
        click.echo(f"Serving scores at http://{shown_host}:{listener.getsockname()[1]}")
        say(f"They are kept in {database.path}. Ctrl+C stops the server.")
        if site:
            click.echo("The games play in a browser at /play/.")
        else:
            building = f"retroplay web --build{with_flags()}"
            say(f"To offer the games in a browser too, run `{building}` and start again.")
        if open_registration:
            click.echo("Anyone who can reach it may register.")
        else:
            click.echo(f"Each player needs an order ID to register: {_MAKING_IDS}.")
        server.run([listener])


@serve.command("order-ids")
@click.argument("count", type=click.IntRange(1, 10_000), required=False)
@database_option
@new_option
def order_ids(count: int | None) -> None:
    """Make COUNT single-use order IDs, or list the unused ones."""
    accounts = _accounts(create=count is not None)
    codes = accounts.make_order_ids(count) if count else accounts.unused_order_ids()
    for code in codes:
        click.echo(code)
    if not codes:
        click.echo(f"There are no unused order IDs: {_MAKING_IDS}.", err=True)


@serve.command()
@database_option
def users() -> None:
    """List the users."""
    members = _accounts().members()
    click.echo("Registered  Scores  Name" if members else "Nobody has registered yet.")
    for member in members:
        say(f"{member.registered}  {member.scores:>6}  {member.name}")


@serve.command("remove-user")
@click.argument("name")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@database_option
def remove_user(name: str, yes: bool) -> None:
    """Remove a user. Their scores go too, and the online games that they began."""
    accounts = _accounts()
    user = accounts.named(name)
    scores = next(member.scores for member in accounts.members() if member.name == user.name)
    question = f"Remove {user.name}, with their scores ({scores}) and online games?"
    if at_terminal() and not yes and not click.confirm(question):
        raise Error("nothing was removed")
    accounts.remove(user)
    say(f"Removed {user.name} and their scores. Those games can be reported again.")


@serve.command("rename-user")
@click.argument("name")
@click.argument("new_name")
@database_option
def rename_user(name: str, new_name: str) -> None:
    """Change a user's name. They keep their scores and password, and stay logged in."""
    accounts = _accounts()
    user = accounts.named(name)
    say(f"{user.name} is now {accounts.rename(user, new_name).name}.")


@serve.command("remove-match")
@click.argument("match_id", metavar="ID")
@database_option
def remove_match(match_id: str) -> None:
    """Remove an online game. Its ID ends its page's address."""
    from retroplay.server.matches import Matches

    match = Matches(open_database()).remove(match_id.rpartition("/")[2])
    players = dict.fromkeys(seat.called for seat in match.seats)
    say(f"Removed the game of {' and '.join(players)}.")


@serve.command("remove-score")
@click.argument("number", type=int)
@database_option
def remove_score(number: int) -> None:
    """Remove a score, by the number on its page."""
    from retroplay.server.tables import Tables

    entry = Tables(open_database()).remove(number)
    say(f"Removed {entry.name}'s {entry.shown} from {entry.game}, {entry.table}.")


@serve.command()
@click.argument("name")
@database_option
def revoke(name: str) -> None:
    """Revoke all of a user's tokens. They must then log in again."""
    accounts = _accounts()
    user = accounts.named(name)
    accounts.revoke_all(user)
    say(f"{user.name} is logged out everywhere.")


@serve.command("set-password")
@click.argument("name")
@database_option
def set_password(name: str) -> None:
    """Replace a forgotten password. This lifts any lock-out, and revokes the user's tokens."""
    _need_extra()
    from retroplay.server.passwords import hashed

    accounts = _accounts()
    user = accounts.named(name)
    accounts.set_password(user, hashed(ask("New password", secret=True, twice=True)))
    say(f"{user.name} has a new password.")


@serve.command()
@click.argument("file", type=_FILE)
@database_option
def backup(file: Path) -> None:
    """Copy the database to a new FILE. This is safe while the server runs."""
    from retroplay.server.backups import back_up

    back_up(open_database().path, file)
    say(f"Backed up to {file}")


@serve.command()
@click.argument("file", type=_FILE)
@database_option
@new_option
def restore(file: Path) -> None:
    """Put a backup FILE in the database's place. The server may be running. The old is kept."""
    from retroplay.server import backups

    path = database_path(create=True)
    restored = backups.restore(path, file)
    say(f"Restored {path} from {file}. Everyone must log in again.")
    if restored.was_read:
        say("Passwords that are newer than the backup's still hold.")
    elif restored.kept:
        say("The file that it replaces cannot be read, so every password is the backup's.")
    for name in restored.brought_back:
        say(f"Brought back {name}, with the password in the backup.")
    if restored.kept:
        say(f"What it held before is kept in {restored.kept}.")
