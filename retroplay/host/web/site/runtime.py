"""Fetches Pyodide, numpy and esbuild, checks their pinned hashes, and runs them under Node.js."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from retroplay.errors import Error
from retroplay.host.web.site.trees import write_tree

PYODIDE = "314.0.8"
NUMPY = "2.6.0"
PYTHON = "3.14"
_ESBUILD = "0.28.2"
_WHEEL_PLATFORM = "pyemscripten_2026_0_wasm32"
_SHA256 = {
    "pyodide": "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "esbuild-wasm": "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
    "numpy": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
}
_TIMEOUT_S = 600

LIBRARY = f"lib/python{PYTHON}"
PACKAGES = f"{LIBRARY}/site-packages"

_NOT_WORTH_COMPILING = ("numpy/**/tests", "numpy/_core/include", "numpy/f2py", "numpy/random")
_COMPILE = """
from pathlib import Path
from py_compile import PycInvalidationMode, compile

unchecked = PycInvalidationMode.UNCHECKED_HASH
for path in Path("/files").rglob("*.py"):
    name = str(path).removeprefix("/files")
    compile(path, f"{path}c", name, True, optimize=2, invalidation_mode=unchecked)
"""


def download(folder: Path, say: Callable[[str], None]) -> None:
    """Fill `folder` with `pyodide`, the `files` of its Python, and `esbuild-wasm`."""
    say(f"Fetching Pyodide {PYODIDE}")
    _from_npm("pyodide", PYODIDE, folder)
    say(f"Fetching esbuild {_ESBUILD}")
    _from_npm("esbuild-wasm", _ESBUILD, folder)

    say(f"Fetching numpy {NUMPY}")
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    pip.append("--retries=1")
    target = [f"--platform={_WHEEL_PLATFORM}", f"--python-version={PYTHON}"]
    _fetch("numpy", [*pip, *target, "--disable-pip-version-check", f"numpy=={NUMPY}"], folder)

    files = folder / "files"
    archives = {
        LIBRARY: folder / "pyodide" / "python_stdlib.zip",
        PACKAGES: _checked(folder, "numpy"),
    }
    for place, path in archives.items():
        with ZipFile(path) as zipped:
            zipped.extractall(files / place)
    next((files / PACKAGES).glob("numpy-*.dist-info")).rename(folder / "numpy-info")
    for pattern in _NOT_WORTH_COMPILING:
        for path in list((files / PACKAGES).glob(pattern)):
            shutil.rmtree(path)


def compile_in_place(files: Path, pyodide: Path) -> None:
    """Replace each .py file with bytecode. Pyodide compiles it, since each version has its own."""
    run_python(_COMPILE, files, pyodide)
    for path in list(files.rglob("*.py")):
        path.unlink()


def run_python(code: str, files: Path, pyodide: Path) -> None:
    """Run code in Pyodide under Node.js, with `files` as the folder /files."""
    script = Path(__file__).with_name("run.mjs")
    if failure := _failure([program("node"), str(script), str(pyodide), str(files), code], files):
        raise Error(f"Node.js could not run Pyodide, which needs version 18 or later: {failure}")


def joined(script: Path, tools: Path) -> bytes:
    """Return a JavaScript module and all that it imports as one, which saves a visit requests."""
    esbuild = [program("node"), str(tools / "esbuild-wasm" / "bin" / "esbuild")]
    with TemporaryDirectory() as scratch:
        whole = Path(scratch, script.name)
        command = [*esbuild, script.name, "--bundle", "--format=esm", f"--outfile={whole}"]
        if failure := _failure(command, script.parent):
            raise Error(f"Node.js could not run esbuild: {failure}")
        return whole.read_bytes()


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise Error(f"building the site needs {name}, which is not installed; it comes with Node.js")


def _from_npm(package: str, version: str, folder: Path) -> None:
    _fetch(package, [program("npm"), "pack", "--fetch-retries=1", f"{package}@{version}"], folder)
    with tarfile.open(_checked(folder, package)) as archive:
        files = {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }
    write_tree(folder / package, files)


def _fetch(what: str, command: list[str], folder: Path) -> None:
    if failure := _failure(command, folder):
        raise Error(f"cannot fetch {what}, for which the first build needs the network: {failure}")


def _failure(command: list[str], folder: Path) -> str | None:
    """Run a command. If it fails, return the line of its output that is likeliest to say why."""
    try:
        done = subprocess.run(
            command, cwd=folder, capture_output=True, timeout=_TIMEOUT_S, check=False
        )
    except subprocess.TimeoutExpired:
        return f"it took more than {_TIMEOUT_S} s"
    if not done.returncode:
        return None
    output = done.stderr.decode(errors="replace").strip()
    lines = output.splitlines() or [f"status {done.returncode}"]
    return next((line for line in lines if "error" in line.lower()), lines[-1])[:200]


def _checked(folder: Path, package: str) -> Path:
    path = next(folder.glob(f"{package}-*"))
    if hashlib.sha256(path.read_bytes()).hexdigest() != _SHA256[package]:
        raise Error(f"{path.name} does not have its pinned hash, so it was not used")
    return path
