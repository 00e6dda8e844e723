"""Measures Eye's History and the launcher's list of seats, at a usual size and ten times that."""

import json
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from retroplay.games import eye
from retroplay.games.eye.scenes.history import History
from retroplay.online.worker import OnlineWorker
from retroplay.records.record import record_bytes
from retroplay.records.timeline import Timeline
from retroplay.storage.autosave import note_on
from retroplay.storage.storage import Storage
from tests.support.window_driver import opened

_SEAT = Path(__file__).parents[2] / "tests/samples/formats/online-games/seat.json"
_OPEN_GAMES = 5


def run(quick: bool) -> Iterator[str]:
    for count in (20, 200) if quick else (300, 3000):
        with TemporaryDirectory() as folder:
            os.environ["RETROPLAY_HOME"] = folder
            yield f"{count} finished games: {_history(Path(folder), count)}"
            yield f"{count} seats: {_seats(Path(folder), count)}"


def _cpu_ms(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return (time.process_time() - began) * 1000


def _history(home: Path, count: int) -> str:
    timeline = Timeline(eye.GAME, {}, 1)
    timeline.act("resign")
    data = record_bytes(timeline.record(), note_on(timeline, eye.GAME.home))
    folder = home / "saves/eye/finished"
    folder.mkdir(parents=True)
    for number in range(count):
        (folder / f"{number}.json").write_bytes(data)
    host = opened("eye --loader off")
    opening = _cpu_ms(lambda: host.program.show_in_frame(History()))
    if str(count) not in host.words():
        raise RuntimeError("the games are not on the screen")

    def press() -> None:
        host.keys("DOWN")
        host.program.frame()

    tallies = median(_cpu_ms(press) for _ in range(60))
    host.click_on("All games")
    listed = median(_cpu_ms(press) for _ in range(60))
    return (
        f"a key and its frame, median {tallies:.2f} ms in History and {listed:.2f} ms in its list; "
        f"the run's first look at them, {opening:.0f} ms"
    )


def _seats(home: Path, count: int) -> str:
    """A few games are open. The first listing puts away the rest, once and for all."""
    seat = json.loads(_SEAT.read_bytes()) | {"friends": [], "unsent": []}
    folder = home / "online/seats"
    folder.mkdir(parents=True)
    for number in range(count):
        seat["match"]["state"] = "open" if number < _OPEN_GAMES else "over"
        (folder / f"{number}.json").write_text(json.dumps(seat))

    def list_afresh() -> None:
        if len(OnlineWorker(Storage.on_disk()).games("eye")) < _OPEN_GAMES:
            raise RuntimeError("the games are not listed")

    first = _cpu_ms(list_afresh)
    later = median(_cpu_ms(list_afresh) for _ in range(21))
    return f"a run's first list, median {later:.2f} ms; once after an upgrade, {first:.0f} ms"
