"""Models a disc drive during a load: which bytes have arrived, and the sound of the head."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from retroplay.platforms.loading.stages import Job, Stage
from retroplay.platforms.sound import signal
from retroplay.platforms.sound.chip import Blocks
from retroplay.platforms.video.display import Frame

_SPIN_UP_SECONDS = 0.5
_STEP_SECONDS = 0.012
_MOST_QUICK_STEPS = 12


class Mechanism(NamedTuple):
    """A drive's geometry and speed. The speeds are rough figures, not measured on a real drive."""

    sector_bytes: int
    sectors_a_track: int
    bytes_a_second: int


class DiscDrive:
    """A drive that reads the disc's files up to the largest, which holds the picture."""

    def __init__(self, job: Job, mechanism: Mechanism, quick_seconds: float) -> None:
        entries = job.image().entries
        holder = max(range(len(entries)), key=lambda index: entries[index].size)
        self._mechanism = mechanism
        self._size = entries[holder].size
        self._before = sum(entry.size for entry in entries[:holder])
        self._offset = entries[holder].offset
        reading = (self._before + self._size) / mechanism.bytes_a_second
        self._true_seconds = _SPIN_UP_SECONDS + reading
        self.seconds = job.seconds(quick_seconds, self._true_seconds)
        self._real_time = job.real_time

    def stage(self, frame: Callable[[float], Frame]) -> Stage:
        return Stage(self.seconds, frame, self._sound, motor_seconds=self._true_seconds)

    def arrived(self, seconds: float, size: int) -> int:
        """How many bytes of the picture, which ends its file, have arrived in whole sectors."""
        share = (seconds - _SPIN_UP_SECONDS) / (self.seconds - _SPIN_UP_SECONDS)
        read = int(share * (self._before + self._size)) - self._before
        return max(read - read % self._mechanism.sector_bytes - (self._size - size), 0)

    def _sound(self) -> Blocks:
        track = self._mechanism.sector_bytes * self._mechanism.sectors_a_track
        seek = _SPIN_UP_SECONDS / 2 + _STEP_SECONDS * np.arange(1 + min(self._offset // track, 20))
        tracks = -(-(self._before + self._size) // track)
        steps = tracks if self._real_time else min(tracks, _MOST_QUICK_STEPS)
        reading = np.linspace(_SPIN_UP_SECONDS, self.seconds, steps, endpoint=False)
        return signal.drive(np.concatenate([seek, reading]), self.seconds)
