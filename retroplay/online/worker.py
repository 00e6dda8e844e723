"""One player's online client. It runs exchanges a step at a time, so that no frame waits.

Only the host's `Fetch` may use a thread. Replies queue up, and `poll` handles them on the game's.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, assert_never

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account
from retroplay.games.kit.requests import (
    Invite,
    Join,
    LogIn,
    NameSeat,
    Register,
    Rematch,
    Report,
    ServerRequest,
)
from retroplay.names import checked_name
from retroplay.online import accounts, joining, logins, reports
from retroplay.online.addresses import PLAIN_HTTP_WARNING, checked_address, needs_plain_http_warning
from retroplay.online.calls import Call, Exchange, Fetch, Reply
from retroplay.online.connection import SeatConnection
from retroplay.online.joining import Invitation
from retroplay.online.logins import Login, LoginNeeded
from retroplay.online.seat_files import SeatFiles
from retroplay.online.seats import StoredSeat
from retroplay.storage.storage import Storage

_LIST_AGAIN_S = 5
_CHECK_AGAIN_S = 60


class LogInFirst(NamedTuple):
    reason: str
    request: ServerRequest
    """What to ask again once the player has logged in."""


class Welcome(NamedTuple):
    """A login that has worked."""

    words: str
    storage: Storage
    """The files of the account's player."""


Outcome = str | SeatConnection | Invitation | LogInFirst | Welcome
"""How a request ended. Text is a line to show, and a connection is a game to open."""


def _desktop_fetch(call: Call, done: Callable[[Reply | Error], None]) -> None:
    from retroplay.online.transport import fetch  # only those who use a server wait for ssl to load

    fetch(call, done)


