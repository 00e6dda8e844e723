"""Keeps one seat in step with the server: sends the player's moves, and listens for the rest."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from retroplay.errors import Error
from retroplay.games.kit.online import OnlineGame
from retroplay.online.addresses import seat_link
from retroplay.online.calls import Exchange, ServerFault, ServerRefusal, ask, expect_server_reply
from retroplay.online.joining import accept, bring_back
from retroplay.online.logins import file_name_for
from retroplay.online.seat_files import SeatFiles
from retroplay.online.seats import StoredSeat
from retroplay.records.json_fields import Document
from retroplay.records.match import parse_match
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.storage.autosave import note_on

_LISTEN_S = 20
_ANSWER_S = 8
_FIRST_RETRY_S = 0.5
_LONGEST_RETRY_S = 30
_LATE_S = 2
"""A move that has had no answer for this long is shown as not sent."""
_PASSING_REFUSALS = {"too-many", "too-slow", "unavailable"}
_LOST_SEAT_REFUSALS = {"bad-link", "not-found"}


class _Retries:
    """When to try again: twice as late after each failure, and never before the server asked."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._pause_s = 0.0
        self._own_time = 0.0
        self._servers_time = 0.0

    @property
    def due(self) -> bool:
        return self._clock() >= max(self._own_time, self._servers_time)

    def failed(self, error: Error) -> None:
        if self.due:  # or a request sent alongside has just failed for the same cause
            self._pause_s = min(2 * self._pause_s or _FIRST_RETRY_S, _LONGEST_RETRY_S)
            self._own_time = self._clock() + self._pause_s
        if isinstance(error, ServerFault):
            self._servers_time = max(self._servers_time, self._clock() + error.retry_after_s)

    def reset(self) -> None:
        self._pause_s = 0.0
        self._own_time = 0.0


