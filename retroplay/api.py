"""The Python API: a game in play, with no window, sound or files unless they are asked for."""

import warnings
from contextlib import suppress
from datetime import date
from operator import index
from os import PathLike
from typing import Any, NamedTuple, cast

import numpy as np

from retroplay.errors import UsageError, as_text, brief, known_name
from retroplay.games.catalogue import chosen_game
from retroplay.games.kit.daily import parse_day
from retroplay.games.kit.game import GameSpec
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.input.controls import TYPING, Button
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import RgbImage
from retroplay.records import counting
from retroplay.records.record import HOUR_MS, LIMITS, Record
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame, RunningGame
from retroplay.session.launch import Launch
from retroplay.session.session import Session
from retroplay.storage.record_files import read_record, write_record
from retroplay.storage.storage import Storage

GameGiven = str | PathLike[str]
"""A game's name, or an author's .py file."""

_FRAME_MS = 20
_FINE_TICKS_MS = 10_000
"""How much of a wait passes frame by frame. The rest, when all is still, is one tick."""
_LONGEST_HOLD_MS = HOUR_MS
_FURTHEST_PIXEL = 1_000_000


class Play:
    """One game in progress on one platform. Get one from `start` or `load`.

    `copy.copy`, `copy.deepcopy` and `pickle` each give an independent game, shown on its playing
    screen.
    """

    def __init__(self, game: LocalGame, platform: Platform, paused: bool = False) -> None:
        self._game = game
        self._platform = platform
        self._opens_paused = paused
        self._opened: Session | None = None

    @property
    def _session(self) -> Session:
        """The game's screens, built on first use, so that a search need not pay for them."""
        if self._opened is None:
            self._opened = Session(self._game.timeline.game, self._platform, Storage.in_memory())
            self._opened.begin(self._game)
            if self._opens_paused:
                self._opened.pause()
        return self._opened

    @property
    def _held(self) -> RunningGame:
        """The game in play or, at the title, the one that was left."""
        if self._opened is None:
            return self._game
        return self._opened.running or self._opened.left or self._game

    @property
    def _paused(self) -> bool:
        return self._opened.paused if self._opened else self._opens_paused

    def _in_play(self) -> Session:
        """Return the session, back in the game if keys had led to the title."""
        session = self._session
        if session.running is None:
            session.begin(LocalGame(self._held.timeline))
        return session

    def __copy__(self) -> "Play":
        held = self._held
        return _resumed(held.timeline.copy(), self._platform, self._pace())

    def __deepcopy__(self, memo: object) -> "Play":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        platform = self._platform
        listed = platform.name in TITLES and find_platform(platform.name) is platform
        named = platform.name if listed else platform
        timeline = self._held.timeline
        return _unpickled, (_origin(timeline.game), timeline.record(), named, self._pace())

    def _pace(self) -> "_Pace":
        bot = self._held.bot
        assert bot
        return _Pace(self._paused, bot.plan, bot.rested_ms)

    def actions(self) -> list[str]:
        """Return the actions that `act` accepts now, as text. A paused game has none."""
        return [] if self._paused else self._held.timeline.actions()

    def act(self, action: str) -> None:
        """Carry out an action, or raise IllegalAction and change nothing."""
        if self._opened or self._opens_paused:
            self._in_play().act(action)
        else:
            self._game.act(action)

    def wait(self, ms: int) -> None:
        """Let game time pass. Computer seats move only in here."""
        timeline = self._session.timeline
        ms = _whole_number(ms, "a wait", 0, LIMITS.game_ms - (timeline.now_ms if timeline else 0))
        fine = min(ms, _FINE_TICKS_MS)
        for step in (*[_FRAME_MS] * (fine // _FRAME_MS), fine % _FRAME_MS + ms - fine):
            self._tick(step)

    def _tick(self, ms: int) -> None:
        self._session.tick(ms)

    def status(self) -> dict[str, Any]:
        """Return what a player may know, ready for JSON."""
        status: dict[str, Any] = self._held.timeline.seen.status()
        return status

    def press(self, keys: str, ms: int = 0) -> None:
        """Tap a key, or several joined by plus signs, or hold them while `ms` of game time pass."""
        session = self._session
        chord = [session.platform.controls.named(name) for name in as_text(keys).split("+")]
        ms = _whole_number(ms, "a hold", 0, _LONGEST_HOLD_MS)
        for key in chord:
            if key in TYPING:
                session.stack.type_text(" " if key == "SPACE" else key)
            session.stack.key_down(key)
        try:
            self.wait(ms)
        finally:
            for key in reversed(chord):
                session.stack.key_up(key)

    def pointer(self, x: int, y: int, button: str | None = None) -> None:
        """Put the pointer at a native pixel, with the button that is now held, or None."""
        x, y = (
            _whole_number(each, "a pixel", -_FURTHEST_PIXEL, _FURTHEST_PIXEL) for each in (x, y)
        )
        buttons = self._session.platform.controls.buttons
        held = None if button is None else cast(Button, known_name(button, buttons, "button"))
        self._session.stack.point(x, y, held)

    def hint(self) -> str:
        """Return the action that the computer would choose. The game then counts as assisted."""
        return self._in_play().hint()

    def undo(self) -> None:
        """Go back to before the last action by a person. The game then counts as assisted."""
        self._in_play().undo()

    def switch(self, platform: str | Platform) -> None:
        """Carry on from the same position on another machine."""
        self._session.switch(find_platform(platform))
        self._platform = self._session.platform

    def screen(self) -> RgbImage:
        """Return the screen as height x width x 3 bytes: native pixels, with no border."""
        return self._session.stack.frame().rgb()

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write a .png, or the machine's own screen file. Warn if that differs from the screen."""
        from retroplay.media.screenshots import write_screenshot

        written = write_screenshot(self._session.stack.frame(), self._session.platform, path)
        if written.note:
            warnings.warn(written.note, stacklevel=2)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, which is both a saved game and a replay."""
        write_record(path, self._held.timeline.record())


def start(
    game: GameGiven,
    platform: str | Platform | None = None,
    seed: int | np.integer[Any] | None = None,
    *,
    daily: str | date | bool | None = None,
    **options: object,
) -> Play:
    """Start a new game, in play at once, on `platform` or else on the game's home machine.

    `daily` deals the game of that date, or of today if it is True.
    """
    day = None if daily is None or daily is False else parse_day(daily, date.today())
    found = chosen_game(game)
    if isinstance(seed, np.integer):
        seed = int(seed)
    Launch(found, options=options, seed=seed, day=day).checked()
    if day:
        timeline = counting.dealt_for_day(found, day, first_try=False)
    else:
        timeline = counting.dealt(found, options, seed)
    return _shown(timeline, platform)


def load(
    path: str | PathLike[str],
    platform: str | Platform | None = None,
    *,
    game: GameGiven | None = None,
) -> Play:
    """Load the game in a record, and continue from where it stopped. `game` is for your own."""
    wanted = None if game is None else chosen_game(game)
    record = read_record(path)
    if wanted and wanted.name != record.game:
        raise UsageError(f"that is a game of {record.game}, not of {wanted.name}")
    return _shown(Timeline.replayed(record), platform)


def _shown(timeline: Timeline, platform: str | Platform | None) -> Play:
    """Return a game whose screens follow it from the start."""
    machine = find_platform(timeline.game.home if platform is None else platform)
    play = Play(LocalGame(timeline), machine)
    play._in_play()
    return play


class _Pace(NamedTuple):
    """What decides a game's future besides its timeline."""

    paused: bool
    plan: tuple[str, ...]
    rested_ms: int


def _origin(game: GameSpec) -> GameGiven:
    """Return what finds a game again in another process."""
    if game.one_file is None:
        return game.name
    from retroplay.games.kit.one_file.spec import parts_of

    return parts_of(game).source.path


def _unpickled(game: GameGiven, record: Record, platform: str | Platform, pace: _Pace) -> Play:
    chosen_game(game)
    return _resumed(Timeline.replayed(record), find_platform(platform), pace)


def _resumed(timeline: Timeline, platform: Platform, pace: _Pace) -> Play:
    game = LocalGame(timeline)
    game.bot.plan = pace.plan
    game.bot.rested_ms = pace.rested_ms
    return Play(game, platform, pace.paused)


def _whole_number(value: Any, what: str, least: int, most: int) -> int:
    with suppress(TypeError):
        number = int(value) if isinstance(value, float) and value.is_integer() else index(value)
        if least <= number <= most:
            return number
    raise UsageError(
        f"{what} must be a whole number from {least:,} to {most:,}, not {brief(value)}"
    )
