"""A line of text that a game shows for a limited time."""

from retroplay.games.kit.requests import Redraw
from retroplay.games.kit.scene import Context, Requests


class Message:
    def __init__(self, lasts_ms: int) -> None:
        self.text = ""
        self._lasts_ms = lasts_ms
        self._until_ms = 0

    def say(self, text: str, context: Context) -> None:
        self.text = text
        self._until_ms = context.now_ms + self._lasts_ms

    def tick(self, context: Context) -> Requests:
        if not self.text or context.now_ms < self._until_ms:
            return []
        self.text = ""
        return [Redraw()]
