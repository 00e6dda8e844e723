"""Four forgotten games on nine modelled old machines. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from retroplay.errors import Error, IllegalAction

if TYPE_CHECKING:
    from retroplay.api import Play, load, start
    from retroplay.games.kit.one_file.art import Sprite, TileMap
    from retroplay.games.kit.one_file.game import Game
    from retroplay.games.kit.options import Number
    from retroplay.platforms.sound.notes import effect, tune

__all__ = [
    "Error", "Game", "IllegalAction", "Number", "Play", "Sprite", "TileMap",
    "effect", "load", "start", "tune",
]  # fmt: skip
_MODULES = {
    "Game": "games.kit.one_file.game",
    "Number": "games.kit.options",
    "Sprite": "games.kit.one_file.art",
    "TileMap": "games.kit.one_file.art",
    "effect": "platforms.sound.notes",
    "tune": "platforms.sound.notes",
    "Play": "api",
    "load": "api",
    "start": "api",
}


def __getattr__(name: str) -> object:
    """Import the API on first use, so that `retroplay --help` does not wait for numpy."""
    if name not in _MODULES:
        raise AttributeError(f"module 'retroplay' has no attribute {name!r}")
    return getattr(import_module(f"retroplay.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
