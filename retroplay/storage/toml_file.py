"""Reads a hand-edited TOML file, and changes some values without disturbing the rest."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from retroplay.errors import Error
from retroplay.records.json_fields import decoded
from retroplay.storage.documents import SMALL_FILE_BYTES
from retroplay.storage.files import exists, read_limited, shown, write_atomically

Key = tuple[str, ...]

_LINE_END = re.compile(r"\r\n?|\n")
_LONGEST_LINE = 2000
"""The limit on a line, because tomllib's cost grows with the square of a dotted key's length."""


class TextFile(NamedTuple):
    """A file's text with plain line ends, and how to encode it again as its editor did."""

    text: str
    encoding: str = "utf-8"
    line_end: str = "\n"


def read_text(path: Path) -> TextFile | None:
    if not exists(path):
        return None
    data = read_limited(path, SMALL_FILE_BYTES)
    try:
        text = decoded(data).lstrip("\ufeff").rstrip("\x1a")
    except Error as error:
        raise Error(f"{shown(path)} was left as it is: {error}") from None
    first_end = _LINE_END.search(text)
    line_end = first_end[0] if first_end else "\n"
    return TextFile(_LINE_END.sub("\n", text), json.detect_encoding(data), line_end)


def values_in(path: Path, text: str) -> dict[Key, Any]:
    """Return every value of a file's text, or raise an Error that names the line at fault."""
    unusable = f"{shown(path)} is not used until it is mended"
    try:
        return dict(_flattened(_parsed(text), ()))
    except Error as error:
        raise Error(f"{unusable}: {error}") from None
    except (ValueError, RecursionError):
        raise Error(f"{unusable}: a value is too large, or is nested too deeply") from None


def write_changed(path: Path, file: TextFile, changes: Mapping[Key, object]) -> None:
    """Write `file` with some values replaced. A value of None is removed."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(file.text)
        for key, value in changes.items():
            table: Any = document
            for name in key[:-1]:
                table = table.setdefault(_as_spelt(table, name), {})
                if not isinstance(table, dict):
                    raise Error(f"{shown(path)} was left as it is: {name} in it must be a table")
            if value is None:
                table.pop(_as_spelt(table, key[-1]), None)
            else:
                table[_as_spelt(table, key[-1])] = value
        changed = tomlkit.dumps(document)
        tomllib.loads(changed)  # never write what would not read back
    except (TOMLKitError, ValueError):
        raise Error(
            f"{shown(path)} was left as it is: its layout cannot be edited safely"
        ) from None
    write_atomically(path, changed.replace("\n", file.line_end).encode(file.encoding))


def _as_spelt(table: Mapping[str, Any], name: str) -> str:
    return next((spelling for spelling in table if spelling.lower() == name.lower()), name)


def _parsed(text: str) -> dict[str, Any]:
    lines = text.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise Error(f"line {number} is longer than {_LONGEST_LINE} characters")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        reason = str(error).replace("end of document", f"line {len(lines)}")
        raise Error(reason[:1].lower() + reason[1:200]) from None


def _flattened(table: Mapping[str, Any], above: Key) -> Iterator[tuple[Key, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, (*above, name))
        else:
            yield (*above, name), value
