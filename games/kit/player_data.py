"""The player's saved games, scores and account, as scenes see them."""

from collections.abc import Callable, Mapping
from dataclasses import field
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Protocol

from retroplay.errors import Error
from retroplay.games.kit.options import Options
from retroplay.games.kit.value import Value

SaveKind = Literal["saved", "automatic", "previous", "earlier", "finished"]


class Summary(Value):
    """What is known of a saved game without replaying it."""

    game: str
    options: Options
    seed: int
    assisted: bool
    over: bool | None
    """None if the file does not say, and is too long to find out quickly."""
    platform: str | None
    """The machine that it was last played on, if the file says."""
    status: Mapping[str, Any] | None
    """The final `status()` of a game that is over."""


class SavedGame(Value):
    """A saved game in a list. Its file is read on first use, so that a long list opens at once."""

    path: Path
    when: datetime
    kind: SaveKind
    read: Callable[[Path], Any] = field(repr=False, compare=False)
    summarise: Callable[[Path], Summary] = field(repr=False, compare=False)

    @cached_property
    def summary(self) -> Summary | None:
        """A description that is quick to read, or None if the file is damaged."""
        try:
            return self.summarise(self.path)
        except Error:
            return None

    @property
    def record(self) -> Any:
        """The record, for a scene to pass back in a request, or None if the file did not load."""
        return self._outcome[0]

    @property
    def problem(self) -> str | None:
        return self._outcome[1]

    def loaded(self) -> Any:
        """Return the record, or raise an Error that says why the file did not load."""
        if self.problem:
            raise Error(self.problem)
        return self.record

    @cached_property
    def _outcome(self) -> tuple[Any, str | None]:
        try:
            return self.read(self.path), None
        except Error as error:
            return None, str(error)


class Score(Value):
    """One entry in a high-score table."""

    id: str
    game: str
    table: str
    name: str
    points: int
    day: date
    platform: str


class Today(Value):
    """How the player stands with today's game."""

    day: date
    score: Score | None
    streak: int
    saved: SavedGame | None
    """The first try, if it was left unfinished."""
    counts: bool
    """False once the first try is spent."""


class Account(Value):
    """The player's account on a score server."""

    address: str = ""
    name: str | None = None
    """The user name, or None until the player registers or logs in."""
    warning: str = ""
    """A warning that the player must accept before a password is sent."""
    reports_kept: int = 0
    reports_unclaimed: int = 0
    """How many of the kept reports have no owner."""
    last_name: str = ""
    """The account's name, even while the player is logged out."""
    exposed: bool = False
    """True if other people's programs could read a stored token, as inside another site's page."""


class PlayerData(Protocol):
    """Read access to saves and scores.

    It reads files, so call it on `Entered`, not every frame.
    """

    def saves(self) -> tuple[SavedGame, ...]: ...

    def unfinished(self) -> SavedGame | None:
        """Return the game that Continue would resume."""

    def finished(self) -> tuple[SavedGame, ...]:
        """Return every game that a person has finished, newest first. Each has a `summary`."""

    def milestones(self) -> frozenset[str]:
        """Return the names that have been sent in a `Reach` request."""

    def today(self) -> Today: ...

    def days(self) -> tuple[Score, ...]:
        """Return the score of each day's game, the latest day first."""

    def table(self, name: str) -> tuple[Score, ...]: ...

    def latest_scores(self, count: int) -> tuple[Score, ...]:
        """Return the scores of the latest games, whether or not they took a place."""

    def best_today(self, table: str) -> int | None: ...
