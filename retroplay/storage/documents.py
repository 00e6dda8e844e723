"""Reads and writes the small versioned JSON files: scores, progress, logins and seats."""

import json
from collections.abc import Callable
from pathlib import Path

from retroplay.errors import Error
from retroplay.records.json_fields import Document, T, parse_document
from retroplay.storage.files import exists, read_limited, set_aside, shown, write_atomically

SMALL_FILE_BYTES = 256 * 1024


def read_document(path: Path, newest: int, build: Callable[[Document], T]) -> T:
    """Parse a file and pass it to `build`. An Error from either step names the file."""
    data = read_limited(path, SMALL_FILE_BYTES)
    try:
        return build(parse_document(data, newest))
    except Error as error:
        raise Error(f"cannot load {shown(path)}: {error}") from None


def read_or_set_aside(path: Path, newest: int, build: Callable[[Document], T]) -> T | None:
    """Read a file that is about to be written. One that does not load is renamed, not lost."""
    try:
        return read_document(path, newest, build) if exists(path) else None
    except Error:
        set_aside(path)
        return None


def write_document(path: Path, version: int, fields: Document, *, private: bool = False) -> None:
    text = json.dumps({"version": version, **fields}, indent=2) + "\n"
    write_atomically(path, text.encode(), private=private)
