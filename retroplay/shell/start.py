"""Builds the first program from what was asked for, on a command line or in a page's address."""

from collections.abc import Callable
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.game import Game
from retroplay.games.kit.options import Options, checked
from retroplay.games.kit.requests import Join
from retroplay.host.program import Program
from retroplay.media.boot import check_loading
from retroplay.platforms.catalogue import find_platform
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline, check_seed
from retroplay.shell.programs.boot import after_loading
from retroplay.storage.storage import Storage

if TYPE_CHECKING:
    from retroplay.session.online_client import OnlineClient


class Launch(NamedTuple):
    """What to open. With no game and no record, it is the launcher."""

    game: Game | None = None
    platform: str | None = None
    options: Options | None = None
    seed: int | None = None
    day: date | None = None
    record: Record | None = None
    media: str | None = None
    rom: Path | None = None
    link: str | None = None
    """The link to a seat in an online game of `game`."""


def first_program(launch: Launch, storage: Storage, online: "OnlineClient") -> Program:
    """Check everything that was asked for, then return the launcher or the game's loading sequence."""
    check_seed(launch.seed or 0)

    def launcher() -> Program:
        from retroplay.shell.programs.launcher import Launcher, LaunchOptions

        return Launcher(storage, LaunchOptions(launch.seed, launch.media, launch.rom), online)

    game = launch.game or (find_game(launch.record.game) if launch.record else None)
    if game:
        return _game(game, launch, storage, online, launcher)
    if launch.platform is not None:
        storage.settings.override("launcher.platform", find_platform(launch.platform).name)
    check_loading(
        find_platform(storage.settings.get("launcher.platform")), launch.media, launch.rom
    )
    return launcher()


def _game(
    game: Game,
    launch: Launch,
    storage: Storage,
    online: "OnlineClient",
    launcher: Callable[[], Program],
) -> Program:
    platform = find_platform(game.home if launch.platform is None else launch.platform)
    options = launch.options or {}
    check_loading(platform, launch.media, launch.rom)
    settled = {
        name: value for name, value in checked(game.options, options).items() if name in options
    }
    if settled:
        Timeline(game, options, 0)
    exercise = game.is_exercise(settled)
    if launch.day:
        daily.options_of(game)

    @cache
    def playing() -> Program:
        from retroplay.session.session import Session
        from retroplay.shell.programs.game import GameProgram

        session = Session(
            game,
            platform,
            storage,
            patient=False,
            online=online,
            settled={} if exercise else settled,
            chosen_seed=launch.seed,
        )
        if launch.record:
            session.resume(launch.record)
        elif launch.day:
            session.start_daily(launch.day)
        elif exercise:
            session.start(settled, launch.seed)
        else:
            session.to_title()
            session.carry_out([Join(launch.link)] if launch.link else [])
        return GameProgram(session, launcher)

    if launch.record:
        playing()
    return after_loading(game, platform, storage.settings, playing, launch.media, launch.rom)
