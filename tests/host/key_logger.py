"""A program for the real window that logs its input: `python -m tests.host.key_logger FILE`."""

import sys
from pathlib import Path

from retroplay.games.eye import GAME
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.desktop.startup import run_in_window
from retroplay.host.program import Program
from retroplay.platforms.catalogue import find_platform
from retroplay.storage.settings import Settings


class KeyLogger(Program):
    def __init__(self, write):
        self._write = write
        self._frame = presentation_of(GAME).poster_frame(find_platform("spectrum").display)

    def key_down(self, key):
        self._write(f"+{key}")

    def key_up(self, key):
        self._write(f"-{key}")

    def type_text(self, text):
        self._write(f"'{text}")

    def point(self, touch):
        if touch.button:
            self._write(f"@{touch.x},{touch.y}")

    def take_sounds(self):
        return []

    def caption(self):
        return "retroplay"

    def frame(self):
        return self._frame


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w", encoding="utf-8", buffering=1) as log:
        run_in_window(KeyLogger(lambda word: print(word, file=log)), Settings(None))
