"""Joins the numbered blocks of a tape into files, and combines their checksums."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.listing import Listing


class Part(NamedTuple):
    """One numbered block of a file."""

    entry: Entry
    number: int
    first: bool
    last: bool


def xor_of(data: bytes) -> int:
    return int(np.bitwise_xor.reduce(np.frombuffer(data, np.uint8)))


def worst(checksums: Iterable[Checksum | None]) -> Checksum | None:
    """The first checksum that fails, or else the last one."""
    present = [checksum for checksum in checksums if checksum]
    return next(
        (checksum for checksum in present if not checksum.holds), present[-1] if present else None
    )


class Joiner:
    """Joins numbered blocks into files. An unfinished file is listed when the `with` block ends."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._parts: list[Part] = []
        self._listed_before = 0

    def __enter__(self) -> "Joiner":
        return self

    def __exit__(self, *_: object) -> None:
        self._close_file()

    def add(self, part: Part) -> None:
        entry = part.entry
        previous = self._parts[-1] if self._parts else None
        if previous and (part.first or not _continues(previous, part)):
            self._close_file()
            previous = None
        if previous and (entry.name != previous.entry.name or part.number <= previous.number):
            if not _fails(entry) and not _fails(previous.entry):
                self._listing.protected("a file's blocks change their name or go back in number")
        elif part.number > previous.number + 1 if previous else not part.first:
            self._listing.damaged(
                entry.offset, f"a block is missing before block {part.number} of {entry.name}"
            )
        if _fails(entry):
            self._listing.damaged(
                entry.offset, f"block {part.number} of {entry.name} fails its CRC"
            )
        self._parts.append(part)
        self._listed_before = len(self._listing.entries)
        if part.last:
            self._close_file()

    def _close_file(self) -> None:
        parts = self._parts
        self._parts = []
        if not parts:
            return
        end = parts[-1]
        after = self._listing.entries[self._listed_before :]
        data = b"".join(part.entry.data for part in parts)
        self._listing.add(
            replace(parts[0].entry, data=data, checksum=worst(p.entry.checksum for p in parts))
        )
        if end.last:
            return
        if any(entry.kind == "headerless" for entry in after):
            self._listing.protected("a file goes on in a format of its own")
        else:
            self._listing.damaged(
                end.entry.offset, f"{end.entry.name} stops unfinished at block {end.number}"
            )


def _fails(entry: Entry) -> bool:
    return entry.checksum is not None and not entry.checksum.holds


def _continues(previous: Part, part: Part) -> bool:
    """Whether a part belongs to the same file. Damage may have spoilt its name or its number."""
    return part.entry.name == previous.entry.name or part.number == previous.number + 1
