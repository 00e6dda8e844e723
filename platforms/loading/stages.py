"""A loading sequence as a list of stages. Each turns time into frames, and may have a sound."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from retroplay.platforms.platform import MediumKind, Platform
from retroplay.platforms.sound.chip import BLOCK_FRAMES, RATE, Blocks, Samples
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame
from retroplay.roms_layout.contents import Image

BOOT_SECONDS = 0.5
KEY_SECONDS = 0.06
PICTURE_SECONDS = 0.7
_FRAME_MS = 20


class Job(NamedTuple):
    """What to load, and how. Some fields are functions because their values take time to make."""

    platform: Platform
    name: str
    medium: MediumKind | None
    picture: Callable[[], Frame]
    image: Callable[[], Image]
    real_time: bool
    calm: bool
    rom_font: Mapping[str, bytes] | None
    music: Callable[[], Sound | None] = lambda: None
    """Gives the tune of a program that starts its music before its first picture."""


class Stage(NamedTuple):
    """One part of a loading sequence."""

    seconds: float
    frame: Callable[[float], Frame]
    """Gives the frame for a number of seconds since the stage began."""
    sound: Callable[[], Blocks] | None = None
    music: Sound | None = None
    """A tune that starts with this stage, and goes on into the game."""


def still(frame: Frame, seconds: float, sound: Callable[[], Blocks] | None = None) -> Stage:
    """A stage that shows one frame throughout."""
    return Stage(seconds, lambda _: frame, sound)


def typed(
    keys: str, screen: Callable[[str], Frame], sound: Callable[[], Blocks] | None = None
) -> Iterator[Stage]:
    """Stages that type `keys` one at a time. `screen` draws the text typed so far."""
    for count in range(1, len(keys) + 1):
        yield still(screen(keys[:count]), KEY_SECONDS * (4 if count == len(keys) else 1), sound)


class Loading:
    """A whole loading sequence, which gives the frame at any time and the sound.

    Only the first stage is made before the first frame, so that the window opens at once.
    """

    def __init__(self, stages: Iterator[Stage]) -> None:
        self._first = next(stages)
        self._rest = stages
        self._shown = 0, self._first.frame(0)

    def frame(self, ms: int) -> Frame:
        ms -= ms % _FRAME_MS
        if ms != self._shown[0]:
            index = min(bisect_right(self._starts, ms / 1000), len(self._stages)) - 1
            self._shown = ms, self._stages[index].frame(ms / 1000 - self._starts[index])
        return self._shown[1]

    def finished(self, ms: int) -> bool:
        return ms > 0 and ms >= self.seconds * 1000

    @property
    def seconds(self) -> float:
        return self._starts[-1]

    def blocks(self) -> Blocks:
        """Render each stage's sound at its time. One that outlasts its stage joins the next."""
        unsent = np.zeros((0, 2), np.float32)
        sent = 0
        frames = [round(start * RATE) for start in self._starts]
        for stage, (at, end) in zip(self._stages, pairwise(frames), strict=True):
            for block in stage.sound() if stage.sound else ():
                unsent = _at_least(unsent, at + len(block) - sent)
                unsent[at - sent :][: len(block)] += block
                at += len(block)
                if ready := min(at, end) - sent:
                    yield unsent[:ready]
                    unsent = unsent[ready:]
                    sent = sent + ready
            while ready := min(end - sent, BLOCK_FRAMES):
                yield _at_least(unsent, ready)[:ready]
                unsent = unsent[ready:]
                sent = sent + ready

    def music(self, ms: int) -> Sound | None:
        """The tune that the loaded program has started by this time, if any."""
        begun = self._stages[: bisect_right(self._starts, ms / 1000)]
        return next((stage.music for stage in begun if stage.music), None)

    @cached_property
    def _stages(self) -> list[Stage]:
        return [self._first, *self._rest]

    @cached_property
    def _starts(self) -> list[float]:
        return [0, *accumulate(stage.seconds for stage in self._stages)]


def _at_least(samples: Samples, frames: int) -> Samples:
    """Return a copy that silence lengthens to so many frames, if it is shorter."""
    return np.pad(samples, ((0, max(frames - len(samples), 0)), (0, 0)))
