"""Reports scores, and keeps each report on the disk until the server has answered it.

A kept report belongs to one user on one server, and only their login sends it. One made while
nobody was logged in, or by the first release, is unclaimed: the caller decides who may send it.
"""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.player_data import Score
from retroplay.online.accounts import file_name_for, logged_in_as, login_at
from retroplay.online.addresses import checked_address
from retroplay.online.calls import Exchange, ServerRefusal, ask, expect_server_reply, text_field
from retroplay.records.json_fields import field
from retroplay.records.ranking import scoring_of
from retroplay.records.record import Record, record_bytes
from retroplay.storage.files import exists, json_files
from retroplay.storage.record_files import read_record, write_record
from retroplay.storage.storage import Storage

_FINAL_REFUSALS = {"already-reported", "bad-request", "not-proved", "too-large", "wrong-day"}
"""Trying again would not help, so the report is not kept."""


class Reported(NamedTuple):
    """A score as the server counted it."""

    game: str
    table: str
    points: int
    place: int
    page: str
    name: str
    earlier: bool
    """True if the server had it already, as after a lost reply."""

    @property
    def shown(self) -> str:
        """The points as players read them."""
        return scoring_of(find_game(self.game)).shown(self.table, self.points)


class Retried(NamedTuple):
    reported: list[Reported]
    problems: list[str]


class Kept(NamedTuple):
    """The kept reports, oldest first. Each is a record, in a folder named after its platform."""

    own: list[Path]
    unclaimed: list[Path]
    others: int
    """How many belong to other users or servers."""


def report(storage: Storage, address: str, score: Score, record: Record) -> Exchange[Reported]:
    """Report a score. It is kept for `retry` before it is sent, so that a kill loses nothing."""
    address = checked_address(address)
    name = logged_in_as(storage, address)
    path = _folder(storage, address, name) / score.platform / f"{score.id}.json"
    with suppress(Error):  # a full disk need not stop it being sent
        write_record(path, record)
    try:
        return (yield from _send(storage, address, path, record))
    except Error as error:
        if exists(path):
            error.args = (
                f"{error} (the report is kept {f'for {name} ' if name else ''}to try again)",
            )
        elif name:
            error.args = (f"not reported as {name}: {error}",)
        raise


def kept_reports(storage: Storage, address: str, name: str | None = None) -> Kept:
    """Sort the kept reports by whether they belong to `name`: by default, the user logged in."""
    address = checked_address(address)
    name = name or logged_in_as(storage, address)
    own = _reports_in([_folder(storage, address, name)] if name else [])
    nobodys = _reports_in([_folder(storage, address, None)])
    everyones = _reports_in((storage.online_folder / "unsent").glob("*"))
    first_release = _reports_in([storage.online_folder / "reports"])
    return Kept(own, first_release + nobodys, len(everyones) - len(own) - len(nobodys))


def retry(storage: Storage, address: str, paths: Iterable[Path]) -> Exchange[Retried]:
    """Send kept reports. Stop at the first failure that the rest would meet too."""
    address = checked_address(address)
    reported = []
    problems = []
    for path in paths:
        record = None
        try:
            record = read_record(path)
            reported.append((yield from _send(storage, address, path, record)))
        except Error as error:
            name = logged_in_as(storage, address)
            problems.append(f"not reported as {name}: {error}" if name else str(error))
            if record and exists(path):
                break
    return Retried(reported, problems)


def _folder(storage: Storage, address: str, name: str | None) -> Path:
    owner = unicodedata.normalize("NFKC", name or "").casefold()  # this is the folder's format
    return storage.online_folder / "unsent" / file_name_for(address, owner)


def _reports_in(folders: Iterable[Path]) -> list[Path]:
    platforms = (platform for folder in folders for platform in folder.glob("*"))
    found = [
        (status.st_mtime_ns, path)
        for platform in platforms
        for path, status in json_files(platform)
    ]
    return [path for _, path in sorted(found)]


def _send(storage: Storage, address: str, path: Path, record: Record) -> Exchange[Reported]:
    route = "scores?" + urlencode({"platform": path.parent.name})
    earlier = False
    try:
        reply = yield from ask(
            address, route, record_bytes(record), login_at(storage, address).token
        )
    except ServerRefusal as refusal:
        if refusal.code in _FINAL_REFUSALS:
            with suppress(OSError):
                path.unlink()
        if not isinstance(refusal.reply.get("score"), dict):
            raise
        reply = refusal.reply["score"]
        earlier = True
    with expect_server_reply(address):
        points, place, score_id = (field(reply, name, int) for name in ("points", "place", "id"))
        table = text_field(reply, "table")
        name = text_field(reply, "name")
    with suppress(OSError):
        path.unlink()
    return Reported(
        record.game, table, points, place, f"{address}/scores/{score_id}", name, earlier
    )
