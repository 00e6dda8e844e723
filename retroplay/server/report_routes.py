"""The JSON route that takes a score. It replays the record, and shares the server's time fairly."""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Request

from retroplay.errors import Error, known_name
from retroplay.platforms.catalogue import TITLES
from retroplay.records.ranking import check_rankable, ranked_score
from retroplay.records.record import HOUR_MS, Limits, parse_record
from retroplay.records.timeline import Timeline
from retroplay.server.accounts import Accounts, User
from retroplay.server.errors import refused_as
from retroplay.server.incoming import bearer, read_body
from retroplay.server.tables import Standing, Tables
from retroplay.server.throttle import Throttle

REPORT_LIMITS = Limits(size=4 * 1024 * 1024, actions=100_000, game_ms=24 * HOUR_MS)
REPLAY_CPU_S = 2.0
_TURN_CPU_S = 0.01

Steps = Iterator[Standing | None]


class ReportRoutes:
    """Each user has one report checked at a time, and users take short turns on one thread."""

    def __init__(self, accounts: Accounts, tables: Tables) -> None:
        self._accounts = accounts
        self._tables = tables
        self._reports = Throttle("reports", 30, 60)
        self._one_each: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._checking = ThreadPoolExecutor(1, "checking")

    def add_to(self, router: APIRouter) -> None:
        router.post("/scores", status_code=HTTPStatus.CREATED)(self.report)

    async def report(self, request: Request, platform: str) -> dict[str, Any]:
        user = await asyncio.to_thread(self._accounts.holder, bearer(request))
        self._reports.take(user.id)
        async with self._one_each.setdefault(user.id, asyncio.Lock()):
            data = await read_body(request, REPORT_LIMITS.size)
            with refused_as("bad-request"):
                platform = known_name(platform, TITLES, "platform")
            steps = self._check(user, data, platform)
            while (score := await asyncio.wrap_future(self._checking.submit(next, steps))) is None:
                pass
        return score.reply()

    def _check(self, user: User, data: bytes, platform: str) -> Steps:
        """Check a report, cheapest checks first. Yield None after each turn, then its score."""
        with refused_as("not-proved"):
            heading = parse_record(data, REPORT_LIMITS, skip_actions=True)
            check_rankable(heading)
        self._tables.check_claim(user, heading, data)
        spent_s = 0.0
        began = time.thread_time()
        with refused_as("not-proved"):
            record = parse_record(data, REPORT_LIMITS)
            check_rankable(record)
            for timeline in Timeline.replaying(record):  # noqa: B007 (the last is used below)
                if (turn_s := time.thread_time() - began) >= _TURN_CPU_S:
                    spent_s += turn_s
                    if spent_s > REPLAY_CPU_S:
                        limit = f"the limit of {REPLAY_CPU_S:g} s"
                        raise Error(f"the game takes longer to replay than {limit}")
                    yield None
                    began = time.thread_time()
            table, points = ranked_score(timeline)
        yield self._tables.add(user, timeline.record(), table, points, platform)
