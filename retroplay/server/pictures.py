"""Draws games' screens for the pages, and serves them so that no browser keeps a wrong one."""

import hashlib
from collections.abc import Generator, Hashable, Iterator
from functools import cache
from http import HTTPStatus
from io import BytesIO

from fastapi import Request
from fastapi.responses import Response

from retroplay.games.catalogue import find_game
from retroplay.platforms.catalogue import find_platform
from retroplay.records.record import Record
from retroplay.server.templating import ALWAYS_CHECKED
from retroplay.server.turns import Turns, replay_in_steps


class DrawingTurns(Turns):
    """Draws on a thread of its own, so that no report or move waits for it."""

    async def paint(self, owner: Hashable, job: Iterator[bytes | None]) -> bytes:
        """Run a job in the turns of the user whose game it draws, whoever asked for it."""
        async with self.queue_of(owner):
            return await self.run(job)


def final_screen(record: Record, platform_name: str) -> Generator[None, None, bytes]:
    """Draw the screen at the end of a record, as part of a job."""
    # The server starts sooner without the games' views.
    from retroplay.media.screenshots import final_picture

    yield  # reading a long record was a step in itself
    timeline = yield from replay_in_steps(record)
    return final_picture(timeline, platform_name)


@cache
def poster(game_name: str) -> bytes:
    """A game's loading screen on its home machine."""
    from retroplay.media.screenshots import render_frame, true_aspect

    game = find_game(game_name)
    file = BytesIO()
    true_aspect(render_frame(game, find_platform(game.home), "loader")).save(file, "PNG")
    return file.getvalue()


def png_response(request: Request, picture: bytes) -> Response:
    """Serve a picture that is checked on every use: another database may reuse its address."""
    headers = ALWAYS_CHECKED | {"ETag": f'"{hashlib.sha256(picture).hexdigest()[:20]}"'}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(picture, media_type="image/png", headers=headers)


def record_response(data: bytes, file_name: str) -> Response:
    headers = ALWAYS_CHECKED | {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(data, media_type="application/json", headers=headers)
