"""Gathers the authors' own games for a site: their code, and the files that it names."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from retroplay.errors import Error
from retroplay.games.catalogue import all_games, own_games
from retroplay.games.kit.game import GameSpec
from retroplay.host.web.site.imports import named_in

if TYPE_CHECKING:
    from retroplay.games.kit.one_file.source import Source

FOLDER = "retroplay/browser/own_games"
"""The place in a tab, where `browser/app.py` reads games.json."""

_IN_A_TAB = (*sys.stdlib_module_names, "numpy", "retroplay")
_NOT_IN_A_TAB = ("numpy.random", "tkinter", "turtle")
_LONGEST_FILE_NAME = 200


def sole_game() -> GameSpec | None:
    """Return the game that the site is named after, if it has no other."""
    return own_games()[0] if len(all_games()) == 1 else None


def own_files() -> dict[str, bytes]:
    """Return the files of every own game on offer, by their installed paths."""
    if not own_games():
        return {}
    from retroplay.games.kit.one_file.art import PIXELS_SUFFIX, is_picture, pixels_file
    from retroplay.games.kit.one_file.spec import parts_of

    files = {}
    programs = []
    for game in own_games():
        source = parts_of(game).source
        folder = source.path.parent
        _check_imports(source, folder)
        programs.append(f"{game.name}/{source.path.name}")
        for path in sorted({*source.code_files, *source.pictures, *_named_files(source, folder)}):
            if ".." in path.parts or not path.is_relative_to(folder):
                raise Error(
                    f"{path.name} must be in or under {source.path.name}'s folder, for a site"
                )
            name = f"{FOLDER}/{game.name}/{path.relative_to(folder).as_posix()}"
            if is_picture(path):
                files[name + PIXELS_SUFFIX] = pixels_file(path)
            else:
                files[name] = path.read_bytes()
    index = {"programs": programs, "only": sole_game() is not None}
    return files | {f"{FOLDER}/games.json": json.dumps(index).encode()}


def _named_files(source: "Source", folder: Path) -> Iterator[Path]:
    """Yield the files beside a game whose names are in its code, such as "levels.txt"."""
    for path in source.code_files:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if not (isinstance(node, ast.Constant) and isinstance(node.value, str)):
                continue
            if len(node.value) > _LONGEST_FILE_NAME or not node.value.isprintable():
                continue
            named = Path(node.value)
            is_inside = not named.anchor and ".." not in named.parts
            if named.suffix and is_inside and (folder / named).is_file():
                yield folder / named


def _check_imports(source: "Source", folder: Path) -> None:
    beside = {path.relative_to(folder).parts[0].removesuffix(".py") for path in source.code_files}
    for path in source.code_files:
        for name in named_in(path.read_bytes()):
            top = name.partition(".")[0]
            is_relative = path.parent != folder and any(path.parent.glob(f"{top}*"))
            is_known = top in _IN_A_TAB or top in beside or is_relative
            if not is_known or name.startswith(_NOT_IN_A_TAB):
                raise Error(
                    f"{path.name} imports {name}, which a site cannot have: it has only Python's "
                    "library, numpy, and the files that a game imports as it loads"
                )
