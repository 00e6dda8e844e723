"""Models a tape during a load. A position is a time on the tape, in its own seconds."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.loading.stages import Job, Stage
from retroplay.platforms.sound import signal
from retroplay.platforms.sound.chip import Blocks
from retroplay.platforms.video.display import Frame
from retroplay.roms_layout.tapes.signal import Section

_EXCERPT_SECONDS = 0.05
_LONGEST_SOUND_SECONDS = 600


class Stored(NamedTuple):
    """Where some bytes are on a tape."""

    arrivals: NDArray[np.float64]
    """The position at which each has been read."""
    end: float
    """Where the last has been read, and any second copy of it too."""

    @property
    def start(self) -> float:
        return float(self.arrivals[0])

    def arrived(self, position: float) -> int:
        return int(np.searchsorted(self.arrivals, position, side="right"))


class TapeDeck:
    """A tape that plays a stretch at a time, in real time or hurried into a few seconds."""

    def __init__(self, job: Job) -> None:
        from retroplay.roms_layout.images import tape_signal

        self.signal = tape_signal(job.image())
        self._job = job
        self._position = 0.0

    def find(self, wanted: bytes) -> Stored:
        """Where the bytes are. Any that are stored in some other form appear when the tape ends."""
        sections = self.signal.sections
        data = [each for each in sections if each.kind == "data" and not each.repeat]
        place = b"".join(each.payload for each in data).rfind(wanted)
        if place < 0:
            arrivals = np.full(len(wanted), self.signal.seconds)
        else:
            arrivals = np.concatenate([each.arrivals for each in data])[place:][: len(wanted)]
        last = float(arrivals[-1])
        repeats = [each.end for each in sections if each.repeat and each.end > last]
        return Stored(arrivals, min(repeats, default=last))

    def headers(self, position: float) -> list[Section]:
        """The headers that have been read by a position."""
        sections = self.signal.sections
        return [each for each in sections if each.kind == "header" and each.end <= position]

    def levels(self, position: float, lines: int, line_seconds: float) -> NDArray[np.int8]:
        """The signal's level during each scan line of one frame, for striping the border."""
        return self.signal.levels_at(position + np.arange(lines) * line_seconds)

    def play_to(
        self, end: float, quick_seconds: float, frame: Callable[[float, float], Frame]
    ) -> Stage:
        """A stage that plays on to a position. `frame` is given the position, and the time."""
        start = self._position
        length = max(end - start, _EXCERPT_SECONDS)
        self._position = start + length
        seconds = self._job.seconds(quick_seconds, length)
        speed = length / seconds

        def sound() -> Blocks:
            """A quick load plays short excerpts, each at its true pitch."""
            if self._job.real_time:
                return signal.pulses(self._pulses(start, min(length, _LONGEST_SOUND_SECONDS)))
            starts = start + np.arange(0, seconds, _EXCERPT_SECONDS) * speed
            excerpts = [self._pulses(each, _EXCERPT_SECONDS) for each in starts.tolist()]
            return signal.pulses(np.concatenate(excerpts))

        return Stage(seconds, lambda at: frame(start + at * speed, at), sound, motor_seconds=length)

    def _pulses(self, start: float, seconds: float) -> NDArray[np.float64]:
        edges = self.signal.edges
        first, last = np.searchsorted(edges, [start, start + seconds])
        return np.diff(edges[first:last], prepend=start, append=start + seconds)
