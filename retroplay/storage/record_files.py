"""Reads and writes record files."""

from contextlib import suppress
from os import PathLike
from pathlib import Path

from retroplay.errors import Error
from retroplay.games.kit.player_data import Summary
from retroplay.platforms.catalogue import TITLES
from retroplay.records.json_fields import Document
from retroplay.records.record import (
    LIMITS,
    Record,
    parse_note,
    parse_record,
    record_bytes,
    without_actions,
)
from retroplay.records.timeline import Timeline
from retroplay.storage.files import as_path, attempt, read_limited, shown, write_atomically

_HEAD_BYTES = 16 * 1024


def read_record(path: str | PathLike[str]) -> Record:
    path = as_path(path)
    return parse_record(read_limited(path, LIMITS.size), LIMITS, shown(path))


def read_summary(path: Path) -> Summary:
    """Describe a save from the start of its file, so that a long game is as quick as a short one.

    A record with no note is replayed if it is short, and otherwise `over` is left unknown.
    """
    with attempt("read", path), path.open("rb") as file:
        data = file.read(_HEAD_BYTES)
    head, note = _head_and_note(data, path)
    over = note.get("over")
    status = note.get("status")
    if not isinstance(over, bool) or (over and not isinstance(status, dict)):
        over = None
        if len(data) < _HEAD_BYTES:
            seen = Timeline.replayed(read_record(path)).seen
            over = seen.over
            status = seen.status()
    if not over:
        status = None
    platform = note.get("platform")
    if not (isinstance(platform, str) and platform in TITLES):
        platform = None
    return Summary(head.game, head.options, head.seed, head.assisted, over, platform, status)


def _head_and_note(start: bytes, path: Path) -> tuple[Record, Document]:
    with suppress(Error):
        if head := without_actions(start):
            return parse_record(head), parse_note(head)
    whole = read_limited(path, LIMITS.size)  # some tool has laid it out afresh
    return parse_record(whole, LIMITS, shown(path)), parse_note(whole)


def write_record(path: str | PathLike[str], record: Record) -> None:
    """Write a record. An existing file is replaced only if it is empty or is itself a record."""
    path = as_path(path)
    with attempt("write", path):
        occupied = path.is_file() and path.stat().st_size > 0
    if occupied:
        try:
            read_record(path)
        except Error as error:
            raise Error(f"{error}; it was left untouched, so save under another name") from None
    write_atomically(path, record_bytes(record))
