"""Finds, in an author's code, what would make the same keys give a different game."""

import ast
from collections.abc import Iterator
from types import ModuleType

from retroplay.errors import GameFault
from retroplay.games.kit.one_file.faults import place
from retroplay.games.kit.one_file.position import digest
from retroplay.games.kit.one_file.source import Source

_LUCK = "is luck that a save cannot keep. Use self.random"
_CLOCK = "reads the clock, which a replay cannot wind back. Count frames on self"
_REASONS = {
    "random": _LUCK,
    "numpy.random": _LUCK,
    "secrets": _LUCK,
    "uuid": _LUCK,
    "os.urandom": _LUCK,
    "time": _CLOCK,
    **{f"datetime.datetime.{name}": _CLOCK for name in ("now", "today", "utcnow")},
    "datetime.date.today": _CLOCK,
}
_KEEP_IT = "but only self is saved and undone. Keep it on self, and set it in start"


def check_code(source: Source) -> None:
    """Refuse any use of outside luck, of the clock, or of `global`."""
    for path in source.code_files:
        tree = ast.parse(path.read_bytes())
        for line, what in sorted(_misuses(tree)):
            raise GameFault(f"{what}\n{place(str(path), line)}")


def _misuses(tree: ast.Module) -> Iterator[tuple[int, str]]:
    imported = dict(_imported(tree))
    for node in ast.walk(tree):
        if isinstance(node, ast.Global):
            yield node.lineno, f"{node.names[0]} is a global, {_KEEP_IT}"
        elif isinstance(node, ast.Call):
            first, dot, rest = ast.unparse(node.func).partition(".")
            name = imported[first] + dot + rest if first in imported else ""
            is_seeded = name.startswith("random.Random") and "()" not in ast.unparse(node)
            for start, reason in _REASONS.items():
                if f"{name}.".startswith(f"{start}.") and not is_seeded:
                    yield node.lineno, f"{name} {reason}"


def _imported(tree: ast.Module) -> Iterator[tuple[str, str]]:
    """Yield each name that an import makes, with what it stands for."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            for each in node.names:
                top = each.name.partition(".")[0]
                yield (each.asname, each.name) if each.asname else (top, top)
        elif isinstance(node, ast.ImportFrom):
            for each in node.names:
                yield each.asname or each.name, f"{node.module}.{each.name}"


def shared_data(source: Source) -> dict[str, str]:
    """Return a digest of each value that a module or a class holds, by its name."""
    found = {}
    for module in source.modules:
        for name, value in _data_in(module):
            found[name] = digest(value)
            if isinstance(value, type) and value.__module__ == module.__name__:
                found |= {f"{name}.{inner}": digest(each) for inner, each in _data_in(value)}
    return found


def _data_in(holder: ModuleType | type) -> list[tuple[str, object]]:
    return [
        (name, value)
        for name, value in vars(holder).items()
        if not name.startswith("__") and not isinstance(value, ModuleType)
        if isinstance(value, type) or not (callable(value) or hasattr(value, "__get__"))
    ]


def check_unchanged(source: Source, before: dict[str, str]) -> None:
    for name, value in shared_data(source).items():
        if before.get(name) != value:
            raise GameFault(
                f"{name} changed in play, {_KEEP_IT}. To start from a list, copy it with list()"
            )
