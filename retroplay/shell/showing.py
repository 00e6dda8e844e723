"""A picture in the window, after the loading of its tape or disc."""

from retroplay.host.program import Program
from retroplay.loading import Loading
from retroplay.platforms.input.controls import Button
from retroplay.platforms.video.display import Frame


class Showing(Program):
    def __init__(self, picture: Frame, loading: Loading | None, title: str) -> None:
        self._picture, self._loading, self._title = picture, loading, title
        self._ms, self._closed = 0, False

    def key_down(self, key: str) -> None:
        if key == "ESCAPE" and not self._loading:
            self._closed = True
        self._loading = None

    def point(self, x: int, y: int, button: Button | None) -> None:
        if button:
            self._loading = None

    def tick(self, ms: int) -> None:
        self._ms += ms
        if self._loading and self._loading.finished(self._ms):
            self._loading = None

    def frame(self) -> Frame:
        return self._loading.frame(self._ms) if self._loading else self._picture

    def music(self) -> Loading | None:
        return self._loading

    def caption(self) -> str:
        return f"{self._title} - {'any key skips' if self._loading else 'Esc closes'} - retroplay"

    def finished(self) -> bool:
        return self._closed
