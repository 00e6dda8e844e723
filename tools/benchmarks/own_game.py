"""Compares a game in one file with the same game in Pyxel, by lines and by time. It needs Xvfb."""

import ast
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

from retroplay.games.catalogue import add_game
from retroplay.host.pacing import STEP_MS
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.session.session import Session
from retroplay.storage.storage import Storage
from tests.host.xvfb import display

OURS = Path(__file__).with_name("swarm.py")
THEIRS = Path(__file__).with_name("swarm_in_pyxel.py")
_TIMING_PYXEL = """
import sys, time
from tools.benchmarks.swarm_in_pyxel import Swarm
game = Swarm()
for _ in range(int(sys.argv[1])):
    began = time.thread_time()
    game.update()
    game.draw()
    print((time.thread_time() - began) * 1000)
"""


def statements(path: Path) -> int:
    """Count the lines that start a statement, so that wrapping and blank lines do not matter."""
    nodes = ast.walk(ast.parse(path.read_bytes()))
    return len({node.lineno for node in nodes if isinstance(node, ast.stmt)}) - 1  # the docstring


def our_costs(platform: str, frames: int) -> list[float]:
    """Return each frame's CPU milliseconds, from the rules to RGB, but for the first."""
    session = Session(add_game(OURS), find_platform(platform), Storage.in_memory())
    session.start({}, 1)
    spent = []
    for _ in range(frames + 1):
        began = time.process_time()
        session.tick(STEP_MS)
        session.stack.frame().rgba(border=True)
        spent.append((time.process_time() - began) * 1000)
    return spent[1:]


def pyxels_costs(frames: int) -> list[float]:
    with display() as name:
        printed = subprocess.check_output(
            [sys.executable, "-c", _TIMING_PYXEL, str(frames)],
            env=os.environ | {"DISPLAY": name, "SDL_AUDIODRIVER": "dummy"},
        )
    return [float(line) for line in printed.split()]


def _summary(spent: list[float]) -> str:
    slow = quantiles(spent, n=100, method="inclusive")[-1]
    return f"median {median(spent):.2f} ms, 99th percentile {slow:.2f} ms"


def run(quick: bool) -> Iterator[str]:
    frames = 100 if quick else 1000
    yield f"Statements: {statements(OURS)} here, {statements(THEIRS)} in Pyxel"
    for platform in TITLES:
        yield f"256 moving sprites on {platform}: {_summary(our_costs(platform, frames))}"
    yield f"256 moving sprites in Pyxel, to palette numbers only: {_summary(pyxels_costs(frames))}"
