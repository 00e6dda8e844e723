"""Renders the pages' templates."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any
from urllib.parse import quote

from fastapi import Request
from fastapi.responses import HTMLResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined

from retroplay.games.catalogue import all_games
from retroplay.platforms.catalogue import TITLES
from retroplay.server.lettering import lettering

Routes = dict[str, Callable[..., Any]]
"""Pages by their paths."""

ALWAYS_CHECKED = {"Cache-Control": "no-cache"}


def slug(table: str) -> str:
    return table.lower().replace(" ", "-")


def _dated(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


class Templates:
    def __init__(self, **constants: object) -> None:
        self._environment = Environment(
            loader=PackageLoader("retroplay.server"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._environment.filters.update(slug=slug, lettering=lettering, dated=_dated)
        self._environment.globals.update(games=all_games(), platforms=TITLES, **constants)

    def page(self, request: Request, template: str, **values: object) -> Response:
        """Render a page. Its links are relative, so it works under any path of a proxy's."""
        root = "../" * (request.url.path.count("/") - 1) or "./"
        text = self._environment.get_template(template).render(
            root=root, address=_address(request), **values
        )
        return HTMLResponse(text, headers=ALWAYS_CHECKED)

    def file(self, name: str, media_type: str) -> Response:
        text = self._environment.get_template(name).render()
        return Response(text, media_type=media_type, headers=ALWAYS_CHECKED)


def _address(request: Request) -> str:
    """The server's address as the visitor knows it, with any sub-path that a proxy names."""
    forwarded = quote(request.headers.get("X-Forwarded-Prefix", ""), safe="/%")
    prefix = re.sub("/+", "/", f"/{forwarded}")
    return str(request.base_url).rstrip("/") + prefix.rstrip("/")
