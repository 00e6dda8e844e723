"""Decides whether a game counts. Nothing else marks one as assisted.

A game is assisted if its deal could have been practised, if it has had help, or if it has gone back
in time. `ranking.py` says which table a game that counts then enters.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline

RUN_ON_MS = 10_000
"""How far a timed game's clock may run past a save before loading it is going back in time."""

_NINE_DIGITS = range(100_000_000, 1_000_000_000)


class Furthest(NamedTuple):
    """How far a deal is known to have been played."""

    moves: int = 0
    end_ms: int = 0
    assisted: bool = False

    @property
    def tried(self) -> bool:
        """Whether the deal has been begun, so that a fresh try at it would be practice."""
        return self.moves > 0 or self.end_ms > RUN_ON_MS or self.assisted


def new_seed() -> int:
    from random import SystemRandom

    return SystemRandom().choice(_NINE_DIGITS)


def dealt(game: GameSpec, options: Options, seed: int | None) -> Timeline:
    """Deal a new game, which counts unless its seed was chosen."""
    if seed is None:
        return Timeline(game, options, new_seed())
    return Timeline(game, options, seed, assisted=True)


def dealt_for_day(game: GameSpec, day: date, first_try: bool) -> Timeline:
    """Deal a day's game, which counts only as the first try at today's."""
    return Timeline(game, daily.options_of(game), daily.seed_of(day), assisted=not first_try)


def judged(record: Record, known: Furthest) -> Record:
    """Return a saved record, marked as assisted if its game has already been played further."""
    ran_on = find_game(record.game).timed and known.end_ms > record.end_ms + RUN_ON_MS
    if known.assisted or known.moves > record.human_moves or ran_on:
        return replace(record, assisted=True)
    return record


def played_on(whole: Timeline, action_count: int) -> Timeline:
    """Return a game as it stood after so many actions. Its future is known, so it is assisted."""
    earlier = whole.at(action_count)
    earlier.assisted = True
    return earlier


def note_help(timeline: Timeline) -> None:
    """Note a hint or an undo."""
    timeline.assisted = True


def forfeit(timeline: Timeline) -> None:
    """Give a game up. One that has already ended keeps its score."""
    if not timeline.seen.over:
        timeline.assisted = True
