"""Plays a machine's stages one after another, as frames, sound and the turning of a motor."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from retroplay.platforms.loading.prompts import MachinePrompt
from retroplay.platforms.loading.stages import Job, Stage
from retroplay.platforms.sound.chip import BLOCK_FRAMES, RATE, Blocks, Samples
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame

Steps = Iterator[Stage | MachinePrompt]
"""What a machine's `loader.stages` gives. It goes on only when a prompt is done."""

_FRAME_MS = 20


class Motor(NamedTuple):
    running: bool
    seconds: float
    """How long the tape or disc would really have turned for so far."""


class Loading:
    """The stages up to the end or, in a load by hand, up to the next `prompt`.

    Only the first stage is made before the first frame, so that the window opens at once.
    """

    def __init__(self, job: Job, steps: Steps) -> None:
        self.job = job
        self._steps = steps
        self._prompt: MachinePrompt | None = None
        self._rest = self._up_to_prompt()
        self._first = next(self._rest)
        self._shown = 0, self._first.frame(0)

    def frame(self, ms: int) -> Frame:
        ms -= ms % _FRAME_MS
        if ms != self._shown[0]:
            index = self._index_at(ms)
            self._shown = ms, self._stages[index].frame(ms / 1000 - self._starts[index])
        return self._shown[1]

    def finished(self, ms: int) -> bool:
        return ms > 0 and ms >= self.seconds * 1000

    def prompt(self, ms: int) -> MachinePrompt | None:
        """What waits for the player at this time, if anything."""
        return self._prompt if ms >= self.seconds * 1000 else None

    def following(self) -> "Loading":
        """What comes once the prompt is done."""
        return Loading(self.job, self._steps)

    @property
    def seconds(self) -> float:
        return self._starts[-1]

    def motor(self, ms: int) -> Motor:
        turned = [0, *accumulate(stage.motor_seconds for stage in self._stages)]
        running = self._stages[self._index_at(ms)].motor_seconds > 0
        return Motor(running, float(np.interp(ms / 1000, self._starts, turned)))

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
                    sent += ready
            while ready := min(end - sent, BLOCK_FRAMES):
                yield _at_least(unsent, ready)[:ready]
                unsent = unsent[ready:]
                sent += ready

    def music(self, ms: int) -> Sound | None:
        """The tune that the loaded program has started by this time, if any."""
        begun = self._stages[: self._index_at(ms) + 1]
        return next((stage.music for stage in begun if stage.music), None)

    def _up_to_prompt(self) -> Iterator[Stage]:
        for step in self._steps:
            if isinstance(step, Stage):
                yield step
            elif self.job.speed == "manual":
                self._prompt = step
                yield step.waiting(0)
                return
            else:
                yield from step.demonstrated()

    def _index_at(self, ms: int) -> int:
        return min(bisect_right(self._starts, ms / 1000), len(self._stages)) - 1

    @cached_property
    def _stages(self) -> list[Stage]:
        return [self._first, *self._rest]

    @cached_property
    def _starts(self) -> list[float]:
        return [0, *accumulate(stage.seconds for stage in self._stages)]


def _at_least(samples: Samples, frames: int) -> Samples:
    """Return a copy that silence lengthens to so many frames, if it is shorter."""
    return np.pad(samples, ((0, max(frames - len(samples), 0)), (0, 0)))
