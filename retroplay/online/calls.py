"""The client's side of the server's JSON protocol, with no input or output of its own.

Whatever talks to the server is an `Exchange`: a generator that yields each `Call`, and is sent the
`Reply` or thrown an Error. A command runs one with `transport.wait`, a game with `OnlineWorker`.
"""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from retroplay.errors import Error
from retroplay.records.json_fields import Document, field, parse_object, printable

REPLY_S = 60
_LONGEST_MESSAGE = 200
_FIRST_ERROR_STATUS = 400
_LONGEST_WAIT_S = 3600

T = TypeVar("T")


class Call(NamedTuple):
    method: str
    url: str
    headers: dict[str, str]
    body: bytes
    timeout_s: float


class Reply(NamedTuple):
    status: int
    body: bytes
    retry_after: str = ""
    """The Retry-After header."""


Exchange = Generator[Call, Reply, T]

Fetch = Callable[[Call, Callable[[Reply | Error], None]], None]
"""A host's way to send a call. It follows no redirect, and calls back once, on any thread."""


class ServerFault(Error):
    """A reply that is not the answer, from the server or from a proxy before it."""

    retry_after_s = 0


class ServerRefusal(ServerFault):
    """An error that the server returned. docs/reference/server.md lists each `code`."""

    def __init__(self, reply: Document) -> None:
        super().__init__(text_field(reply, "message"))
        self.code = text_field(reply, "error")
        self.reply = reply


def ask(
    address: str, route: str, body: bytes | None, token: str = "", timeout_s: float | None = None
) -> Exchange[Document]:
    """POST `body` to a route of the API or, if it is None, GET the route. Return the JSON reply."""
    headers = {} if body is None else {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    method = "GET" if body is None else "POST"
    url = f"{address}/api/v1/{route}"
    reply = yield Call(method, url, headers, body or b"", timeout_s or REPLY_S)
    fault: ServerFault
    try:
        document = parse_object(reply.body)
        if reply.status < _FIRST_ERROR_STATUS:
            return document
        fault = ServerRefusal(document)
    except Error:
        fault = ServerFault(f"{_not_a_server(address)} (HTTP status {reply.status})")
    if re.fullmatch(r"\s*[0-9]{1,9}\s*", reply.retry_after):
        fault.retry_after_s = min(int(reply.retry_after), _LONGEST_WAIT_S)
    raise fault


@contextmanager
def expect_server_reply(address: str) -> Iterator[None]:
    """Reword any Error from reading a reply: whatever sent it is not our server."""
    try:
        yield
    except Error:
        raise Error(_not_a_server(address)) from None


def _not_a_server(address: str) -> str:
    return f"{address} did not answer as a retroplay score server"


def text_field(document: Document, name: str) -> str:
    return safe_text(field(document, name, str))


def safe_text(text: str) -> str:
    """Make a server's text safe and short enough to print in a terminal."""
    return printable(text)[:_LONGEST_MESSAGE]
