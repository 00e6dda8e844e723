"""The command line's entry point. Nothing heavy is imported until a command needs it."""

import errno
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

import click

from retroplay.cli.flags import game_command, given, play, playing_options
from retroplay.cli.output import warn
from retroplay.cli.with_flag import with_games
from retroplay.errors import Error, GameFault, UsageError, known_name
from retroplay.games.catalogue import add_game, all_games, names_a_file
from retroplay.platforms.catalogue import TITLES

COMMANDS = {
    "shot": "Save a picture of a game. It needs no display.",
    "export": "Write a tape or disc that shows a game's loading screen.",
    "convert": "Fit any picture to a machine, as a PNG, a screen file, a tape or a disc.",
    "inspect": "List what is on a tape or disc, or in a screen file.",
    "show": "Show a screen file, or the picture on a tape or disc.",
    "doctor": "Report on OpenGL, sound, gamepads and where the files are.",
    "replay": "Watch a record, check it, or make a GIF of it.",
    "scores": "Print the score tables, or report a score to a server.",
    "backup": "Write your saves, scores and settings to a zip.",
    "restore": "Add what a backup holds to your own files.",
    "new": "Write a small game of your own to start from.",
    "check": "Test a game of your own on every machine.",
    "web": "Play in a browser, or write a site for any static host.",
    "serve": "Run a server of scores and online games for a club, a family or a class.",
}
"""The summary of each command in cli/<name>.py, so that `--help` imports none of them."""

_FAILED = 1
_MISUSED = 2


class _GamesAndCommands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return [*all_games(), *self.commands, *COMMANDS]

    def get_command(self, context: click.Context, name: str) -> click.Command:
        if names_a_file(name):
            return game_command(add_game(name))
        names = self.list_commands(context)
        if name.lower() not in names and Path(f"{name}.py").is_file():
            raise UsageError(f"to play your own game, give its file's whole name: {name}.py")
        name = known_name(name, names, "game or command")
        if name in all_games() and name not in (*self.commands, *COMMANDS):
            return game_command(all_games()[name])
        return self.commands.get(name) or getattr(import_module(f"retroplay.cli.{name}"), name)

    def resolve_command(
        self, context: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command, list[str]]:
        command = self.get_command(context, args[0])
        return args[0] if names_a_file(args[0]) else command.name, command, args[1:]

    def format_commands(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Games"):
            formatter.write_dl([(game.name, f"{game.blurb}.") for game in all_games().values()])
        with formatter.section("Commands"):
            own = {name: command.help or "" for name, command in self.commands.items()}
            formatter.write_dl(list((own | COMMANDS).items()))


@click.group(
    cls=_GamesAndCommands,
    params=[*playing_options()],
    invoke_without_command=True,
    subcommand_metavar="[GAME | GAME.py | COMMAND] ...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="`retroplay GAME --help` lists a game's own options.",
)
@with_games
@click.version_option(package_name="retroplay", message="retroplay %(version)s")
@click.pass_context
def retroplay(context: click.Context, /, **values: Any) -> None:
    """Four forgotten games on nine old machines. With no game named, the launcher opens."""
    if context.invoked_subcommand:
        _pass_down(given(values), context, context.invoked_subcommand)
    else:
        play(None, {}, given(values))


def _pass_down(flags: dict[str, Any], context: click.Context, name: str) -> None:
    """Make the flags given before a subcommand the defaults of that subcommand's flags."""
    takes = {
        flag: each.name
        for each in retroplay.get_command(context, name).params
        for flag in each.opts
    }
    for flag in flags:
        if f"--{flag}" not in takes:
            raise UsageError(f"--{flag} does not go with {name}")
    context.default_map = {name: {takes[f"--{flag}"]: value for flag, value in flags.items()}}


@retroplay.command("list")
def list_all() -> None:
    """List the games and platforms."""
    click.echo("Games")
    for game in all_games().values():
        click.echo(f"  {game.name:<13}{game.title}: {game.blurb.lower()} (at home on {game.home})")
    click.echo("Platforms")
    for name, title in TITLES.items():
        click.echo(f"  {name:<13}{title}")


def main(arguments: list[str] | None = None) -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts an idle thread a core
    try:
        status = retroplay.main(arguments, "retroplay", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except GameFault as fault:
        warn(str(fault))
        sys.exit(_FAILED)
    except Error as error:
        _fail(str(error), _MISUSED if isinstance(error, UsageError) else _FAILED)
    except (click.Abort, KeyboardInterrupt):
        _fail("interrupted", _FAILED)
    except OSError as error:
        # Python would try the unwritten output again as it exits, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        _fail("" if _is_closed_pipe(error) else str(error), _FAILED)
    sys.exit(status if isinstance(status, int) else 0)


def _is_closed_pipe(error: OSError) -> bool:
    """Whether the output's reader has gone. Windows calls that an invalid argument."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _fail(message: str, status: int) -> NoReturn:
    if message:
        from retroplay.records.json_fields import printable

        click.echo(f"retroplay: {printable(message)}", err=True)
    sys.exit(status)
