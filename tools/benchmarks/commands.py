"""Measures how long commands take, as whole processes."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from retroplay.games import eye, threedris
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.storage.record_files import write_record
from tools.benchmarks.frames import demo_record

RETROPLAY = str(Path(sys.executable).with_name("retroplay"))

_ON_FILES = (
    "shot 3dris --platform pocketpc -o shot.png",
    "export tiles --platform c64 -o tiles.wav",
    "export tiles --platform archimedes -o tiles.adf",
    "inspect tiles.adf",
    "show tiles.adf -o shown.png",
    "convert 12-megapixels.jpg --platform c64 -o converted.png",
    "convert noise.png --platform st -o converted.png",
)
"""In an order in which each finds the file that it reads."""


def seconds(command: list[str], rounds: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - began

    return median(once() for _ in range(rounds))


def long_game_of_eye(actions: int) -> Record:
    """Play at random, but never an action that ends the game."""
    random = Random(5)
    timeline = Timeline(eye.GAME, {}, seed=0)
    while timeline.action_count < actions:
        tried = timeline.copy()
        tried.act(random.choice(tried.actions()))
        if not tried.seen.over:
            timeline = tried
    return timeline.record()


def _starts(rounds: int) -> Iterator[str]:
    bare = seconds([sys.executable, "-c", "import click"], rounds)
    for argument in ("--help", "list"):
        ours = seconds([RETROPLAY, argument], rounds)
        yield f"retroplay {argument}: {ours * 1000:.0f} ms, {ours / bare:.2f} times importing click"


def _on_files(rounds: int) -> Iterator[str]:
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (200, 320, 3), np.uint8))
    noise.save("noise.png")
    noise.crop((0, 0, 40, 30)).resize((4000, 3000)).save("12-megapixels.jpg")
    for line in _ON_FILES:
        yield f"retroplay {line}: {seconds([RETROPLAY, *line.split()], rounds):.2f} s"


def _checks(lengths: tuple[int, int]) -> Iterator[str]:
    for minutes in lengths:
        record = demo_record(threedris.GAME, 1, minutes * 60_000)
        write_record(Path("game.json"), record)
        taken = seconds([RETROPLAY, "replay", "game.json", "--check"], 5)
        length = f"{record.end_ms / 60_000:.0f} minutes and {len(record.actions)} actions"
        yield f"replay --check of 3Dris, {length}: {taken:.2f} s"


def _gifs(actions: int, rounds: int) -> Iterator[str]:
    write_record(Path("game.json"), long_game_of_eye(actions))
    for platform in (eye.GAME.home, "pocketpc"):
        command = [RETROPLAY, "replay", "game.json", "--platform", platform, "-o", "game.gif"]
        taken = seconds(command, rounds)
        megabytes = Path("game.gif").stat().st_size / 1e6
        yield f"A GIF of {actions} actions of Eye on {platform}: {taken:.1f} s, {megabytes:.1f} MB"


def run(quick: bool) -> Iterator[str]:
    rounds = 1 if quick else 3
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ["RETROPLAY_HOME"] = folder
        yield from _starts(3 if quick else 21)
        yield from _on_files(rounds)
        yield from _checks((1, 10) if quick else (30, 300))
        yield from _gifs(50 if quick else 500, rounds)
