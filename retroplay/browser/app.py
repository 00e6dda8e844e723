"""Starts what the page's address asks for, and does what the page's own buttons offer."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Concatenate, ParamSpec, Protocol

from retroplay.browser.address import read_address
from retroplay.browser.network import Network, Send
from retroplay.errors import Error, brief
from retroplay.games.catalogue import find_game
from retroplay.games.kit.game import Game
from retroplay.host.program import Program
from retroplay.host.web.tab import Devices, Tab
from retroplay.online.worker import OnlineWorker
from retroplay.platforms.catalogue import find_platform
from retroplay.records.json_fields import printable
from retroplay.records.record import LIMITS, parse_record, record_bytes
from retroplay.records.timeline import Timeline
from retroplay.session.session import Session
from retroplay.shell.pages.stack import PageProgram
from retroplay.shell.programs.game import GameProgram
from retroplay.shell.start import Launch, first_program
from retroplay.storage.storage import Storage

P = ParamSpec("P")

_IMPORTED_LATE = ("numpy.fft", "numpy.ma", "tomlkit", "retroplay.shell.programs.menu")


class Browser(Devices, Protocol):
    """What the page's JavaScript provides."""

    send: Send

    def download(self, name: str, data: memoryview) -> None: ...

    def notify(self, text: str) -> None: ...


class Bytes(Protocol):
    """A JavaScript Uint8Array."""

    def to_bytes(self) -> bytes: ...


def start(url: str, server: str, browser: Browser) -> "App | str":
    """Return the running application, or a message if the address is wrong. `server` is the default one."""
    try:
        app = App(url, server, browser)
    except Error as error:
        return _sentence(error)
    gc.freeze()  # or a collection in play would walk every imported module
    return app


def _sentence(error: Error) -> str:
    text = printable(str(error))
    return text[:1].upper() + text[1:]


def _reporting(
    method: Callable[Concatenate["App", P], None],
) -> Callable[Concatenate["App", P], None]:
    @wraps(method)
    def reported(app: "App", /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            method(app, *args, **kwargs)
        except Error as error:
            app.browser.notify(_sentence(error))

    return reported


class App:
    record_limit = LIMITS.size

    def __init__(self, url: str, server: str, browser: Browser) -> None:
        self.browser = browser
        self.network = Network(browser.send)
        self._storage = storage = Storage.on_disk()
        self._online = OnlineWorker(storage, self.network.fetch)
        launch, settings, ignored = read_address(url, storage.today())
        if server and not storage.settings.get("server.address"):
            settings["server.address"] = server.rstrip("/")
        for name, value in settings.items():
            storage.settings.override(name, value)
        program = first_program(launch, storage, self._online)
        self.tab = Tab(program, storage.settings, browser, self._launcher)
        storage.tidy()
        if ignored:
            browser.notify(
                f"The address has {brief(ignored[0])}, which means nothing here, so it was ignored."
            )
        for problem in storage.settings.problems[:1]:
            browser.notify(problem)

    def warm_up(self) -> bool:
        """Import one module that would otherwise stall a frame of play. Return False when none is left."""
        name = next((name for name in _IMPORTED_LATE if name not in sys.modules), None)
        return bool(name and import_module(name))

    @_reporting
    def open_record(self, name: str, data: Bytes) -> None:
        """Play on from a record or, if its game is over, watch it."""
        from retroplay.shell.programs.replay import viewer

        record = parse_record(data.to_bytes(), LIMITS, brief(name))
        current = self._session()
        game = find_game(record.game)
        platform = (
            current.platform if current and current.game is game else find_platform(game.home)
        )
        if Timeline.replayed(record).seen.over:
            self.tab.run(viewer(record, platform, self._storage))
            return
        self.tab.focus(
            False
        )  # the present game is saved first, as it may be this one played further
        session = self._new_session(game, platform.name)
        session.resume(record)
        self.tab.run(GameProgram(session, self._launcher))

    @_reporting
    def download_record(self) -> None:
        session = self._session()
        if session is None or session.timeline is None or session.mode == "demo":
            raise Error("no game is being played, so there is no record")
        program = self.tab.loop.program
        record = (
            program.stack.watched if isinstance(program, PageProgram) else None
        ) or session.timeline.record()
        self.browser.download(f"{record.game}-{record.seed}.json", memoryview(record_bytes(record)))

    @_reporting
    def download_screenshot(self) -> None:
        """Download the machine's screen. Reaching the button pauses a timed game, so that is left out."""
        from retroplay.media.png import png_bytes
        from retroplay.media.screenshots import last_frame

        session = self._session()
        name = "retroplay"
        frame = session.frame() if session else self.tab.loop.program.frame()
        if session:
            name = f"{session.game.name}-{session.platform.name}"
            frame = last_frame(session.in_play(), session.platform) if session.paused else frame
        self.browser.download(f"{name}.png", memoryview(png_bytes(frame.rgb())))

    def _session(self) -> Session | None:
        program = self.tab.loop.program
        if isinstance(program, PageProgram):
            return program.stack.session
        return program.stack if isinstance(program, GameProgram) else None

    def _launcher(self) -> Program:
        return first_program(Launch(), self._storage, self._online)

    def _new_session(self, game: Game, platform: str) -> Session:
        return Session(
            game, find_platform(platform), self._storage, patient=False, online=self._online
        )
