"""`retroplay restore`: merges a backup into one player's files."""

from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.cli.player_flag import as_player, player_name
from retroplay.storage import backups
from retroplay.storage.files import read_limited, shown
from retroplay.storage.storage import Storage


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@as_player
def restore(file: Path) -> None:
    """Add what a backup holds to your own files. Nothing is overwritten."""
    storage = Storage.on_disk(player_name())
    say(str(backups.restore(storage, read_limited(file, backups.MOST_BYTES), shown(file))))
