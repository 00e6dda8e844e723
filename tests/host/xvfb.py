"""The real program in a real window, on a display of its own."""

import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import ImageGrab

from tests.judges.programs import run

PATIENCE_SECONDS = 60


@contextmanager
def display(size="1280x1024"):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb and xdotool are not installed")
    arguments = shlex.split(f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset")
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Running:
    """DISPLAY must be set."""

    def __init__(self, line, module="retroplay"):
        self.process = subprocess.Popen(
            [sys.executable, "-m", module, *line.split()], stderr=subprocess.PIPE, text=True
        )
        self.refind()
        self.focus()

    def refind(self):
        """Find the window, which is a new one after each change to or from full screen."""
        self.id = until(self._window, "the window")
        return self.id

    def focus(self):
        run("xdotool", "windowfocus", "--sync", self.id)
        until(lambda: self.picture().any(), "the first frame")

    def _window(self):
        assert self.process.poll() is None, self.process.stderr.read()
        found = subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--name", "retroplay"],
            capture_output=True,
            text=True,
        )
        return found.stdout.strip()

    def keys(self, names):
        run("xdotool", "key", "--delay", 60, *names.split())

    def click(self, x, y):
        run("xdotool", "mousemove", "--window", self.id, x, y, "click", 1)

    def caption(self):
        return run("xdotool", "getwindowname", self.id).decode()

    def picture(self):
        shape = dict(
            line.split("=")
            for line in run("xdotool", "getwindowgeometry", "--shell", self.id).decode().split()
        )
        x, y, width, height = (int(shape[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(
            ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).crop((x, y, x + width, y + height))
        )

    def quit(self):
        self.keys("ctrl+q")
        ending = self.process.wait(PATIENCE_SECONDS), self.process.stderr.read()
        assert ending == (0, ""), ending

    def close(self):
        self.process.kill()
        self.process.wait()
        self.process.stderr.close()
