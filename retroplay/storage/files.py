"""Size-limited reads and atomic writes. Every OSError becomes a one-line Error."""

import os
import re
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from heapq import nlargest
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from retroplay.errors import Error, UsageError, brief

STALE_AFTER_S = 60

_ANYONE = 0o666
_OWNER_ONLY = 0o600
_DRAFT = re.compile(r"\.[0-9a-f]{12}\.tmp")
_RETRY_AFTER_S = (0.002, 0.01, 0.04)


def shown(path: Path) -> str:
    """Return a path as text that is safe in a one-line message."""
    return str(path) if str(path).isprintable() else ascii(str(path))


def as_path(name: object) -> Path:
    """Convert a file name given to the API, refusing any other type."""
    if not isinstance(name, str | os.PathLike):
        raise UsageError(f"that needs the name of a file, not {brief(name)}")
    return Path(name)


@contextmanager
def attempt(verb: str, path: Path) -> Iterator[None]:
    """Turn an OSError inside the block into the Error "cannot VERB PATH: reason"."""
    try:
        yield
    except (OSError, ValueError) as error:  # a name with a NUL in it is a ValueError
        reason = getattr(error, "strerror", None) or str(error)
        raise Error(f"cannot {verb} {shown(path)}: {reason[:1].lower()}{reason[1:]}") from error


def exists(path: Path) -> bool:
    with attempt("read", path):
        return path.exists()


def json_entries(folder: Path, most: int | None = None) -> list[tuple[str, os.stat_result]]:
    """List a folder's JSON files by name, or only the `most` whose names sort last.

    A missing or unreadable folder counts as empty.
    """
    found = []
    with suppress(OSError), os.scandir(folder) as entries:
        wanted = [
            each for each in entries if each.name.lower().endswith(".json") and each.name[0] != "."
        ]
        if most:
            wanted = nlargest(most, wanted, key=lambda each: each.name)
        for entry in wanted:
            with suppress(OSError):
                found.append((entry.name, entry.stat()))
    return found


def json_files(folder: Path, most: int | None = None) -> list[tuple[Path, os.stat_result]]:
    return [(folder / name, status) for name, status in json_entries(folder, most)]


def version_of(status: os.stat_result) -> tuple[int, int, int]:
    """Return a cache key that changes whenever the file does."""
    return status.st_ino, status.st_mtime_ns, status.st_size


def read_limited(path: Path, limit: int) -> bytes:
    with attempt("read", path), path.open("rb") as file:
        # A read sets aside all the memory that it asks for, which is slow on Windows.
        expected = os.fstat(file.fileno()).st_size or limit
        data = file.read(min(expected, limit) + 1)
        if file.peek(1):  # it has grown
            data += file.read(limit + 1 - len(data))
    if len(data) > limit:
        raise Error(f"{shown(path)} is too large: the limit is {limit:,} bytes")
    return data


def write_atomically(
    path: Path, data: bytes, *, private: bool = False, modified: float | None = None
) -> None:
    with atomic_file(path, private=private, modified=modified) as file:
        file.write(data)


@contextmanager
def atomic_file(
    path: Path, *, private: bool = False, modified: float | None = None
) -> Iterator[BinaryIO]:
    """Open a draft that replaces `path` when the block ends.

    A crash therefore leaves the old file whole. A link to the file, and its permissions, are kept.
    """
    with attempt("write", path):
        target, old = _replaceable(path)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
        mode = _OWNER_ONLY if private else _ANYONE
        try:
            with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if modified is not None:
                os.utime(draft, (modified, modified))
            if old and not private:
                draft.chmod(stat.S_IMODE(old.st_mode))
            _replace(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()


def check_output(path: Path, *inputs: Path) -> None:
    """Raise an Error if `path` could not be written, or is an input. Nothing is created."""
    with attempt("write", path):
        target, old = _replaceable(path)
        if old and any(each.exists() and each.samefile(target) for each in inputs):
            raise UsageError(
                f"{shown(path)} is the input, so it was left untouched; name another output"
            )
        folder = next((each for each in target.parents if each.exists()), target.parent)
        if not folder.is_dir():
            raise OSError(f"{shown(folder)} is not a folder")
        if not os.access(folder, os.W_OK | os.X_OK):
            raise OSError("its folder is read-only")


def move(path: Path, to: Path) -> None:
    with attempt("move", path), suppress(FileNotFoundError):  # another copy may have just moved it
        to.parent.mkdir(exist_ok=True)
        _replace(path, to)


def set_aside(path: Path) -> Path:
    """Rename a file that does not load, so that a new one can take its name. Return its path."""
    aside = path.with_name(f"{path.name}.{os.urandom(3).hex()}.damaged")
    move(path, aside)
    return aside


def remove_stale_drafts(folder: Path, nested: bool = True) -> None:
    """Delete the drafts that killed programs left. A recent one may still be being written."""
    for parent, _, names in islice(os.walk(folder), None if nested else 1):
        for name in filter(_DRAFT.fullmatch, names):
            with suppress(OSError):
                if time.time() - Path(parent, name).stat().st_mtime > STALE_AFTER_S:
                    Path(parent, name).unlink()


def _replaceable(path: Path) -> tuple[Path, os.stat_result | None]:
    """Follow links to the file that a write would replace, and return its status if it exists."""
    target = Path(os.path.realpath(path))
    old = target.stat() if target.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError("it is not an ordinary file")
    if old and not os.access(target, os.W_OK):
        raise OSError("it is read-only")
    return target, old


def _replace(source: Path, target: Path) -> None:
    """Rename with a few quick retries: Windows refuses while a virus scanner has a file open."""
    for pause in _RETRY_AFTER_S:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)
