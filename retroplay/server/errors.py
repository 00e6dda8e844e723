"""The errors that the server returns, and their HTTP statuses."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from retroplay.errors import Error

_STATUS = {
    "bad-request": HTTPStatus.BAD_REQUEST,
    "wrong-password": HTTPStatus.UNAUTHORIZED,
    "not-logged-in": HTTPStatus.UNAUTHORIZED,
    "bad-order-id": HTTPStatus.FORBIDDEN,
    "bad-link": HTTPStatus.FORBIDDEN,
    "not-your-turn": HTTPStatus.FORBIDDEN,
    "hidden": HTTPStatus.FORBIDDEN,
    "not-found": HTTPStatus.NOT_FOUND,
    "wrong-method": HTTPStatus.METHOD_NOT_ALLOWED,
    "too-slow": HTTPStatus.REQUEST_TIMEOUT,
    "name-taken": HTTPStatus.CONFLICT,
    "already-reported": HTTPStatus.CONFLICT,
    "out-of-date": HTTPStatus.CONFLICT,
    "over-limit": HTTPStatus.CONFLICT,
    "own-invitation": HTTPStatus.CONFLICT,
    "abandoned": HTTPStatus.GONE,
    "too-large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "not-proved": HTTPStatus.UNPROCESSABLE_ENTITY,
    "wrong-day": HTTPStatus.UNPROCESSABLE_ENTITY,
    "illegal": HTTPStatus.UNPROCESSABLE_ENTITY,
    "too-many": HTTPStatus.TOO_MANY_REQUESTS,
    "unavailable": HTTPStatus.SERVICE_UNAVAILABLE,
}


class Refusal(Error):
    """A refused request: a `code` for programs, a message for people, and any `details`."""

    def __init__(
        self, code: str, message: str, headers: dict[str, str] | None = None, **details: object
    ) -> None:
        super().__init__(message)
        self.code = code
        self.status = _STATUS[code]
        self.headers = headers or {}
        self.details = details


@contextmanager
def refused_as(code: str) -> Iterator[None]:
    """Refuse the request, with the error's own message, if the block raises an Error."""
    try:
        yield
    except Error as error:
        raise Refusal(code, str(error)) from None
