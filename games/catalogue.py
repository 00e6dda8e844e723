"""Finding the games: every folder here but the kit is one."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from retroplay.errors import known_name
from retroplay.games.kit.game import GameSpec


@cache
def all_games() -> dict[str, GameSpec]:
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


def find_game(name: str) -> GameSpec:
    return all_games()[known_name(name, all_games(), "game")]
