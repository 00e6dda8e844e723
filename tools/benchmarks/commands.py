"""Measures how long commands take, as whole processes."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from retroplay.games.threedris import GAME
from retroplay.storage.record_files import write_record
from tools.benchmarks.frames import demo_record

RETROPLAY = str(Path(sys.executable).with_name("retroplay"))


def seconds(command: list[str], rounds: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    return median(once() for _ in range(rounds))


def run(quick: bool) -> Iterator[str]:
    rounds = 3 if quick else 21
    bare = seconds([sys.executable, "-c", "import click"], rounds)
    for argument in ("--help", "list"):
        ours = seconds([RETROPLAY, argument], rounds)
        yield f"retroplay {argument}: {ours * 1000:.0f} ms, {ours / bare:.2f} times importing click"
    with TemporaryDirectory() as folder:
        for minutes in (1, 10) if quick else (30, 300):
            record = demo_record(GAME, 1, minutes * 60_000)
            path = Path(folder, "game.json")
            write_record(path, record)
            taken = seconds([RETROPLAY, "replay", str(path), "--check"], 5)
            length = f"{record.end_ms / 60_000:.0f} minutes and {len(record.actions)} actions"
            yield f"replay --check of 3Dris, {length}: {taken:.2f} s"
