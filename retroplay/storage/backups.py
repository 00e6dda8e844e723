"""Writes a player's files to one zip, and merges such a zip into a player's folder."""

import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from retroplay.errors import Error, brief
from retroplay.records.json_fields import parse_document
from retroplay.records.record import LIMITS
from retroplay.storage.documents import SMALL_FILE_BYTES
from retroplay.storage.files import attempt, exists, read_limited, write_atomically
from retroplay.storage.lock import locked
from retroplay.storage.storage import Storage

VERSION = 1
MOST_BYTES = 64 * 1024 * 1024
MOST_UNPACKED_BYTES = 512 * 1024 * 1024
MOST_FILES = 100_000

_LABEL = "retroplay-backup.json"
_SETTINGS = "settings.toml"
_FOLDERS = ("saves", "scores", "online/unsent", "online/reports")
_SAVE = re.compile(r"saves/[\w-]+/(earlier/)?[^/]+\.json", re.I)
_SEAT = re.compile(r"online/seats/\w+\.json")
_PLAYERS_FILE = re.compile(
    r"""( saves/[\w-]+/((earlier|finished|milestones|progress)/)?
        | scores/[\w-]+/(records/)?
        | online/(unsent/\w+|reports)/[\w-]+/
        ) [^/.][^/]{0,200}\.json""",
    re.I | re.X,
)
_UNSAFE_IN_A_NAME = re.compile(r'[\x00-\x1f\\:*?"<>|]')


class Backup(NamedTuple):
    data: bytes
    files: int


class Restored(NamedTuple):
    added: int
    same: int
    """How many were here already."""
    differing: int
    """How many were left out, because the player's own file of that name is different."""

    def __str__(self) -> str:
        counts = [f"Files restored: {self.added}"]
        if self.same:
            counts.append(f"here already: {self.same}")
        if self.differing:
            counts.append(f"left as you have them: {self.differing}")
        return "; ".join(counts)


def back_up(storage: Storage, seats: Iterable[Path]) -> Backup:
    """Pack a player's files. Of their online games only `seats` go in, and no token does."""
    paths = [path for name in _FOLDERS for path in sorted((storage.folder / name).rglob("*"))]
    files = {path.relative_to(storage.folder).as_posix(): path for path in (*paths, *seats)}
    files = {name: path for name, path in files.items() if _is_players_file(name)}
    if storage.settings.path and exists(storage.settings.path):
        files[_SETTINGS] = storage.settings.path
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_LABEL, json.dumps({"version": VERSION, "player": storage.player.name}))
        for name, path in files.items():
            # Another copy may move a save meanwhile.
            with attempt("read", path), suppress(FileNotFoundError):
                archive.write(path, _UNSAFE_IN_A_NAME.sub("_", name))
    with _refusing("make a backup"):
        _check_size(archive.infolist(), packed.tell())
    return Backup(packed.getvalue(), len(archive.infolist()) - 1)


def restore(storage: Storage, data: bytes, source: str) -> Restored:
    """Add a backup's files to a player's. Nothing is written unless the whole zip is sound."""
    with _refusing(f"restore {source}"):
        _check_size([], len(data))  # first, since a browser gives only the start of a huge file
        archive = ZipFile(io.BytesIO(data))
        _check_size(archive.infolist(), len(data))
        entries = _entries(archive)
        for entry in entries.values():
            _unpacked(archive, entry)
    outcomes = [
        _merge(storage, name, _unpacked(archive, entry), _time_of(entry))
        for name, entry in entries.items()
    ]
    return Restored(*map(outcomes.count, Restored._fields))


@contextmanager
def _refusing(deed: str) -> Iterator[None]:
    try:
        yield
    except Error as error:
        raise Error(f"cannot {deed}: {error}") from None
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError):
        raise Error(f"cannot {deed}: it is not a zip, or is damaged or cut short") from None


def _is_players_file(name: str) -> bool:
    return bool(_PLAYERS_FILE.fullmatch(name) or _SEAT.fullmatch(name))


def _check_size(entries: list[ZipInfo], size: int) -> None:
    if size > MOST_BYTES:
        raise Error(f"it is larger than the limit of {MOST_BYTES:,} bytes")
    if len(entries) > MOST_FILES:
        raise Error(f"it has more files than the limit of {MOST_FILES:,}")
    if sum(entry.file_size for entry in entries) > MOST_UNPACKED_BYTES:
        raise Error(f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES:,} bytes")
    for entry in entries:
        if entry.file_size > LIMITS.size:
            raise Error(f"{brief(entry.filename)} is over the limit of {LIMITS.size:,} bytes")


def _entries(archive: ZipFile) -> dict[str, ZipInfo]:
    """Return the files by their place in a player's folder.

    A backup that was unpacked and zipped again has a folder round it, and the system's own files.
    """
    named = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    labels = [name for name in named if PurePosixPath(name).name == _LABEL]
    if not labels:
        raise Error("it is a zip, but not a retroplay backup")
    label = named.pop(labels[0])
    if label.file_size > SMALL_FILE_BYTES:
        raise Error(f"its {_LABEL} is too large")
    parse_document(_unpacked(archive, label), VERSION)
    entries = {}
    for whole, entry in named.items():
        name = _UNSAFE_IN_A_NAME.sub("_", whole.removeprefix(labels[0].removesuffix(_LABEL)))
        if name == _SETTINGS or _is_players_file(name):
            entries[name] = entry
        elif not _is_clutter(whole):
            raise Error(f"{brief(whole)} in it is not one of a player's files")
    return entries


def _is_clutter(name: str) -> bool:
    last = name.rpartition("/")[2]
    return last in ("", ".DS_Store", "Thumbs.db", "desktop.ini") or last.startswith("._")


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise Error("it is locked with a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Error("it is packed by an unusual method; unpack it, and make an ordinary zip")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # with no size, all is inflated whatever was stated


def _time_of(entry: ZipInfo) -> float | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime(*entry.date_time).timestamp()
    return None


def _merge(storage: Storage, name: str, data: bytes, modified: float | None) -> str:
    """Write one file unless its name is taken, and return the field of `Restored` that counts it.

    A save whose name is taken by a different one is written beside it.
    """
    path = storage.folder / name
    if name == _SETTINGS and storage.settings.path:
        path = storage.settings.path
    places = [path]
    if _SAVE.fullmatch(name):
        places.append(path.with_name(f"restored-{zlib.crc32(data):08x}.json"))
    with locked(path.parent):
        taken = list(filter(exists, places))
        if any(read_limited(place, LIMITS.size) == data for place in taken):
            return "same"
        for place in places:
            if place not in taken:
                private = bool(_SEAT.fullmatch(name))
                write_atomically(place, data, private=private, modified=modified)
                return "added"
    return "differing"
