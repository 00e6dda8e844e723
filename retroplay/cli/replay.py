"""`retroplay replay`: watch a record, check it, or make a GIF of it."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.cli.flags import window_options
from retroplay.cli.output import say_written
from retroplay.cli.with_flag import with_games
from retroplay.errors import UsageError
from retroplay.games.catalogue import add_game, find_game, names_a_file
from retroplay.platforms.catalogue import find_platform, machine_name
from retroplay.records.timeline import Timeline
from retroplay.storage.files import atomic_file, check_output, shown
from retroplay.storage.record_files import read_record

if TYPE_CHECKING:
    from retroplay.session.playback import Playback


@click.command(params=[*window_options()])
@click.argument(
    "paths", metavar="[GAME.py] RECORD", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@with_games
@click.option("--platform", metavar="P", help="The machine, if not the game's home.")
@click.option("--check", is_flag=True, help="Open no window, and print the final status as JSON.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE.gif",
    help="Write a GIF instead.",
)
def replay(
    paths: tuple[Path, ...], platform: str | None, check: bool, output: Path | None, **flags: Any
) -> None:
    """Watch a saved game or a high score's record."""
    records = [path for path in paths if not names_a_file(path.name)]
    if len(records) != 1:
        raise UsageError(f"name one record to replay, not {len(records)}")
    (path,) = records
    for game_file in set(paths) - {path}:
        add_game(game_file)
    if output and output.suffix.lower() != ".gif":
        raise UsageError(f"a replay is written as a .gif, not as {output.name!r}")
    if output:
        check_output(output, path)
    record = read_record(path)
    name = machine_name(platform or find_game(record.game).home)
    if check:
        click.echo(json.dumps(Timeline.replayed(record).seen.status(), indent=2))
    if output:
        from retroplay.session.playback import Playback
        from retroplay.storage.storage import Storage

        _write_gif(Playback(record, find_platform(name), Storage.in_memory()), output)
        if check:  # standard output holds only the JSON
            click.echo(f"Wrote {shown(output)}.", err=True)
        else:
            say_written(output)
    elif not check:
        from retroplay.cli.launch import app_with
        from retroplay.host.desktop.startup import run_in_window

        app = app_with(flags)
        app.watch(record, find_platform(name))
        run_in_window(app, app.storage.settings)


def _write_gif(replay: "Playback", output: Path) -> None:
    from retroplay.media.gif import write_replay

    bar = click.progressbar(length=replay.length_ms, label="Drawing the replay", file=sys.stderr)
    with atomic_file(output) as file, bar:
        write_replay(replay, file, bar.update)
