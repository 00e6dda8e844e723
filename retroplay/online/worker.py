"""The `OnlineClient` of every host. It runs exchanges a step at a time, so that no frame waits.

Only the host's `Fetch` may use a thread. Replies queue up, and `poll` handles them on the game's.
"""

import math
import time
from collections import deque
from collections.abc import Callable

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account
from retroplay.games.kit.requests import (
    Invite,
    Join,
    LogIn,
    LogOut,
    NameSeat,
    Register,
    Rematch,
    Report,
    ServerRequest,
)
from retroplay.online import accounts, reports, seats
from retroplay.online.addresses import PLAIN_HTTP_WARNING, checked_address, needs_plain_http_warning
from retroplay.online.calls import Call, Exchange, Fetch, Reply
from retroplay.online.connection import SeatConnection
from retroplay.storage.storage import Storage

_LIST_AGAIN_S = 5
_ENDED_LISTED = 3


def _desktop_fetch(call: Call, done: Callable[[Reply | Error], None]) -> None:
    from retroplay.online.transport import fetch  # only those who use a server wait for ssl to load

    fetch(call, done)


class OnlineWorker:
    def __init__(
        self,
        storage: Storage,
        fetch: Fetch = _desktop_fetch,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._storage = storage
        self._fetch = fetch
        self._clock = clock
        self._arrived: deque[tuple[Exchange[None], Reply | Error]] = deque()
        self._results: deque[str | SeatConnection] = deque()
        self._connections: dict[str, SeatConnection] = {}
        self._listed: dict[str, list[str]] = {}
        self._list_again_at: dict[str, float] = {}
        self._busy = False

    def account(self) -> Account:
        address = self._address
        try:
            warning = PLAIN_HTTP_WARNING if needs_plain_http_warning(address) else ""
        except Error:  # none is set, or it is mistyped in the settings; using it says so
            return Account(address)
        own, unclaimed, _ = reports.kept_reports(self._storage, address)
        return Account(
            address,
            accounts.logged_in_as(self._storage, address),
            warning,
            len(own + unclaimed),
            len(unclaimed),
        )

    def set_server(self, address: str) -> None:
        self._storage.settings.set(
            "server.address", checked_address(address) if address.strip() else ""
        )

    def games(self, game_name: str) -> tuple[OnlineGame, ...]:
        due = self._clock() >= self._list_again_at.get(game_name, -math.inf)
        if due and self._storage.autosaves:
            self._list_again_at[game_name] = self._clock() + _LIST_AGAIN_S
            stored = seats.stored_seats(self._storage, game_name)
            ended = [seat for seat in stored if seat.match.state != "open"]
            listed = [seat for seat in stored if seat.match.state == "open"] + ended[:_ENDED_LISTED]
            self._listed[game_name] = [seat.key for seat in listed]
            for seat in listed:
                self._connection(seat).refresh()
        keys = self._listed.get(game_name, ())
        return tuple(self._connections[key].game for key in keys if key in self._connections)

    def connect(self, key: str) -> SeatConnection:
        return self._connections.get(key) or self._connection(seats.read_seat(self._storage, key))

    def forget(self, key: str) -> None:
        self._connections.pop(key, None)
        seats.forget_seat(self._storage, key)

    def start(self, request: ServerRequest, game_name: str, key: str = "") -> None:
        if self._busy:
            raise Error("the server has not answered yet")
        self._step(self._answer(self._carry_out(request, game_name, key)))

    def poll(self) -> str | SeatConnection | None:
        while self._arrived:
            self._step(*self._arrived.popleft())
        for connection in self._connections.values():
            connection.poll()
        return self._results.popleft() if self._results else None

    @property
    def _address(self) -> str:
        address: str = self._storage.settings.get("server.address")
        return address

    def _connection(self, seat: seats.StoredSeat) -> SeatConnection:
        if seat.key not in self._connections:
            self._connections[seat.key] = SeatConnection(
                self._storage, seat, self._step, self._clock
            )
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

    def _answer(self, exchange: Exchange[str | SeatConnection]) -> Exchange[None]:
        self._busy = True
        try:
            self._results.append((yield from exchange))
            self._list_again_at.clear()
        except Error as error:
            self._results.append(str(error))
        finally:
            self._busy = False

    def _carry_out(
        self, request: ServerRequest, game_name: str, key: str
    ) -> Exchange[str | SeatConnection]:
        storage = self._storage
        address = self._address
        match request:
            case Register(name, password, order_id):
                name = yield from accounts.register(storage, address, name, password, order_id)
                return f"Registered as {name}"
            case LogIn(name, password):
                name = yield from accounts.log_in(storage, address, name, password)
                return f"Logged in as {name}"
            case LogOut():
                name = yield from accounts.log_out(storage, address)
                return f"{name} is logged out"
            case Report(score) if score:
                record = storage.scores.record(score)
                done = yield from reports.report(storage, address, score, record)
                place = f"place {done.place} in {done.table}"
                return f"Reported as {done.name}: {done.shown} takes {place}"
            case Report(claim=claim):
                own, unclaimed, _ = reports.kept_reports(storage, address)
                paths = own + unclaimed if claim else own
                sent, problems = yield from reports.retry(storage, address, paths)
                if problems:
                    return problems[0]
                return f"Reports sent as {self.account().name}: {len(sent)}"
            case Invite(options, friends):
                seat = yield from seats.invite(storage, address, game_name, options, friends)
                return self._connection(seat)
            case Join(link):
                seat = yield from seats.join(storage, link, storage.settings.get("player_name"))
                return self._connection(seat)
            case Rematch():
                yield from self.connect(key).rematch()
                return self.connect(key)
            case NameSeat(name):
                yield from self.connect(key).rename(name)
                return "The others can see your name"
