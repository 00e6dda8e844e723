"""Measures the processor time that one block of music takes, which is what it adds to a frame."""

from collections.abc import Iterator
from statistics import median
from time import process_time

from retroplay.games.threedris.music import TUNE
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.sound.chip import Chip


def run(quick: bool) -> Iterator[str]:
    for name in TITLES:
        # A block's least time over a few passes leaves out the interruptions of other programs.
        passes = [_block_ms(find_platform(name).chip) for _ in range(1 if quick else 3)]
        least = [min(times) for times in zip(*passes, strict=True)]
        yield (
            f"3Dris's title tune on {name}: {median(least):.1f} ms a block, "
            f"{max(least):.1f} ms at most ({max(passes[0]):.1f} ms on the first pass), "
            f"{sum(least) / TUNE.seconds / 10:.1f}% of a core"
        )


def _block_ms(chip: Chip) -> list[float]:
    times = []
    began = process_time()
    for _ in chip.blocks(TUNE):
        times.append((process_time() - began) * 1000)
        began = process_time()
    return times
