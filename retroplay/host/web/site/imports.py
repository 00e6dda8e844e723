"""Finds which modules of Python's library and numpy a tab needs, so that the site ships no others.

Pyodide imports all that retroplay's source names, and reports what that brought in.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from retroplay.host.web.site import runtime
from retroplay.host.web.site.trees import Tree, digest, write_tree
from retroplay.storage.files import write_atomically

_IMPORTED_ON_DEMAND = (
    "_py_warnings", "_strptime", "_ast_unparse", "_colorize", "annotationlib", "copy", "difflib",
    "glob", "heapq", "importlib.readers", "importlib.resources._adapters", "linecache", "locale",
    "numpy.ma", "numpy.rec", "pprint", "stringprep", "textwrap", "tokenize", "traceback",
)  # fmt: skip
"""What the libraries import inside functions that a game can reach, if only to report an error."""
_SHIPPED_WHOLE = ("encodings",)
_REPORT = f"""
import importlib, sys
sys.path.append("/files/{runtime.PACKAGES}")
for name in open("/files/wanted.txt").read().split():
    try:
        importlib.import_module(name)
    except ImportError:  # a function's name, or a module for another system
        pass
with open("/files/imported.txt", "w") as file:
    print(*sorted(sys.modules), file=file)
"""


def needed(library: Tree, sources: Tree, tools: Path) -> dict[str, bytes]:
    """Return the part of the compiled `library` that `sources` can import.

    Both are by their paths in a tab. `tools` holds Pyodide, and keeps the answer.
    """
    ours = {name: data for name, data in sources.items() if module_at(name).startswith("retroplay")}
    others = {name: data for name, data in sources.items() if name not in ours}
    available = {module_at(name) for name in (*library, *others)}
    named = {name for path in ours if path.endswith(".py") for name in named_in(ours[path])}
    wanted = sorted(available & {*named, *_IMPORTED_ON_DEMAND})
    question = others | {"wanted.txt": " ".join(wanted).encode()}
    answer = tools / f"imported-{digest(question)}.txt"
    if not answer.exists():
        numpy = {name: data for name, data in library.items() if name.startswith(runtime.PACKAGES)}
        with TemporaryDirectory() as scratch:
            write_tree(Path(scratch), question | numpy)
            runtime.run_python(_REPORT, Path(scratch), tools / "pyodide")
            write_atomically(answer, Path(scratch, "imported.txt").read_bytes())
    imported = set(answer.read_text(encoding="utf-8").split())
    return {
        name: data
        for name, data in library.items()
        if name.endswith((".pyc", ".so"))
        if module_at(name) in imported or module_at(name).startswith(_SHIPPED_WHOLE)
    }


def named_in(source: bytes) -> Iterator[str]:
    """Yield each name that may be a module which this source imports, at once or later."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                yield from (each.name for each in names)
            case ast.ImportFrom(str(module), names):
                yield module
                yield from (f"{module}.{each.name}" for each in names)
            case ast.Attribute(ast.Name("np"), part):  # numpy imports some parts on first use
                yield f"numpy.{part}"


def module_at(path: str) -> str:
    inner = path.removeprefix(f"{runtime.PACKAGES}/").removeprefix(f"{runtime.LIBRARY}/")
    return inner.partition(".")[0].replace("/", ".").removesuffix(".__init__")
