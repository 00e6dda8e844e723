"""Backups from a browser's menu, and the offer of one where the browser may delete the files."""

from contextlib import suppress
from datetime import timedelta
from itertools import chain

from retroplay.errors import Error
from retroplay.online.seat_files import SeatFiles
from retroplay.records.json_fields import field
from retroplay.shell.outputs import fresh_output, whereabouts
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import write_atomically
from retroplay.storage.storage import Storage

OFFER = "This browser may delete your games if you stay away. Keep a copy: Menu, Files, Back up."

_VERSION = 1
_NOTE = "backed-up.json"
_FRESH = timedelta(days=7)
_WORTH_KEEPING = ("saves/*/*.json", "saves/*/milestones/*", "scores/*/*.json", "online/seats/*")


def download_backup(storage: Storage) -> str:
    """Write a backup where the browser downloads it, and return what to tell the player."""
    from retroplay.storage.backups import back_up

    path = fresh_output("retroplay", ".zip")
    write_atomically(path, back_up(storage, SeatFiles(storage).guests_paths()).data)
    write_document(storage.folder / _NOTE, _VERSION, {"day": storage.today().isoformat()})
    return whereabouts(path, in_browser=True)


def needs_backup(storage: Storage) -> bool:
    """Return whether there is something that could be deleted, and no backup from this week."""
    if storage.pending.backing.lasting:
        return False
    with suppress(Error):
        day = read_document(storage.folder / _NOTE, _VERSION, lambda note: field(note, "day", str))
        if day > (storage.today() - _FRESH).isoformat():
            return False
    return any(chain.from_iterable(map(storage.folder.glob, _WORTH_KEEPING)))
