"""Shows a machine loading from its tape or disc. Any key or click skips it."""

from collections.abc import Callable

from retroplay.games.kit.game import GameSpec
from retroplay.host.program import Played, Recording, Touch
from retroplay.media.boot import start_loading
from retroplay.platforms.loading.stages import Loading
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.chip import Chip
from retroplay.platforms.video.display import Frame
from retroplay.session.launch import Launch
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.surround import Surround
from retroplay.shell.programs.framed import FramedProgram
from retroplay.shell.shell_program import Application

_SKIP = StripKey("Any_key", "Skip the loading", "SPACE", on_touch=True)


class BootProgram(FramedProgram):
    """`then` is called when the loading ends or is skipped, and closes this program."""

    def __init__(
        self, app: Application, loading: Loading, chip: Chip, title: str, then: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._loading = loading
        self._chip = chip
        self._title = title
        self._then = then
        self._ms = 0

    def key_down(self, key: str) -> None:
        self._then()

    def point_in_machine(self, touch: Touch) -> None:
        if touch.button:
            self._then()

    def surround(self) -> Surround:
        return Surround(self.picture().display, self._title, (_SKIP,))

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._loading.finished(self._ms):
            self._then()

    def picture(self) -> Frame:
        return self._loading.frame(self._ms)

    def music(self) -> Played | Recording | None:
        """Return the loading noise, and then any early tune. Both wait for the first tick."""
        if not self._ms:
            return None
        tune = self._loading.music(self._ms)
        return Played(self._chip, tune) if tune else self._loading

    def caption(self) -> str:
        return f"{self._title} - retroplay"


def boot(
    app: Application, game: GameSpec, platform: Platform, launch: Launch, then: Callable[[], None]
) -> BootProgram:
    settings = app.storage.settings
    speed = settings.get("loader")
    loading = start_loading(game, platform, launch.media, speed, settings.get("calm"), launch.rom)
    return BootProgram(app, loading, platform.chip, f"{game.title} on the {platform.title}", then)
