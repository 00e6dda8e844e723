"""Shows one still picture until Esc is pressed."""

from collections.abc import Callable

from retroplay.platforms.video.display import Frame
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.surround import Surround
from retroplay.shell.programs.framed import FramedProgram
from retroplay.shell.shell_program import Application

_CLOSE = StripKey("Esc", "Close", "ESCAPE", on_touch=True)


class PictureProgram(FramedProgram):
    def __init__(
        self, app: Application, picture: Frame, title: str, close: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._picture = picture
        self._title = title
        self._close = close

    def key_down(self, key: str) -> None:
        if key == _CLOSE.key:
            self._close()

    def picture(self) -> Frame:
        return self._picture

    def surround(self) -> Surround:
        return Surround(self._picture.display, self._title, (_CLOSE,), has_menu=False)

    def caption(self) -> str:
        return f"{self._title} - Esc closes - retroplay"
