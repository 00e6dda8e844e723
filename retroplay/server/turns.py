"""Shares one thread fairly among users whose work may be long, such as replaying a record."""

import asyncio
import math
import time
from collections.abc import Generator, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar
from weakref import WeakValueDictionary

from retroplay.errors import Error
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline

_TURN_CPU_S = 0.01

T = TypeVar("T")


class Turns:
    """Each user has one job in hand at a time, and the jobs in hand take a step each in turn."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def queue_of(self, user: Hashable) -> asyncio.Lock:
        """The lock to hold while running a job for this user."""
        return self._queues.setdefault(user, asyncio.Lock())

    async def run(self, job: Iterator[T | None]) -> T:
        """Run a job, which yields None after each step and lastly its result."""
        while True:
            result = await asyncio.wrap_future(self._thread.submit(next, job))
            if result is not None:
                return result


def replay_in_steps(record: Record, limit_s: float = math.inf) -> Generator[None, None, Timeline]:
    """Replay a record as part of a job, within a limit of CPU time."""
    spent_s = 0.0
    began = time.thread_time()
    for timeline in Timeline.replaying(record):  # noqa: B007 (the last is returned)
        step_s = time.thread_time() - began
        if step_s >= _TURN_CPU_S:
            spent_s += step_s
            if spent_s > limit_s:
                raise Error(f"the game takes longer to replay than the limit of {limit_s:g} s")
            yield
            began = time.thread_time()
    return timeline
