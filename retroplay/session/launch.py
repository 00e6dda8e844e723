"""What to open, as a command line, a page's address, the launcher or a program asks for it."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from retroplay.errors import UsageError
from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options, checked
from retroplay.games.kit.scene import Scene
from retroplay.platforms.platform import Platform
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline, check_seed
from retroplay.session.owner import Owner
from retroplay.storage.storage import Storage

if TYPE_CHECKING:  # the loading need not wait for it
    from retroplay.session.session import Session


class Launch(NamedTuple):
    """With no game and no record, it is the launcher."""

    game: GameSpec | None = None
    platform: str | None = None
    options: Options | None = None
    seed: int | None = None
    day: date | None = None
    record: Record | None = None
    media: str | None = None
    rom: Path | None = None
    link: str | None = None
    """The link to a seat in an online game of `game`."""
    page: Callable[[], Scene] | None = None
    """A page of the game to show in place of its title."""
    loads: bool = True
    """False to skip the loading, whatever the settings say."""

    def checked(self) -> "Launch":
        """Return the launch with its game found and its options checked, or raise a UsageError."""
        check_seed(self.seed or 0)
        self._check_one_deal()
        game = self.game
        if game is None and self.record:
            game = find_game(self.record.game)
        if game is None:
            if self.day:
                raise UsageError("a daily game needs a game's name")
            return self
        if self.day:
            daily.options_of(game)
        if self.link and not game.plays_online:
            raise UsageError(f"{game.title} cannot be played online, so no link leads to it")
        given = self.options or {}
        whole = checked(game.options, given)
        if given:
            Timeline(game, whole, 0)
        named = {name.strip().lower() for name in given}
        return self._replace(game=game, options={key: whole[key] for key in whole if key in named})

    def session(self, platform: Platform, storage: Storage, owner: Owner) -> "Session":
        """Return a session on what a checked launch of a game asks for."""
        from retroplay.session.session import Session

        assert self.game
        options = self.options or {}
        exercise = self.game.is_exercise(options)
        settled = {} if exercise else options
        session = Session(self.game, platform, storage, owner, settled, self.seed)
        if self.record:
            session.resume(self.record)
        elif self.day:
            session.start_daily(self.day)
        elif exercise:
            session.start(options, self.seed)
        elif self.page:
            session.stack.show([self.page()])
        else:
            session.to_title()
        return session

    def _check_one_deal(self) -> None:
        deals = {
            "a link": self.link,
            "a daily game": self.day,
            "a saved game": self.record,
            "a seed": self.seed is not None,
            "options": self.options,
        }
        asked = [name for name, given in deals.items() if given]
        if len(asked) > 1 and asked[0] != "a seed":
            raise UsageError(
                f"{asked[0]} has its own seed and options, so it does not go with {asked[1]}"
            )
