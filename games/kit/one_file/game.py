"""The class that an author subclasses. docs/your-own-game.md is its guide."""

from collections.abc import Collection, Iterable, Sequence
from operator import index
from typing import ClassVar, NoReturn, TypeVar

from retroplay.errors import IllegalAction, UsageError, brief
from retroplay.games.kit.one_file.art import Sprite
from retroplay.games.kit.one_file.stage import LARGEST, Stage
from retroplay.games.kit.options import Number
from retroplay.games.kit.rng import Rng
from retroplay.platforms.sound.notes import Sound

T = TypeVar("T")

_FRACTIONS = 1 << 53


class Random:
    """A game's luck. It is part of the position, so saves, undo and replays keep it."""

    def __init__(self, seed: int) -> None:
        self._state = seed

    def randint(self, low: int, high: int) -> int:
        """Return a whole number from `low` to `high`, both included."""
        if high < low:
            raise UsageError(f"there is no whole number from {low} to {high}")
        number, (self._state,) = Rng(self._state).below(index(high) - index(low) + 1)
        return index(low) + number

    def random(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        return self.randint(0, _FRACTIONS - 1) / _FRACTIONS

    def choice(self, items: Sequence[T]) -> T:
        if not items:
            raise UsageError("there is nothing to choose from")
        return items[self.randint(0, len(items) - 1)]

    def shuffle(self, items: list[T]) -> None:
        items[:], (self._state,) = Rng(self._state).shuffled(items)


class Game:
    """Write `start`, `draw`, and either `act` (by turns) or `update` (50 times a second).

    The class's name is the title. Its docstring's first line is the blurb, and the rest is the
    help. Everything that changes in play must live on `self`.
    """

    size: ClassVar[tuple[int, int]] = LARGEST
    """The stage, in square pixels. A small one is enlarged."""
    keys: ClassVar[Collection[str]] = ("up", "down", "left", "right", "fire")
    music: ClassVar[Sound | None] = None
    poster: ClassVar[Sprite | None] = None
    options: ClassVar[Sequence[Number]] = ()
    """Each is a flag, a part of a link, a row of the set-up page and an attribute of `self`."""
    daily: ClassVar[bool] = False
    lowest_wins: ClassVar[bool] = False
    home: ClassVar[str] = "spectrum"
    revision = 1
    """The version of the rules. On `self` it is the version that this game was begun with."""

    score: int
    held: frozenset[str]
    """The keys that are down, in a game with `update`."""
    random: Random
    _game_ending: tuple[str, bool] | None = None
    _game_sounds: list[Sound]

    def start(self) -> None:
        """Set up a new game."""

    def act(self, action: str) -> None:
        """Carry out one of `actions()`. With `update`, this also hears each key go down."""

    def update(self) -> None:
        """Move everything on by a fiftieth of a second."""

    def draw(self, screen: Stage) -> None:
        """Draw the whole stage. Any change that this makes to `self` is dropped."""

    def actions(self) -> Iterable[str]:
        """List what `act` may be given now, besides the keys."""
        return ()

    def click(self, x: int, y: int) -> str | None:
        """Return the action that a click or a tap on the stage means, if any."""
        return None

    def think(self) -> str | Iterable[str] | None:
        """Return a good action or, with `update`, the keys to hold. It gives hints and the demo."""
        return None

    def play(self, sound: Sound) -> None:
        if not isinstance(sound, Sound):
            raise UsageError(f'play takes a sound, such as effect("C5:60"), not {brief(sound)}')
        self._game_sounds.append(sound)

    def refuse(self, why: str) -> NoReturn:
        """Cancel this action. Whatever it has changed is put back."""
        raise IllegalAction(str(why))

    def end(self, words: str = "Game over", won: bool = False) -> None:
        self._game_ending = self._game_ending or (str(words), bool(won))


def writes(kind: type[Game], method: str) -> bool:
    """Return whether an author's class has its own version of a method."""
    return getattr(kind, method) is not getattr(Game, method)
