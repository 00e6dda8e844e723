"""Progress files: how far each deal has been played, which shows when a save goes back in time."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from retroplay.errors import Error
from retroplay.records.counting import Furthest
from retroplay.records.json_fields import Document, field
from retroplay.records.record import Record
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import exists, json_files

VERSION = 1
MOST_FILES = 200


class Progress:
    def __init__(self, saves_folder: Path) -> None:
        self._saves_folder = saves_folder

    def furthest(self, game_name: str, seed: int) -> Furthest:
        with suppress(Error):
            return read_document(self._path(game_name, seed), VERSION, _furthest)
        return Furthest()

    def was_saved(self, record: Record) -> bool:
        """Return whether this record's deal has ever been saved."""
        return exists(self._path(record.game, record.seed))

    def note(self, record: Record) -> None:
        path = self._path(record.game, record.seed)
        try:
            known = read_document(path, VERSION, _furthest) if exists(path) else None
        except Error:
            return  # perhaps a later release's, and not worth failing a save for
        moves, end_ms, assisted = known or Furthest()
        furthest = Furthest(
            max(moves, record.human_moves), max(end_ms, record.end_ms), assisted or record.assisted
        )
        if furthest != known:
            write_document(path, VERSION, furthest._asdict())

    def surplus(self, game_name: str) -> list[Path]:
        """List the files that are older than the newest `MOST_FILES`."""
        files = json_files(self._saves_folder / game_name / "progress")
        files.sort(key=lambda file: file[1].st_mtime_ns, reverse=True)
        return [path for path, _ in files[MOST_FILES:]]

    def prune(self, surplus: list[Path], seeds_in_use: Collection[int]) -> None:
        names_in_use = set(map(str, seeds_in_use))
        for path in surplus:
            if path.stem.isdigit() and path.stem not in names_in_use:
                with suppress(OSError):
                    path.unlink()

    def _path(self, game_name: str, seed: int) -> Path:
        return self._saves_folder / game_name / "progress" / f"{seed}.json"


def _furthest(document: Document) -> Furthest:
    moves = field(document, "moves", int)
    end_ms = field(document, "end_ms", int)
    return Furthest(moves, end_ms, field(document, "assisted", bool))
