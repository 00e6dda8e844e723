"""The description of a game, which can be read without importing its rules, bot or pictures."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from retroplay.games.kit.options import Option, Options

if TYPE_CHECKING:
    from retroplay.games.kit.online import Seating
    from retroplay.games.kit.rules import Bot, Rules


class Scoring(NamedTuple):
    """A game's high-score tables."""

    table: Callable[[Options], str | None]
    """Returns the table that these options enter, such as "Level 2", or None if unranked."""
    tables: tuple[str, ...]
    places: int
    lowest_wins: bool = False
    timed_tables: tuple[str, ...] = ()
    """The tables whose points are milliseconds. In these the lowest always wins."""
    daily: Options | None = None
    """The options of today's game, if there is one."""

    def lowest_first(self, table: str) -> bool:
        return self.lowest_wins or table in self.timed_tables

    def shown(self, table: str, points: int) -> str:
        """Return a score as players read it: a number, or a time such as 1:23.45."""
        if table not in self.timed_tables:
            return str(points)
        return f"{points // 60_000}:{points // 1000 % 60:02}.{points // 10 % 100:02}"


class Parts(Protocol):
    """What a game in one file has in place of a package's modules."""

    @property
    def rules(self) -> Any:
        """The `Rules`, which also have the bot's `think`."""

    @property
    def presentation(self) -> Any: ...


class GameSpec(NamedTuple):
    """A game's name, options and settings. Each game defines one as `GAME` in its `__init__.py`."""

    name: str
    title: str
    blurb: str
    package: str
    home: str
    options: tuple[Option, ...]
    pace_ms: int
    """The delay between the bot's actions, so that a person can follow them."""
    settings: tuple[Option, ...] = ()
    scripted_settings: tuple[tuple[str, object], ...] = ()
    """Settings that differ from their defaults in the API and in screenshots."""
    hesitation_ms: Callable[[Any], int] = lambda seen: 0
    """What the bot adds to `pace_ms` in a position, where its clock counts towards a score."""
    scoring: Scoring | None = None
    timed: bool = False
    """True against the clock: a pause hides the board, and a loaded game starts paused."""
    rewind_ms: int = 0
    """How far undo rewinds in a game whose actions are too frequent to undo one by one."""
    checkpoint_ms: int = 0
    """How often a timeline stores the state, if a long wait takes the rules a long time."""
    revision: int = 1
    """The version of the rules. Raise it with any change to how old records would replay."""
    is_exercise: Callable[[Options], bool] = lambda options: False
    """Returns True for a lesson or a problem, which is neither autosaved nor kept when finished."""
    plays_online: bool = False
    """True if the game has `rules.seating`, and so can be played between computers."""
    has_bot: bool = True
    """False if the game has no hints and no demo."""
    one_file: Parts | None = None
    """The parts of an author's own game, whose records carry a digest of their position."""

    @property
    def seating(self) -> "Seating":
        return import_module(f"{self.package}.rules.seating")

    @property
    def rules(self) -> "Rules[Any, Any]":
        return self.one_file.rules if self.one_file else import_module(f"{self.package}.rules")

    @property
    def bot(self) -> "Bot[Any]":
        holder = self.one_file.rules if self.one_file else import_module(f"{self.package}.bot")
        think: Bot[Any] = holder.think
        return think
