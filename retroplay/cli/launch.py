"""Opens the window that the flags ask for. They are all checked first, so a mistake opens none."""

from typing import Any

import click

from retroplay.cli.output import warn
from retroplay.cli.player_flag import player_name
from retroplay.games.catalogue import find_game
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.host.desktop.startup import run_in_window
from retroplay.session.launch import Launch
from retroplay.shell.app import App
from retroplay.storage.record_files import read_record
from retroplay.storage.settings import declared
from retroplay.storage.storage import Storage


def storage_with(flags: Options) -> Storage:
    """Open the player's files until the command ends, with flags overriding the settings."""
    storage = Storage.on_disk(player_name())
    click.get_current_context().call_on_close(storage.close)
    for name, value in flags.items():
        if name in declared() and value is not None:
            storage.settings.override(name, value)
    for problem in storage.settings.problems:
        warn(problem)
    return storage


def app_with(flags: Options) -> App:
    return App(storage_with(flags))


def _game_of_link(link: str, app: App) -> GameSpec:
    """Look at a link before the window opens, so that a bad link is a plain error."""
    from retroplay.online.joining import look
    from retroplay.online.transport import wait

    return find_game(wait(look(app.club.client.seats, link)).match.game)


def open_shell(game: GameSpec | None, options: Options, flags: dict[str, Any]) -> None:
    app = app_with(flags)
    launch = Launch(
        game=game,
        platform=flags.get("platform"),
        options=options,
        seed=flags.get("seed"),
        day=app.storage.today() if "daily" in flags else None,
        record=read_record(flags["load"]) if "load" in flags else None,
        media=flags.get("media"),
        rom=flags.get("rom"),
        link=flags.get("join"),
    ).checked()
    if launch.link and not (launch.game and app.storage.vacant):  # looking may store a seat
        launch = launch._replace(game=_game_of_link(launch.link, app))
    if "watch" in flags:
        from retroplay.cli.watch import watching

        run_in_window(watching(app, launch), app.storage.settings)
        return
    app.open(launch)
    run_in_window(app, app.storage.settings)
