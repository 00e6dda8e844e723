"""Gives one game's session and scenes its saves, scores and milestones."""

from datetime import date
from functools import partial

from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.player_data import SavedGame, Score, Today
from retroplay.records import counting
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.storage.autosave import Autosave, note_on
from retroplay.storage.scores import ScoresByDay
from retroplay.storage.storage import Storage


class GameFiles:
    def __init__(self, game: GameSpec, storage: Storage) -> None:
        self._game = game
        self._storage = storage
        self._autosave: Autosave | None = None

    def saves(self) -> tuple[SavedGame, ...]:
        return self._storage.saves.listed(self._game) + self._storage.saves.earlier(self._game)

    def unfinished(self) -> SavedGame | None:
        """Return the game that Continue resumes. It may be damaged, so that Continue says how."""
        saved = self._storage.saves.in_progress(self._game) if self._storage.autosaves else None
        if saved and saved.summary and self._is_over(saved):
            return None
        return saved

    def finished(self) -> tuple[SavedGame, ...]:
        found = self._storage.saves.finished(self._game)
        return tuple(
            saved for saved in found if saved.summary and saved.summary.game == self._game.name
        )

    def milestones(self) -> frozenset[str]:
        return self._storage.milestones.reached(self._game.name)

    def table(self, name: str) -> tuple[Score, ...]:
        return self._storage.scores.table(self._game, name)

    def latest_scores(self, count: int) -> tuple[Score, ...]:
        return self._storage.scores.latest(self._game, count)

    def best_today(self, table: str) -> int | None:
        return self._storage.scores.best_today(self._game, table, self._storage.today())

    def days(self) -> tuple[Score, ...]:
        return self._storage.scores.days(self._game)

    def today(self) -> Today:
        day = self._storage.today()
        played = ScoresByDay(self._storage.scores, self._game)
        saved = None if day in played else self._first_try(day)
        counts = bool(saved) or not (day in played or self._was_tried(day))
        return Today(day, played.score(day), daily.streak(played, day), saved, counts)

    def resume(self, record: Record) -> Timeline:
        """Replay a saved game to play on from. Call `track` once the last game is saved."""
        return Timeline.replayed(self._judged(record))

    def track(self, timeline: Timeline, platform_name: str, going_back: bool = False) -> None:
        """Begin to autosave a game that has just been opened, or has gone back on purpose."""
        if self._is_stored(timeline):
            self._autosave = Autosave(timeline, self._storage)
            self._autosave.take_up(platform_name, going_back)

    def continues_further_on(self, record: Record) -> bool:
        """Return whether Continue would open the game of this record at a later move."""
        saved = self.unfinished()
        longer = saved.record if saved else None
        return bool(
            longer and longer.seed == record.seed and longer.human_moves > record.human_moves
        )

    def autosave(self, timeline: Timeline, platform_name: str, leaving: bool = False) -> None:
        if self._autosave is None or self._autosave.timeline is not timeline:
            if not self._is_stored(timeline):
                return
            self._autosave = Autosave(timeline, self._storage)
        self._autosave.save(platform_name, leaving)

    def save(self, timeline: Timeline, platform_name: str) -> None:
        """Save to a new file. If that fails, raise the Error and keep trying."""
        record = timeline.record()
        write = partial(self._storage.saves.save, record, note_on(timeline, platform_name))
        key = (self._storage.folder, record.game, record.seed, record.actions)
        if error := self._storage.pending.write(key, "the saved game", write):
            raise error
        if not record.actions:  # or it would not take the place of the game before
            self.track(timeline, platform_name)

    def add_score(self, timeline: Timeline, platform_name: str) -> Score | None:
        """Keep and return the score of a game that has just ended, if it counts."""
        storage = self._storage
        name = storage.settings.get("player_name")
        return storage.scores.add(timeline, name, platform_name, storage.today())

    def keep_finished(self, timeline: Timeline, platform_name: str) -> None:
        record = timeline.record()
        if self._is_stored(timeline) and record.human_moves:
            note = note_on(timeline, platform_name)
            write = partial(self._storage.saves.keep_finished, record, note)
            self._storage.pending.write(write, "the latest moves", write)

    def _is_stored(self, timeline: Timeline) -> bool:
        return self._storage.autosaves and not self._game.is_exercise(timeline.options)

    def _is_over(self, saved: SavedGame) -> bool:
        assert saved.summary
        if saved.summary.over is None:
            return self._storage.scores.has_seed(self._game, saved.summary.seed)
        return saved.summary.over

    def _was_tried(self, day: date) -> bool:
        if not self._storage.autosaves:
            return False
        return self._storage.saves.progress.furthest(self._game.name, daily.seed_of(day)).tried

    def _judged(self, record: Record) -> Record:
        known = self._storage.saves.progress.furthest(record.game, record.seed)
        return counting.judged(record, known)

    def _first_try(self, day: date) -> SavedGame | None:
        """Find the save of a day's first try, if it is unfinished and can still count."""
        saves = self._storage.saves
        seed = daily.seed_of(day)
        if not self._was_tried(day) or saves.progress.furthest(self._game.name, seed).assisted:
            return None
        for saved in saves.listed(self._game) + saves.earlier(self._game, most=None):
            summary = saved.summary
            if summary is None or summary.over:
                continue
            is_days = daily.day_of(self._game, summary.options, summary.seed) == day
            if is_days and saved.record and not self._judged(saved.record).assisted:
                return saved
        return None
