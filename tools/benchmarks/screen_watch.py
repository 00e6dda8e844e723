"""Starts an Xvfb display, and reads its pixels and presses its keys with almost no delay."""

import ctypes
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np


class Watched:
    def __init__(self, name: str, memory: Path) -> None:
        self.name = name
        self._pixels = np.memmap(memory, np.uint8, "r")[4096:]
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._connection = ctypes.c_void_p(self._x11.XOpenDisplay(name.encode()))

    def sample(self) -> bytes:
        return self._pixels[::1004].tobytes()

    def tap(self, key: str) -> None:
        code = self._x11.XKeysymToKeycode(self._connection, self._x11.XStringToKeysym(key.encode()))
        for down in (1, 0):
            self._xtest.XTestFakeKeyEvent(self._connection, code & 0xFF, down, 0)
        self._x11.XFlush(self._connection)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._connection)


@contextmanager
def watched(folder: Path) -> Iterator[Watched]:
    arguments = (
        f"Xvfb -displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset -nocursor -fbdir {folder}"
    )
    with subprocess.Popen(
        arguments.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            display = Watched(os.environ["DISPLAY"], folder / "Xvfb_screen0")
            yield display
            display.close()
        finally:
            server.terminate()


def seconds_until(condition: Callable[[], bool], since: float) -> float:
    while not condition():
        if time.perf_counter() > since + 20:
            raise RuntimeError("nothing happened for 20 seconds")
        time.sleep(0.001)
    return time.perf_counter() - since
