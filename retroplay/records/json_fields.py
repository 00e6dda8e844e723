"""Parses versioned JSON objects and checks their fields."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from retroplay.errors import Error

T = TypeVar("T")
Document = Mapping[str, Any]
_EXACT_IN_A_FLOAT = 2**53
_KINDS = {
    int: "a whole number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def decoded(data: bytes) -> str:
    """Decode Unicode as `json` does. Older code pages cannot be told apart, and are refused."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Error(
            f"line {line} is not UTF-8 text; open the file in an editor and save it as UTF-8"
        ) from None


def printable(text: str) -> str:
    """Return the text on one line, without control characters but the joiners of names."""
    return "".join(
        each for each in " ".join(text.split()) if each.isprintable() or each in "\u200c\u200d"
    )


def _whole_if_exact(digits: str) -> int | float:
    """Parse a JSON float, as an int if it is whole: some tools write 7 as 7.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < _EXACT_IN_A_FLOAT else number


def parse_object(data: bytes) -> Document:
    text = decoded(data).lstrip("\ufeff").rstrip("\x1a")
    if not text.strip():
        raise Error("it is empty")
    try:
        document = json.loads(text, parse_float=_whole_if_exact)
    except json.JSONDecodeError as error:
        raise Error(
            f"it is damaged, or not JSON (line {error.lineno}, column {error.colno})"
        ) from None
    except RecursionError:
        raise Error("it is nested too deeply") from None
    except ValueError:
        raise Error("it holds a number that is far too long") from None
    if not isinstance(document, dict):
        raise Error("it is not a JSON object")
    return document


def parse_document(data: bytes, newest: int) -> Document:
    """Parse a JSON object whose "version" is from 1 to `newest`."""
    document = parse_object(data)
    version = field(document, "version", int)
    if version > newest:
        raise Error(f"its format, version {version!r:.20}, needs a newer retroplay")
    if version < 1:
        raise Error("its version must be 1 or more")
    return document


def field(document: Document, name: str, kind: type[T]) -> T:
    """Return a required field, which must be of exactly this type."""
    if name not in document:
        raise Error(f'it has no "{name}"')
    value = document[name]
    if type(value) is not kind:  # isinstance would take true for a number
        raise Error(f'its "{name}" must be {_KINDS[kind]}')
    return value
