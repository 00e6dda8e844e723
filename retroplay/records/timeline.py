"""Runs a game's rules and logs each action, which gives every game saves, replays and undo."""

from bisect import bisect_left
from collections.abc import Iterator
from copy import copy
from datetime import date
from functools import cached_property
from operator import index
from sys import intern
from typing import Any, NamedTuple

from retroplay.errors import Error, GameFault, IllegalAction, UsageError, brief
from retroplay.games.catalogue import find_game
from retroplay.games.kit.daily import day_of
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Number, Options, checked
from retroplay.games.kit.rules import Events, Seen, action_text
from retroplay.records.record import HOUR_MS, LIMITS, MAX_SEED, Record, TimedAction

_CHECKPOINT_EVERY = 64
"""The number of actions between stored states. Undo replays only from the last of them."""


class _Checkpoint(NamedTuple):
    action_count: int
    ms: int
    state: Any


def check_seed(seed: int) -> None:
    Number("seed", "Seed", 0, 0, MAX_SEED).check(seed)


class Timeline:
    """One game: its current state, its clock, and the actions that led there."""

    def __init__(
        self,
        game: GameSpec,
        options: Options,
        seed: int,
        assisted: bool = False,
        revision: int | None = None,
    ) -> None:
        check_seed(seed)
        self.game = game
        self.options: Options = checked(game.options, options)
        self.seed = seed
        self.assisted = assisted
        self.now_ms = 0
        self._revision = revision or game.revision
        self._rules = game.rules
        self._state = self._rules.start(self.options, seed, self._revision)
        self._actions: list[TimedAction] = []
        self._checkpoints = [_Checkpoint(0, 0, self._state)]
        self._before_last = 0, self._state
        """The last action's number and the state before it, which save `since` a replay."""
        self._seen_state: Any = None
        """The state that `_seen` was worked out from."""
        self._seen: Seen

    @classmethod
    def replayed(cls, record: Record) -> "Timeline":
        """Play a record to its end. An illegal action, or a wrong position, raises an Error."""
        *_, timeline = cls.replaying(record)
        return timeline

    @classmethod
    def replaying(cls, record: Record) -> Iterator["Timeline"]:
        """Play a record a few milliseconds' work at a time, yielding the timeline after each."""
        try:
            timeline = cls(
                find_game(record.game),
                record.options,
                record.seed,
                record.assisted,
                record.revision,
            )
        except UsageError as error:
            raise Error(f"the record's game cannot start: {error}") from None
        try:
            yield from timeline._following(record)
        except GameFault:
            raise
        except Error as error:
            if record.position is None:
                raise
            raise _changed(timeline.game, str(error)) from None
        if record.position not in (None, timeline._digest()):
            raise _changed(timeline.game, "its moves now lead to another position")
        yield timeline

    def _following(self, record: Record) -> Iterator["Timeline"]:
        size = 1 if self.game.checkpoint_ms else _CHECKPOINT_EVERY
        for first in range(0, len(record.actions), size):
            batch = record.actions[first : first + size]
            yield from self._nearing(batch[0].ms)
            self._play(batch, batch[-1].ms)
            yield self
        yield from self._nearing(record.end_ms)
        self.wait(record.end_ms - self.now_ms)

    def _nearing(self, ms: int) -> Iterator["Timeline"]:
        """Where waiting is slow, do most of a wait a little at a time."""
        step = self.game.checkpoint_ms
        while step and self.now_ms + step < ms and not self.seen.over:
            self.wait(step)
            yield self

    @property
    def seen(self) -> Any:
        """What a player may know of the current state, as the game's own `Seen` type."""
        if self._seen_state is not self._state:
            self._seen = self._rules.visible(self._state)
            self._seen_state = self._state
        return self._seen

    @property
    def action_count(self) -> int:
        return len(self._actions)

    @cached_property
    def day(self) -> date | None:
        """The date, if this is a day's game."""
        return day_of(self.game, self.options, self.seed)

    def actions(self) -> list[str]:
        return self._rules.actions(self._state)

    def act(self, action: str, by_computer: bool = False) -> Events:
        text = action_text(action)
        if text is None:
            raise IllegalAction(f"{brief(action)} is not an action")
        if len(self._actions) >= LIMITS.actions:
            raise IllegalAction(f"a game is limited to {LIMITS.actions:,} actions")
        return self._apply(TimedAction(self.now_ms, intern(text), by_computer))

    def wait(self, ms: int) -> Events:
        """Advance the clock. It stops at the millisecond that the game ends, whatever the step."""
        if not hasattr(ms, "__index__") or ms < 0:
            raise UsageError(
                f"a wait must be a whole number of milliseconds, 0 or more, not {brief(ms)}"
            )
        ms = index(ms)
        if self.seen.over:
            return ()
        if self.now_ms + ms > LIMITS.game_ms:
            raise UsageError(f"a game is limited to {LIMITS.game_ms // HOUR_MS:,} hours")
        every = self.game.checkpoint_ms
        if not every:
            return self._run_for(ms)
        end_ms = self.now_ms + ms
        events: list[object] = []
        while (due_ms := self._checkpoints[-1].ms + every) <= end_ms:
            events += self._run_for(due_ms - self.now_ms)
            if self.seen.over:
                return tuple(events)
            self._store_checkpoint()
        return (*events, *self._run_for(end_ms - self.now_ms))

    def _run_for(self, ms: int) -> Events:
        before = self._state
        self._state, events = self._rules.wait(before, ms)
        if self.seen.over:
            ms = self._time_to_end(before, ms)
        self.now_ms += ms
        return events

    def _store_checkpoint(self) -> None:
        self._checkpoints.append(_Checkpoint(len(self._actions), self.now_ms, self._state))

    def _digest(self) -> str | None:
        return self.seen.digest if self.game.one_file else None

    def record(self) -> Record:
        return Record(
            game=self.game.name,
            revision=self._revision,
            options=dict(self.options),
            seed=self.seed,
            actions=tuple(self._actions),
            end_ms=self.now_ms,
            assisted=self.assisted,
            position=self._digest(),
        )

    def copy(self) -> "Timeline":
        """Return an independent copy. States are immutable, so only the lists are duplicated."""
        other = copy(self)
        other._actions = self._actions.copy()
        other._checkpoints = self._checkpoints.copy()
        return other

    def undo(self) -> None:
        """Take back the last human action or, in a real-time game, the last `rewind_ms`."""
        if self.game.rewind_ms:
            self._go_back(*self._rewound())
        else:
            self._go_back(*self._before_last_human_action())

    def at(self, action_count: int, ms: int | None = None) -> "Timeline":
        """Return a copy as it stood after so many actions, at `ms` or at the last of them."""
        other = self.copy()
        last_ms = self._actions[action_count - 1].ms if action_count else 0
        other._go_back(action_count, last_ms if ms is None else ms)
        return other

    def since(self, first: int) -> list[tuple[Any, str]]:
        """List the actions from number `first` on, each after the state that its maker saw."""
        if first == len(self._actions) - 1 == self._before_last[0]:
            return [(self._rules.visible(self._before_last[1]), self._actions[first].text)]
        earlier = self.at(first)
        found = []
        for action in self._actions[first:]:
            earlier.wait(action.ms - earlier.now_ms)
            found.append((earlier.seen, action.text))
            earlier._apply(action)
        return found

    def _go_back(self, count: int, end_ms: int) -> None:
        def is_later(checkpoint: _Checkpoint) -> bool:
            return checkpoint.action_count > count or checkpoint.ms > end_ms

        del self._checkpoints[bisect_left(self._checkpoints, True, key=is_later) :]
        kept, self.now_ms, self._state = self._checkpoints[-1]
        again = tuple(self._actions[kept:count])
        del self._actions[kept:]
        self._play(again, end_ms)

    def _rewound(self) -> tuple[int, int]:
        if not self._actions and not self.now_ms:
            raise Error("there is nothing to undo")
        end_ms = max(0, self.now_ms - self.game.rewind_ms)
        return bisect_left(self._actions, end_ms, key=lambda action: action.ms), end_ms

    def _before_last_human_action(self) -> tuple[int, int]:
        for position in reversed(range(len(self._actions))):
            if not self._actions[position].by_computer:
                return position, self._actions[position].ms
        raise Error("there is nothing to undo")

    def _apply(self, action: TimedAction) -> Events:
        before = self._state
        self._state, events = self._rules.act(before, action.text)
        self._before_last = len(self._actions), before
        self._actions.append(action)
        if len(self._actions) % _CHECKPOINT_EVERY == 0:
            self._store_checkpoint()
        return events

    def _play(self, actions: tuple[TimedAction, ...], end_ms: int) -> None:
        for action in actions:
            if self.game.checkpoint_ms:
                self.wait(action.ms - self.now_ms)
            elif action.ms > self.now_ms:
                self._state, _ = self._rules.wait(self._state, action.ms - self.now_ms)
                self.now_ms = action.ms
            try:
                self._apply(action)
            except IllegalAction as error:
                number = len(self._actions) + 1
                raise Error(
                    f"action {number} of the record, {action.text!r}, is illegal: {error}"
                ) from None
        self.wait(end_ms - self.now_ms)

    def _time_to_end(self, state: Any, at_most_ms: int) -> int:
        """Find by bisection how many milliseconds after `state` the game ends."""
        running_ms = 0
        over_ms = at_most_ms
        while over_ms - running_ms > 1:
            middle_ms = (running_ms + over_ms) // 2
            later, _ = self._rules.wait(state, middle_ms - running_ms)
            if self._rules.visible(later).over:
                over_ms = middle_ms
            else:
                state = later
                running_ms = middle_ms
        return over_ms


def _changed(game: GameSpec, sign: str) -> Error:
    return Error(
        f"{game.title} has changed since this game was saved, so the save was left alone: {sign}"
    )
