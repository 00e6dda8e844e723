"""Rate limits, kept in memory."""

import math
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Sequence

from retroplay.server.errors import Refusal


class Throttle:
    """Allows each key `limit` turns in any `window_s` seconds. Only the event loop may use it."""

    def __init__(
        self, what: str, limit: int, window_s: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what = what
        self._limit = limit
        self._window_s = window_s
        self._clock = clock
        self._turns: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def take(self, key: Hashable) -> None:
        """Count a turn, or refuse it. Call this before the work, or a burst outruns the count."""
        now = self._clock()
        self._forget_idle_keys(now)
        turns = self._turns.setdefault(key, deque())
        while turns and turns[0] <= now - self._window_s:
            turns.popleft()
        if len(turns) >= self._limit:
            wait_s = math.ceil(turns[0] + self._window_s - now)
            message = f"too many {self._what}; try again in {wait_s} s"
            raise Refusal("too-many", message, {"Retry-After": str(wait_s)})
        turns.append(now)
        self._turns.move_to_end(key)

    def give_back(self, key: Hashable) -> None:
        if turns := self._turns.get(key):
            turns.pop()
            if not turns:
                del self._turns[key]

    def _forget_idle_keys(self, now: float) -> None:
        while self._turns:
            turns = next(iter(self._turns.values()))
            if turns and turns[-1] > now - self._window_s:
                return
            self._turns.popitem(last=False)


def take_all(turns: Sequence[tuple[Throttle, Hashable]]) -> None:
    """Take a turn from every throttle, or from none if any refuses."""
    for taken, (throttle, key) in enumerate(turns):
        try:
            throttle.take(key)
        except Refusal:
            for earlier, earlier_key in turns[:taken]:
                earlier.give_back(earlier_key)
            raise
