"""Runs an author's file, and finds its game and everything that the game is made of."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import ModuleType

from retroplay.errors import UsageError
from retroplay.games.kit.one_file.art import Sprite, TileMap
from retroplay.games.kit.one_file.faults import authors_files, fault_from
from retroplay.games.kit.one_file.game import Game

_runs = count()


class Source:
    """A game's class, and the modules that its author wrote, its own first."""

    def __init__(self, kind: type[Game], modules: list[ModuleType], path: Path | None) -> None:
        self.kind = kind
        self.modules = modules
        self.path = path
        """The file that was run, unless a program gave the class itself."""
        self.code_files = [Path(file) for each in modules if (file := vars(each).get("__file__"))]
        self.sprites = list(_sprites_in([kind, *map(vars, modules)], set()))
        self.pictures = sorted({file for sprite in self.sprites for file in sprite._files})
        self._stamps = self.stamps()

    def stamps(self) -> list[tuple[int, int] | None]:
        """Return something that changes whenever one of the game's files is saved."""
        return [_stamp(path) for path in (*self.code_files, *self.pictures)]

    @property
    def is_stale(self) -> bool:
        return self.stamps() != self._stamps


def source_of_class(kind: type) -> Source:
    if not issubclass(kind, Game):
        raise UsageError(f"{kind.__name__} is not a subclass of retroplay.Game")
    modules = [sys.modules[kind.__module__]] if kind.__module__ in sys.modules else []
    source = Source(kind, modules, None)
    authors_files.update({str(path): path.name for path in source.code_files})
    return source


def source_in_file(path: Path) -> Source:
    try:
        code = path.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    module = ModuleType(f"retroplay_game_{next(_runs)}")
    module.__file__ = str(path)
    modules = [module]
    try:
        with _importing_beside(path, modules):
            exec(compile(code, path, "exec", dont_inherit=True, optimize=0), vars(module))
    except Exception as error:
        raise fault_from(error) from error
    kinds = [
        each
        for each in dict.fromkeys(filter(_is_a_game, vars(module).values()))
        if each.__module__ == module.__name__ and not each.__subclasses__()
    ]
    if len(kinds) != 1:
        raise UsageError(
            f"{path.name} must define one subclass of retroplay.Game, and it defines {len(kinds)}"
        )
    return Source(kinds[0], modules, path)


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
    authors_files[str(path)] = path.name
    try:
        yield
    except Exception as error:
        _note_files_passed_through(error, folder)
        raise
    finally:
        sys.dont_write_bytecode = not wrote_bytecode
        sys.path.remove(str(folder))
        del sys.modules[modules[0].__name__]
        for name in sorted(set(sys.modules) - before):
            module = sys.modules[name]
            places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
            if any(place and _is_beside(Path(place), name, folder) for place in places):
                modules.append(sys.modules.pop(name))
                if module.__file__:
                    authors_files[module.__file__] = Path(module.__file__).name


def _note_files_passed_through(error: Exception, folder: Path) -> None:
    """Count a neighbour that failed to import as the author's, though it is in no list."""
    from traceback import walk_tb

    for frame, _ in walk_tb(error.__traceback__):
        path = Path(frame.f_code.co_filename)
        if _is_beside(path, frame.f_globals.get("__name__", ""), folder):
            authors_files[str(path)] = path.name


def _is_beside(file: Path, module_name: str, folder: Path) -> bool:
    top = module_name.partition(".")[0]
    inside = file == folder / f"{top}.py" or file.is_relative_to(folder / top)
    return inside and top != "retroplay"


def _sprites_in(value: object, met: set[int]) -> Iterator[Sprite]:
    if id(value) in met:
        return
    met.add(id(value))
    if isinstance(value, Sprite):
        yield value
    parts: list[object] = []
    if isinstance(value, dict):
        parts = [each for name, each in value.items() if name != "__builtins__"]
    elif isinstance(value, list | tuple | set | frozenset):
        parts = list(value)
    elif isinstance(value, TileMap):
        parts = list(value._tiles.values())
    elif not isinstance(value, ModuleType):
        parts = list(getattr(value, "__dict__", {}).values())
    for part in parts:
        if not isinstance(part, str | int | float):
            yield from _sprites_in(part, met)


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:  # an editor may be replacing it
        return None
    return status.st_mtime_ns, status.st_size
