"""Runs a search a little at a time, so that the screen stays responsive."""

from collections.abc import Callable
from typing import Generic, TypeVar

from retroplay.games.eye.bot.search import Work
from retroplay.games.kit.requests import Redraw
from retroplay.games.kit.scene import Requests

T = TypeVar("T")

_MS_A_SLICE = 2
"""A slice takes about a millisecond, so a search has half the time."""
_MOST_SLICES = 2000


class Job(Generic[T]):
    """A search, and what to do with its result."""

    def __init__(self, work: Work[T], then: Callable[[T], Requests]) -> None:
        self._work = work
        self._then = then
        self.done = False

    def run(self, ms: int) -> Requests:
        try:
            for _ in range(0 if self.done else min(ms // _MS_A_SLICE + 1, _MOST_SLICES)):
                next(self._work)
        except StopIteration as stop:
            self.done = True
            return [Redraw(), *self._then(stop.value)]
        return []
