"""Opens the window that the flags ask for. They are all checked first, so a mistake opens none."""

from typing import Any

import click

from retroplay.cli.output import warn
from retroplay.errors import UsageError
from retroplay.games.catalogue import find_game
from retroplay.games.kit.game import Game
from retroplay.games.kit.options import Options
from retroplay.host.desktop.startup import run_in_window
from retroplay.online.seats import join
from retroplay.online.worker import OnlineWorker
from retroplay.shell.start import Launch, first_program
from retroplay.storage.record_files import read_record
from retroplay.storage.settings import declared
from retroplay.storage.storage import Storage


def storage_with(flags: Options) -> Storage:
    """Open the player's files until the command ends, and override each setting whose flag was given."""
    storage = Storage.on_disk()
    click.get_current_context().call_on_close(storage.close)
    for name, value in flags.items():
        if name in declared() and value is not None:
            storage.settings.override(name, value)
    for problem in storage.settings.problems:
        warn(problem)
    return storage


def _joined(link: str, game: Game | None, storage: Storage) -> Game:
    """Take a link's seat before the window opens, so that a bad link is a plain error. Return its game."""
    from retroplay.online.transport import wait

    if game and not game.plays_online:
        raise UsageError(f"{game.title} cannot be played online, so --join does not go with it")
    return find_game(wait(join(storage, link, storage.settings.get("player_name"))).match.game)


def open_shell(game: Game | None, options: Options, flags: dict[str, Any]) -> None:
    storage = storage_with(flags)
    online = OnlineWorker(storage)
    seed = flags.get("seed")
    record = read_record(flags["load"]) if "load" in flags else None
    if record and (options or seed is not None):
        raise UsageError("a saved game has its own seed and options, so --load goes with neither")
    if "daily" in flags and (game is None or record or options or seed is not None):
        raise UsageError(
            "--daily needs a game's name, and goes with no seed, saved game or options"
        )
    if "join" in flags:
        if record or options or seed is not None or "daily" in flags:
            raise UsageError(
                "a link has its own game, so --join goes with no seed, saved game or options"
            )
        game = _joined(flags["join"], game, storage)
    day = storage.today() if "daily" in flags else None
    launch = Launch(
        game,
        flags.get("platform"),
        options,
        seed,
        day,
        record,
        flags.get("media"),
        flags.get("rom"),
        flags.get("join"),
    )
    run_in_window(first_program(launch, storage, online), storage.settings)
