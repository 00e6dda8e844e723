"""Measures what a changed frame of each shared page costs, from a moved cursor to RGB."""

import time
from collections.abc import Iterator
from statistics import median

from retroplay.games.eye import GAME
from retroplay.session.launch import Launch
from retroplay.session.session import Session
from tests.support.frame import tap
from tests.support.pages import FAMILIES, PAGES
from tools.benchmarks.frames import Unseen


def cost(session: Session, frames: int) -> float:
    """Return the median CPU milliseconds of a frame, while the cursor goes down and up."""
    spent = []
    for number in range(frames):
        key = "UP" if number % 2 else "DOWN"
        began = time.process_time()
        session.stack.key_down(key)
        session.stack.key_up(key)
        session.stack.frame().rgba(border=True)
        spent.append((time.process_time() - began) * 1000)
    return median(spent)


def shell_cost(launch: Launch, opening: str, frames: int) -> float:
    """Return the same for a page of the frame, which the keys in `opening` lead to."""
    host = Unseen(launch)
    for key in opening.split():
        tap(host.app, key)
    spent = []
    for number in range(frames):
        began = time.process_time()
        tap(host.app, "UP" if number % 2 else "DOWN")
        host.show()
        spent.append((time.process_time() - began) * 1000)
    return median(spent)


def run(quick: bool) -> Iterator[str]:
    frames = 20 if quick else 200
    yield f"The launcher, changing game: median {shell_cost(Launch(), '', frames):.2f} ms"
    yield f"The menu: median {shell_cost(Launch(GAME, loads=False), 'TAB', frames):.2f} ms"
    for platform in FAMILIES:
        costs = {kind: cost(page(platform).session, frames) for kind, page in PAGES.items()}
        slowest = max(costs, key=costs.__getitem__)
        yield (
            f"Pages on {platform}: median {median(costs.values()):.2f} ms; "
            f"the slowest, {slowest}, {costs[slowest]:.2f} ms"
        )
