"""Sends calls from a desktop, with `http.client`. Redirects are never followed."""

import http.client
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from http import HTTPStatus
from threading import Thread
from urllib.parse import urlsplit

from retroplay.errors import Error
from retroplay.online.calls import Call, Exchange, Reply, T, safe_text

_CONNECT_S = 10
_REPLY_BYTES = 4 * 1024 * 1024
_ANSWERED_IN_PLAIN = {"WRONG_VERSION_NUMBER", "UNKNOWN_PROTOCOL", "RECORD_LAYER_FAILURE"}
"""How OpenSSL's releases say that what came back was not TLS."""


def wait(exchange: Exchange[T]) -> T:
    """Run an exchange to its end, blocking on each call."""
    try:
        call = next(exchange)
        while True:
            result = _result(call)
            call = exchange.throw(result) if isinstance(result, Error) else exchange.send(result)
    except StopIteration as finished:
        value: T = finished.value
        return value


def fetch(call: Call, done: Callable[[Reply | Error], None]) -> None:
    """The desktop's `Fetch`. Its thread is a daemon: what matters is saved before it is sent."""
    Thread(target=lambda: done(_result(call)), daemon=True).start()


def _result(call: Call) -> Reply | Error:
    address = call.url.rpartition("/api/")[0]
    try:
        return _send(call, address)
    except Error as error:
        return error
    except ssl.SSLCertVerificationError as error:
        return Error(f"cannot trust {address}: {safe_text(error.verify_message)}")
    except ssl.SSLError as error:
        if getattr(error, "reason", None) in _ANSWERED_IN_PLAIN:
            return Error(f"{address} does not speak HTTPS; its address may begin with http://")
        return Error(f"cannot reach {address}: the secure connection was dropped")
    except OSError as error:
        return Error(f"cannot reach {address}: {safe_text(error.strerror or str(error)).lower()}")
    except (http.client.HTTPException, ValueError):
        return Error(f"{address} did not answer as a retroplay score server")


def _send(call: Call, address: str) -> Reply:
    parts = urlsplit(call.url)
    connect = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    target = parts._replace(scheme="", netloc="").geturl()
    with closing(connect(parts.netloc, timeout=_CONNECT_S)) as connection:
        connection.connect()
        connection.sock.settimeout(call.timeout_s)
        with suppress(BrokenPipeError, ConnectionResetError):  # the server may refuse early
            connection.request(
                call.method, target, call.body or None, {"User-Agent": "retroplay", **call.headers}
            )
        response = connection.getresponse()
        retry_after = response.getheader("Retry-After", "")
        reply = Reply(response.status, response.read(_REPLY_BYTES), retry_after)
    if HTTPStatus.MULTIPLE_CHOICES <= reply.status < HTTPStatus.BAD_REQUEST:
        elsewhere = safe_text(response.getheader("Location", "another address"))
        raise Error(f"{address} redirects to {elsewhere}; set the server's own address")
    return reply
