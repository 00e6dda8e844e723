"""Today's game: one deal a day of each scoring game, the same for everybody.

A day's seed is its date as eight digits, and random seeds have nine. So a record needs no mark: it
is a day's game if its seed is a date and its options are those of `Scoring.daily`.
"""

from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

from retroplay.errors import UsageError, brief
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options, checked

TABLE = "Daily"
"""The table of days, which a day's game enters in place of its usual one."""

_YEARS = range(2000, 3000)


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def has_daily(game: GameSpec) -> bool:
    return game.scoring is not None and game.scoring.daily is not None


def options_of(game: GameSpec) -> Options:
    if game.scoring is None or game.scoring.daily is None:
        raise UsageError(f"{game.title} has no daily game")
    return checked(game.options, game.scoring.daily)


def day_of(game: GameSpec, options: Options, seed: int) -> date | None:
    """Return the day whose game these checked options and this seed deal, if there is one."""
    if seed // 10_000 in _YEARS and has_daily(game) and options == options_of(game):
        with suppress(ValueError):
            return date(seed // 10_000, seed // 100 % 100, seed % 100)
    return None


def parse_day(given: object, today: date) -> date:
    """Read a date, or text such as "2026-12-25". True, "today" and empty text mean today."""
    day = today if given is True else given
    if isinstance(given, str):
        with suppress(ValueError):
            day = (
                today
                if given.strip().lower() in ("", "today")
                else date.fromisoformat(given.strip())
            )
    if not isinstance(day, date) or day.year not in _YEARS:
        raise UsageError(
            f"daily must be a date such as 2026-12-25, from {_YEARS[0]} to {_YEARS[-1]}, "
            f"not {brief(given)}"
        )
    return date(day.year, day.month, day.day)


def streak(played: Container[date], today: date) -> int:
    """Count the days played in a row up to today. While still to play, today does not break it."""
    last = today if today in played else today - timedelta(1)
    count = 0
    while last - timedelta(count) in played:
        count += 1
    return count
