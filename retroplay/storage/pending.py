"""Writes that have failed, kept so that they can be tried again."""

import time
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from retroplay.errors import Error

RETRY_EVERY_MS = 3000
_LAST_TRIES_AFTER_S = (0, 0.2, 0.8)


class _Write(NamedTuple):
    what: str
    run: Callable[[], object]
    error: Error | None = None


class Pending:
    """A queue of writes. Each stays until it succeeds, or a newer one with its key replaces it."""

    def __init__(self) -> None:
        self._writes: dict[Hashable, _Write] = {}
        self._announced: list[str] = []
        self._waited_ms = 0

    def write(self, key: Hashable, what: str, run: Callable[[], object]) -> Error | None:
        """Run a write now, after any that are waiting, and return its error if it fails.

        `what` names it to the player, as in "the score".
        """
        self._writes[key] = _Write(what, run)
        self._retry()
        return self._writes[key].error if key in self._writes else None

    def tick(self, ms: int) -> str:
        """Retry every few seconds. Return a message when something new fails, or all is written."""
        if self._writes:
            self._waited_ms += ms
            if self._waited_ms >= RETRY_EVERY_MS:
                self._retry()
        waiting = self._waiting()
        if not set(waiting) <= set(self._announced):
            self._announced = waiting
            return f"Still trying to save {_listed(waiting)}: {self._cause()}"
        if self._announced and not waiting:
            saved = self._announced
            self._announced = []
            return f"Saved {_listed(saved)} after all"
        return ""

    def finish(self) -> None:
        """Make the last tries before quitting. Raise an Error that names whatever is lost."""
        for pause in _LAST_TRIES_AFTER_S:
            if self._writes:
                time.sleep(pause)
                self._retry()
        if self._writes:
            raise Error(f"lost {_listed(self._waiting())}: {self._cause()}")

    def _retry(self) -> None:
        self._waited_ms = 0
        for key, write in list(self._writes.items()):
            try:
                write.run()
                del self._writes[key]
            except Error as error:
                self._writes[key] = write._replace(error=error)

    def _waiting(self) -> list[str]:
        return list(dict.fromkeys(write.what for write in self._writes.values()))

    def _cause(self) -> str:
        return str([*self._writes.values()][-1].error)


def _listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
