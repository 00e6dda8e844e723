"""Freezes an author's game between steps, so that the kit sees only immutable states.

Every step thaws a fresh copy, in play and in a replay alike. So nothing that copying alters, such
as which objects are the same one, can make them differ.
"""

import json
import pickle
import zlib
from collections import deque
from enum import Enum
from io import BytesIO
from types import FunctionType
from typing import Any

import numpy as np

from retroplay.errors import GameFault
from retroplay.games.kit.one_file.art import Sprite, TileMap
from retroplay.games.kit.one_file.game import Game
from retroplay.platforms.sound.notes import Sound

_NEVER_COPIED = (type, FunctionType, Sprite, TileMap, Sound)


def _shared(index: int) -> object:
    """Names, in a pickle, an object that is not copied. `_Thawer` stands in for it."""
    raise NotImplementedError


class _Freezer(pickle.Pickler):
    shared: list[object]

    def reducer_override(self, value: object) -> Any:
        if value is _shared or not isinstance(value, _NEVER_COPIED):
            return NotImplemented
        if getattr(value, "__module__", "") in ("builtins", "copyreg"):
            return NotImplemented
        self.shared.append(value)
        return _shared, (len(self.shared) - 1,)


class _Thawer(pickle.Unpickler):
    shared: list[object]

    def find_class(self, module: str, name: str) -> Any:
        if module == __name__:
            return self.shared.__getitem__
        return super().find_class(module, name)


class Frozen:
    __slots__ = ("_data", "_shared")

    def __init__(self, game: Game) -> None:
        try:
            self._data, self._shared = _pickled(game)
        except (TypeError, pickle.PicklingError, RecursionError) as error:
            raise GameFault(
                f"self.{_uncopyable(game)} cannot be copied, so it cannot be saved: {error}"
            ) from None

    def thawed(self) -> Game:
        thawer = _Thawer(BytesIO(self._data))
        thawer.shared = self._shared
        game: Game = thawer.load()
        return game


def _pickled(value: object) -> tuple[bytes, list[object]]:
    file = BytesIO()
    freezer = _Freezer(file, pickle.HIGHEST_PROTOCOL)
    freezer.shared = []
    freezer.dump(value)
    return file.getvalue(), freezer.shared


def _uncopyable(game: Game) -> str:
    for name, value in vars(game).items():
        try:
            _pickled(value)
        except (TypeError, pickle.PicklingError, RecursionError):
            return name
    return "something"


def plain(value: object, hidden: bool = True, met: set[int] | None = None) -> Any:
    """Return any value as data for JSON. Without `hidden`, names that start with _ are left out."""
    met = set() if met is None else met
    match value:
        case Enum():
            return value.name
        case None | bool() | int() | float() | str():
            return value
        case np.ndarray() | np.generic():
            return plain(value.tolist(), hidden, met)
        case dict():
            return {_key(key): plain(each, hidden, met) for key, each in value.items()}
        case set() | frozenset():
            return sorted((plain(each, hidden, met) for each in value), key=repr)
        case list() | tuple() | deque() | range() | bytes() | bytearray():
            return [plain(each, hidden, met) for each in value]
        case TileMap():
            return list(value._rows)
    if isinstance(value, _NEVER_COPIED) or id(value) in met:  # objects may refer to one another
        return getattr(value, "__name__", type(value).__name__)
    met.add(id(value))
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    fields = getattr(value, "__dict__", {}) | slots
    return {
        name: plain(each, hidden, met) for name, each in fields.items() if hidden or name[0] != "_"
    }


def _key(key: object) -> str:
    return key if isinstance(key, str) else json.dumps(plain(key))


def digest(value: object) -> str:
    """Return eight hexadecimal digits that stand for a value, on any computer.

    Fractions count to nine figures, because processors disagree on the last digits of a sine.
    """
    rounded = json.loads(json.dumps(plain(value)), parse_float=lambda text: f"{float(text):.9g}")
    return f"{zlib.crc32(json.dumps(rounded, sort_keys=True).encode()):08x}"
