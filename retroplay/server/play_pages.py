"""Serves the games for a browser, the page that a seat's link opens, and the pages' own files."""

from collections.abc import Mapping
from functools import partial
from typing import Protocol

from fastapi import Request
from fastapi.responses import Response

from retroplay.games.catalogue import all_games
from retroplay.server.errors import Refusal
from retroplay.server.middleware import redirect
from retroplay.server.pictures import DrawingTurns, png_response, poster
from retroplay.server.templating import Routes, Templates


class SiteFile(Protocol):
    def response(self, accept_encoding: str) -> tuple[dict[str, str], bytes]: ...


Site = Mapping[str, SiteFile]


class PlayPages:
    def __init__(self, templates: Templates, painter: DrawingTurns, site: Site | None) -> None:
        self._templates = templates
        self._painter = painter
        self._site = site

    def routes(self) -> Routes:
        return {
            "/style.css": partial(self._templates.file, "style.css", "text/css"),
            "/addresses.js": partial(self._templates.file, "addresses.js", "text/javascript"),
            "/posters/{game_name}.png": self.poster,
            "/join": self.join,
            "/JOIN": self.join,  # as it is read from a machine that has only capitals
            "/play": self.to_site,
            "/play/{name:path}": self.site_file,
        }

    async def poster(self, request: Request, game_name: str) -> Response:
        if game_name not in all_games():
            raise Refusal("not-found", "there is no such game")
        picture = await self._painter.paint("posters", map(poster, [game_name]))
        return png_response(request, picture)

    def join(self, request: Request) -> Response:
        """A browser carries the link's fragment, and so its secret, unsent through a redirect."""
        return self.to_site(request) if self._site else self._templates.page(request, "join.html")

    def to_site(self, request: Request) -> Response:
        return redirect("play/", request.scope)

    def site_file(self, request: Request, name: str) -> Response:
        if self._site is None:
            raise Refusal(
                "not-found", "this server's organiser has not built the games for a browser"
            )
        if name not in self._site:
            raise Refusal("not-found", "there is nothing at this address")
        headers, body = self._site[name].response(request.headers.get("Accept-Encoding", ""))
        return Response(body, headers=headers)
