"""The interfaces of a game's rules and of its bot.

Rules are pure: their state is immutable, they use whole numbers, and they have no clock, files or
screen. Waiting 1000 ms once must equal waiting 20 ms fifty times.
"""

from collections.abc import Callable, Generator
from typing import Any, Protocol, TypeVar

from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng

Events = tuple[object, ...]
"""What an action or a wait caused, as frozen dataclasses. Sound and animation follow them."""


LONGEST_ACTION = 60


def action_text(given: object) -> str | None:
    """Return an action with its white space normalised, or None if a record could not hold it."""
    if not isinstance(given, str) or len(given) > LONGEST_ACTION:
        return None
    text = " ".join(given.split())
    return text if text.isprintable() else None


class Seen(Protocol):
    """The part of a game's state that a player may know. Views, bots and `status` get nothing else.

    The screen is redrawn whenever it changes, so it must not hold a running count of milliseconds.
    """

    @property
    def over(self) -> bool: ...

    @property
    def computer_to_move(self) -> bool: ...

    @property
    def final_score(self) -> int | None:
        """The score for the high-score table, or None if the game is unfinished or has no score."""

    def status(self) -> dict[str, Any]:
        """Return the state as plain data that can be written as JSON."""


State = TypeVar("State")
SeenT_co = TypeVar("SeenT_co", bound=Seen, covariant=True)
SeenT = TypeVar("SeenT", bound=Seen)


class Rules(Protocol[State, SeenT_co]):
    """The functions of a game's `rules` package."""

    def start(self, options: Options, seed: int, revision: int) -> State:
        """Deal a new game under the given revision of the rules, which may be an old record's.

        Every option is present and already checked. Raise UsageError for a combination that cannot
        be played.
        """

    def actions(self, state: State) -> list[str]: ...

    def act(self, state: State, action: str) -> tuple[State, Events]:
        """Apply an action, or raise IllegalAction with a reason for the player."""

    def wait(self, state: State, ms: int) -> tuple[State, Events]: ...

    def visible(self, state: State) -> SeenT_co: ...


Thinking = Generator[None, None, tuple[str, ...]]
"""A bot's search. It yields every few milliseconds, and returns the actions to play, if any."""

Bot = Callable[[SeenT, Rng], Thinking]
"""A game's `bot.think`. Limit its search by count, not time, so a seed always plays alike."""
