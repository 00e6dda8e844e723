"""Measures memory over an hour of game time, with every frame drawn and sound played."""

import os
from collections.abc import Iterator

import psutil

from retroplay.games.kit.presentation import presentation_of
from retroplay.games.threedris import GAME
from retroplay.host.desktop.audio import Audio
from retroplay.host.desktop.startup import prepare_libraries
from retroplay.host.pacing import STEP_MS
from retroplay.host.program import Played
from retroplay.platforms.catalogue import find_platform
from retroplay.session.session import Session
from retroplay.storage.storage import Storage


def run(quick: bool) -> Iterator[str]:
    os.environ["ALSOFT_DRIVERS"] = "null"  # OpenAL's real players, with no sound card
    prepare_libraries()
    session = Session(GAME, find_platform(GAME.home), Storage.in_memory())
    audio = Audio(print)
    session.start_demo(presentation_of(GAME).playing(), seed=1)
    sounds = 0
    for minute in range(1, 3 if quick else 61):
        for _ in range(60_000 // STEP_MS):
            session.tick(STEP_MS)
            session.stack.frame()
            heard = set(session.stack.sounds)
            session.stack.sounds = []
            audio.update([Played(session.platform.chip, sound) for sound in heard], None, 1)
            sounds += len(heard)
        if session.timeline.seen.over:
            raise RuntimeError("the game ended, so the rest would measure nothing")
        if minute in (1, 2, 10, 30, 60):
            megabytes = psutil.Process().memory_info().rss / 1e6
            yield f"3Dris after {minute} minutes and {sounds} sounds: {megabytes:.0f} MB"
    audio.close()
