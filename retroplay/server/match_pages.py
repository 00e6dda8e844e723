"""The public pages of online games: the latest, and each one with its replay and record."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import Response

from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit.game import GameSpec
from retroplay.records.match import Match
from retroplay.records.record import record_bytes
from retroplay.server.errors import Refusal
from retroplay.server.matches import Matches
from retroplay.server.pictures import DrawingTurns, final_screen, png_response, record_response
from retroplay.server.stored_match import StoredMatch
from retroplay.server.templating import Routes, Templates

_LATEST = 24
_PICTURES_KEPT = 128

After = Annotated[int | None, Query(ge=0)]
"""How many of a game's actions to show. None is all of them."""


class MatchPages:
    def __init__(self, templates: Templates, painter: DrawingTurns, matches: Matches) -> None:
        self._templates = templates
        self._painter = painter
        self._matches = matches
        self._pictures: OrderedDict[bytes, bytes] = OrderedDict()
        """The latest pictures, by their records. Only the painter's thread uses them."""

    def routes(self) -> Routes:
        online = (game for game in all_games().values() if game.plays_online)
        return {
            **{f"/games/{game.name}": partial(self.latest, game) for game in online},
            "/matches/{match_id}": self.match,
            "/matches/{match_id}/record.json": self.record,
            "/matches/{match_id}/screen.png": self.picture,
        }

    def latest(self, game: GameSpec, request: Request) -> Response:
        finished = self._matches.finished(_LATEST)
        matches = [stored for stored in finished if stored.match.game == game.name]
        return self._templates.page(request, "matches.html", game=game, matches=matches)

    def match(self, request: Request, match_id: str, after: After = None) -> Response:
        stored = self._matches.find(match_id)
        game = find_game(stored.match.game)
        shown = len(stored.match.actions[:after])
        return self._templates.page(request, "match.html", game=game, stored=stored, shown=shown)

    def record(self, match_id: str) -> Response:
        match = self._ended(match_id).match
        return record_response(record_bytes(match.record()), f"{match.game}-{match.id}.json")

    async def picture(self, request: Request, match_id: str, after: After = None) -> Response:
        stored = await asyncio.to_thread(self._ended, match_id)
        match = replace(stored.match, actions=stored.match.actions[:after])
        return png_response(request, await self._painter.paint(stored.host_id, self._draw(match)))

    def _ended(self, match_id: str) -> StoredMatch:
        stored = self._matches.find(match_id)
        if stored.match.state == "open":
            raise Refusal("hidden", "that game is still being played")
        return stored

    def _draw(self, match: Match) -> Iterator[bytes | None]:
        position = record_bytes(match.record())
        picture = self._pictures.pop(position, None)
        if picture is None:
            picture = yield from final_screen(match.record(), find_game(match.game).home)
        self._pictures[position] = picture
        if len(self._pictures) > _PICTURES_KEPT:
            self._pictures.popitem(last=False)
        yield picture
