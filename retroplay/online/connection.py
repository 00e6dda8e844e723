"""Keeps one seat in step with the server: sends the player's moves, and listens for the rest."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.online.calls import Exchange, ServerRefusal, ask
from retroplay.online.seats import StoredSeat, introduce, write_seat
from retroplay.records.json_fields import Document
from retroplay.records.record import Record
from retroplay.storage.storage import Storage

_LISTEN_S = 20
_ANSWER_S = 8
_RETRY_S = 0.5
_LATE_S = 2
"""A move that has had no answer for this long is shown as not sent."""
_PASSING_REFUSALS = {"too-many", "too-slow", "unavailable"}


class SeatConnection:
    """A move is saved, then sent until the server answers. Its number makes a repeat harmless.

    The server holds a listening request open until the game changes. While the game is not
    `watched`, the connection only sends what is unsent, and asks for news once after a `refresh`.
    """

    def __init__(
        self,
        storage: Storage,
        seat: StoredSeat,
        run: Callable[[Exchange[None]], None],
        clock: Callable[[], float],
    ) -> None:
        self._storage = storage
        self._seat = seat
        self._run = run
        self._clock = clock
        self.watched = False
        self._sending = False
        self._offline = False
        self._gone = False
        self._listening: StoredSeat | None = None
        """The seat as it was when the present request for news was sent."""
        self._stale = True
        self._sent_at = 0.0
        self._send_at = 0.0
        self._listen_at = 0.0
        self._refusal: str | None = None

    @property
    def game(self) -> OnlineGame:
        late = self._sending and self._clock() - self._sent_at > _LATE_S
        game = self._seat.view(self._offline or late)
        return replace(game, state="gone") if self._gone else game

    @property
    def actions(self) -> list[str]:
        """Every action so far, including those not yet acknowledged."""
        return self._seat.actions

    def record(self) -> Record:
        return self._seat.record()

    def send(self, action: str) -> None:
        self._store(replace(self._seat, unsent=(*self._seat.unsent, action)))
        self.poll()

    def take_refusal(self) -> str | None:
        refusal = self._refusal
        self._refusal = None
        return refusal

    def refresh(self) -> None:
        self._stale = True
        self._gone = False

    def rematch(self) -> Exchange[None]:
        seat = self._seat
        reply = yield from ask(seat.address, f"{seat.route}/rematch", b"", seat.secret)
        self._store(seat.told(reply))
        self._listening = None  # any request still held is for the old game

    def rename(self, name: str) -> Exchange[None]:
        seat = self._seat
        self._hear((yield from introduce(seat.address, seat.secret, name)), seat)

    def poll(self) -> None:
        """Start whichever requests are due."""
        if self._gone:
            return
        if self._seat.unsent and not self._sending and self._clock() >= self._send_at:
            self._run(self._send_next())
        wants_news = self.watched or self._stale
        if wants_news and not self._listening and self._clock() >= self._listen_at:
            self._run(self._listen())

    def _send_next(self) -> Exchange[None]:
        seat = self._seat
        self._sending = True
        self._sent_at = self._clock()
        body = json.dumps({"number": len(seat.match.actions), "action": seat.unsent[0]}).encode()
        try:
            reply = yield from ask(
                seat.address, f"{seat.route}/actions", body, seat.secret, _ANSWER_S
            )
            if self._offline:
                self._listening = None  # a request held from before the break may never be answered
            self._hear(reply, seat)
        except Error as error:
            if _is_final(error):
                self._store(replace(self._seat, unsent=()))
                self._refusal = str(error)
                self._stale = True
            else:
                self._offline = True
                self._send_at = self._clock() + _RETRY_S
                if isinstance(error, ServerRefusal):
                    self._refusal = str(error)
        finally:
            self._sending = False

    def _listen(self) -> Exchange[None]:
        seat = replace(self._seat)  # a copy, whose identity marks this request
        self._listening = seat
        wait_s = 0 if self._stale or self._offline else _LISTEN_S
        route = f"{seat.route}?version={seat.match.version}&wait={wait_s}"
        self._stale = False
        try:
            reply = yield from ask(seat.address, route, None, seat.secret, wait_s + _ANSWER_S)
            self._hear(reply, seat)
        except Error as error:
            if self._listening is seat:
                self._gone = _is_final(error)
                self._offline = not self._gone
                self._listen_at = self._clock() + _RETRY_S
        finally:
            if self._listening is seat:
                self._listening = None

    def _hear(self, reply: Document, asked_as: StoredSeat) -> None:
        """Take in a reply, unless a later one overtook it. A restored server's may be older."""
        known = self._seat.match
        told = self._seat.told(reply)
        self._offline = False
        overtaken = known != asked_as.match and told.match.version < known.version
        if told.match.id == known.id and not overtaken and told != self._seat:
            if told.actions[: len(self.actions)] != self.actions:
                self._refusal = "the server has other moves, so the game goes on from those"
            self._store(told)

    def _store(self, seat: StoredSeat) -> None:
        self._seat = seat
        with suppress(Error):  # the server has the game, so a full disk need not stop it
            write_seat(self._storage, seat)


def _is_final(error: Error) -> bool:
    return isinstance(error, ServerRefusal) and error.code not in _PASSING_REFUSALS
