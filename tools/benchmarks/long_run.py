"""Measures memory over two hours of game time, with every frame drawn and sound played."""

import os
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace

import psutil

from retroplay.games.threedris import GAME
from retroplay.host.desktop.audio import Audio
from retroplay.host.desktop.driver import prepare_libraries
from retroplay.host.pacing import STEP_MS
from retroplay.records.record import parse_record, record_bytes
from retroplay.records.timeline import Timeline
from retroplay.session.launch import Launch
from tools.benchmarks.frames import Unseen

_MINUTES_SHOWN = (1, 2, 10, 30, 60, 90, 120)


def _megabytes_of(stored: bytes) -> float:
    """Return the memory that a stored record's timeline holds: its actions and its checkpoints."""
    tracemalloc.start()
    timeline = Timeline.replayed(parse_record(stored))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del timeline
    return size / 1e6


def run(quick: bool) -> Iterator[str]:
    os.environ["ALSOFT_DRIVERS"] = "null"  # OpenAL's real players, with no sound card
    prepare_libraries()
    from pyglet.app import platform_event_loop

    host = Unseen(Launch(GAME, loads=False))
    app = host.app
    session = app.session
    audio = Audio(print)
    session.start_demo(session.presentation.playing(), seed=1)
    sounds = 0
    taken = []
    for minute in range(1, 3 if quick else 121):
        for _ in range(60_000 // STEP_MS):
            while app.think():
                pass
            app.tick(STEP_MS)
            heard = app.take_sounds()
            audio.update(heard, None, 1)
            platform_event_loop.dispatch_posted_events()  # or the ends of sounds would pile up
            sounds += len(heard)
            host.show()
        if session.timeline.seen.over:
            raise RuntimeError("the game ended, so the rest would measure nothing")
        if minute in _MINUTES_SHOWN:
            taken.append((minute, sounds, psutil.Process().memory_info().rss / 1e6))
    audio.close()
    record = session.timeline.record()
    for minute, sounds, megabytes in taken:
        end_ms = minute * 60_000
        actions = tuple(action for action in record.actions if action.ms <= end_ms)
        stored = record_bytes(replace(record, actions=actions, end_ms=end_ms))
        yield (
            f"3Dris after {minute} minutes and {sounds} sounds: {megabytes:.1f} MB, "
            f"of which its record is {_megabytes_of(stored):.1f} MB"
        )
