"""Measures costs that must not grow with use, each at its usual size and at ten times that."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from retroplay.games import threedris, tiles
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.platforms.catalogue import find_platform
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.session.playback import Playback
from retroplay.session.session import Session
from retroplay.storage import folders
from retroplay.storage.autosave import Autosave, note_on
from retroplay.storage.documents import write_document
from retroplay.storage.record_files import write_record
from retroplay.storage.storage import Storage
from tools.benchmarks.frames import demo_record

_SAVES = 10
_OPEN_LAUNCHER = """
import sys, time
from tests.support.window_driver import opened
host = opened("--platform pocketpc")
host.wait(20)
host.stack.frame()
started = time.process_time()
assert ("Continue" in host.words()) == (sys.argv[1] != "0"), host.words()
host = opened("3dris --loader off")
host.keys("TAB")
host.click_on("Load")
host.stack.frame()
assert ("Last game" in host.words()) == (sys.argv[1] != "0"), host.words()
print(started, time.process_time())
"""
# A child's ru_maxrss starts from its parent's size, but Linux's VmHWM does not.
_WRITE_GIF = """
import atexit, pathlib, re
from retroplay.__main__ import run
status = pathlib.Path("/proc/self/status")
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1]))
run()
"""


def run(quick: bool) -> Iterator[str]:
    lengths = (1, 10) if quick else (30, 300)
    longest = demo_record(threedris.GAME, 1, lengths[-1] * 60_000)
    if longest.end_ms < lengths[-1] * 60_000:
        raise RuntimeError("the game ended early, so the sizes would be wrong")
    records = {minutes: _first(longest, minutes * 60_000) for minutes in lengths}
    with TemporaryDirectory() as folder:
        for minutes, record in records.items():
            os.environ["RETROPLAY_HOME"] = str(Path(folder, f"play-{minutes}"))
            yield f"{minutes} minutes of 3Dris, {len(record.actions)} actions: {_seeks(record)}"
            yield f"{minutes} minutes of 3Dris: {_autosaves(record)}"
        yield from _launcher_starts(records, Path(folder), 3 if quick else 21)
        for count in (100, 1000) if quick else (1000, 10_000):
            os.environ["RETROPLAY_HOME"] = str(Path(folder, f"scores-{count}"))
            yield f"{count} scores: {_table_keys(count)}"
        for seconds in (2, 20) if quick else (20, 200):
            memory = _gif_memory(_first(longest, seconds * 1000), Path(folder))
            yield f"A GIF of {seconds} s: {memory}"


def _first(record: Record, ms: int) -> Record:
    """Return the start of the computer's game, as if a person had played it."""
    actions = tuple(each._replace(by_computer=False) for each in record.actions if each.ms <= ms)
    return replace(record, actions=actions, end_ms=ms)


def _cpu_ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def _spread(times: list[float]) -> str:
    return f"median {median(times):.2f} ms, worst of {len(times)} {max(times):.2f} ms"


def _seeks(record: Record) -> str:
    replay = Playback(record, find_platform(threedris.GAME.home), Storage.in_memory())
    random = Random(1)
    replay.session.stack.frame()

    def seek_and_draw() -> None:
        replay.seek(random.randrange(replay.length_ms))
        replay.session.stack.frame()

    return f"a seek and its frame, {_spread([_cpu_ms(seek_and_draw) for _ in range(200)])}"


def _autosaves(record: Record) -> str:
    whole = Timeline.replayed(record)
    storage = Storage.on_disk()
    timeline = whole.at(whole.action_count - 21)
    save = partial(Autosave(timeline, storage).save, threedris.GAME.home, leaving=True)
    times = []
    for action in record.actions[-21:]:
        timeline.wait(action.ms - timeline.now_ms)
        timeline.act(action.text, action.by_computer)
        times.append(_cpu_ms(save))
    return f"an autosave, {_spread(times[1:])}"


def _launcher_starts(records: dict[int, Record], folder: Path, rounds: int) -> Iterator[str]:
    """Time whole processes in turn, up to the launcher's first frame and then the Load page's."""
    for minutes in (0, *records):
        os.environ["RETROPLAY_HOME"] = str(folder / f"saves-{minutes}")
        storage = Storage.on_disk()
        storage.settings.set("launcher.game", threedris.GAME.name)
        if minutes:
            note = note_on(Timeline.replayed(records[minutes]), threedris.GAME.home)
            for _ in range(_SAVES):
                storage.saves.save(records[minutes], note)
            storage.saves.autosave(records[minutes], note)
    taken: dict[int, list[list[float]]] = {minutes: [] for minutes in (0, *records)}
    for _ in range(rounds):
        for minutes, times in taken.items():
            os.environ["RETROPLAY_HOME"] = str(folder / f"saves-{minutes}")
            times.append(list(map(float, _printed_by(_OPEN_LAUNCHER, str(minutes)).split())))
    medians = {
        minutes: list(map(median, zip(*times, strict=True))) for minutes, times in taken.items()
    }
    for minutes, (start, load) in medians.items():
        yield (
            f"{_SAVES + 1 if minutes else 0} saves of {minutes} minutes: "
            f"launcher at {start * 1000:.0f} ms ({start / medians[0][0] - 1:+.0%}), "
            f"Load page at {load * 1000:.0f} ms ({load / medians[0][1] - 1:+.0%})"
        )


def _table_keys(count: int) -> str:
    random = Random(1)
    game = tiles.GAME
    for number in range(count):
        day = date(2020, 1, 1) + timedelta(number // 10)
        fields = {"table": tiles.SINGLE_TABLE, "name": "Ann", "points": random.randrange(1, 500)}
        fields |= {
            "game": game.name,
            "day": day.isoformat(),
            "platform": game.home,
            "added_ms": number,
        }
        write_document(
            folders.data_folder() / f"scores/tiles/tiles-{100_000_000 + number}.json", 1, fields
        )
    time.sleep(0.1)  # a folder that has only just changed is listed again
    session = Session(game, find_platform(game.home), Storage.on_disk())
    session.to_title()
    opening = _cpu_ms(lambda: session.stack.carry_out([Push(ScorePage(tiles.SINGLE_TABLE))]))
    if not any("Ann" in text.title() for text, _ in session.stack.canvas().written):
        raise RuntimeError("the table is not on the screen")

    def press(key: str) -> None:
        session.stack.key_down(key)
        session.stack.key_up(key)
        session.stack.frame()

    times = [_cpu_ms(partial(press, key)) for key in ("DOWN", "UP", "RIGHT", "LEFT") * 50]
    return f"a key and its frame, {_spread(times)}; the run's first look at them, {opening:.0f} ms"


def _gif_memory(record: Record, folder: Path) -> str:
    source = folder / "game.json"
    gif = folder / "game.gif"
    write_record(source, record)
    kilobytes = int(_printed_by(_WRITE_GIF, "replay", str(source), "-o", str(gif)).split()[-1])
    return (
        f"{gif.stat().st_size / 1e6:.1f} MB, written at a peak of {kilobytes * 1024 / 1e6:.0f} MB"
    )


def _printed_by(script: str, *arguments: str) -> str:
    result = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True
    )
    if result.returncode:
        raise RuntimeError(result.stderr)
    return result.stdout
