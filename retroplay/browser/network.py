"""Sends the online client's calls with the browser's `fetch`, since a tab has no sockets."""

import json
from collections.abc import Callable
from itertools import count

from retroplay.errors import Error
from retroplay.online.calls import Call, Reply

Send = Callable[[int, str, str, str, str, float], None]
"""`send` of static/network.js. It returns at once, and later calls `Network.answer`."""


class Network:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._numbers = count()
        self._waiting: dict[int, tuple[Call, Callable[[Reply | Error], None]]] = {}

    def fetch(self, call: Call, done: Callable[[Reply | Error], None]) -> None:
        number = next(self._numbers)
        self._waiting[number] = call, done
        self._send(
            number,
            call.method,
            call.url,
            json.dumps(call.headers),
            call.body.decode(),
            call.timeout_s,
        )

    def answer(self, number: int, status: int, text: str, retry_after: str = "") -> None:
        """Take a reply's status and body or, with a status of 0, the reason why there is none."""
        call, done = self._waiting.pop(number)
        address = call.url.rpartition("/api/")[0]
        if status:
            done(Reply(status, text.encode(), retry_after))
        else:
            done(Error(f"cannot reach {address}: {text}"))
