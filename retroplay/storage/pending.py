"""Writes that have failed, kept to be tried again, and what the player must hear of the files."""

import time
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, Protocol

from retroplay.errors import Error

RETRY_EVERY_MS = 3000
_READING_MS = 6000
"""How long the news of one damaged file stands before that of the next."""
_LAST_TRIES_AFTER_S = (0, 0.2, 0.8)


class Backing(Protocol):
    """What holds the files once they are written. In a browser it is static/storage.js."""

    behind: bool
    """True while something that was written is not yet stored."""
    failure: str
    """Why it is not storing, as a sentence. It goes on trying."""
    lasting: bool
    """False if it may delete the files unasked."""
    shared: bool
    """True if other people's programs can read the files."""


class _Disk:
    behind = False
    failure = ""
    lasting = True
    shared = False


class _Write(NamedTuple):
    what: str
    run: Callable[[], object]
    error: Error | None = None


class Pending:
    """A queue of writes. Each stays until it succeeds, or a newer one with its key replaces it."""

    def __init__(self, backing: Backing | None = None) -> None:
        self.backing = backing or _Disk()
        self._failure_told = ""
        self._confirmation = ""
        self._writes: dict[Hashable, _Write] = {}
        self._announced: list[str] = []
        self._waited_ms = 0
        self._reported: set[str] = set()
        self._untold: list[str] = []
        self._reading_ms = 0

    def write(self, key: Hashable, what: str, run: Callable[[], object]) -> Error | None:
        """Run a write now, after any that are waiting, and return its error if it fails.

        `what` names it to the player, as in "the score".
        """
        self._writes[key] = _Write(what, run)
        self._retry()
        return self._writes[key].error if key in self._writes else None

    def confirm(self, text: str) -> str:
        """Return `text` if all that was written is stored. Otherwise `tick` gives it once it is."""
        if not self.backing.behind:
            return text
        self._confirmation = text
        self._failure_told = ""
        return "Saving..."

    def report(self, problem: str) -> None:
        """Have `tick` say what is wrong with a damaged file, unless it has said so before."""
        if problem not in self._reported:
            self._reported.add(problem)
            self._untold.append(problem)

    def tick(self, ms: int) -> str:
        """Retry every few seconds. Return any news for the player."""
        self._reading_ms -= ms
        if self._untold and self._reading_ms <= 0:
            self._reading_ms = _READING_MS
            return self._untold.pop(0)
        if self._writes:
            self._waited_ms += ms
            if self._waited_ms >= RETRY_EVERY_MS:
                self._retry()
        waiting = self._waiting() if self._writes else []
        if waiting and not set(waiting) <= set(self._announced):
            self._announced = waiting
            return f"Still trying to save {_listed(waiting)}: {self._cause()}"
        if self._announced and not waiting:
            saved = self._announced
            self._announced = []
            return f"Saved {_listed(saved)} after all"
        return self._news_of_backing()

    def finish(self) -> None:
        """Make the last tries before quitting. Raise an Error that names whatever is lost."""
        for pause in _LAST_TRIES_AFTER_S:
            if self._writes:
                time.sleep(pause)
                self._retry()
        if self._writes:
            raise Error(f"lost {_listed(self._waiting())}: {self._cause()}")

    def _news_of_backing(self) -> str:
        failure = self.backing.failure
        if failure != self._failure_told:
            self._failure_told = failure
            if not failure:
                self._confirmation = self._confirmation or "Everything is saved after all"
            return failure
        if self._confirmation and not (failure or self.backing.behind):
            confirmation = self._confirmation
            self._confirmation = ""
            return confirmation
        return ""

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
