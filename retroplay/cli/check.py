"""`retroplay check`: plays an author's game on every machine, and compares its golden frames."""

from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.errors import UsageError
from retroplay.games.catalogue import add_game, names_a_file


@click.command()
@click.argument("path", metavar="GAME.py", type=click.Path(path_type=Path))
@click.option("--update", is_flag=True, help="Accept the frames that are drawn now.")
def check(path: Path, update: bool) -> None:
    """Play a game of your own on every machine, prove that it replays alike, and compare its
    frames with those in GAME.golden."""
    from retroplay.checking import frames, replays

    if not names_a_file(path.name):
        raise UsageError(f"name your game's file, as in `retroplay check {path.stem}.py`")
    game = add_game(path)
    records = replays.proved_records(game)
    actions = sum(len(record.actions) for record in records)
    say(f"{len(records)} games of {game.title}, with {actions:,} actions, replay alike.")
    say(frames.compared(game, records, path.with_suffix(".golden"), update))
