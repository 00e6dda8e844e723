"""Measures memory over an hour of game time, with every frame drawn and sound played."""

import os
import sys
from collections.abc import Iterator

import psutil

from retroplay.games.threedris import GAME
from retroplay.host.desktop.audio import Audio
from retroplay.host.desktop.startup import prepare_libraries
from retroplay.host.pacing import STEP_MS
from retroplay.records.timeline import Timeline
from retroplay.session.launch import Launch
from tools.benchmarks.frames import Unseen

_MINUTES_SHOWN = (1, 2, 10, 30, 45, 60)


def _record_megabytes(timeline: Timeline) -> float:
    """Return the size of the actions in memory."""
    actions = timeline.record().actions
    each = sum(sys.getsizeof(action) + sys.getsizeof(action.ms) for action in actions)
    return (sys.getsizeof(actions) + each) / 1e6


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
    for minute in range(1, 3 if quick else 61):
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
            megabytes = psutil.Process().memory_info().rss / 1e6
            yield (
                f"3Dris after {minute} minutes and {sounds} sounds: {megabytes:.1f} MB, "
                f"of which the record's actions are {_record_megabytes(session.timeline):.1f} MB"
            )
    audio.close()
