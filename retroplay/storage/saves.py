"""Saved games: one folder of records for each game.

The rule is that a person's moves are never overwritten unless they exist in another file, or the
copy that is writing had them and undid them. A displaced automatic save becomes the previous one,
and a displaced previous one moves to `earlier/`.
"""

import os
import zlib
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.daily import day_of
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.player_data import SavedGame, SaveKind, Summary
from retroplay.records.counting import RUN_ON_MS
from retroplay.records.json_fields import Document
from retroplay.records.record import Record, RecordEncoder, record_bytes
from retroplay.storage.files import attempt, exists, json_files, move, version_of, write_atomically
from retroplay.storage.lock import locked
from retroplay.storage.progress import Progress
from retroplay.storage.record_files import read_record, read_summary

EARLIER_LISTED = 30
"""How many of the games in `earlier/` the Load page offers."""

_AUTOMATIC = "automatic.json"
_PREVIOUS = "previous.json"
_KINDS: dict[str, SaveKind] = {_AUTOMATIC: "automatic", _PREVIOUS: "previous"}


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.progress = Progress(self.folder)
        self._summaries: dict[Path, tuple[tuple[int, int, int], Summary]] = {}
        self._encoder = RecordEncoder()
        self._last_automatic: tuple[Path, tuple[int, int, int], Record] | None = None

    def save(self, record: Record, note: Document | None = None) -> SavedGame:
        """Write a record to a new file."""
        path = _fresh_path(self.folder / record.game, "saved")
        with locked(path.parent):
            write_atomically(path, record_bytes(record, note))
            with suppress(Error):  # the game is saved, and trying again would save it twice
                self.progress.note(record)
        with attempt("read", path):
            return self._saved_game(path, path.stat())

    def autosave(
        self, record: Record, note: Document | None = None, known: Record | None = None
    ) -> None:
        """Make a record the automatic save, unless it is only a shorter form of the one there.

        `known` is this game as the caller last loaded or saved it. Moves that are in `known` but
        not in `record` were undone, so they may be dropped.
        """
        if not (record.actions or _is_days_game(record) or self.progress.was_saved(record)):
            return
        path = self.folder / record.game / _AUTOMATIC
        with locked(path.parent):
            old = self._loaded_or_set_aside(path)
            if old is None or _holds(record, old) or _holds(known, old):
                self._write_automatic(path, record, note)
            elif _same_deal(old, record) and _holds(old, record):
                # Looking at an earlier position does not unrank the longer game, but a hint does.
                if not record.assisted or (known and known.assisted):
                    return
            elif record.actions or _is_first_try(record):
                self._displace(path, record, note, known)
            if record != known:
                self.progress.note(record)

    def take_up(self, record: Record, note: Document, going_back: bool = False) -> None:
        """Make a record that has just been opened the one that Continue resumes.

        If the automatic save is the same game, further on and unfinished, it stays, unless the
        player is `going_back` on purpose. Only that unranks the longer game.
        """
        path = self.folder / record.game / _AUTOMATIC
        with locked(path.parent):
            old = self._loaded_or_set_aside(path)
            if old is None:
                self._write_automatic(path, record, note)
            elif _same_deal(old, record) and _holds(old, record):
                summary = read_summary(path)
                is_same = _holds(record, old)
                if summary.over or (going_back and not is_same):
                    self._displace(path, record, note, None)
                elif is_same and summary.platform != note["platform"]:
                    self._write_automatic(path, old, note)
            elif _holds(record, old):
                self._write_automatic(path, record, note)
            else:
                self._displace(path, record, note, None)
            if going_back:
                self.progress.note(record)

    def keep_finished(self, record: Record, note: Document, name: str = "") -> None:
        """Keep a game that has ended, once. `name` tells apart games that have the same moves."""
        path = self._finished_path(record)
        if name:
            path = path.with_stem(name)
        write_atomically(path, record_bytes(record, note))

    def listed(self, game: GameSpec) -> tuple[SavedGame, ...]:
        """List a game's saves, newest first."""
        return self._listed(self.folder / game.name)

    def earlier(self, game: GameSpec, most: int | None = EARLIER_LISTED) -> tuple[SavedGame, ...]:
        """List the latest of the unfinished games that newer ones displaced."""
        return self._listed(self.folder / game.name / "earlier", "earlier", most)

    def finished(self, game: GameSpec) -> tuple[SavedGame, ...]:
        return self._listed(self.folder / game.name / "finished", "finished")

    def in_progress(self, game: GameSpec) -> SavedGame | None:
        """Return the automatic save or, if another save has that game further on, that one.

        With no automatic save it is the last that was saved by hand. No file's time is used, since
        clocks go back and copying changes it.
        """
        files = json_files(self.folder / game.name)
        sizes = {path.name: status.st_size for path, status in files}
        by_name = {path.name: self._saved_game(path, status) for path, status in files}
        latest = by_name.pop(_AUTOMATIC, None)
        if latest is None:
            names = sorted(by_name, key=lambda name: (name != _PREVIOUS, name), reverse=True)
            latest = next((by_name[name] for name in names if _is_of(by_name[name], game)), None)
        if latest is None or latest.summary is None:
            return latest
        # Only an undo or going back puts a game behind on purpose, and both make it assisted.
        if not latest.summary.assisted:
            for name in sorted(by_name, key=sizes.__getitem__):
                is_larger = sizes[name] > sizes[latest.path.name]
                if is_larger and _carries_on(by_name[name], latest):
                    latest = by_name[name]
        return latest if _is_of(latest, game) else None

    def _listed(
        self, folder: Path, kind: SaveKind | None = None, most: int | None = None
    ) -> tuple[SavedGame, ...]:
        found = (self._saved_game(path, status, kind) for path, status in json_files(folder, most))
        previous_last = sorted(found, key=lambda saved: saved.kind == "previous")
        return tuple(sorted(previous_last, key=lambda saved: saved.when, reverse=True))

    def _saved_game(
        self, path: Path, status: os.stat_result, kind: SaveKind | None = None
    ) -> SavedGame:
        when = datetime.fromtimestamp(status.st_mtime)
        kind = kind or _KINDS.get(path.name, "saved")
        return SavedGame(path, when, kind, read_record, partial(self._summary, version_of(status)))

    def _summary(self, version: tuple[int, int, int], path: Path) -> Summary:
        known = self._summaries.get(path)
        if known is None or known[0] != version:
            known = (version, read_summary(path))
            self._summaries[path] = known
        return known[1]

    def _write_automatic(self, path: Path, record: Record, note: Document | None) -> None:
        write_atomically(path, self._encoder.encode(record, note))
        with attempt("read", path):
            self._last_automatic = path, version_of(path.stat()), record

    def _displace(
        self, path: Path, record: Record, note: Document | None, known: Record | None
    ) -> None:
        """Move both automatic saves down a place, deleting nothing until the new one is written."""
        previous = path.with_name(_PREVIOUS)
        earlier = _fresh_path(path.parent / "earlier", "game")
        oldest = self._loaded_or_set_aside(previous)
        if oldest:
            move(previous, earlier)
        move(path, previous)
        self._write_automatic(path, record, note)
        if oldest is None:
            return
        if _holds(record, oldest) or _holds(known, oldest) or exists(self._finished_path(oldest)):
            with suppress(OSError):
                earlier.unlink()

    def _loaded_or_set_aside(self, path: Path) -> Record | None:
        if not exists(path):
            return None
        with attempt("read", path):
            version = version_of(path.stat())
        if self._last_automatic and self._last_automatic[:2] == (path, version):
            return self._last_automatic[2]
        try:
            return read_record(path)
        except Error:
            move(path, _fresh_path(path.parent, "set-aside"))
            return None

    def _finished_path(self, record: Record) -> Path:
        """Name a finished game by its moves, so that each ending of a deal has its own file."""
        moves = zlib.crc32(repr([tuple(action) for action in record.actions]).encode())
        return self.folder / record.game / "finished" / f"{record.seed}-{moves:08x}.json"


