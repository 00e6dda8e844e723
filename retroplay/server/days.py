"""Which days are being played. A date begins at UTC+14 and ends 50 hours later, at UTC-12."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

Clock = Callable[[], float]
"""Seconds since the epoch, as `time.time` gives."""


def date_at(seconds: float, hours_from_utc: int = 0) -> date:
    return (datetime.fromtimestamp(seconds, UTC) + timedelta(hours=hours_from_utc)).date()


def has_begun(day: date, seconds: float) -> bool:
    return day <= date_at(seconds, 14)


def is_over(day: date, seconds: float) -> bool:
    return day < date_at(seconds, -12)
