"""Forgives a trailing slash, adds safe headers to replies, and lets other sites use the API."""

from http import HTTPStatus
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SAFE_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}
_PAGE_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self' data:;"
    " base-uri 'none'; frame-ancestors 'none'"
)


class Middleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # Any origin is safe: with no cookies, a page can send only a token that it holds.
        self._api = CORSMiddleware(
            app,
            ["*"],
            ["GET", "POST"],
            ["Authorization"],
            expose_headers=["Retry-After"],
            max_age=7200,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "/")
        app = self._app
        is_site = path.startswith("/play/")  # its page states a policy of its own

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_SAFE_HEADERS)
                if not is_site:
                    headers["Content-Security-Policy"] = _PAGE_POLICY
                if path.startswith("/api/"):
                    headers["Cache-Control"] = "no-store"
            await send(message)

        if path.startswith("/api/"):
            scope = {**scope, "path": path.rstrip("/")}
            app = self._api
        elif path.endswith("/") and (name := path.split("/")[-2]) and not is_site:
            app = redirect(f"../{quote(name)}", scope)
        await app(scope, receive, send_safely)


def redirect(relative: str, scope: Scope) -> RedirectResponse:
    """Redirect a request, keeping its query. A relative address holds under a proxy's path."""
    query = scope["query_string"].decode("latin-1")
    target = f"{relative}?{query}" if query else relative
    return RedirectResponse(target, HTTPStatus.TEMPORARY_REDIRECT)