class SeatConnection:
    """A move is saved, then sent until the server answers. Its number makes a repeat harmless.

    The server holds a listening request open until the game changes. While the game is not
    `watched`, the connection only sends what is unsent, and asks for news once after a `refresh`.
    """

    def __init__(
        self,
        files: SeatFiles,
        seat: StoredSeat,
        run: Callable[[Exchange[None]], None],
        clock: Callable[[], float],
    ) -> None:
        self._files = files
        self._seat = seat
        self._on_disk = seat
        """The seat as this window last read or wrote it."""
        self._run = run
        self._clock = clock
        self._retries = _Retries(clock)
        self.watched = False
        self._sending = False
        self._sent_at = 0.0
        self._listening: StoredSeat | None = None
        """The seat as it was when the present request for news was sent."""
        self._stale = True
        self._offline = False
        self._gone = False
        self._locked = not files.in_reach(seat)
        self._refusal: str | None = None

    @property
    def game(self) -> OnlineGame:
        late = self._sending and self._clock() - self._sent_at > _LATE_S
        game = self._seat.view(self._offline or late)
        if self._locked:
            return replace(game, state="locked")
        return replace(game, state="gone") if self._gone else game

    @property
    def actions(self) -> list[str]:
        """Every action so far, including those not yet acknowledged."""
        return self._seat.actions

    def record(self) -> Record:
        return self._seat.record()

    def send(self, action: str) -> None:
        if self._in_reach():
            self._store(replace(self._seat, unsent=(*self._seat.unsent, action)))
            self._retries.reset()
            self.poll()

    def take_refusal(self) -> str | None:
        """Return why a move was last taken back or held up, once."""
        refusal = self._refusal
        self._refusal = None
        return refusal

    def refresh(self, urgent: bool = True) -> None:
        """Take in what other windows have stored, and ask for news: if `urgent`, at once."""
        self._stale = True
        if urgent:
            self._retries.reset()
        if self._in_reach() and self._files.read(self._seat.key) not in (None, self._on_disk):
            self._store(self._seat)

    def rematch(self) -> Exchange[None]:
        reply = yield from self._ask(f"{self._seat.route}/rematch", b"")
        self._change_match(reply)

    def rename(self, name: str) -> Exchange[None]:
        seat = self._seat
        reply = yield from self._ask("matches/join", json.dumps({"name": name}).encode())
        self._hear(reply, seat)

    def poll(self) -> None:
        """Start whichever requests are due."""
        if self._locked or not self._retries.due:
            return
        sends = bool(self._seat.unsent) and not (self._sending or self._gone)
        wants_news = self._stale or (self.watched and not self._gone)
        listens = wants_news and not self._listening
        if (sends or listens) and self._in_reach():
            if sends:
                self._run(self._send_next())
            if listens:
                self._run(self._listen())

    def _in_reach(self) -> bool:
        """Look again, since any window may log out."""
        self._locked = not self._files.in_reach(self._seat)
        return not self._locked

    def _ask(self, route: str, body: bytes | None, wait_s: int = 0) -> Exchange[Document]:
        if self._locked:
            raise Error("log in to play that game")
        seat = self._seat
        return (yield from ask(seat.address, route, body, seat.secret, wait_s + _ANSWER_S))

    def _send_next(self) -> Exchange[None]:
        seat = self._seat
        self._sending = True
        self._sent_at = self._clock()
        body = json.dumps({"number": len(seat.match.actions), "action": seat.unsent[0]}).encode()
        try:
            reply = yield from self._ask(f"{seat.route}/actions", body)
            if self._offline:
                self._listening = None  # a request held from before the break may never be answered
            self._hear(reply, seat)
        except Error as error:
            self._not_sent(error)
        finally:
            self._sending = False

    def _not_sent(self, error: Error) -> None:
        code = error.code if isinstance(error, ServerRefusal) else None
        if code in _LOST_SEAT_REFUSALS:  # the move waits while a request for news looks into it
            self._retries.failed(error)
            self._listening = None
            self._stale = True
            return
        if code is None or code in _PASSING_REFUSALS:
            self._retries.failed(error)
            self._offline = True
        else:
            self._store(replace(self._seat, unsent=()))
            self._stale = True
        if code:
            self._refusal = str(error)

    def _listen(self) -> Exchange[None]:
        seat = replace(self._seat)  # a copy, whose identity marks this request
        self._listening = seat
        wait_s = 0 if self._stale or self._offline else _LISTEN_S
        route = f"{seat.route}?version={seat.match.version}&wait={wait_s}"
        self._stale = False
        try:
            try:
                self._hear((yield from self._ask(route, None, wait_s)), seat)
            except ServerRefusal as refusal:
                yield from self._find_again(refusal)
        except Error as error:
            if self._listening is seat:
                self._gone = (
                    isinstance(error, ServerRefusal) and error.code not in _PASSING_REFUSALS
                )
                self._offline = not self._gone
                self._retries.failed(error)
                self._in_reach()
        finally:
            if self._listening is seat:
                self._listening = None

    def _find_again(self, refusal: ServerRefusal) -> Exchange[None]:
        """Recover from a refusal that a restored server, or an account's dead secret, explains."""
        seat = self._seat
        if refusal.code == "not-found":
            self._change_match((yield from self._ask("matches/latest", None)))
            self._refusal = "the server has gone back to an earlier game"
            return
        if refusal.code != "bad-link" or seat.match.state != "open":
            raise refusal
        if seat.owner:
            yield from bring_back(self._files, seat.address)
        if self._files.read(seat.key) == self._on_disk:
            if not seat.invitation:
                raise refusal
            guest_name = "" if seat.owner else seat.place.called
            yield from accept(self._files, seat_link(seat.address, seat.invitation), guest_name)
        self._retries.failed(refusal)
        self.refresh(urgent=False)

    def _change_match(self, reply: Document) -> None:
        self._store(self._told(reply))
        self._listening = None  # any request still held is for the old game

    def _hear(self, reply: Document, asked_as: StoredSeat) -> None:
        """Take in a reply, unless a later one overtook it. A restored server's may be older."""
        known = self._seat.match
        told = self._told(reply)
        self._offline = False
        self._gone = False
        if not told.unsent or told.unsent != self._seat.unsent:  # news alone sends no move
            self._retries.reset()
        overtaken = known != asked_as.match and told.match.version < known.version
        if told.match.id == known.id and not overtaken and told != self._seat:
            if told.actions[: len(self.actions)] != self.actions:
                self._refusal = "the server has other moves, so the game goes on from those"
            self._store(told)

    def _told(self, reply: Document) -> StoredSeat:
        with expect_server_reply(self._seat.address):
            return self._seat.told(parse_match(reply))

    def _store(self, seat: StoredSeat) -> None:
        has_ended = seat.match.state == "over" and self._seat.match.state != "over"
        self._seat = seat
        pending = self._files.storage.pending
        pending.write(self, "your online move", self._write)
        if has_ended:
            self._keep_finished(seat)

    def _write(self) -> None:
        try:
            with self._files.locked():
                self._merge_and_write()
        except Error:
            if self._seat.unsent:  # otherwise the server has it all
                raise

    def _merge_and_write(self) -> None:
        stored = self._files.read(self._seat.key)
        if stored and stored != self._on_disk:
            ours = self.actions
            self._seat = self._seat.merged(stored)
            if self.actions[: len(ours)] != ours:
                self._refusal = "another window has moved, so the game goes on from there"
            if stored.match.id not in (self._seat.match.id, self._on_disk.match.id):
                return  # the other window has gone on to a rematch
        if self._seat != stored:
            self._files.write(self._seat)
        self._on_disk = self._seat

    def _keep_finished(self, seat: StoredSeat) -> None:
        """Add the game to the player's history, now that the server says that it is over."""
        storage = self._files.storage
        record = seat.match.record()
        name = f"online-{file_name_for(seat.address, seat.match.id)}"
        with suppress(Error):  # its moves may not be legal by this copy's rules
            note = note_on(Timeline.replayed(record), None)
            write = partial(storage.saves.keep_finished, record, note, name)
            storage.pending.write(write, "the finished game", write)
