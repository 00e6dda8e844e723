"""Joins the numbered blocks of a tape into files, and combines their checksums."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.listing import Listing

_LEAST_STRIDES = 3  # fewer equal gaps could be lost blocks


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
        if previous and not _continues(previous, part):
            self._close_file()
            previous = None
        if previous is None and not part.first:
            self._report_gap(part)
        elif previous and part.first:
            self._listing.protected("every block of a file is marked as its first")
        elif previous and _is_disguised(previous, part):
            self._listing.protected("a file's blocks change their name or go back in number")
        if _fails(entry):
            reason = f"block {part.number} of {entry.name} fails its CRC"
            self._listing.damaged(entry.offset, reason)
        self._parts.append(part)
        self._listed_before = len(self._listing.entries)
        if part.last:
            self._close_file()

    def _report_gap(self, part: Part) -> None:
        reason = f"a block is missing before block {part.number} of {part.entry.name}"
        self._listing.damaged(part.entry.offset, reason)

    def _close_file(self) -> None:
        parts = self._parts
        self._parts = []
        if not parts:
            return
        steps = [later.number - earlier.number for earlier, later in pairwise(parts)]
        gaps = [part for part, step in zip(parts[1:], steps, strict=True) if step > 1]
        if len(gaps) >= _LEAST_STRIDES and len(set(steps)) == 1:
            self._listing.protected(f"a file's blocks are numbered in steps of {steps[0]}")
        else:
            for part in gaps:
                self._report_gap(part)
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


def _is_disguised(previous: Part, part: Part) -> bool:
    is_odd = part.entry.name != previous.entry.name or part.number <= previous.number
    return is_odd and not _fails(part.entry) and not _fails(previous.entry)


def _continues(previous: Part, part: Part) -> bool:
    """Whether a part belongs to the same file. Damage may have spoilt its name or its number."""
    signs = (part.entry.name == previous.entry.name, part.number == previous.number + 1)
    return all(signs) if part.first else any(signs)
