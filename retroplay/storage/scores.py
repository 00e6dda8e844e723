"""The player's own score tables. Each score has its own file, so two copies need no lock."""

import time
from dataclasses import replace
from datetime import date
from functools import partial
from heapq import nlargest
from pathlib import Path

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.player_data import Score
from retroplay.games.kit.value import Value
from retroplay.records.ranking import ranked_score, scoring_of
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.storage.pending import Pending
from retroplay.storage.score_files import ScoreFolder, StoredScore, score_id, tidy_name


class _Ranking:
    """One game's scores, sorted once for all the look-ups that follow."""

    def __init__(self, game: GameSpec, entries: dict[str, StoredScore]) -> None:
        self.entries = entries
        self.tables: dict[str, list[Score]] = {}
        self.best_of_day: dict[tuple[str, date], int] = {}
        ranked = sorted(entries.values(), key=lambda each: (_rank(game, each.score), each.added_ms))
        for score, _ in ranked:
            self.tables.setdefault(score.table, []).append(score)
            self.best_of_day.setdefault((score.table, score.day), score.points)
        days = self.tables.get(daily.TABLE, [])
        self.days = tuple(sorted(days, key=lambda score: score.day, reverse=True))


class Scores:
    def __init__(self, folder: Path | None, pending: Pending | None = None) -> None:
        """Keep scores in `folder`, or in memory if it is None. Failed writes wait in `pending`."""
        self.folder = folder
        self._pending = pending or Pending()
        self._unwritten: dict[str, tuple[StoredScore, Record]] = {}
        self._folders: dict[str, ScoreFolder] = {}
        self._rankings: dict[str, _Ranking] = {}

    @property
    def problems(self) -> list[str]:
        """One message for each score file that has failed to load."""
        return [problem for folder in self._folders.values() for problem in folder.problems]

    def table(self, game: GameSpec, table_name: str) -> tuple[Score, ...]:
        return tuple(self._ranking(game).tables.get(table_name, [])[: scoring_of(game).places])

    def ranked(self, game: GameSpec, table_name: str) -> tuple[Score, ...]:
        """Return every score of a table, best first, including those too low to be shown in it."""
        return tuple(self._ranking(game).tables.get(table_name, ()))

    def latest(self, game: GameSpec, count: int) -> tuple[Score, ...]:
        entries = self._ranking(game).entries.values()
        latest = nlargest(count, entries, key=lambda entry: entry.added_ms)
        return tuple(entry.score for entry in latest)

    def named(self, game: GameSpec, identifier: str) -> Score | None:
        entry = self._ranking(game).entries.get(identifier)
        return entry.score if entry else None

    def best_today(self, game: GameSpec, table_name: str, today: date) -> int | None:
        return self._ranking(game).best_of_day.get((table_name, today))

    def days(self, game: GameSpec) -> tuple[Score, ...]:
        """Return the score of each day's game, the latest day first."""
        return self._ranking(game).days

    def has_seed(self, game: GameSpec, seed: int) -> bool:
        """Return whether a seed has a score, even a damaged one, without reading the folder."""
        folder = self._folder(game)
        identifier = score_id(game, seed)
        return identifier in self._unwritten or (folder is not None and folder.holds(identifier))

    def of_seed(self, game: GameSpec, seed: int) -> Score | None:
        """Return a seed's score, reading no other."""
        folder = self._folder(game)
        identifier = score_id(game, seed)
        if identifier in self._unwritten:
            return self._unwritten[identifier][0].score
        return folder.score(identifier) if folder else None

    def add(self, timeline: Timeline, name: str, platform_name: str, today: date) -> Score | None:
        """Add a finished game's score. Return None if it is unranked, or its seed has a score.

        A score too low for its table is stored too, because it may be today's best.
        """
        try:
            table, points = ranked_score(timeline)
        except Error:
            return None
        game = timeline.game
        day = timeline.day or today
        identifier = score_id(game, timeline.seed)
        score = Score(identifier, game.name, table, tidy_name(name), points, day, platform_name)
        entries = self._ranking(game).entries
        if score.id in entries or self.has_seed(game, timeline.seed):
            return None
        latest_ms = max((entry.added_ms for entry in entries.values()), default=0)
        added_ms = max(time.time_ns() // 1_000_000, latest_ms + 1)
        self._store(game, StoredScore(score, added_ms), timeline.record())
        return score

    def rename(self, score: Score, name: str) -> Score:
        game = find_game(score.game)
        entry = self._ranking(game).entries.get(score.id)
        if entry is None:
            raise Error(f"the score {score.id} is no longer kept")
        renamed = replace(entry.score, name=tidy_name(name))
        self._store(game, entry._replace(score=renamed), self.record(score))
        return renamed

    def record(self, score: Score) -> Record:
        if unwritten := self._unwritten.get(score.id):
            return unwritten[1]
        folder = self._folder(find_game(score.game))
        if folder is None:
            raise Error(f"the score {score.id} is no longer kept")
        return folder.record(score)

    def _store(self, game: GameSpec, entry: StoredScore, record: Record) -> None:
        self._unwritten[entry.score.id] = entry, record
        self._rankings.pop(game.name, None)
        if folder := self._folder(game):
            write = partial(self._write, folder, entry, record)
            self._pending.write((self.folder, entry.score.id), "the score", write)

    def _write(self, folder: ScoreFolder, entry: StoredScore, record: Record) -> None:
        folder.write(entry, record)
        del self._unwritten[entry.score.id]

    def _folder(self, game: GameSpec) -> ScoreFolder | None:
        if self.folder and game.name not in self._folders:
            self._folders[game.name] = ScoreFolder(self.folder / game.name, game)
        return self._folders.get(game.name)

    def _ranking(self, game: GameSpec) -> _Ranking:
        folder = self._folder(game)
        if (folder and folder.refresh()) or game.name not in self._rankings:
            unwritten = {
                key: entry
                for key, (entry, _) in self._unwritten.items()
                if entry.score.game == game.name
            }
            written = folder.entries if folder else {}
            self._rankings[game.name] = _Ranking(game, written | unwritten)
            for problem in folder.problems[-1:] if folder else ():
                self._pending.report(problem)
        return self._rankings[game.name]


class ScoresByDay(Value):
    """The days that have a score. Each is found by its file's name, so the others cost nothing."""

    scores: Scores
    game: GameSpec

    def __contains__(self, day: object) -> bool:
        return isinstance(day, date) and self.scores.has_seed(self.game, daily.seed_of(day))

    def score(self, day: date) -> Score | None:
        return self.scores.of_seed(self.game, daily.seed_of(day))


def _rank(game: GameSpec, score: Score) -> int:
    return score.points if scoring_of(game).lowest_first(score.table) else -score.points
