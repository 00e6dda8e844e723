"""The flag `--with`, which adds an author's own games to those on offer."""

from pathlib import Path

import click

from retroplay.errors import UsageError
from retroplay.games.catalogue import add_game

_OWN_GAMES = "retroplay.own_games"


def _add_games(context: click.Context, _: click.Parameter, files: tuple[str, ...]) -> None:
    paths: dict[str, Path] = context.meta.setdefault(_OWN_GAMES, {})
    for path in (Path(file).resolve() for file in files):
        game = add_game(path)
        if paths.setdefault(game.name, path) != path:
            raise UsageError(f"{paths[game.name]} and {path} are both called {game.title}")


with_games = click.option(
    "--with",
    metavar="GAME.py",
    multiple=True,
    expose_value=False,
    callback=_add_games,
    help="Add a game of your own. It may be given again for more.",
)


def with_flags() -> str:
    """Return the --with flags that were given, for a message about another command."""
    paths = click.get_current_context().meta.get(_OWN_GAMES, {}).values()
    return "".join(f" --with {path.name}" for path in paths)
