"""Decides when a game in play is saved, and remembers what this copy has already saved of it."""

from dataclasses import replace
from functools import partial

from retroplay.records.json_fields import Document
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.storage.storage import Storage

_EVERY_MS = 4000


def note_on(timeline: Timeline, platform_name: str | None) -> Document:
    """Return what a save states about its game, so that lists of saves need replay nothing."""
    if timeline.seen.over:
        return {"platform": platform_name, "over": True, "status": timeline.seen.status()}
    return {"platform": platform_name, "over": False}


class Autosave:
    """Saves one timeline after each action or, in a real-time game, every few seconds."""

    def __init__(self, timeline: Timeline, storage: Storage) -> None:
        self.timeline = timeline
        self._storage = storage
        self._written: Record | None = None
        self._queued: Record | None = None
        self._queued_platform: str | None = None
        self._checked: tuple[int, bool] | None = None
        self._checked_ms = timeline.now_ms

    def take_up(self, platform_name: str, going_back: bool) -> None:
        """Make a game that has just been opened the one to continue, and then wait for a change."""
        timeline = self.timeline
        record = timeline.record()
        self._written = record
        self._queued = record
        self._queued_platform = platform_name
        self._checked = (timeline.action_count, timeline.assisted)
        if not timeline.seen.over:
            note = note_on(timeline, platform_name)
            write = partial(self._storage.saves.take_up, record, note, going_back)
            self._storage.pending.write(self, "the latest moves", write)

    def save(self, platform_name: str, leaving: bool) -> None:
        """Save the game if it has changed, and a save is due or the player is `leaving` it."""
        timeline = self.timeline
        moved = self._queued_platform != platform_name
        if not (leaving or moved or self._due()):
            return
        self._checked = (timeline.action_count, timeline.assisted)
        self._checked_ms = timeline.now_ms
        record = timeline.record()
        changed = self._changed(record)
        if moved or changed:
            if self._queued and not changed:
                record = self._queued
            self._queued = record
            self._queued_platform = platform_name
            write = partial(self._write, record, note_on(timeline, platform_name))
            self._storage.pending.write(self, "the latest moves", write)

    def _due(self) -> bool:
        timeline = self.timeline
        game = timeline.game
        if self._checked is None:
            return True
        if game.timed and abs(timeline.now_ms - self._checked_ms) >= _EVERY_MS:
            return True
        if timeline.seen.over and timeline.now_ms != self._checked_ms:
            return True
        acted = self._checked != (timeline.action_count, timeline.assisted)
        return acted and (not game.rewind_ms or timeline.seen.over)

    def _changed(self, record: Record) -> bool:
        if self._queued and not self.timeline.game.timed:  # its clock runs, but decides nothing
            record = replace(record, end_ms=self._queued.end_ms)
        return record != self._queued

    def _write(self, record: Record, note: Document) -> None:
        self._storage.saves.autosave(record, note, self._written)
        self._written = record
