"""Measures what a changed frame of each shared page costs, from a moved cursor to RGB."""

import time
from collections.abc import Iterator
from statistics import median

from retroplay.session.session import Session
from tests.support.pages import FAMILIES, PAGES


def cost(session: Session, frames: int) -> float:
    """Return the median CPU milliseconds of a frame, while the cursor goes down and up."""
    spent = []
    for number in range(frames):
        key = "UP" if number % 2 else "DOWN"
        began = time.process_time()
        session.key_down(key)
        session.stack.key_up(key)
        session.stack.frame().rgba(border=True)
        spent.append((time.process_time() - began) * 1000)
    return median(spent)


def run(quick: bool) -> Iterator[str]:
    for platform in FAMILIES:
        costs = {
            kind: cost(page(platform).session, 20 if quick else 200) for kind, page in PAGES.items()
        }
        slowest = max(costs, key=costs.__getitem__)
        yield (
            f"Pages on {platform}: median {median(costs.values()):.2f} ms; "
            f"the slowest, {slowest}, {costs[slowest]:.2f} ms"
        )
