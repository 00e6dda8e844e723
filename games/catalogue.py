"""Finding the games: every folder here but the kit is one, and an author may add more.

Only a command line or a program names a file to run. Whatever reads a name from a record, a link
or a server uses `find_game`, which knows nothing of files.
"""

from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from pkgutil import iter_modules

from retroplay.errors import UsageError, known_name
from retroplay.games.kit.game import GameSpec

_OWN_SUFFIX = ".py"


@cache
def built_in_games() -> dict[str, GameSpec]:
    folders = [
        module.name
        for module in iter_modules(import_module("retroplay.games").__path__)
        if module.ispkg
    ]
    games = [
        import_module(f"retroplay.games.{folder}").GAME for folder in folders if folder != "kit"
    ]
    return {
        game.name: game
        for game in sorted(games, key=lambda game: (game.name[0].isdigit(), game.name))
    }


@cache
def all_games() -> dict[str, GameSpec]:
    """Return the games on offer, by name. It is always the same dictionary."""
    return dict(built_in_games())


def find_game(name: str) -> GameSpec:
    return all_games()[known_name(name, all_games(), "game")]


def own_games() -> list[GameSpec]:
    return [game for game in all_games().values() if game.one_file]


def names_a_file(word: str) -> bool:
    return word.lower().endswith(_OWN_SUFFIX)


def chosen_game(given: str | PathLike[str]) -> GameSpec:
    """Return the game that a command line or a program gave: by name, or as a file."""
    if isinstance(given, PathLike) or (isinstance(given, str) and names_a_file(given)):
        return add_game(given)
    return find_game(given)


def add_game(given: str | PathLike[str]) -> GameSpec:
    """Add the game in an author's file. It replaces an earlier one of the same name.

    A file is run again only if it has changed.
    """
    from retroplay.games.kit.one_file import source, spec

    wanted = Path(given).resolve()
    for game in own_games():
        known = spec.parts_of(game).source
        if known.path == wanted and not known.is_stale:
            return game
    game = spec.described(source.source_in_file(wanted))
    if game.name in built_in_games():
        raise UsageError(f"retroplay has a game called {game.title}, so yours needs another name")
    all_games()[game.name] = game
    return game


def offer_only(game: GameSpec) -> None:
    all_games().clear()
    all_games()[game.name] = game
