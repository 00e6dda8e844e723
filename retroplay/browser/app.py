"""Starts what the page's address asks for, and opens the files that are picked or dropped."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Protocol

from retroplay.browser.address import address_for, read_address
from retroplay.browser.network import Network, Send
from retroplay.errors import Error, brief
from retroplay.games.catalogue import add_game, offer_only
from retroplay.host.web.tab import Devices, Tab
from retroplay.records.json_fields import printable
from retroplay.records.record import LIMITS
from retroplay.shell.app import App
from retroplay.storage.pending import Backing
from retroplay.storage.storage import Storage

_OWN_GAMES = Path(__file__).with_name("own_games") / "games.json"
_IMPORTED_LATE = ("numpy.fft", "numpy.ma", "tomlkit", "retroplay.shell.programs.menu")


class Browser(Devices, Protocol):
    """What the page's JavaScript provides."""

    send: Send
    files: Backing

    def notify(self, text: str) -> None: ...


class Bytes(Protocol):
    """A JavaScript Uint8Array."""

    def to_bytes(self) -> bytes: ...


def start(url: str, server: str, browser: Browser) -> "Visit | str":
    """Return the visit, or a message if the address is wrong. `server` is the default one."""
    try:
        _add_own_games()
        visit = Visit(url, server, browser)
    except Error as error:
        return _sentence(error)
    gc.freeze()  # or a collection in play would walk every imported module
    gc.enable()  # static/main.js has switched it off for the imports
    return visit


def _add_own_games() -> None:
    """Add the games that the site was built with, as `host/web/site/own_games.py` lists them."""
    if _OWN_GAMES.exists():
        index = json.loads(_OWN_GAMES.read_bytes())
        games = [add_game(_OWN_GAMES.parent / program) for program in index["programs"]]
        if index["only"]:
            offer_only(games[0])


def _sentence(error: Error) -> str:
    text = printable(str(error))
    return text[:1].upper() + text[1:]


class Visit:
    """The application in one tab."""

    file_limit = LIMITS.size

    def __init__(self, url: str, server: str, browser: Browser) -> None:
        self._url = url
        self.network = Network(browser.send)
        storage = Storage.on_disk(backing=browser.files)
        self.app = App(storage, self.network.fetch)
        launch, settings, ignored = read_address(url, storage.today())
        if server and not storage.settings.get("server.address"):
            settings["server.address"] = server.rstrip("/")
        for name, value in settings.items():
            storage.settings.override(name, value)
        self.app.open(launch)
        self.tab = Tab(self.app, storage.settings, browser)
        storage.tidy()
        if ignored:
            browser.notify(
                f"The address has {brief(ignored[0])}, which means nothing here, so it was ignored."
            )
        for problem in storage.settings.problems[:1]:
            browser.notify(problem)

    def warm_up(self) -> bool:
        """Import one module that would stall a frame of play. Return False when none is left."""
        name = next((name for name in _IMPORTED_LATE if name not in sys.modules), None)
        return bool(name and import_module(name))

    def address(self) -> str | None:
        """Return the address of what is open, or None if the last one stands, as in a loading."""
        if session := self.app.session:
            return address_for(self._url, session.game.name, session.platform.name)
        return address_for(self._url, None, None) if self.app.top.is_home else None

    def open_file(self, name: str, data: Bytes) -> None:
        try:
            self.app.transfers.open(name, data.to_bytes())
        except Error as error:
            self.app.notify(_sentence(error))
