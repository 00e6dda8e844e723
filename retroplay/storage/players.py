"""The people who play on this computer, each with a folder of their own.

The first player's is the data folder itself, so someone who plays alone has nothing more.
"""

import os
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error, UsageError, brief
from retroplay.names import LONGEST_NAME, checked_name, same_name
from retroplay.records.json_fields import Document, field
from retroplay.storage.documents import read_document, read_or_set_aside, write_document
from retroplay.storage.files import attempt, exists
from retroplay.storage.pending import Pending

VERSION = 1
UNNAMED = "Player 1"


class Player(NamedTuple):
    name: str
    folder: Path


class Players:
    def __init__(self, home: Path, pending: Pending) -> None:
        self.home = home
        self._others = home / "players"
        self._last_file = self._others / "last.json"
        self._vacant_file = self._others / "vacant.json"
        self._pending = pending

    def all(self) -> list[Player]:
        """List the first player, and then the others by name."""
        folders = []
        with suppress(OSError):
            folders = [path.parent for path in self._others.glob("*/player.json")]
        others = sorted(map(self.at, folders), key=lambda player: player.name.casefold())
        return [self.at(self.home), *others]

    def at(self, folder: Path) -> Player:
        stand_in = UNNAMED if folder == self.home else folder.name
        return Player(self._read(folder / "player.json", "name") or stand_in, folder)

    def last(self) -> Player:
        """Return whoever was last chosen."""
        chosen = self._read(self._last_file, "folder")
        players = self.all()
        return next((each for each in players[1:] if each.folder.name == chosen), players[0])

    def named(self, name: str) -> Player:
        players = self.all()
        for player in players:
            if same_name(player.name, name):
                return player
        known = ", ".join(player.name for player in players)
        raise UsageError(f"nobody called {brief(name)} plays here; the players are {known}")

    def choose(self, player: Player) -> None:
        """Make this the player of later runs too."""
        folder = "" if player.folder == self.home else player.folder.name
        _write(self._last_file, "folder", folder)
        with attempt("remove", self._vacant_file):
            self._vacant_file.unlink(missing_ok=True)

    def vacate(self) -> None:
        """Note that the player has left, so that whoever comes next is asked who they are."""
        with suppress(Error):  # logging out must work on a full disk
            write_document(self._vacant_file, VERSION, {})

    def is_vacant(self) -> bool:
        return exists(self._vacant_file)

    def add(self, name: str) -> Player:
        return self.rename(Player(name, self._others / os.urandom(4).hex()), name)

    def rename(self, player: Player, name: str) -> Player:
        name = checked_name(name)
        if self._is_taken(name, player.folder):
            raise Error(f"there is already a player called {name}")
        _write(player.folder / "player.json", "name", name)
        return Player(name, player.folder)

    def suggest_name(self, player: Player, name: str) -> None:
        """Name a player, unless they have a name already or this one will not do."""
        with suppress(Error):
            if not exists(player.folder / "player.json"):
                self.rename(player, name)

    def free_name(self, name: str) -> str:
        """Return the name, with a number after it if a player has it already."""
        numbers = count(2)
        free = name[:LONGEST_NAME]
        while self._is_taken(free):
            suffix = f" {next(numbers)}"
            free = name[: LONGEST_NAME - len(suffix)] + suffix
        return free

    def _is_taken(self, name: str, own_folder: Path | None = None) -> bool:
        return any(same_name(each.name, name) for each in self.all() if each.folder != own_folder)

    def _read(self, path: Path, key: str) -> str:
        try:
            return read_document(path, VERSION, partial(_text, key)) if exists(path) else ""
        except Error as error:
            self._pending.report(str(error))
            return ""


def _text(key: str, document: Document) -> str:
    text = field(document, key, str)
    return checked_name(text) if text else ""


def _write(path: Path, key: str, text: str) -> None:
    read_or_set_aside(path, VERSION, partial(_text, key))
    write_document(path, VERSION, {key: text})
