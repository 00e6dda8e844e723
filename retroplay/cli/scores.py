"""`retroplay scores`: the player's own tables, and reporting them to a score server."""

from datetime import date
from typing import TYPE_CHECKING

import click

from retroplay.cli.output import say
from retroplay.cli.player_flag import as_player, player_name
from retroplay.cli.prompts import ask, at_terminal
from retroplay.errors import Error, UsageError, known_name
from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit import daily

if TYPE_CHECKING:
    from pathlib import Path

    from retroplay.games.kit.game import GameSpec
    from retroplay.games.kit.player_data import Score
    from retroplay.online.accounts import LoggedIn
    from retroplay.online.reports import Reported
    from retroplay.storage.scores import Scores
    from retroplay.storage.settings import Settings
    from retroplay.storage.storage import Storage

_plain_http_option = click.option(
    "--allow-plain-http", is_flag=True, help="Do not ask before sending the password unencrypted."
)


@click.group(invoke_without_command=True)
@as_player
@click.pass_context
def scores(context: click.Context) -> None:
    """Print the score tables, or report a score to a server."""
    if context.invoked_subcommand:
        return
    stored = _storage().scores
    for game in all_games().values():
        if game.scoring is None:
            continue
        tables = {
            name: table for name in game.scoring.tables if (table := stored.table(game, name))
        }
        for name, table in tables.items():
            order = " (lowest wins)" if game.scoring.lowest_first(name) else ""
            click.secho(f"{game.title}, {name}{order}", bold=True)
            for place, score in enumerate(table, 1):
                say(_row(place, score, game.scoring.shown(name, score.points)))
            click.echo()
        if days := stored.days(game):
            streak = daily.streak({score.day for score in days}, date.today())
            click.secho(f"{game.title}, {daily.TABLE} (streak: {streak})", bold=True)
            for place, score in enumerate(days[: game.scoring.places], 1):
                say(_row(place, score, game.scoring.shown(daily.TABLE, score.points)))
            click.echo()
        elif not tables:
            click.echo(f"{game.title}: no scores yet\n")
    for problem in stored.problems:
        click.echo(problem, err=True)


@scores.command()
@as_player
@click.argument("url", required=False)
@click.option("--clear", is_flag=True, help="Use no server.")
def address(url: str | None, clear: bool) -> None:
    """Set the score server's address, or show it."""
    from retroplay.online import logins, reports
    from retroplay.online.addresses import checked_address

    settings = _settings()
    if clear or url is not None:
        settings.set("server.address", checked_address(url) if url and not clear else "")
    if not settings.get("server.address"):
        click.echo("No score server is set, so nothing is sent anywhere.")
        return
    server = checked_address(settings.get("server.address"))
    user = logins.logged_in_user(_storage(), server)
    say(f"{server} (logged in as {user.name})" if user else f"{server} (not logged in)")
    own, unclaimed, others = reports.kept_reports(_storage(), server)
    if own or unclaimed:
        click.echo(f"Reports kept for `retroplay scores retry`: {len(own + unclaimed)}")
    if others:
        click.echo(f"Reports kept for other users or servers: {others}")


@scores.command()
@as_player
@click.argument("name", required=False)
@click.option("--order-id", help="From whoever runs the server; asked for if it needs one.")
@_plain_http_option
def register(name: str | None, order_id: str | None, allow_plain_http: bool) -> None:
    """Register a name and password with the server."""
    from retroplay.online import accounts
    from retroplay.online.calls import ServerRefusal
    from retroplay.online.transport import wait

    server = _address_for_password(allow_plain_http)
    name = name or ask("Name")
    password = ask("Password", secret=True, twice=True)
    storage = _storage()
    try:
        done = wait(accounts.register(storage, server, name, password, order_id or ""))
    except ServerRefusal as refusal:
        if refusal.code != "bad-order-id" or order_id is not None:
            raise
        done = wait(accounts.register(storage, server, name, password, ask("Order ID")))
    _welcome("Registered", done, storage, server)


@scores.command()
@as_player
@click.argument("name", required=False)
@_plain_http_option
def login(name: str | None, allow_plain_http: bool) -> None:
    """Log in with a name that is already registered."""
    from retroplay.online import accounts
    from retroplay.online.transport import wait

    server = _address_for_password(allow_plain_http)
    storage = _storage()
    name = name or ask("Name")
    done = wait(accounts.log_in(storage, server, name, ask("Password", secret=True)))
    _welcome("Logged in", done, storage, server)


@scores.command()
@as_player
@click.option("--everywhere", is_flag=True, help="Revoke your tokens on every computer.")
def logout(everywhere: bool) -> None:
    """Log out, even with no network, and revoke this computer's token."""
    from retroplay.online import accounts
    from retroplay.online.transport import wait

    storage = _storage()
    login = accounts.log_out(storage, _address())
    try:
        wait(accounts.revoke(storage, login, everywhere))
    except Error as error:
        if everywhere:
            raise Error(f"{login.name} is logged out here, but nowhere else: {error}") from None
        click.echo(f"The server could not be told: {error}", err=True)
    say(f"Logged out{' everywhere' if everywhere else ''}. You were {login.name}.")


