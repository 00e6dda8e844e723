"""Measures what a frame costs, from rules to RGB, through the application and its own frame."""

import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.loop import Loop
from retroplay.host.pacing import STEP_MS
from retroplay.host.television import Layer
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.launch import Launch
from retroplay.session.session import Session
from retroplay.shell.app import App
from retroplay.storage.storage import Storage

LONGEST_GAME_MS = 40_000
_GAMES = {"tiles": 30}
"""How many games to time, where six are too few."""
_WINDOW = 960, 720
_NOTICES = 40


class Costs(NamedTuple):
    """CPU milliseconds."""

    first: float
    """A game's first frame, which draws the still art."""
    changed: list[float]
    still: list[float]


class Unseen:
    """Does all of a host's work for a frame, but for the painting and the sound."""

    def __init__(self, launch: Launch) -> None:
        storage = Storage.in_memory()
        self.app = App(storage)
        self.app.open(launch)
        self._loop = Loop(self.app, storage.settings)
        self._shown = None
        self._layers: list[Layer] = []

    def show(self) -> bool:
        """Decode each layer that has changed, and return whether any had."""
        self.app.take_sounds()
        self.app.music()
        self.app.caption()
        picture = self._loop.picture(*_WINDOW)
        if picture == self._shown:
            return False
        layers = picture.layers()
        for layer in layers:
            if layer not in self._layers:
                layer.frame.rgba(layer.flashed, border=True)
        self._shown = picture
        self._layers = layers
        return True


def demo_record(game: GameSpec, seed: int, longest_ms: int = LONGEST_GAME_MS) -> Record:
    """Record a game by the computer player. Replaying it keeps the thinking out of the timings."""
    session = Session(game, find_platform(game.home), Storage.in_memory())
    session.start_demo(presentation_of(game).playing(), seed)
    timeline = session.timeline
    while timeline.now_ms < longest_ms and not timeline.seen.over:
        session.tick(1000)
    return timeline.record()


def _ms_since(began: float) -> float:
    return (time.process_time() - began) * 1000


def costs(game: GameSpec, platform: str, records: list[Record], enough: int) -> Costs:
    host = Unseen(Launch(game, platform, loads=False))
    host.show()
    session = host.app.session
    firsts = []
    changed = []
    still = []
    for record in records:
        began = time.process_time()
        timeline = Timeline(game, record.options, record.seed)
        session.begin(LocalGame(timeline))
        host.show()
        firsts.append(_ms_since(began))
        due = list(record.actions)
        while due and len(changed) < enough:
            began = time.process_time()
            host.app.tick(STEP_MS)
            if due[0].ms <= timeline.now_ms:
                session.act(due.pop(0).text)
            kind = changed if host.show() else still
            kind.append(_ms_since(began))
    return Costs(max(firsts), changed, still)


def reframing_costs(game: GameSpec, platform: str) -> list[float]:
    """Return the CPU milliseconds of frames in which the picture and its frame both change."""
    host = Unseen(Launch(game, platform, loads=False))
    host.app.session.start({}, seed=1)
    spent = []
    for number in range(_NOTICES):
        began = time.process_time()
        host.app.notify(f"Notice number {number}")
        host.app.redraw()
        host.show()
        spent.append(_ms_since(began))
    return spent


def run(quick: bool) -> Iterator[str]:
    enough = 100 if quick else 1000
    pairs = []
    for game in all_games().values():
        count = 3 if quick else _GAMES.get(game.name, 6)
        records = [demo_record(game, seed) for seed in range(count)]
        for platform in TITLES:
            first, changed, still = costs(game, platform, records, enough)
            reframed = reframing_costs(game, platform)
            slow = np.percentile(changed, 99)
            figures = {
                "changed, median": np.median(changed),
                "99th percentile": slow,
                "changed with its frame": np.median(reframed),
                "still": np.median(still),
                "first": first,
            }
            pairs.append(figures)
            listed = "; ".join(f"{name} {ms:.3g} ms" for name, ms in figures.items())
            yield f"{game.title} on {platform}, {len(changed)} frames: {listed}"
    for name in pairs[0]:
        every = [figures[name] for figures in pairs]
        yield f"All {len(pairs)} pairs, {name}: {min(every):.3g} to {max(every):.3g} ms"
