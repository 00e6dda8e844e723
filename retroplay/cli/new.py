"""`retroplay new`: a small working game to start from."""

import re
import sys
from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.errors import Error, GameFault, UsageError
from retroplay.games.catalogue import add_game
from retroplay.storage.files import check_output, exists, shown, write_atomically

_TEMPLATE = Path(__file__).with_name("new_game.txt")


@click.command()
@click.argument("name")
def new(name: str) -> None:
    """Write NAME.py, a small game of your own to start from."""
    path = Path(name.removesuffix(".py") + ".py")
    words = re.split(r"[ _-]+", path.stem)
    title = "".join(word[:1].upper() + word[1:] for word in words)
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", title):
        raise UsageError("a game's name is in English letters and digits, and starts with a letter")
    if path.stem in (*sys.stdlib_module_names, "retroplay", "numpy", "click"):
        raise UsageError(f"{path.name} would hide Python's own {path.stem}, so choose another name")
    if exists(path):
        raise Error(f"{shown(path)} is already there, and was left alone")
    check_output(path)
    write_atomically(path, _TEMPLATE.read_bytes().replace(b"TITLE", title.encode()))
    try:
        add_game(path)
    except (UsageError, GameFault) as error:
        path.unlink()
        raise UsageError(f"cannot use that name: {str(error).splitlines()[0]}") from None
    file = f'"{path}"' if " " in str(path) else path
    say(f"Wrote {shown(path)}. To play it, and see each edit as you save it:")
    say(f"  retroplay {file} --watch")
