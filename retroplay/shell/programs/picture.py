"""Shows one still picture until Esc is pressed."""

from retroplay.host.program import Program
from retroplay.platforms.video.display import Frame


class PictureProgram(Program):
    def __init__(self, picture: Frame, title: str) -> None:
        self._picture = picture
        self._title = title
        self._closed = False

    def key_down(self, key: str) -> None:
        self._closed |= key == "ESCAPE"

    def frame(self) -> Frame:
        return self._picture

    def caption(self) -> str:
        return f"{self._title} - Esc closes - retroplay"

    def finished(self) -> bool:
        return self._closed
