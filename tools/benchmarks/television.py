"""Measures each set under Xvfb: its cost against the sharp look, its brightness and its moire."""

import os
import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from retroplay.games.catalogue import find_game
from retroplay.games.kit.presentation import presentation_of
from retroplay.host import geometry
from retroplay.platforms.catalogue import find_platform
from tests.host.xvfb import display
from tests.support.offscreen import Offscreen, layer_at
from tests.support.television import HOMES, brightness, moire

_HEIGHT = 700
_SCALES = (2, 2.1, 2.25, 2.45, 2.7, 2.9, 3, 3.25, 3.6, 4, 4.35, 5)


def run(quick: bool) -> Iterator[str]:
    scales = _SCALES[::4] if quick else _SCALES
    with display("1800x1700") as name:
        os.environ["DISPLAY"] = name
        small = Offscreen(1280, 800)
        for television, platform in HOMES.items():
            sharp = _cost(small, platform, "SHARP", quick)
            cost = _cost(small, platform, television, quick)
            yield (
                f"{television}, a changed frame {_HEIGHT} pixels high: {cost:.1f} ms of CPU, "
                f"{cost / sharp:.1f} times the sharp look's {sharp:.1f} ms"
            )
        large = Offscreen(1800, 1700)
        for television in HOMES:
            light = median(brightness(large, television, 3.25))
            flat = max(moire(large, television, scale, False) for scale in scales)
            chequer = max(moire(large, television, scale, True) for scale in scales)
            yield (
                f"{television}: median light {light:.2f} of the sharp look's; "
                f"worst moire {flat:.1%} on flat grey and {chequer:.1%} on a one-pixel chequer"
            )


def _cost(window: Offscreen, platform: str, television: str, quick: bool) -> float:
    """Return the median CPU milliseconds, in all threads, to upload and paint a new frame."""
    machine = find_platform(platform).display
    frame = presentation_of(find_game("eye")).poster_frame(machine)
    scale = _HEIGHT / geometry.trimmed(machine).height
    costs = []
    for _ in range(5 if quick else 40):
        layer = layer_at(replace(frame), scale, television)
        began = time.process_time()
        window.paint(layer)
        costs.append(time.process_time() - began)
    return 1000 * median(costs)