class OnlineWorker:
    def __init__(
        self,
        storage: Storage,
        fetch: Fetch | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.seats = SeatFiles(storage)
        self._storage = storage
        self._fetch = fetch or _desktop_fetch
        self._clock = clock
        self._arrived: deque[tuple[Exchange[None], Reply | Error]] = deque()
        self._outcomes: deque[Outcome] = deque()
        self._connections: dict[str, SeatConnection] = {}
        self._listed: list[StoredSeat] = []
        self._list_again_at = -math.inf
        self._check_again_at = -math.inf
        self._has_resumed = False
        self._busy = False

    def of(self, storage: Storage) -> "OnlineWorker":
        """Return a client for another player."""
        return OnlineWorker(storage, self._fetch, self._clock)

    def account(self) -> Account:
        """Describe the player's account. Once a minute, a call also asks about a rename."""
        storage = self._storage
        address = self._address
        try:
            warning = PLAIN_HTTP_WARNING if needs_plain_http_warning(address) else ""
        except Error:  # none is set, or it is mistyped in the settings; using it says so
            return Account(address)
        user = logins.user_at(storage, address)
        logged_in = logins.logged_in_user(storage, address)
        if logged_in and self._clock() >= self._check_again_at:
            self._check_again_at = self._clock() + _CHECK_AGAIN_S
            self._step(self._check(address))
        kept = reports.kept_reports(storage, address)
        return Account(
            address=address,
            name=logged_in.name if logged_in else None,
            warning=warning,
            reports_kept=len(kept.own + kept.unclaimed),
            reports_unclaimed=len(kept.unclaimed),
            last_name=user.name if user else "",
            exposed=storage.pending.backing.shared,
        )

    def set_server(self, address: str) -> None:
        """Check and store the server's address. An empty one means no server."""
        address = checked_address(address) if address.strip() else ""
        self._storage.settings.set("server.address", address)

    def log_out(self) -> str:
        """Log out at once, and return the user's name. The server is told in the background."""
        login = accounts.log_out(self._storage, self._address)
        self._step(self._revoke(login))
        self._list_again_at = -math.inf
        for connection in self._connections.values():
            connection.refresh(urgent=False)
        return login.name

    def games(self, game_name: str) -> tuple[OnlineGame, ...]:
        """List the open and lately ended games. Every few seconds, a call also asks for news."""
        if self._storage.autosaves and self._clock() >= self._list_again_at:
            self._list_again_at = self._clock() + _LIST_AGAIN_S
            self._listed = self.seats.listed()
            for seat in self._listed:
                self._connection(seat).refresh(urgent=False)
        seats = (seat for seat in self._listed if seat.match.game == game_name)
        games = (self._connection(seat).game for seat in seats)
        return tuple(game for game in games if game.state != "locked")

    def connect(self, key: str) -> SeatConnection:
        if key in self._connections:
            return self._connections[key]
        seat = self.seats.read(key)
        if seat is None:
            raise Error("that game is no longer on this computer")
        return self._connection(seat)

    def forget(self, key: str) -> None:
        self._connections.pop(key, None)
        self._listed = [seat for seat in self._listed if seat.key != key]
        self.seats.forget(key)

    def start(self, request: ServerRequest, game_name: str, key: str = "") -> None:
        """Begin a request in the background. `key` is that of the online game on show."""
        if self._busy:
            raise Error("the server has not answered yet")
        self._step(self._answer(request, game_name, key))

    def poll(self) -> Outcome | None:
        """Handle what has arrived, send what is due, and return the next outcome."""
        if not self._has_resumed:
            self._resume_sending()
        while self._arrived:
            self._step(*self._arrived.popleft())
        for connection in self._connections.values():
            connection.poll()
        return self._outcomes.popleft() if self._outcomes else None

    @property
    def _address(self) -> str:
        address: str = self._storage.settings.get("server.address")
        return address

    def _resume_sending(self) -> None:
        """Send the moves that an earlier run or login left unsent, whichever game is open."""
        self._has_resumed = True
        for seat in self.seats.listed() if self._storage.autosaves else ():
            if seat.unsent:
                self._connection(seat).refresh()

    def _connection(self, seat: StoredSeat) -> SeatConnection:
        if seat.key not in self._connections:
            self._connections[seat.key] = SeatConnection(self.seats, seat, self._step, self._clock)
        return self._connections[seat.key]

    def _step(self, exchange: Exchange[None], result: Reply | Error | None = None) -> None:
        """Start an exchange or give it a result, and send the call that it makes next."""
        try:
            if result is None:
                call = next(exchange)
            elif isinstance(result, Error):
                call = exchange.throw(result)
            else:
                call = exchange.send(result)
        except StopIteration:
            return
        self._fetch(call, lambda reply: self._arrived.append((exchange, reply)))

    def _check(self, address: str) -> Exchange[None]:
        try:
            yield from accounts.check(self._storage, address)
        except LoginNeeded as error:
            self._outcomes.append(str(error))
        except Error:
            return

    def _revoke(self, login: Login) -> Exchange[None]:
        try:
            yield from accounts.revoke(self._storage, login)
        except Error:
            self._outcomes.append(f"{login.name} is logged out; the server could not be told")

    def _answer(self, request: ServerRequest, game_name: str, key: str) -> Exchange[None]:
        self._busy = True
        try:
            self._outcomes.append((yield from self._carry_out(request, game_name, key)))
        except LoginNeeded as error:
            self._outcomes.append(LogInFirst(str(error), request))
        except Error as error:
            self._outcomes.append(str(error))
        finally:
            self._busy = False
            self._list_again_at = -math.inf

    def _carry_out(self, request: ServerRequest, game_name: str, key: str) -> Exchange[Outcome]:
        storage = self._storage
        address = self._address
        match request:
            case Register(name, password, order_id, lasting):
                registering = accounts.register(storage, address, name, password, order_id, lasting)
                return (yield from self._welcome("Registered", registering))
            case LogIn(name, password, lasting):
                logging_in = accounts.log_in(storage, address, name, password, lasting)
                return (yield from self._welcome("Logged in", logging_in))
            case Report():
                return (yield from self._report(request))
            case Invite(options, friends):
                seat = yield from joining.invite(self.seats, address, game_name, options, friends)
                return self._connection(seat)
            case Join():
                return (yield from self._join(request))
            case Rematch():
                yield from self.connect(key).rematch()
                return self.connect(key)
            case NameSeat(name):
                yield from self.connect(key).rename(checked_name(name))
                return "The others can see your name"
            case _:
                assert_never(request)

    def _welcome(self, verb: str, exchange: Exchange[accounts.LoggedIn]) -> Exchange[Welcome]:
        address = self._address
        name, storage = yield from exchange
        self._check_again_at = self._clock() + _CHECK_AGAIN_S
        words = f"{verb} as {name}"
        with suppress(Error):  # the login stands, and the next one tries again
            if count := (yield from joining.bring_back(SeatFiles(storage), address)):
                words += f". Online games open: {count}"
        self._has_resumed = False
        return Welcome(words, storage)

    def _report(self, request: Report) -> Exchange[str]:
        storage = self._storage
        address = self._address
        if request.score:
            record = storage.scores.record(request.score)
            done = yield from reports.report(storage, address, request.score, record)
            return f"Reported as {done.name}: {done.shown} takes place {done.place} in {done.table}"
        kept = reports.kept_reports(storage, address)
        paths = kept.own + kept.unclaimed if request.claim else kept.own
        sent, problems = yield from reports.retry(storage, address, paths)
        if problems:
            raise problems[-1]
        return f"Reports sent as {self.account().name}: {len(sent)}"

    def _join(self, request: Join) -> Exchange[SeatConnection | Invitation]:
        if request.guest_name:
            seat = yield from joining.accept(self.seats, request.link, request.guest_name)
            return self._connection(seat)
        found = yield from joining.look(self.seats, request.link)
        if isinstance(found, StoredSeat):
            return self._connection(found)
        if logins.logged_in_user(self._storage, found.address) is None:
            return found
        return self._connection((yield from joining.accept(self.seats, request.link)))
