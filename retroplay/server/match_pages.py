"""The public pages of online games: the latest, and each one with its replay and record."""

import asyncio
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import Response

from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit.game import Game
from retroplay.records.match import Match
from retroplay.records.record import parse_record, record_bytes
from retroplay.server.errors import Refusal
from retroplay.server.matches import Matches
from retroplay.server.pictures import Painter, final_screen, png_response, record_response
from retroplay.server.templating import Routes, Templates

_LATEST = 24

After = Annotated[int | None, Query(ge=0)]
"""How many of a game's actions to show. None is all of them."""


class MatchPages:
    def __init__(self, templates: Templates, painter: Painter, matches: Matches) -> None:
        self._templates = templates
        self._painter = painter
        self._matches = matches

    def routes(self) -> Routes:
        online = (game for game in all_games().values() if game.plays_online)
        return {
            **{f"/games/{game.name}": partial(self.latest, game) for game in online},
            "/matches/{match_id}": self.match,
            "/matches/{match_id}/record.json": self.record,
            "/matches/{match_id}/screen.png": self.picture,
        }

    def latest(self, game: Game, request: Request) -> Response:
        finished = self._matches.finished(_LATEST)
        matches = [stored for stored in finished if stored.match.game == game.name]
        return self._templates.page(request, "matches.html", game=game, matches=matches)

    def match(self, request: Request, match_id: str, after: After = None) -> Response:
        stored = self._matches.find(match_id)
        game = find_game(stored.match.game)
        shown = len(stored.match.actions[:after])
        return self._templates.page(request, "match.html", game=game, stored=stored, shown=shown)

    def record(self, match_id: str) -> Response:
        match = self._ended(match_id)
        return record_response(record_bytes(match.record()), f"{match.game}-{match.id}.json")

    async def picture(self, request: Request, match_id: str, after: After = None) -> Response:
        record = (await asyncio.to_thread(self._ended, match_id)).record()
        data = record_bytes(replace(record, actions=record.actions[:after]))
        return png_response(request, await self._painter.run(partial(_screen, data)))

    def _ended(self, match_id: str) -> Match:
        match = self._matches.find(match_id).match
        if match.state == "open":
            raise Refusal("hidden", "that game is still being played")
        return match


@lru_cache(maxsize=128)
def _screen(data: bytes) -> bytes:
    record = parse_record(data)
    return final_screen(record, find_game(record.game).home)
