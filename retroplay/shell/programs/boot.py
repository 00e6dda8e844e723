"""Shows a machine loading from its tape or disc. Any key or click skips it."""

from collections.abc import Callable

from retroplay.games.kit.game import Game
from retroplay.host.program import Played, Program, Recording
from retroplay.media.boot import start_loading
from retroplay.platforms.input.controls import Button
from retroplay.platforms.loading.stages import Loading
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Frame
from retroplay.session.launch import Launch
from retroplay.storage.settings import Settings


class BootProgram(Program):
    """`then` is called when the loading ends or is skipped, and closes this program."""

    def __init__(
        self, loading: Loading, chip: Chip, caption: str, then: Callable[[], None]
    ) -> None:
        self._loading = loading
        self._chip = chip
        self._caption = caption
        self._then = then
        self._ms = 0

    def key_down(self, key: str) -> None:
        self._then()

    def point(self, x: int, y: int, button: Button | None) -> None:
        if button:
            self._then()

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._loading.finished(self._ms):
            self._then()

    def frame(self) -> Frame:
        return self._loading.frame(self._ms)

    def music(self) -> Played | Recording | None:
        """Return the loading noise, and then any early tune. Both wait for the first tick."""
        if not self._ms:
            return None
        tune = self._loading.music(self._ms)
        return Played(self._chip, tune) if tune else self._loading

    def caption(self) -> str:
        return self._caption


def boot(
    game: Game, platform: Platform, settings: Settings, launch: Launch, then: Callable[[], None]
) -> BootProgram:
    speed = settings.get("loader")
    loading = start_loading(game, platform, launch.media, speed, settings.get("calm"), launch.rom)
    caption = f"{game.title} on the {platform.title} - retroplay"
    return BootProgram(loading, platform.chip, caption, then)
