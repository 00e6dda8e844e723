"""The import contracts order the folders. This holds the modules within them."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def source_modules():
    for folder in ("retroplay", "games", "platforms", "roms_layout"):
        for path in (ROOT / folder).rglob("*.py"):
            parts = path.relative_to(ROOT).with_suffix("").parts
            name = ".".join(
                ("retroplay", *parts[1:]) if folder == "retroplay" else ("retroplay", *parts)
            )
            yield name.removesuffix(".__init__"), path


def imported_by(path, modules):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def test_no_modules_import_one_another_in_a_ring_even_for_types():
    modules = dict(source_modules())
    graph = {name: set(imported_by(path, modules)) for name, path in modules.items()}
    assert "retroplay.games.kit.scene" in graph["retroplay.session.session"]
    TopologicalSorter(graph).prepare()  # raises a CycleError that names the ring
