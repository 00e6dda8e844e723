"""Reports scores, and keeps each report on the disk until the server has answered it.

A kept report belongs to one account on one server, and only its login sends it. One made before the
player had an account, or by the first release, has no owner: the caller asks before sending it.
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
from retroplay.online.accounts import ask_as_user
from retroplay.online.addresses import checked_address
from retroplay.online.calls import Exchange, ServerRefusal, expect_server_reply, text_field
from retroplay.online.logins import LoginNeeded, User, file_name_for, user_at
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
    problems: list[Error]


class Kept(NamedTuple):
    """The kept reports, oldest first. Each is a record, in a folder named after its platform."""

    own: list[Path]
    unclaimed: list[Path]
    others: int
    """How many in this player's folder belong to other accounts or servers."""


def report(storage: Storage, address: str, score: Score, record: Record) -> Exchange[Reported]:
    """Report a score. It is kept for `retry` before it is sent, so that a kill loses nothing."""
    address = checked_address(address)
    user = user_at(storage, address)
    name = Path(score.platform, f"{score.id}.json")
    path = storage.online_folder / "unsent" / _owners_folders(address, user)[0] / name
    unclaimed = storage.online_folder / "unsent" / _owners_folders(address, None)[0] / name
    with suppress(Error, OSError):  # a full disk need not stop it being sent
        write_record(path, record)
        if user:
            unclaimed.unlink()
    try:
        return (yield from _send(storage, address, path, record))
    except Error as error:
        if exists(path):
            whose = f"for {user.name} " if user else ""
            error.args = (f"{error} (the report is kept {whose}to try again)",)
        elif user:
            error.args = (f"not reported as {user.name}: {error}",)
        raise


def kept_reports(storage: Storage, address: str) -> Kept:
    """Sort the kept reports by whether they belong to the player's account.

    Release 0.2.0 kept every account's in the first player's folder, so that is searched too.
    """
    address = checked_address(address)
    user = user_at(storage, address)
    unsent = storage.online_folder / "unsent"
    roots = {unsent, storage.players.home / "online" / "unsent"}
    owners = _owners_folders(address, user) if user else []
    own = _reports_in({root / owner for root in roots for owner in owners})
    nobodys = _reports_in([unsent / _owners_folders(address, None)[0]])
    others = set(_reports_in(unsent.glob("*"))) - {*own, *nobodys}
    return Kept(own, _reports_in([storage.online_folder / "reports"]) + nobodys, len(others))


def retry(storage: Storage, address: str, paths: Iterable[Path]) -> Exchange[Retried]:
    """Send kept reports. Stop at the first failure that the rest would meet too."""
    address = checked_address(address)
    user = user_at(storage, address)
    reported = []
    problems = []
    for path in paths:
        record = None
        try:
            record = read_record(path)
            reported.append((yield from _send(storage, address, path, record)))
        except Error as error:
            if user and not isinstance(error, LoginNeeded):
                error.args = (f"not reported as {user.name}: {error}",)
            problems.append(error)
            if record and exists(path):
                break
    return Retried(reported, problems)


def _owners_folders(address: str, user: User | None) -> list[str]:
    """Name the folders of an owner's reports: by number, and then by name as 0.2.0 did."""
    names = user.names if user else ("",)
    folded = [unicodedata.normalize("NFKC", name).casefold() for name in names]
    folders = [file_name_for(address, name) for name in folded]
    if user and user.id is not None:
        folders.insert(0, file_name_for(address, "user", str(user.id)))
    return folders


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
        reply = yield from ask_as_user(storage, address, route, record_bytes(record))
    except ServerRefusal as refusal:
        if refusal.code in _FINAL_REFUSALS:
            with suppress(OSError):
                path.unlink()
        if not isinstance(refusal.reply.get("score"), dict):
            raise
        reply = refusal.reply["score"]
        earlier = True
    with expect_server_reply(address):
        reported = Reported(
            game=record.game,
            table=text_field(reply, "table"),
            points=field(reply, "points", int),
            place=field(reply, "place", int),
            page=f"{address}/scores/{field(reply, 'id', int)}",
            name=text_field(reply, "name"),
            earlier=earlier,
        )
    with suppress(OSError):
        path.unlink()
    return reported
