"""Measures a real server with 200 games of Eye at once, killed and restarted half way through."""

import tempfile
from pathlib import Path
from statistics import median

from tests.support.match_load import play_through_a_kill

GAMES = 200
THINK_S = 2.0


def run(quick: bool) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        result = play_through_a_kill(Path(folder), GAMES, 10 if quick else 40, THINK_S)
    delays_ms = [1000 * delay for delay in result.delays_s]
    lines = [
        f"Online Eye, {GAMES} games at once, each with an action every {THINK_S:g} s: "
        f"{result.actions} actions, {result.lost} games with any lost, {result.doubled} doubled; "
        f"a rival had an action after {median(delays_ms):.0f} ms at the median, "
        f"{delays_ms[len(delays_ms) * 99 // 100]:.0f} ms at the 99th percentile and "
        f"{delays_ms[-1]:.0f} ms at most",
        f"Online Eye, killed after {result.acknowledged_before_kill} actions were acknowledged: "
        f"{result.lost_by_kill} of those lost; "
        f"it answered again after {result.outage_s:.1f} s, actions were "
        f"sent again {result.resent} times, and none took over {result.longest_s:.1f} s",
    ]
    if result.lost or result.doubled or result.lost_by_kill:
        raise RuntimeError("\n".join(lines))
    return lines
