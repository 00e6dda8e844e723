"""The JSON route that takes a score. It replays the record, and shares the server's time fairly."""

import asyncio
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request

from retroplay.games.catalogue import find_game
from retroplay.platforms.catalogue import machine_name
from retroplay.records.ranking import check_rankable, ranked_score
from retroplay.records.record import HOUR_MS, Limits, parse_record
from retroplay.server.accounts import Accounts, User
from retroplay.server.errors import refused_as
from retroplay.server.incoming import bearer, read_body
from retroplay.server.tables import Standing, Tables
from retroplay.server.throttle import Throttle
from retroplay.server.turns import Turns, replay_in_steps

REPORT_LIMITS = Limits(size=4 * 1024 * 1024, actions=100_000, game_ms=24 * HOUR_MS)
REPLAY_CPU_S = 2.0
OWN_GAMES_CPU_S = 30.0
"""An author's own game may have to be run frame by frame."""


class ReportRoutes:
    def __init__(self, accounts: Accounts, tables: Tables) -> None:
        self._accounts = accounts
        self._tables = tables
        self._reports = Throttle("reports", 30, 60)
        self._checking = Turns("checking")

    def add_to(self, router: APIRouter) -> None:
        router.post("/scores", status_code=HTTPStatus.CREATED)(self.report)

    async def report(self, request: Request, platform: str) -> dict[str, Any]:
        user = await asyncio.to_thread(self._accounts.logged_in, bearer(request))
        self._reports.take(user.id)
        async with self._checking.queue_of(user.id):
            data = await read_body(request, REPORT_LIMITS.size)
            with refused_as("bad-request"):
                platform = machine_name(platform)
            standing = await self._checking.run(self._check(user, data, platform))
        return standing.reply()

    def _check(self, user: User, data: bytes, platform: str) -> Iterator[Standing | None]:
        """The job of checking a report, cheapest checks first."""
        with refused_as("not-proved"):
            heading = parse_record(data, REPORT_LIMITS, skip_actions=True)
            check_rankable(heading)
        self._tables.check_claim(user, heading, data)
        with refused_as("not-proved"):
            record = parse_record(data, REPORT_LIMITS)
            check_rankable(record)
            limit_s = OWN_GAMES_CPU_S if find_game(record.game).one_file else REPLAY_CPU_S
            timeline = yield from replay_in_steps(record, limit_s)
            table, points = ranked_score(timeline)
        yield self._tables.add(user, timeline.record(), table, points, platform)
