"""Builds the static site, and keeps it in a cache until a source file changes.

The site is index.html, a service worker, and two folders named after their contents:
`runtime-HASH` (Pyodide and numpy) and `app-HASH` (retroplay). A new release therefore costs a
returning player only the second.
"""

import base64
import hashlib
import html
import json
import marshal
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module, metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from retroplay.errors import Error
from retroplay.games.catalogue import all_games, built_in_games
from retroplay.host.web.site import imports, own_games, runtime
from retroplay.host.web.site.trees import Tree, digest, files_under, read_tree, write_tree
from retroplay.storage.files import atomic_file, attempt, shown, write_atomically
from retroplay.storage.folders import cache_folder

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "static"
_AT_THE_TOP = ("index.html", "service-worker.js", "manifest.json")
_LIBRARIES = ("construct", "platformdirs", "tomlkit")
_PACKAGES = ("retroplay", "retroplay.games", "retroplay.platforms", "retroplay.roms_layout")
_NOT_IN_A_TAB = (
    "__main__.py", "cli/", "server/", "host/desktop/", "host/web/static/", "host/web/site/",
    "checking/", "media/gif.py", "media/photos.py", "online/transport.py",
)  # fmt: skip
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_BUNDLE = f"{runtime.PACKAGES}/retroplay/browser/modules.marshal"
_PLAIN_MARSHAL = 2
"""A version of the format that every Python reads, and that writes equal data alike."""
_VERSIONED = re.compile(r"(runtime|app)-[0-9a-f]{12}")
_ABOUT = "Four forgotten games on nine old machines"
_SIGNATURE = b'<meta name="generator" content="retroplay">'


def built_site(cache: Path | None = None) -> Path | None:
    """The folder of the site, if it has been built from the present source."""
    site = (cache or cache_folder() / "web") / _site_name(_sources())
    return site if site.is_dir() else None


def build_site(say: Callable[[str], None], cache: Path | None = None) -> Path:
    """Build the site unless it is up to date, and return its folder. `say` is told of each step."""
    cache = cache or cache_folder() / "web"
    sources = _sources()
    site = cache / _site_name(sources)
    if not site.is_dir():
        with attempt("write", cache):
            tools = _runtime(cache, say)
            say("Compiling retroplay")
            with _replacing(site) as draft:
                _assemble(draft, tools, sources)
    return site


def copy_site(site: Path, folder: Path) -> None:
    """Copy the site into `folder`, replacing an earlier one and leaving any other files alone."""
    check_destination(folder)
    with attempt("write", folder):
        index_last = sorted(files_under(site), key=lambda path: path.parent == site)
        for path in index_last:
            write_atomically(folder / path.relative_to(site), path.read_bytes())
        for old in folder.iterdir():
            if _VERSIONED.fullmatch(old.name) and not (site / old.name).exists():
                shutil.rmtree(old)


