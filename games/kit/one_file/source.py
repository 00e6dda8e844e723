"""Runs an author's file, and finds its game and everything that the game is made of."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import ModuleType

from retroplay.errors import UsageError
from retroplay.games.kit.one_file.art import Sprite, sprites_made
from retroplay.games.kit.one_file.faults import fault_from
from retroplay.games.kit.one_file.game import Game

_runs = count()


class Source:
    """A game's class, and the modules that its author wrote, its own first."""

    def __init__(
        self, kind: type[Game], path: Path, modules: list[ModuleType], sprites: list[Sprite]
    ) -> None:
        self.kind = kind
        self.path = path
        self.modules = modules
        self.sprites = sprites
        self.code_files = [Path(file) for each in modules if (file := vars(each).get("__file__"))]
        self.pictures = sorted({file for sprite in self.sprites for file in sprite._files})
        self._stamps = self.stamps()

    def stamps(self) -> list[tuple[int, int] | None]:
        """Return something that changes whenever one of the game's files is saved."""
        return [_stamp(path) for path in (*self.code_files, *self.pictures)]

    @property
    def is_stale(self) -> bool:
        return self.stamps() != self._stamps


def source_in_file(path: Path) -> Source:
    try:
        code = path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    module = ModuleType(f"retroplay_game_{next(_runs)}")
    module.__file__ = str(path)
    modules = [module]
    sprites: list[Sprite] = []
    collecting = sprites_made.set(sprites)
    try:
        with _importing_beside(path, modules):
            exec(compile(code, path, "exec", dont_inherit=True, optimize=0), vars(module))
    except Exception as error:
        raise fault_from(error) from error
    finally:
        sprites_made.reset(collecting)
    kinds = [
        each
        for each in dict.fromkeys(filter(_is_a_game, vars(module).values()))
        if each.__module__ == module.__name__ and not each.__subclasses__()
    ]
    if len(kinds) != 1:
        raise UsageError(
            f"{path.name} must define one subclass of retroplay.Game, and it defines {len(kinds)}"
        )
    return Source(kinds[0], path, modules, sprites)


def _is_a_game(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Game)


@contextmanager
def _importing_beside(path: Path, modules: list[ModuleType]) -> Iterator[None]:
    """Let the file that runs as `modules[0]` import its neighbours, and add them to the list.

    They are then forgotten, so that two games can each have a levels.py, and an edit is seen.
    """
    folder = path.parent
    before = set(sys.modules)
    wrote_bytecode = not sys.dont_write_bytecode
    sys.modules[modules[0].__name__] = modules[0]
    sys.path.append(str(folder))  # last, so that a game called queue.py hides nothing
    sys.path_importer_cache.pop(str(folder), None)
    sys.dont_write_bytecode = True  # which would hide a second edit in the same second
    try:
        yield
    finally:
        sys.dont_write_bytecode = not wrote_bytecode
        sys.path.remove(str(folder))
        del sys.modules[modules[0].__name__]
        for name in sorted(set(sys.modules) - before):
            module = sys.modules[name]
            places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
            if any(place and _is_beside(Path(place), name, folder) for place in places):
                modules.append(sys.modules.pop(name))


def _is_beside(file: Path, module_name: str, folder: Path) -> bool:
    top = module_name.partition(".")[0]
    inside = file == folder / f"{top}.py" or file.is_relative_to(folder / top)
    return inside and top != "retroplay"


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:  # an editor may be replacing it
        return None
    return status.st_mtime_ns, status.st_size
