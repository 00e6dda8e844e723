"""Plays a record back for watching. Long pauses are shortened, and instant moves are spread out."""

from bisect import bisect_right
from itertools import accumulate, pairwise

from retroplay.platforms.platform import Platform
from retroplay.records.record import Record, TimedAction
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import Replay
from retroplay.session.owner import Owner
from retroplay.session.session import Session
from retroplay.storage.storage import Storage

_LEAD_IN_MS = 600
_LINGER_MS = 2500
_LONGEST_PAUSE_MS = 1500


class Playback:
    """A seekable replay. `position_ms` and `length_ms` are playback time, not game time."""

    def __init__(
        self, record: Record, platform: Platform, storage: Storage, owner: Owner | None = None
    ) -> None:
        # A seek starts from the nearest checkpoint of the whole game.
        self._whole = Timeline.replayed(record)
        game = self._whole.game
        self.session = Session(game, platform, storage, owner)
        self.record = record
        # Both lists of times have an entry for the start, each action, and the end.
        self._game_ms = [0, *(action.ms for action in record.actions), record.end_ms]
        gaps = [later - earlier or game.pace_ms for earlier, later in pairwise(self._game_ms)]
        if not game.rewind_ms:
            gaps = [min(gap, _LONGEST_PAUSE_MS) for gap in gaps]
        gaps[0] = max(gaps[0], _LEAD_IN_MS)
        self._shown_ms = [0, *accumulate(gaps)]
        self.length_ms = self._shown_ms[-1] + _LINGER_MS
        self.seek(0)

    @property
    def actions_shown(self) -> int:
        return self._shown.action_count

    @property
    def action_count(self) -> int:
        return len(self.record.actions)

    @property
    def last_action(self) -> TimedAction | None:
        return self.record.actions[self.actions_shown - 1] if self.actions_shown else None

    def seek(self, ms: int) -> None:
        self.position_ms = min(max(ms, 0), self.length_ms)
        count = min(bisect_right(self._shown_ms, self.position_ms) - 1, self.action_count)
        self._shown = self._whole.at(count, self._game_time(self.position_ms))
        self.session.begin(Replay(self._shown))

    def step_forward(self) -> None:
        """Play the next action or, after the last, go to the end."""
        shown = self.actions_shown
        due_ms = self._shown_ms[shown + 1] if shown < self.action_count else self.length_ms
        self.advance(due_ms - self.position_ms)

    def step_back(self) -> None:
        """Take back the last action shown."""
        self.seek(self._shown_ms[max(self.actions_shown - 1, 0)])

    def hold(self, ms: int) -> None:
        """Let animations run on while the game stands still, so that a step is seen to its end."""
        self.session.tick(ms)

    def advance(self, ms: int) -> None:
        end_ms = min(self.position_ms + ms, self.length_ms)
        while self.actions_shown < self.action_count:
            due_ms = self._shown_ms[self.actions_shown + 1]
            if due_ms > end_ms:
                break
            self._run_to(due_ms)
            action = self.record.actions[self.actions_shown]
            self.session.act(action.text, action.by_computer)
        self._run_to(end_ms)

    def _run_to(self, ms: int) -> None:
        self.session.run_clock(self._game_time(ms) - self._game_time(self.position_ms))
        self.session.tick(ms - self.position_ms)
        self.position_ms = ms

    def _game_time(self, ms: int) -> int:
        stop = bisect_right(self._shown_ms, ms)
        if stop == len(self._shown_ms):
            return self._game_ms[-1]
        shown_from, shown_to = self._shown_ms[stop - 1 : stop + 1]
        game_from, game_to = self._game_ms[stop - 1 : stop + 1]
        return game_from + (game_to - game_from) * (ms - shown_from) // (shown_to - shown_from)
