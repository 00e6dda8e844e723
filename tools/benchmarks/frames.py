"""Measures what a changed frame costs, from rules to RGB, for each game on each machine."""

import time
from collections.abc import Iterator
from statistics import median, quantiles

from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.pacing import STEP_MS
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.session import Session
from retroplay.storage.storage import Storage

LONGEST_GAME_MS = 40_000
_GAMES = {"tiles": 30}
"""How many games to time, where six are too few."""


def demo_record(game: GameSpec, seed: int, longest_ms: int = LONGEST_GAME_MS) -> Record:
    """Record a game by the computer player. Replaying it keeps the thinking out of the timings."""
    session = Session(game, find_platform(game.home), Storage.in_memory())
    session.start_demo(presentation_of(game).playing(), seed)
    timeline = session.timeline
    while timeline.now_ms < longest_ms and not timeline.seen.over:
        session.tick(1000)
    return timeline.record()


def costs(game: GameSpec, platform: str, records: list[Record], enough: int) -> list[float]:
    """Return each changed frame's CPU milliseconds, but for the first, which draws still art."""
    session = Session(game, find_platform(platform), Storage.in_memory())
    spent = []
    for record in records:
        timeline = Timeline(game, record.options, record.seed)
        due = list(record.actions)
        session.begin(LocalGame(timeline))
        shown = session.stack.frame()
        while due and len(spent) < enough:
            began = time.process_time()
            session.tick(STEP_MS)
            if due[0].ms <= timeline.now_ms:
                session.act(due.pop(0).text)
            if session.stack.frame() is not shown:
                shown = session.stack.frame()
                shown.rgba(border=True)
                spent.append((time.process_time() - began) * 1000)
    return spent


def run(quick: bool) -> Iterator[str]:
    enough = 100 if quick else 1000
    for game in all_games().values():
        records = [
            demo_record(game, seed) for seed in range(3 if quick else _GAMES.get(game.name, 6))
        ]
        for platform in TITLES:
            spent = costs(game, platform, records, enough)
            slow = quantiles(spent, n=100, method="inclusive")[-1]
            yield (
                f"{game.title} on {platform}: median {median(spent):.2f} ms, "
                f"99th percentile {slow:.2f} ms ({len(spent)} frames)"
            )
