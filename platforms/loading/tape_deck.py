"""Models a tape during a load: its position, which bytes have arrived, and its sound."""

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.loading.stages import Job
from retroplay.platforms.sound import signal
from retroplay.platforms.sound.chip import Blocks
from retroplay.roms_layout.tapes.signal import Section

_QUICK_LEAD_SECONDS = 1.0
_QUICK_PICTURE_SECONDS = 1.5
_EXCERPT_SECONDS = 0.05
_LONGEST_SOUND_SECONDS = 600


class TapeDeck:
    """A tape that plays up to the end of the picture, in real time or in a few seconds."""

    def __init__(self, job: Job, wanted: bytes) -> None:
        from retroplay.roms_layout.images import tape_signal

        self.signal = tape_signal(job.image())
        self._real_time = job.real_time
        data = [each for each in self.signal.sections if each.kind == "data" and not each.repeat]
        place = b"".join(each.payload for each in data).rfind(wanted)
        if place < 0:  # it is stored in some other form, and appears when the tape ends
            self._arrivals = np.full(len(wanted), self.signal.seconds)
        else:
            self._arrivals = np.concatenate([each.arrivals for each in data])[
                place : place + len(wanted)
            ]
        repeats = [
            each.end
            for each in self.signal.sections
            if each.repeat and each.end > self._arrivals[-1]
        ]
        self._tape_times = [0, self._arrivals[0], min(repeats, default=self._arrivals[-1])]
        quick = [0, _QUICK_LEAD_SECONDS, _QUICK_LEAD_SECONDS + _QUICK_PICTURE_SECONDS]
        self._shown_times = self._tape_times if job.real_time else quick
        self.seconds = float(self._shown_times[-1])

    def position(self, seconds: float) -> float:
        """The place on the tape, in its own seconds, after `seconds` of the loading sequence."""
        return float(np.interp(seconds, self._shown_times, self._tape_times))

    def section(self, seconds: float) -> Section:
        return self.signal.section_at(self.position(seconds))

    def headers(self, seconds: float) -> list[Section]:
        """The headers that have been read after `seconds`."""
        position = self.position(seconds)
        return [
            each for each in self.signal.sections if each.kind == "header" and each.end <= position
        ]

    def arrived(self, seconds: float) -> int:
        """How many of the picture's bytes have been read after `seconds`."""
        return int(np.searchsorted(self._arrivals, self.position(seconds), side="right"))

    def levels(self, seconds: float, lines: int, line_seconds: float) -> NDArray[np.int8]:
        """The signal's level during each scan line of one frame, for striping the border."""
        return self.signal.levels_at(self.position(seconds) + np.arange(lines) * line_seconds)

    def sound(self) -> Blocks:
        """The tape's sound. A quick load plays short excerpts, each at its true pitch."""
        if self._real_time:
            return signal.pulses(self._pulses(0, min(self.seconds, _LONGEST_SOUND_SECONDS)))
        starts = map(self.position, np.arange(0, self.seconds, _EXCERPT_SECONDS).tolist())
        return signal.pulses(
            np.concatenate([self._pulses(start, _EXCERPT_SECONDS) for start in starts])
        )

    def _pulses(self, start: float, seconds: float) -> NDArray[np.float64]:
        edges = self.signal.edges
        first, last = np.searchsorted(edges, [start, start + seconds])
        return np.diff(edges[first:last], prepend=start, append=start + seconds)
