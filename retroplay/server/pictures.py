"""Draws games' screens for the pages, and serves them so that no browser keeps a wrong one."""

import asyncio
import hashlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from fastapi import Request
from fastapi.responses import Response

from retroplay.records.record import Record
from retroplay.server.templating import ALWAYS_CHECKED


class Painter:
    """Runs drawing on one thread of its own, so that no report or move waits for it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")

    async def run(self, draw: Callable[[], bytes]) -> bytes:
        return await asyncio.wrap_future(self._thread.submit(draw))


def final_screen(record: Record, platform_name: str) -> bytes:
    # The server starts sooner without the games' views.
    from retroplay.media.screenshots import final_picture

    return final_picture(record, platform_name)


def png_response(request: Request, picture: bytes) -> Response:
    """Serve a picture that is checked on every use: another database may reuse its address."""
    headers = ALWAYS_CHECKED | {"ETag": f'"{hashlib.sha256(picture).hexdigest()[:20]}"'}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(picture, media_type="image/png", headers=headers)


def record_response(data: bytes, file_name: str) -> Response:
    headers = ALWAYS_CHECKED | {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(data, media_type="application/json", headers=headers)
