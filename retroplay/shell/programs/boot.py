"""Shows a machine loading from its tape or disc. Any key or click skips it."""

from collections.abc import Callable
from pathlib import Path

from retroplay.games.kit.game import Game
from retroplay.host.program import Played, Program, Recording
from retroplay.media.boot import start_loading
from retroplay.platforms.input.controls import Button
from retroplay.platforms.loading.stages import Loading
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Frame
from retroplay.storage.settings import Settings


class BootProgram(Program):
    def __init__(
        self, loading: Loading, chip: Chip, caption: str, then: Callable[[], Program]
    ) -> None:
        self._loading = loading
        self._chip = chip
        self._caption = caption
        self._then = then
        self._ms = 0
        self._skipped = False

    def key_down(self, key: str) -> None:
        self._skipped = True

    def point(self, x: int, y: int, button: Button | None) -> None:
        self._skipped |= button is not None

    def tick(self, ms: int) -> None:
        self._ms += ms

    def frame(self) -> Frame:
        return self._loading.frame(self._ms)

    def music(self) -> Played | Recording | None:
        """The loading noise, and then any early tune. Both wait for the first tick, as later stages do."""
        if not self._ms:
            return None
        tune = self._loading.music(self._ms)
        return Played(self._chip, tune) if tune else self._loading

    def caption(self) -> str:
        return self._caption

    def successor(self) -> Program:
        return self._then() if self._skipped or self._loading.finished(self._ms) else self


def after_loading(
    game: Game,
    platform: Platform,
    settings: Settings,
    then: Callable[[], Program],
    media: str | None = None,
    rom: Path | None = None,
) -> Program:
    speed = settings.get("loader")
    if speed == "off":
        return then()
    loading = start_loading(game, platform, media, speed, settings.get("calm"), rom)
    return BootProgram(
        loading, platform.chip, f"{game.title} on the {platform.title} - retroplay", then
    )
