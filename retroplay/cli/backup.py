"""`retroplay backup`: one player's files, as a zip."""

from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.cli.player_flag import as_player, player_name
from retroplay.errors import Error
from retroplay.online.seat_files import SeatFiles
from retroplay.storage.backups import back_up
from retroplay.storage.files import check_output, exists, shown, write_atomically
from retroplay.storage.storage import Storage


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@as_player
def backup(file: Path) -> None:
    """Write your saves, scores and settings to a new zip, for `retroplay restore`.

    It holds no token, and no online game of an account: logging in brings those back.
    """
    check_output(file)
    if exists(file):
        raise Error(f"{shown(file)} exists, so it was left untouched; name a new file")
    storage = Storage.on_disk(player_name())
    packed = back_up(storage, SeatFiles(storage).guests_paths())
    write_atomically(file, packed.data, private=True)
    say(f"Wrote {shown(file)}. Files in it: {packed.files}")
