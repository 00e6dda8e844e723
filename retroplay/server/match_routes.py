"""The JSON routes of online games. A request for news is held open until its game changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from retroplay.server.accounts import Accounts
from retroplay.server.codes import as_issued, digest
from retroplay.server.errors import Refusal
from retroplay.server.forms import ActionForm, JoinForm, StartForm, read_form
from retroplay.server.incoming import bearer, client_address
from retroplay.server.matches import Matches
from retroplay.server.stored_match import StoredMatch
from retroplay.server.throttle import Throttle

LONGEST_WAIT_S = 25
REQUESTS_A_MINUTE = 600
_NEW_GAMES_AN_HOUR = 60
_WRONG_LINKS_A_MINUTE = 60

Change = asyncio.Future[StoredMatch | None]
"""A match's next state, or None if that must be read."""


class MatchRoutes:
    def __init__(self, accounts: Accounts, matches: Matches) -> None:
        self._accounts = accounts
        self._matches = matches
        self._requests = Throttle("requests for this seat", REQUESTS_A_MINUTE, 60)
        self._new_games = Throttle("new games", _NEW_GAMES_AN_HOUR, 3600)
        self._wrong_links = Throttle("wrong links", _WRONG_LINKS_A_MINUTE, 60)
        self._stopping = False
        self._changes: WeakValueDictionary[str, Change] = WeakValueDictionary()
        """The next change of each match that someone is waiting on."""

    def add_to(self, router: APIRouter) -> None:
        router.post("/matches")(self.start)
        router.post("/matches/join")(self.join)
        router.get("/matches/{match_id}")(self.news)
        router.post("/matches/{match_id}/actions")(self.act)
        router.post("/matches/{match_id}/rematch")(self.rematch)

    def release_listeners(self) -> None:
        """Answer every held request now, so that the server can stop."""
        self._stopping = True
        for match_id in list(self._changes):
            self._announce(match_id)

    async def start(self, request: Request) -> JSONResponse:
        user = await asyncio.to_thread(self._accounts.holder, bearer(request))
        self._new_games.take(user.id)
        form = await read_form(request, StartForm)
        stored, secret, friends = await asyncio.to_thread(
            self._matches.start, user, form.game, form.options, form.friends
        )
        reply = stored.seen_by(digest(secret)).document() | {"secret": secret, "friends": friends}
        return JSONResponse(reply, HTTPStatus.CREATED)

    async def join(self, request: Request) -> JSONResponse:
        with self._seat(request) as holder:
            form = await read_form(request, JoinForm)
            stored = await asyncio.to_thread(self._matches.join, holder, form.name)
            self._announce(stored.match.id, stored)
            return _reply(stored, holder)

    async def news(
        self,
        request: Request,
        match_id: str,
        version: int = 0,
        wait: Annotated[int, Query(ge=0)] = 0,
    ) -> JSONResponse:
        with self._seat(request) as holder:
            # The future exists before the match is read, so no change can fall between the two.
            change = self._changes.setdefault(match_id, asyncio.Future())
            stored = await asyncio.to_thread(self._matches.find, match_id)
            match = stored.seen_by(holder)
            if wait and match.version == version and not self._stopping:
                await asyncio.wait([change], timeout=min(wait, LONGEST_WAIT_S))
                changed = change.result() if change.done() else None
                stored = changed or await asyncio.to_thread(self._matches.find, match_id)
            return _reply(stored, holder)

    async def act(self, request: Request, match_id: str) -> JSONResponse:
        with self._seat(request) as holder:
            form = await read_form(request, ActionForm)
            stored = await asyncio.to_thread(
                self._matches.act, match_id, holder, form.number, form.action
            )
            self._announce(match_id, stored)
            return _reply(stored, holder)

    async def rematch(self, request: Request, match_id: str) -> JSONResponse:
        with self._seat(request) as holder:
            stored = await asyncio.to_thread(self._matches.rematch, match_id, holder)
            self._announce(match_id)
            return _reply(stored, holder)

    @contextmanager
    def _seat(self, request: Request) -> Iterator[bytes]:
        """Yield the digest of a request's secret, and count the request against a limit."""
        holder = digest(as_issued(bearer(request)))
        self._requests.take(holder)
        try:
            yield holder
        except Refusal as refusal:
            if refusal.code in ("bad-link", "not-found"):
                self._requests.give_back(holder)
                self._wrong_links.take(client_address(request))
            raise

    def _announce(self, match_id: str, stored: StoredMatch | None = None) -> None:
        if change := self._changes.pop(match_id, None):
            change.set_result(stored)


def _reply(stored: StoredMatch, holder: bytes) -> JSONResponse:
    return JSONResponse(stored.seen_by(holder).document())
