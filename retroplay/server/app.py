"""Assembles the club server's routes, error handling and headers, and runs it."""

import logging
import socket
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from http import HTTPStatus

import uvicorn
from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from retroplay.errors import Error
from retroplay.server.account_routes import AccountRoutes
from retroplay.server.accounts import Accounts
from retroplay.server.database import Database
from retroplay.server.days import Clock
from retroplay.server.errors import Refusal
from retroplay.server.holders import Holders
from retroplay.server.match_pages import MatchPages
from retroplay.server.match_routes import MatchRoutes
from retroplay.server.matches import Matches
from retroplay.server.middleware import Middleware
from retroplay.server.pictures import DrawingTurns
from retroplay.server.play_pages import PlayPages, Site
from retroplay.server.report_routes import ReportRoutes
from retroplay.server.score_pages import ScorePages
from retroplay.server.tables import Tables
from retroplay.server.templating import Templates

_SHUTDOWN_S = 10
_BACKLOG = 2048


def make_app(
    database: Database,
    open_registration: bool = False,
    site: Site | None = None,
    clock: Clock = time.time,
) -> FastAPI:
    """Build the server. `site` holds the games for a browser, if they have been built."""

    @asynccontextmanager
    async def running(_: FastAPI) -> AsyncIterator[None]:
        with database.kept_open():
            yield

    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=running)
    accounts = Accounts(database)
    tables = Tables(database, clock)
    matches = Matches(database, clock)
    templates = Templates(open_registration=open_registration, has_site=site is not None)
    painter = DrawingTurns("drawing")

    api = APIRouter(prefix="/api/v1")
    match_routes = MatchRoutes(accounts, matches, Holders(database, clock))
    for routes in (
        match_routes,
        AccountRoutes(accounts, open_registration),
        ReportRoutes(accounts, tables),
    ):
        routes.add_to(api)
    app.include_router(api)
    app.state.release_listeners = match_routes.release_listeners

    for pages in (
        MatchPages(templates, painter, matches),
        ScorePages(templates, painter, accounts, tables, matches, clock),
        PlayPages(templates, painter, site),
    ):
        for path, endpoint in pages.routes().items():
            app.add_api_route(path, endpoint, methods=["GET", "HEAD"])

    def refuse(request: Request, error: Exception) -> Response:
        refusal = _as_refusal(error)
        if request.url.path.startswith("/api/"):
            reply = {"error": refusal.code, "message": str(refusal), **refusal.details}
            response: Response = JSONResponse(reply)
        else:
            response = templates.page(request, "refusal.html", refusal=refusal)
        response.status_code = refusal.status
        response.headers.update(refusal.headers)
        return response

    for kind in (Error, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    app.add_middleware(Middleware)
    return app


def listen(host: str, port: int) -> socket.socket:
    """Bind the server's socket. Doing so before uvicorn gives clear errors and port 0's number."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:  # a host name that cannot be encoded is a TypeError
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise Error(f"cannot listen on {host!r}, port {port}: {reason}") from None
    # On Windows, connections inherit TCP_NODELAY. Elsewhere asyncio sets it, but only if the socket
    # names its protocol, which create_server's does not.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def make_server(app: FastAPI, proxies: Sequence[str] = ()) -> uvicorn.Server:
    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            app.state.release_listeners()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        app,
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=["127.0.0.1", "::1", *proxies],
        backlog=_BACKLOG,
        timeout_graceful_shutdown=_SHUTDOWN_S,
    )
    return Server(config)


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, RequestValidationError):
        return Refusal("bad-request", f"{error.errors()[0]['loc'][-1]} is missing or wrong")
    if isinstance(error, HTTPException):
        if error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
            allowed = dict(error.headers or {})
            return Refusal("wrong-method", "this address does not take that method", allowed)
        return Refusal("not-found", "there is nothing at this address")
    logging.getLogger("uvicorn.error").error("%s", error)  # the cause may name the operator's files
    return Refusal("unavailable", "the server cannot do that just now; try again later")