@scores.command()
@as_player
@click.argument("game")
@click.option("--level", help="Whose table to look in; needed if more than one has scores.")
@click.option(
    "--place",
    type=click.IntRange(1),
    help="The entry in that table, even below the tenth. [default: 1]",
)
@click.option(
    "--last", is_flag=True, help="Report the game that you finished last, whatever its place."
)
def report(game: str, level: str | None, place: int | None, last: bool) -> None:
    """Report one of your scores."""
    from retroplay.online import reports
    from retroplay.online.transport import wait

    if last and (level or place):
        raise UsageError("--last goes with neither --level nor --place")
    storage = _storage()
    if last:
        score = _last_score(storage.scores, find_game(game))
    else:
        score = _chosen_score(storage.scores, find_game(game), level, place or 1)
    _announce(wait(reports.report(storage, _address(), score, storage.scores.record(score))))


@scores.command()
@as_player
@click.option("--yes", is_flag=True, help="Send the reports that have no owner too, unasked.")
def retry(yes: bool) -> None:
    """Send your reports that failed."""
    from retroplay.online import logins, reports
    from retroplay.online.transport import wait

    server = _address()
    storage = _storage()
    user = logins.logged_in_user(storage, server)
    own, unclaimed, others = reports.kept_reports(storage, server)
    claimed = unclaimed
    if user and not yes:
        claimed = [path for path in unclaimed if _is_claimed(path, storage.scores, user.name)]
    reported, problems = wait(reports.retry(storage, server, own + claimed))
    for each in reported:
        _announce(each)
    if others:
        click.echo(f"Reports left for other users or servers: {others}")
    if left := len(unclaimed) - len(claimed):
        click.echo(f"Reports left because they have no owner: {left}. `--yes` sends them.")
    if problems:
        causes = "; ".join(dict.fromkeys(map(str, problems)))
        still_kept = [path for path in own + claimed if path.exists()]
        raise Error(f"{causes} (reports still kept: {len(still_kept)})")
    if not (reported or left):
        say(f"No reports are waiting for {user.name}." if user else "No reports are waiting.")


def _is_claimed(path: "Path", stored: "Scores", user: str) -> bool:
    """Ask whether to send a report that has no owner. A script is not asked, and sends none."""
    if not at_terminal():
        return False
    game = all_games().get(path.stem.partition("-")[0])
    score = stored.named(game, path.stem) if game and game.scoring else None
    what = path.stem
    if score:
        what = f"{score.name or 'nobody'}'s {score.table} game of {score.day}"
    return click.confirm(f"A report of {what} is kept. Send it as {user}?")


def _welcome(verb: str, done: "LoggedIn", before: "Storage", server: str) -> None:
    from retroplay.online.joining import bring_back
    from retroplay.online.seat_files import SeatFiles
    from retroplay.online.transport import wait

    say(f"{verb} as {done.name} at {server}")
    if done.storage is not before:
        say(f"The player is now {done.storage.player.name}, whose account that is.")
    try:
        if count := wait(bring_back(SeatFiles(done.storage), server)):
            click.echo(f"Online games open: {count}")
    except Error as error:
        click.echo(f"Your online games could not be fetched: {error}", err=True)


def _storage() -> "Storage":
    from retroplay.storage.storage import Storage

    return Storage.on_disk(player_name())


def _settings() -> "Settings":
    settings = _storage().settings
    for problem in settings.problems:
        click.echo(problem, err=True)
    return settings


def _address() -> str:
    from retroplay.online.addresses import checked_address

    return checked_address(_settings().get("server.address"))


def _address_for_password(allow_plain_http: bool) -> str:
    from retroplay.online.addresses import PLAIN_HTTP_WARNING, needs_plain_http_warning

    server = _address()
    if needs_plain_http_warning(server):
        click.echo(PLAIN_HTTP_WARNING, err=True)
        if not (allow_plain_http or (at_terminal() and click.confirm("Send it anyway?"))):
            raise Error("nothing was sent; use an https:// address, or --allow-plain-http")
    return server


def _last_score(stored: "Scores", game: "GameSpec") -> "Score":
    for score in stored.latest(game, 1):
        return score
    raise Error(f"you have no score at {game.title}")


def _chosen_score(stored: "Scores", game: "GameSpec", level: str | None, place: int) -> "Score":
    from retroplay.records.ranking import scoring_of

    names = (*scoring_of(game).tables, daily.TABLE)
    if level is not None:
        names = (known_name(f"Level {level}" if level.isdigit() else level, names, "table"),)
    found = (
        stored.days(game) if name == daily.TABLE else stored.ranked(game, name) for name in names
    )
    tables = [table for table in found if table]
    if not tables:
        raise Error(f"you have no score at {game.title}{f', {names[0]}' if level else ''}")
    if len(tables) > 1:
        listed = ", ".join(table[0].table for table in tables)
        raise UsageError(
            f"say which table with --level: {listed}; or report your latest game with --last"
        )
    if place > len(tables[0]):
        raise UsageError(f"{tables[0][0].table} has no place {place}: its last is {len(tables[0])}")
    return tables[0][place - 1]


def _row(place: int, score: "Score", points: str) -> str:
    from retroplay.platforms.catalogue import TITLES

    platform = TITLES.get(score.platform, score.platform).ljust(max(map(len, TITLES.values())))
    return f"{place:>4}  {points:>7}  {score.day}  {platform}  {score.name}"


def _announce(reported: "Reported") -> None:
    where = f"{find_game(reported.game).title}, {reported.table}"
    verb = "Already reported" if reported.earlier else "Reported"
    place = f"place {reported.place} in {where}"
    say(f"{verb} {reported.shown}: {place}, as {reported.name}. {reported.page}")
