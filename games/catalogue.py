"""Finding the games: every folder here but the kit is one."""

from functools import cache
from importlib import import_module
from pathlib import Path

from retroplay.errors import known_name
from retroplay.games.kit.game import Game


@cache
def all_games() -> dict[str, Game]:
    folders = sorted(rules.parent.name for rules in Path(__file__).parent.glob("*/rules.py"))
    games = [import_module(f"retroplay.games.{folder}").GAME for folder in folders if folder != "kit"]
    return {game.name: game for game in sorted(games, key=lambda game: (game.name[0].isdigit(), game.name))}


def find_game(name: str) -> Game:
    return all_games()[known_name(name, all_games(), "game")]
