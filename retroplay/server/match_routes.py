"""The JSON routes of online games. A request for news is held open until its game changes."""

import asyncio
from http import HTTPStatus
from typing import Annotated
from weakref import WeakValueDictionary

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from retroplay.server.accounts import Accounts
from retroplay.server.codes import as_issued
from retroplay.server.errors import Refusal
from retroplay.server.forms import ActionForm, JoinForm, StartForm, read_form
from retroplay.server.holders import Holders, Kind, Secret
from retroplay.server.incoming import bearer, client_address
from retroplay.server.matches import Matches
from retroplay.server.stored_match import StoredMatch
from retroplay.server.throttle import Throttle, take_all

LONGEST_WAIT_S = 25
REQUESTS_A_MINUTE = 600
OFFERS_AN_HOUR = 20
REMATCHES_AN_HOUR = 200
_NEW_GAMES_AN_HOUR = 60
_LISTS_A_MINUTE = 30
_WRONG_LINKS_A_MINUTE = 60

Change = asyncio.Future[StoredMatch | None]
"""A match's next state, or None if that must be read."""


class MatchRoutes:
    def __init__(self, accounts: Accounts, matches: Matches, holders: Holders) -> None:
        self._accounts = accounts
        self._matches = matches
        self._holders = holders
        self._requests = Throttle("requests for this seat", REQUESTS_A_MINUTE, 60)
        self._new_games = Throttle("new games", _NEW_GAMES_AN_HOUR, 3600)
        self._offers = Throttle("offers of a rematch", OFFERS_AN_HOUR, 3600)
        self._rematches = Throttle("rematches of one user's games", REMATCHES_AN_HOUR, 3600)
        self._lists = Throttle("requests for your games", _LISTS_A_MINUTE, 60)
        self._wrong_links = Throttle("wrong links", _WRONG_LINKS_A_MINUTE, 60)
        self._stopping = False
        self._changes: WeakValueDictionary[str, Change] = WeakValueDictionary()
        """The next change of each match that someone is waiting on."""

    def add_to(self, router: APIRouter) -> None:
        router.post("/matches")(self.start)
        router.post("/matches/join")(self.join)
        router.post("/matches/mine")(self.mine)
        router.get("/matches/latest")(self.latest)
        router.get("/matches/{match_id}")(self.news)
        router.post("/matches/{match_id}/actions")(self.act)
        router.post("/matches/{match_id}/rematch")(self.rematch)

    def release_listeners(self) -> None:
        """Answer every held request now, so that the server can stop."""
        self._stopping = True
        for match_id in list(self._changes):
            self._announce(match_id)

    async def start(self, request: Request) -> JSONResponse:
        user = await asyncio.to_thread(self._accounts.logged_in, bearer(request))
        self._new_games.take(user.id)
        form = await read_form(request, StartForm)
        grant = await asyncio.to_thread(
            self._matches.start, user, form.game, form.options, form.friends
        )
        return JSONResponse(grant.reply(), HTTPStatus.CREATED)

    async def mine(self, request: Request) -> JSONResponse:
        token = bearer(request)
        user = await asyncio.to_thread(self._accounts.logged_in, token)
        self._lists.take(user.id)
        grants = await asyncio.to_thread(self._holders.open_games, user, token)
        return JSONResponse({"matches": [grant.reply() for grant in grants]})

    async def latest(self, request: Request) -> JSONResponse:
        holder, kind = await self._admit(request)
        stored = await asyncio.to_thread(self._holders.latest, holder)
        match = stored.seen_by(holder)
        return JSONResponse(match.document() | {"invitation": kind == Kind.INVITATION})

    async def join(self, request: Request) -> JSONResponse:
        form = await read_form(request, JoinForm)
        holder, _ = await self._admit(request, form.secret)
        user = await asyncio.to_thread(self._accounts.logged_in, form.token) if form.token else None
        stored = await asyncio.to_thread(
            self._holders.join, as_issued(bearer(request)), form.name, form.secret, user
        )
        self._announce(stored.match.id, stored)
        return _reply(stored, holder)

    async def news(
        self,
        request: Request,
        match_id: str,
        version: int = 0,
        wait: Annotated[int, Query(ge=0)] = 0,
    ) -> JSONResponse:
        holder, _ = await self._admit(request)
        # The future exists before the match is read, so that no change can fall between the two.
        change = self._changes.setdefault(match_id, asyncio.Future())
        stored = await asyncio.to_thread(self._matches.find, match_id)
        match = stored.seen_by(holder)
        if wait and match.version == version and not self._stopping:
            await asyncio.wait([change], timeout=min(wait, LONGEST_WAIT_S))
            changed = change.result() if change.done() else None
            stored = changed or await asyncio.to_thread(self._matches.find, match_id)
        return _reply(stored, holder)

    async def act(self, request: Request, match_id: str) -> JSONResponse:
        form = await read_form(request, ActionForm)
        holder, _ = await self._admit(request)
        stored = await asyncio.to_thread(
            self._matches.act, match_id, holder, form.number, form.action
        )
        self._announce(match_id, stored)
        return _reply(stored, holder)

    async def rematch(self, request: Request, match_id: str) -> JSONResponse:
        holder, _ = await self._admit(request)
        earlier = await asyncio.to_thread(self._matches.find, match_id)
        match = earlier.seen_by(holder)
        if match.state != "open" and match.rematch is None:  # to accept one costs nothing
            take_all([(self._offers, holder), (self._rematches, earlier.host_id)])
        stored = await asyncio.to_thread(self._matches.rematch, match_id, holder)
        self._announce(match_id)
        return _reply(stored, holder)

    async def _admit(self, request: Request, successor: str | None = None) -> Secret:
        """Look up a request's secret, and count the request against its seat or its address."""
        secret = as_issued(bearer(request))
        try:
            known = await asyncio.to_thread(self._holders.look_up, secret, successor)
        except Refusal:
            self._wrong_links.take(client_address(request))
            raise
        self._requests.take(known.holder)
        return known

    def _announce(self, match_id: str, stored: StoredMatch | None = None) -> None:
        if change := self._changes.pop(match_id, None):
            change.set_result(stored)


def _reply(stored: StoredMatch, holder: bytes) -> JSONResponse:
    return JSONResponse(stored.seen_by(holder).document())
