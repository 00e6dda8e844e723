"""The Python API: a game in play, with no window, sound or files unless they are asked for."""

from contextlib import suppress
from datetime import date
from operator import index
from os import PathLike
from typing import Any, cast

from retroplay.errors import UsageError, as_text, brief, known_name
from retroplay.games.catalogue import find_game
from retroplay.games.kit.daily import options_of, parse_day, seed_of
from retroplay.online.worker import OnlineWorker
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.input.controls import TYPING, Button
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import RgbImage
from retroplay.records.record import HOUR_MS, LIMITS, Record
from retroplay.records.timeline import Timeline
from retroplay.session.scripted import Pace, ScriptedSession
from retroplay.storage.record_files import read_record, write_record
from retroplay.storage.storage import Storage

_FRAME_MS = 20
_FINE_TICKS_MS = 10_000
"""How much of a wait passes frame by frame. Every animation is over by then, so the rest is one tick."""
_LONGEST_HOLD_MS = HOUR_MS
_FURTHEST_PIXEL = 1_000_000


class Play:
    """One game in progress on one platform. Get one from `start` or `load`.

    `copy.copy`, `copy.deepcopy` and `pickle` each give an independent game, shown on its playing screen.
    """

    def __init__(self, session: ScriptedSession) -> None:
        self._session = session

    def __copy__(self) -> "Play":
        session = self._session
        return _play(session.held.copy(), session.platform, session.pace())

    def __deepcopy__(self, memo: object) -> "Play":
        return self.__copy__()

    def __reduce__(self) -> tuple[Any, ...]:
        session = self._session
        platform = self._session.platform
        listed = platform.name in TITLES and find_platform(platform.name) is platform
        return _unpickled, (
            session.held.record(),
            platform.name if listed else platform,
            session.pace(),
        )

    def actions(self) -> list[str]:
        """Return the actions that `act` accepts now, as text. A paused game has none."""
        return [] if self._session.paused else self._session.held.actions()

    def act(self, action: str) -> None:
        """Carry out an action, or raise IllegalAction and change nothing."""
        self._session.return_to_game()
        self._session.act(action)

    def wait(self, ms: int) -> None:
        """Let game time pass. Computer seats move only in here."""
        timeline = self._session.timeline
        ms = _whole_number(ms, "a wait", 0, LIMITS.game_ms - (timeline.now_ms if timeline else 0))
        fine = min(ms, _FINE_TICKS_MS)
        for step in (*[_FRAME_MS] * (fine // _FRAME_MS), fine % _FRAME_MS + ms - fine):
            self._session.tick(step)

    def status(self) -> dict[str, Any]:
        """Return what a player may know, ready for JSON."""
        status: dict[str, Any] = self._session.held.seen.status()
        return status

    def press(self, keys: str, ms: int = 0) -> None:
        """Tap a key, or several joined by plus signs, or hold them while `ms` of game time pass."""
        session = self._session
        chord = [session.platform.controls.named(name) for name in as_text(keys).split("+")]
        ms = _whole_number(ms, "a hold", 0, _LONGEST_HOLD_MS)
        for key in chord:
            if key in TYPING:
                session.type_text(" " if key == "SPACE" else key)
            session.key_down(key)
        try:
            self.wait(ms)
        finally:
            for key in reversed(chord):
                session.key_up(key)

    def pointer(self, x: int, y: int, button: str | None = None) -> None:
        """Put the pointer at a native pixel, with the button that is now held, or None."""
        x, y = (
            _whole_number(each, "a pixel", -_FURTHEST_PIXEL, _FURTHEST_PIXEL) for each in (x, y)
        )
        buttons = self._session.platform.controls.buttons
        held = None if button is None else cast(Button, known_name(button, buttons, "button"))
        self._session.point(x, y, held)

    def hint(self) -> str:
        """Return the action that the computer would choose. The game then counts as assisted."""
        self._session.return_to_game()
        return self._session.hint()

    def undo(self) -> None:
        """Go back to before the last action by a person. The game then counts as assisted."""
        self._session.return_to_game()
        self._session.undo()

    def switch(self, platform: str | Platform) -> None:
        """Carry on from the same position on another machine."""
        self._session.switch(find_platform(platform))

    def screen(self) -> RgbImage:
        """Return the screen as height x width x 3 bytes: native pixels, with no border."""
        return self._session.frame().rgb()

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write a .png, or the machine's own screen file."""
        from retroplay.media.screenshots import write_screenshot

        write_screenshot(self._session.frame(), self._session.platform, path)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, which is both a saved game and a replay."""
        write_record(path, self._session.held.record())


def start(
    game: str,
    platform: str | Platform | None = None,
    seed: int | None = None,
    *,
    daily: str | date | bool | None = None,
    **options: object,
) -> Play:
    """Start a new game, in play at once, on `platform` or else on the game's home machine.

    `daily` deals the game of that date, or of today if it is True.
    """
    session = _session(game, platform)
    if daily is not None and daily is not False:
        if options or seed is not None:
            raise UsageError(
                "a day's game has its own seed and options, so daily goes with neither"
            )
        options = dict(options_of(session.game))
        seed = seed_of(parse_day(daily, date.today()))
    session.start(options, seed)
    return Play(session)


def load(path: str | PathLike[str], platform: str | Platform | None = None) -> Play:
    """Load the game in a record, and continue from where it stopped."""
    return _play(Timeline.replayed(read_record(path)), platform)


def _unpickled(record: Record, platform: str | Platform, pace: Pace) -> Play:
    return _play(Timeline.replayed(record), platform, pace)


def _play(timeline: Timeline, platform: str | Platform | None, pace: Pace | None = None) -> Play:
    session = _session(timeline.game.name, platform)
    session.begin(timeline)
    if pace:
        session.set_pace(pace)
    return Play(session)


def _session(game_name: str, platform: str | Platform | None) -> ScriptedSession:
    game = find_game(game_name)
    storage = Storage.in_memory()
    machine = find_platform(game.home if platform is None else platform)
    return ScriptedSession(game, machine, storage, online=OnlineWorker(storage))


def _whole_number(value: Any, what: str, least: int, most: int) -> int:
    with suppress(TypeError):
        number = int(value) if isinstance(value, float) and value.is_integer() else index(value)
        if least <= number <= most:
            return number
    raise UsageError(
        f"{what} must be a whole number from {least:,} to {most:,}, not {brief(value)}"
    )
