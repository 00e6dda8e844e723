"""Reads and writes the files of one game's scores, and notices another copy's changes."""

import os
import re
import time
from contextlib import suppress
from dataclasses import asdict
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.player_data import Score
from retroplay.records.json_fields import Document, field, printable
from retroplay.records.ranking import scoring_of
from retroplay.records.record import Record
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import json_entries, version_of
from retroplay.storage.record_files import read_record, write_record

VERSION = 1
LONGEST_NAME = 40

_SETTLED_NS = 20_000_000
"""A folder's timestamp is coarse, so one this recent could hide a second change."""


class StoredScore(NamedTuple):
    score: Score
    added_ms: int
    """When it was added, which breaks ties: the earlier score ranks higher."""


def score_id(game: GameSpec, seed: int) -> str:
    return f"{game.name}-{seed}"


def tidy_name(name: str) -> str:
    return printable(name)[:LONGEST_NAME]


class ScoreFolder:
    """A cache of the folder, which `refresh` brings up to date."""

    def __init__(self, path: Path, game: GameSpec) -> None:
        self.entries: dict[str, StoredScore] = {}
        self.problems: list[str] = []
        self._path = path
        self._game = game
        self._id_pattern = re.compile(rf"{re.escape(game.name)}-\d+")
        self._tables = {name.lower(): name for name in (*scoring_of(game).tables, daily.TABLE)}
        self._read: dict[str, tuple[tuple[int, int, int], StoredScore | str]] = {}
        self._listed_at: int | None = None

    def refresh(self) -> bool:
        """Read changed files again, if the folder's time has changed. Return whether any had."""
        changed_at = 0
        with suppress(OSError):
            changed_at = self._path.stat().st_mtime_ns
        if changed_at == self._listed_at:
            return False
        self._listed_at = None if abs(time.time_ns() - changed_at) < _SETTLED_NS else changed_at
        before = self._read
        self._read = {}
        for name, status in json_entries(self._path):
            known = before.get(name)
            version = version_of(status)
            if known and known[0] == version:
                self._read[name] = known
            else:
                self._read[name] = (version, self._outcome(name))
        if self._read == before:
            return False
        self.problems = [outcome for _, outcome in self._read.values() if isinstance(outcome, str)]
        self.entries = self._without_copies()
        return True

    def holds(self, identifier: str) -> bool:
        return os.path.lexists(self._path / f"{identifier}.json")

    def score(self, identifier: str) -> Score | None:
        outcome = self._outcome(f"{identifier}.json")
        return outcome.score if isinstance(outcome, StoredScore) else None

    def record(self, score: Score) -> Record:
        return read_record(self._record_path(score))

    def write(self, entry: StoredScore, record: Record) -> None:
        score = entry.score
        self._listed_at = None
        write_record(self._record_path(score), record)  # first, so that no score lacks its record
        fields = {**asdict(score), "day": score.day.isoformat(), "added_ms": entry.added_ms}
        del fields["id"]
        write_document(self._path / f"{score.id}.json", VERSION, fields)

    def _record_path(self, score: Score) -> Path:
        return self._path / "records" / f"{score.id}.json"

    def _without_copies(self) -> dict[str, StoredScore]:
        """Count each score once, preferring the file that has its own name to a copy of it."""
        originals = {
            name for name in self._read if self._id_pattern.fullmatch(name.removesuffix(".json"))
        }
        copies = self._read.keys() - originals
        entries: dict[str, StoredScore] = {}
        met = set()
        for name in (*sorted(originals), *sorted(copies)):
            _, entry = self._read[name]
            if isinstance(entry, str):
                continue
            identifier = entry.score.id
            contents = (entry.added_ms, entry.score.points)
            if self._id_pattern.fullmatch(identifier) or contents not in met:
                entries.setdefault(identifier, entry)
            met.add(contents)
        return entries

    def _outcome(self, file_name: str) -> StoredScore | str:
        named = self._id_pattern.search(file_name.lower())
        identifier = named[0] if named else file_name.rpartition(".")[0]
        try:
            return read_document(self._path / file_name, VERSION, partial(self._entry, identifier))
        except Error as error:
            return str(error)

    def _entry(self, identifier: str, document: Document) -> StoredScore:
        try:
            day = date.fromisoformat(field(document, "day", str))
        except ValueError:
            raise Error('its "day" must be a date such as 2026-01-31') from None
        table = tidy_name(field(document, "table", str))
        name = tidy_name(field(document, "name", str))
        platform = tidy_name(field(document, "platform", str))
        if table.lower() not in self._tables:
            known = ", ".join(self._tables.values())
            raise Error(f'its "table" must be one of {known}, not {table!r}')
        points = field(document, "points", int)
        table = self._tables[table.lower()]
        score = Score(identifier, self._game.name, table, name, points, day, platform)
        return StoredScore(score, field(document, "added_ms", int))
