"""Reads the parts of an API request, within limits of size and time."""

import asyncio

from fastapi import Request
from starlette.requests import ClientDisconnect

from retroplay.server.errors import Refusal

_UPLOAD_S = 60


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def bearer(request: Request) -> str:
    """The token or seat's secret in the Authorization header."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def read_body(request: Request, limit: int) -> bytes:
    too_large = Refusal("too-large", f"the request is larger than the limit of {limit:,} bytes")
    if int(request.headers.get("Content-Length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_S):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise Refusal("too-slow", f"the request did not arrive within {_UPLOAD_S} s") from None
    return bytes(body)