class OwnSaves(Saves):
    """Writes to the saves folder, but lists only what it wrote itself. The Python API uses it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._written: list[SavedGame] = []

    def save(self, record: Record, note: Document | None = None) -> SavedGame:
        self._written.insert(0, super().save(record, note))
        return self._written[0]

    def listed(self, game: GameSpec) -> tuple[SavedGame, ...]:
        return tuple(self._written)

    def earlier(self, game: GameSpec, most: int | None = None) -> tuple[SavedGame, ...]:
        return ()

    def finished(self, game: GameSpec) -> tuple[SavedGame, ...]:
        return ()


def _is_of(saved: SavedGame, game: GameSpec) -> bool:
    """Return whether a save loads, and is a game of `game` and no lesson or problem."""
    summary = saved.summary
    return bool(summary and summary.game == game.name and not game.is_exercise(summary.options))


def _carries_on(saved: SavedGame, earlier: SavedGame) -> bool:
    """Return whether a save has all the moves of an `earlier` one, and more."""
    if not (saved.summary and earlier.summary and _same_deal(saved.summary, earlier.summary)):
        return False
    if saved.record is None or earlier.record is None:
        return False
    is_longer = saved.record.human_moves > earlier.record.human_moves
    return is_longer and _holds(saved.record, earlier.record)


def _same_deal(one: Record | Summary, other: Record | Summary) -> bool:
    return (one.game, one.seed, one.options) == (other.game, other.seed, other.options)


def _is_days_game(record: Record) -> bool:
    return day_of(find_game(record.game), record.options, record.seed) is not None


def _is_first_try(record: Record) -> bool:
    """Return whether this is a day's first try that its clock has begun, and so must be kept."""
    return record.end_ms > RUN_ON_MS and not record.assisted and _is_days_game(record)


def _holds(whole: Record | None, part: Record) -> bool:
    """Return whether `whole` begins with everything in `part`, up to the last move by a person."""
    count = len(part.actions)
    while count and part.actions[count - 1].by_computer:
        count -= 1
    if whole is None or not _same_deal(whole, part):
        return count == 0 and not _is_first_try(part)
    reaches_as_far = len(whole.actions) > count or whole.end_ms >= part.end_ms
    return reaches_as_far and whole.actions[:count] == part.actions[:count]


def _fresh_path(folder: Path, prefix: str) -> Path:
    return folder / f"{prefix}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"
