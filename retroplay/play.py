"""The Python API: a game in play, with no window, sound or files unless they are asked for."""

from operator import index
from os import PathLike
from typing import Any, cast

from retroplay.console import Console
from retroplay.errors import UsageError, known_name
from retroplay.games.catalogue import find_game
from retroplay.keeper import Storage
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.input.controls import TYPING, Button
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Picture
from retroplay.record import read_record, write_record
from retroplay.timeline import Timeline

_FRAME_MS = 20
_FINE_TICKS_MS = 10_000
"""After this much of one wait every animation and gesture is over, so the rest passes in a single tick."""


class Play:
    """One game in progress on one platform. Get one from `start` or `load`."""

    def __init__(self, console: Console) -> None:
        self._console = console

    def actions(self) -> list[str]:
        """The legal actions, as text."""
        return self._console.in_play().actions()

    def act(self, action: str) -> None:
        """Carry out an action, or raise IllegalAction and change nothing."""
        self._console.act(action)

    def wait(self, ms: int) -> None:
        """Let game time pass. Computer seats move only in here."""
        ms = _whole_number(ms, "a wait", least=0)
        fine = min(ms, _FINE_TICKS_MS)
        for step in (*[_FRAME_MS] * (fine // _FRAME_MS), fine % _FRAME_MS + ms - fine):
            self._console.tick(step)

    def status(self) -> dict[str, Any]:
        """What a player may know, ready for JSON."""
        status: dict[str, Any] = self._console.in_play().seen.status()
        return status

    def press(self, keys: str, ms: int = 0) -> None:
        """Tap a key, or several joined by plus signs, or hold them while `ms` of game time pass."""
        console = self._console
        chord = [console.platform.controls.named(name) for name in str(keys).split("+")]
        ms = _whole_number(ms, "a hold", least=0)
        for key in chord:
            if key in TYPING:
                console.type_text(" " if key == "SPACE" else key)
            console.key_down(key)
        try:
            self.wait(ms)
        finally:
            for key in reversed(chord):
                console.key_up(key)

    def pointer(self, x: int, y: int, button: str | None = None) -> None:
        """Put the pointer at a native pixel, with the button that is now held, or None."""
        x, y = _whole_number(x, "x"), _whole_number(y, "y")
        buttons = self._console.platform.controls.buttons
        held = None if button is None else cast(Button, known_name(button, buttons, "button"))
        self._console.point(x, y, held)

    def hint(self) -> str:
        """The action that the computer would choose. The game then counts as assisted."""
        return self._console.hint()

    def undo(self) -> None:
        """Go back to before the last action by a person. The game then counts as assisted."""
        self._console.undo()

    def switch(self, platform: str | Platform) -> None:
        """Carry on from the same position on another machine."""
        self._console.switch(find_platform(platform))

    def screen(self) -> Picture:
        """Height x width x 3 bytes: native pixels, with no border."""
        return self._console.frame().rgb()

    def screenshot(self, path: str | PathLike[str]) -> None:
        """Write a .png, or the machine's own screen file."""
        from retroplay.screenshots import write_screenshot

        write_screenshot(self._console.frame(), self._console.platform, path)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record, which is both a saved game and a replay."""
        write_record(path, self._console.in_play().record())


def start(
    game: str, platform: str | Platform | None = None, seed: int | None = None, **options: object
) -> Play:
    """A new game, in play at once, on `platform` or else on the game's home."""
    console = _console(game, platform)
    console.start(options, seed)
    return Play(console)


def load(path: str | PathLike[str], platform: str | Platform | None = None) -> Play:
    """The game in a record, from where it stopped."""
    timeline = Timeline.replayed(read_record(path))
    console = _console(timeline.game.name, platform)
    console.begin(timeline)
    return Play(console)


def _console(game_name: str, platform: str | Platform | None) -> Console:
    game = find_game(game_name)
    return Console(game, find_platform(game.home if platform is None else platform), Storage.in_memory())


def _whole_number(value: Any, what: str, least: int | None = None) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not hasattr(value, "__index__") or (least is not None and value < least):
        bound = "" if least is None else f", {least} or more"
        raise UsageError(f"{what} must be a whole number{bound}, not {value!r:.40}")
    return index(value)
