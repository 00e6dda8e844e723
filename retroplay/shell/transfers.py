"""Files that go in and out of the application: records, and the backups of a browser."""

import math
from typing import Protocol

from retroplay.errors import Error, brief
from retroplay.games.catalogue import find_game
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.platform import Platform
from retroplay.records.record import LIMITS, Record, parse_record
from retroplay.records.timeline import Timeline
from retroplay.session.launch import Launch
from retroplay.shell import backups
from retroplay.shell.pages.layout import Layout
from retroplay.shell.shell_program import ShellProgram
from retroplay.storage.record_files import write_record
from retroplay.storage.storage import Storage

_BACKUP_CHECK_MS = 3000


class Opener(Protocol):
    """What opens the files that come in."""

    storage: Storage
    layout: Layout

    @property
    def top(self) -> ShellProgram: ...

    def open(self, launch: Launch) -> None: ...

    def watch(self, record: Record, platform: Platform) -> None: ...

    def play_as(self, storage: Storage) -> None: ...

    def save(self) -> None: ...

    def notify(self, text: str) -> None: ...


class Transfers:
    def __init__(self, app: Opener) -> None:
        self._app = app
        self._offer_at_ms: float = _BACKUP_CHECK_MS

    def open(self, name: str, data: bytes) -> None:
        """Restore a backup, or play on from a record or, if its game is over, watch it."""
        app = self._app
        if app.storage.vacant:
            raise Error("choose who is playing first")
        if data.startswith(b"PK") or name.lower().endswith(".zip"):
            self._restore(name, data)
            return
        record = parse_record(data, LIMITS, brief(name))
        game = find_game(record.game)
        shown = app.top.session
        platform = shown.platform if shown and shown.game is game else find_platform(game.home)
        if Timeline.replayed(record).seen.over:
            app.watch(record, platform)
        else:
            app.open(Launch(game, platform.name, record=record, loads=False))

    def export(self, record: Record) -> None:
        from retroplay.shell.outputs import fresh_output, whereabouts

        path = fresh_output(f"{record.game}-{record.seed}", ".json")
        write_record(path, record)
        self._app.notify(whereabouts(path, self._app.layout.browser))

    def offer_backup(self, now_ms: int) -> None:
        """Offer a backup once in a visit, if one is needed. Call it between games."""
        storage = self._app.storage
        if now_ms < self._offer_at_ms or storage.vacant:
            return
        self._offer_at_ms = now_ms + _BACKUP_CHECK_MS
        if backups.needs_backup(storage):
            self._offer_at_ms = math.inf
            self._app.notify(backups.OFFER)

    def _restore(self, name: str, data: bytes) -> None:
        from retroplay.storage.backups import restore

        app = self._app
        app.save()
        restored = restore(app.storage, data, brief(name))
        app.play_as(app.storage.of(app.storage.player))
        app.notify(app.storage.pending.confirm(str(restored)))