def check_destination(folder: Path) -> None:
    """Refuse a folder in which the site would overwrite somebody else's files."""
    with attempt("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        index = folder / "index.html"
        if not (index.exists() and _SIGNATURE in index.read_bytes()):
            for name in (*_AT_THE_TOP, "licences.txt"):
                if (folder / name).exists():
                    raise Error(f"{shown(folder)} has its own {name}; choose another folder")


def _site_name(sources: Tree) -> str:
    """A site replaces earlier ones with its first word, so one game's leaves a club's alone."""
    kind = "site" if all_games() == built_in_games() else "with"
    return f"{'only' if own_games.sole_game() else kind}-{digest(sources)}"


def _runtime(cache: Path, say: Callable[[str], None]) -> Path:
    """Prepare Pyodide, numpy and esbuild, once for each version of the code that pins them."""
    recipe = {name: (_HERE / name).read_bytes() for name in ("runtime.py", "run.mjs")}
    folder = cache / f"runtime-{digest(recipe)}"
    if not folder.is_dir():
        runtime.program("node")
        with _replacing(folder) as draft:
            runtime.download(draft, say)
            say("Compiling Python's library and numpy")
            runtime.compile_in_place(draft / "files", draft / "pyodide")
    return folder


def _assemble(site: Path, tools: Path, sources: Tree) -> None:
    from retroplay.host.web.site.artwork import artwork

    in_a_tab = {
        f"{runtime.PACKAGES}/{name}": data for name, data in sources.items() if _runs_in_a_tab(name)
    }
    app = {"retroplay.pack": _pack(_bundled(_compiled(in_a_tab, tools)))}
    app["main.js"] = runtime.joined(_STATIC / "main.js", tools.absolute())
    app["style.css"] = (_STATIC / "style.css").read_bytes()
    app |= artwork()
    python = {name: (tools / "pyodide" / name).read_bytes() for name in _PYODIDE_FILES}
    # Not all hosts know .mjs.
    python = {name.replace(".mjs", ".js"): data for name, data in python.items()}
    python["python.pack"] = _pack(imports.needed(read_tree(tools / "files"), in_a_tab, tools))

    folders = {"RUNTIME": f"runtime-{digest(python)}", "APP": f"app-{digest(app)}"}
    files = {f"{folders['RUNTIME']}/{name}": data for name, data in python.items()}
    files |= {f"{folders['APP']}/{name}": data for name, data in app.items()}
    sizes = json.dumps({name: len(data) for name, data in sorted(files.items())})
    check = (_STATIC / "check.js").read_text(encoding="utf-8")
    checksum = base64.b64encode(hashlib.sha256(check.encode()).digest()).decode()
    values = folders | {"SIZES": sizes, "LIBRARY": runtime.LIBRARY}
    values |= {"CHECK": check, "CHECKSUM": checksum}
    for name in _AT_THE_TOP:
        text = (_STATIC / name).read_text(encoding="utf-8")
        files[name] = _filled(text, values | _wording(name)).encode()
    write_tree(site, files | {"licences.txt": _licences(tools).encode()})


def _filled(text: str, values: dict[str, str]) -> str:
    return re.sub(r"@([A-Z]+)@", lambda found: values[found[1]], text)


def _wording(file_name: str) -> dict[str, str]:
    """What the site calls itself, escaped for one of its files."""
    game = own_games.sole_game()
    words = {"NAME": game.title if game else "retroplay", "ABOUT": _ABOUT}
    if game:
        words["ABOUT"] = game.blurb
    elif len(all_games()) > len(built_in_games()):
        words["ABOUT"] = f"{len(all_games())} games on nine old machines"
    if file_name.endswith(".json"):
        return {key: json.dumps(text)[1:-1] for key, text in words.items()}
    heading = html.escape(game.title) if game else "retro<span>play</span>"
    return {key: html.escape(text) for key, text in words.items()} | {"HEADING": heading}


def _compiled(files: Tree, tools: Path) -> dict[str, bytes]:
    """Replace each Python file with its bytecode. Only those that have changed are compiled.

    An author's own files stay as they are, since their docstrings are their help.
    """
    store = tools / "bytecode.zip"
    ours = [name for name in files if name.endswith(".py") and own_games.FOLDER not in name]
    keys = {name: digest({name: files[name]}) for name in ours}
    known: dict[str, bytes] = {}
    with suppress(OSError, BadZipFile), ZipFile(store) as zipped:
        known = {key: zipped.read(key) for key in zipped.namelist()}
    if changed := {name: files[name] for name, key in keys.items() if key not in known}:
        with TemporaryDirectory() as scratch:
            write_tree(Path(scratch), changed)
            runtime.compile_in_place(Path(scratch), tools / "pyodide")
            known |= {keys[name]: Path(scratch, f"{name}c").read_bytes() for name in changed}
        with atomic_file(store) as file, ZipFile(file, "w") as zipped:
            for key in keys.values():
                zipped.writestr(key, known[key])
    return dict(
        (f"{name}c", known[keys[name]]) if name in keys else (name, data)
        for name, data in files.items()
    )


def _bundled(files: Tree) -> dict[str, bytes]:
    """Move the modules into the one file that `browser/bundle.py` imports them from."""
    loose = ("/__init__.pyc", "retroplay/errors.pyc", "retroplay/browser/bundle.pyc")
    bundled = {name for name in files if name.endswith(".pyc") and not name.endswith(loose)}
    modules = {imports.module_at(name): files[name] for name in sorted(bundled)}
    others = {name: data for name, data in files.items() if name not in bundled}
    return others | {_BUNDLE: marshal.dumps(modules, _PLAIN_MARSHAL)}


def _sources() -> dict[str, bytes]:
    """Every file of retroplay and of the libraries that a tab needs, by its installed path."""
    roots = {name: Path(import_module(name).__path__[0]) for name in (*_PACKAGES, *_LIBRARIES)}
    sources = {}
    for name, root in roots.items():
        for path in files_under(root):
            inner = path.relative_to(root).as_posix()
            if f"{name}.{inner}" not in roots:  # or it is a link, as a plain file
                sources[f"{name.replace('.', '/')}/{inner}"] = path.read_bytes()
    return sources | own_games.own_files()


def _runs_in_a_tab(name: str) -> bool:
    return not name.startswith(tuple(f"retroplay/{part}" for part in _NOT_IN_A_TAB))


def _licences(tools: Path) -> str:
    texts = {
        path.stem: path.read_text(encoding="utf-8") for path in files_under(_HERE / "licences")
    }
    numpy = tools / "numpy-info" / "licenses"
    for path in files_under(numpy):
        texts[f"numpy: {path.relative_to(numpy).as_posix()}"] = path.read_text(encoding="utf-8")
    for library in _LIBRARIES:
        for file in metadata.files(library) or ():
            if file.name.startswith("LICENSE"):
                texts[library] = file.read_text(encoding="utf-8")
    preface = (
        f"This site includes Pyodide {runtime.PYODIDE} "
        f"(source: https://github.com/pyodide/pyodide), Python {runtime.PYTHON},\n"
        f"numpy {runtime.NUMPY}, {', '.join(_LIBRARIES)}. Their licences follow.\n"
    )
    return "\n\n".join(
        [preface, *(f"======== {name} ========\n\n{text}" for name, text in texts.items())]
    )


def _pack(files: Tree) -> bytes:
    """Files as one zlib stream: a line of JSON with each file's name and size, then their bytes.

    A browser inflates this natively, in a fraction of the time that Python would take to unzip it.
    """
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return zlib.compress(b"".join([index.encode(), b"\n", *files.values()]), 9)


@contextmanager
def _replacing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that, once complete, replaces `folder` and its earlier versions."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=folder.parent) as scratch:
        draft = Path(scratch, "draft").absolute()
        draft.mkdir()
        yield draft
        with suppress(OSError):  # another build may have finished first
            draft.rename(folder)
    folder.stat()
    for old in folder.parent.glob(f"{folder.name.partition('-')[0]}-*"):
        if old != folder:
            shutil.rmtree(old, ignore_errors=True)
