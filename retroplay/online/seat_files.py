"""The private files of a player's seats.

All but the latest few of the games that have ended move to `ended/`, so listing stays quick.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from functools import partial
from pathlib import Path

from retroplay.errors import Error
from retroplay.online.logins import logged_in_user
from retroplay.online.seats import StoredSeat, parse_seat
from retroplay.storage.documents import read_document, write_document
from retroplay.storage.files import attempt, exists, json_files, move, set_aside, version_of
from retroplay.storage.lock import locked
from retroplay.storage.storage import Storage

VERSION = 1
_ENDED_LISTED = 3


class SeatFiles:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._folder = storage.online_folder / "seats"
        self._ended = self._folder / "ended"
        self._read: dict[Path, tuple[tuple[int, int, int], StoredSeat | Error]] = {}

    def in_reach(self, seat: StoredSeat) -> bool:
        """Return whether the player may use a seat: an account's needs its login."""
        if seat.owner is None:
            return True
        user = logged_in_user(self.storage, seat.address)
        return user is not None and user.is_same(seat.owner)

    def listed(self) -> list[StoredSeat]:
        """List the seats in reach: the open games, and then the last few to end."""
        seats = [seat for seat in self._seats_in(self._folder) if self.in_reach(seat)]
        ended = [seat for seat in seats if seat.match.state != "open"]
        for seat in ended[_ENDED_LISTED:]:
            with suppress(Error), self.locked():
                if self.read(seat.key) == seat:  # or another window has just begun a rematch
                    move(self._folder / f"{seat.key}.json", self._ended / f"{seat.key}.json")
        return [seat for seat in seats if seat.match.state == "open"] + ended[:_ENDED_LISTED]

    def all(self) -> list[StoredSeat]:
        return [*self._seats_in(self._folder), *self._seats_in(self._ended)]

    def guests_paths(self) -> list[Path]:
        """List the files that hold no account's secret, for a backup."""
        return [self._path(seat.key) for seat in self.all() if seat.is_guests]

    def read(self, key: str) -> StoredSeat | None:
        """Return a seat, or None if its file is missing or damaged."""
        outcome = self._outcome(self._path(key))
        return outcome if isinstance(outcome, StoredSeat) else None

    def write(self, seat: StoredSeat) -> None:
        """Write a seat, while `locked`. A file that does not load is set aside first."""
        old = self._path(seat.key)
        if isinstance(self._outcome(old), Error):
            set_aside(old)
        path = self._folder / old.name
        write_document(path, VERSION, seat.document(), private=True)
        if old != path:
            with suppress(OSError):
                old.unlink()

    def forget(self, key: str) -> None:
        path = self._path(key)
        with attempt("remove", path):
            path.unlink(missing_ok=True)

    def locked(self) -> AbstractContextManager[None]:
        return locked(self._folder)

    def _path(self, key: str) -> Path:
        path = self._folder / f"{key}.json"
        ended = self._ended / path.name
        return ended if not exists(path) and exists(ended) else path

    def _seats_in(self, folder: Path) -> Iterator[StoredSeat]:
        """Yield the seats that load, the most recently changed first."""
        files = sorted(json_files(folder), key=lambda file: file[1].st_mtime_ns, reverse=True)
        for path, _ in files:
            outcome = self._outcome(path)
            if isinstance(outcome, StoredSeat):
                yield outcome

    def _outcome(self, path: Path) -> StoredSeat | Error | None:
        try:
            version = version_of(path.stat())
        except OSError:
            return None
        known = self._read.get(path)
        if known and known[0] == version:
            return known[1]
        outcome: StoredSeat | Error
        try:
            outcome = read_document(path, VERSION, partial(parse_seat, path.stem))
        except Error as error:
            outcome = error
            cause = str(error).rpartition(f"{path.name}: ")[2]
            problem = f"An online game's file, {path.name}, does not load: {cause}"
            self.storage.pending.report(problem)
        self._read[path] = (version, outcome)
        return outcome
