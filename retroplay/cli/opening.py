"""From flags to an open window. Everything is checked first, so that a mistake never flashes one up."""

from typing import Any

import click

from retroplay.console import Console
from retroplay.errors import UsageError
from retroplay.games.catalogue import find_game
from retroplay.games.kit.game import Game
from retroplay.games.kit.options import Options, checked
from retroplay.host.opening import run_in_window
from retroplay.keeper import Storage
from retroplay.platforms.catalogue import find_platform
from retroplay.record import read_record
from retroplay.shell.playing import Playing
from retroplay.storage.settings import declared
from retroplay.timeline import Timeline


def storage_with(flags: Options) -> Storage:
    """The player's files, with each setting overridden by the flag of its name, if that was given."""
    storage = Storage.on_disk()
    for name, value in flags.items():
        if name in declared() and value is not None:
            storage.settings.override(name, value)
    for problem in storage.settings.problems:
        warn(problem)
    return storage


def warn(problem: str) -> None:
    click.echo(f"retroplay: {problem}", err=True)


def open_shell(game: Game | None, options: Options, flags: dict[str, Any]) -> None:
    storage = storage_with(flags)
    record = read_record(flags["load"]) if "load" in flags else None
    if record and (options or "seed" in flags):
        raise UsageError("a saved game has its own seed and options, so --load goes with neither")
    game = game or find_game(record.game if record else "eye")
    console = Console(game, find_platform(flags.get("platform", game.home)), storage, patient=False)
    if record:
        console.resume(record)
    else:
        Timeline(game, options, flags.get("seed", 0))
        console.settled = {
            name: value for name, value in checked(game.options, options).items() if name in options
        }
        console.chosen_seed = flags.get("seed")
        console.to_title()
    run_in_window(Playing(console), storage.settings)
