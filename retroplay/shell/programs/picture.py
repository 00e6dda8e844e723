"""Shows one still picture until Esc is pressed."""

from collections.abc import Callable

from retroplay.host.program import Program
from retroplay.platforms.video.display import Frame


class PictureProgram(Program):
    def __init__(self, picture: Frame, title: str, close: Callable[[], None]) -> None:
        self._picture = picture
        self._title = title
        self._close = close

    def key_down(self, key: str) -> None:
        if key == "ESCAPE":
            self._close()

    def frame(self) -> Frame:
        return self._picture

    def caption(self) -> str:
        return f"{self._title} - Esc closes - retroplay"
