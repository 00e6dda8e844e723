"""The public pages of scores: the front page, tables, players, and each score's own."""

import asyncio
import math
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Annotated

from fastapi import Query, Request
from fastapi.responses import Response

from retroplay.errors import Error
from retroplay.games.catalogue import all_games
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.records.ranking import scoring_of
from retroplay.records.record import parse_record
from retroplay.server import days
from retroplay.server.accounts import Accounts
from retroplay.server.database import DatabaseError
from retroplay.server.errors import Refusal
from retroplay.server.matches import Matches
from retroplay.server.middleware import redirect
from retroplay.server.pictures import DrawingTurns, final_screen, png_response, record_response
from retroplay.server.tables import Standing, Tables
from retroplay.server.templating import Routes, Templates, slug

PAGE_LENGTH = 24
_LEADERS = 3
_DAILY_LEADERS = 5
_MATCHES_SHOWN = 12

PageNumber = Annotated[int, Query(ge=1)]


class ScorePages:
    def __init__(
        self,
        templates: Templates,
        painter: DrawingTurns,
        accounts: Accounts,
        tables: Tables,
        matches: Matches,
        clock: days.Clock,
    ) -> None:
        self._painter = painter
        self._clock = clock
        self._accounts = accounts
        self._tables = tables
        self._matches = matches
        self._games = {name: game for name, game in all_games().items() if game.scoring}
        self._page = partial(templates.page, is_hidden=tables.is_hidden, table_link=_table_link)

    def routes(self) -> Routes:
        return {
            "/": self.front,
            "/games/{game_name}": self.game,
            "/games/{game_name}/daily": self.today,
            "/games/{game_name}/daily/{day}": self.day,
            "/games/{game_name}/{table_slug}": self.table,
            "/players/{user_id}": self.player,
            "/scores/{score_id}": self.score,
            "/scores/{score_id}/record.json": self.record,
            "/scores/{score_id}/screen.png": self.picture,
        }

    def front(self, request: Request) -> Response:
        best = self._tables.best
        today = self._today()
        leaders = {
            name: [(table, best(name, table, _LEADERS)) for table in scoring_of(game).tables]
            for name, game in self._games.items()
        }
        todays = {
            name: best(name, daily.TABLE, _DAILY_LEADERS, day=today)
            for name, game in self._games.items()
            if daily.has_daily(game)
        }
        return self._page(request, "front.html", leaders=leaders, todays=todays, today=today)

    def game(self, request: Request, game_name: str) -> Response:
        game = self._game(game_name)
        return redirect(f"{game.name}/{slug(scoring_of(game).tables[0])}", request.scope)

    def table(
        self, request: Request, game_name: str, table_slug: str, page: PageNumber = 1
    ) -> Response:
        game = self._game(game_name)
        by_slug = {slug(name): name for name in scoring_of(game).tables}
        table = by_slug.get(table_slug.lower())
        if table is None:
            raise Refusal("not-found", "there is no such table")
        return self._table(request, game, table, page, None)

    def today(self, request: Request, game_name: str) -> Response:
        return redirect(f"daily/{self._today()}", request.scope)

    def day(self, request: Request, game_name: str, day: str, page: PageNumber = 1) -> Response:
        game = self._game(game_name)
        today = self._today()
        try:
            daily.options_of(game)
            asked = daily.parse_day(day, today)
        except Error:
            raise Refusal("not-found", "there is no such day's game") from None
        listed = {today, *self._tables.days_played(game.name)}
        return self._table(
            request,
            game,
            daily.TABLE,
            page,
            asked,
            earlier=max((each for each in listed if each < asked), default=None),
            later=min((each for each in listed if each > asked), default=None),
            is_over=days.is_over(asked, self._clock()),
            has_begun=days.has_begun(asked, self._clock()),
        )

    def player(self, request: Request, user_id: int, page: PageNumber = 1) -> Response:
        user = self._accounts.numbered(user_id)
        count = self._tables.count_for(user)
        page, pages = _paging(page, count)
        entries = self._tables.reported_by(user, PAGE_LENGTH, (page - 1) * PAGE_LENGTH)
        matches = self._matches.finished(_MATCHES_SHOWN, user)
        values = {"user": user, "count": count, "entries": entries, "matches": matches}
        return self._page(request, "player.html", page=page, pages=pages, **values)

    def score(self, request: Request, score_id: int) -> Response:
        entry = self._tables.entry(score_id)
        return self._page(request, "score.html", game=self._games[entry.game], entry=entry)

    def record(self, score_id: int) -> Response:
        entry = self._shown_entry(score_id)
        return record_response(self._tables.record(score_id), f"{entry.game}-{score_id}.json")

    async def picture(self, request: Request, score_id: int) -> Response:
        entry = await asyncio.to_thread(self._shown_entry, score_id)
        picture = await asyncio.to_thread(self._tables.picture, score_id)
        picture = picture or await self._painter.paint(entry.user_id, self._draw(entry))
        return png_response(request, picture)

    def _today(self) -> date:
        return date.fromtimestamp(self._clock())

    def _game(self, name: str) -> GameSpec:
        if name.lower() not in self._games:
            raise Refusal("not-found", "there is no such table")
        return self._games[name.lower()]

    def _table(
        self,
        request: Request,
        game: GameSpec,
        table: str,
        page: int,
        day: date | None,
        **values: object,
    ) -> Response:
        page, pages = _paging(page, self._tables.size(game.name, table, day))
        entries = self._tables.best(game.name, table, PAGE_LENGTH, (page - 1) * PAGE_LENGTH, day)
        values |= {"game": game, "table": table, "day": day, "entries": entries}
        return self._page(request, "table.html", page=page, pages=pages, **values)

    def _shown_entry(self, score_id: int) -> Standing:
        entry = self._tables.entry(score_id)
        if self._tables.is_hidden(entry):
            message = f"the game of {entry.daily} stays hidden until that day is over everywhere"
            raise Refusal("hidden", message)
        return entry

    def _draw(self, entry: Standing) -> Iterator[bytes | None]:
        """Draw and store a game's final screen, on first request, so that no report waits."""
        picture = self._tables.picture(
            entry.id
        )  # an earlier request in the queue may have drawn it
        if picture is None:
            record = parse_record(self._tables.record(entry.id))
            picture = yield from final_screen(record, entry.platform)
            with suppress(DatabaseError):  # serve the picture even if the disk is full
                self._tables.keep_picture(entry.id, picture)
        yield picture


def _paging(page: int, count: int) -> tuple[int, int]:
    """The page to show, and how many there are."""
    pages = max(1, math.ceil(count / PAGE_LENGTH))
    return min(page, pages), pages


def _table_link(entry: Standing) -> str:
    """The address of an entry within its table, from the root."""
    table = f"daily/{entry.daily}" if entry.daily else slug(entry.table)
    page = math.ceil(entry.place / PAGE_LENGTH)
    query = f"?page={page}" if page > 1 else ""
    return f"games/{entry.game}/{table}{query}#score-{entry.id}"
