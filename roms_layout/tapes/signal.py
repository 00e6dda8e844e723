"""A tape's signal: a train of pulses, divided into labelled sections."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retroplay.errors import Error

MAX_PULSES = 24_000_000
MAX_SECONDS = 2 * 60 * 60
_CLOSING_EDGE_SECONDS = 0.001

Kind = Literal["silence", "pilot", "header", "data"]
Cycles = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Section:
    """A stretch of tape. Times are seconds from the start of the tape."""

    kind: Kind
    name: str = ""  # of the file, in header and data sections
    block: int = 0  # as the machine counts: from 0 on the BBC, from 1 on the CPC
    load_address: int | None = None  # of the payload's first byte, in data sections
    payload: bytes = b""  # without sync bytes and checksums
    repeat: bool = False  # the C64 records everything twice
    start: float = 0.0
    end: float = 0.0
    arrivals: NDArray[np.float64] = field(default_factory=lambda: np.empty(0))
    """When each byte is complete."""

    def arrived(self, seconds: float) -> bytes:
        """The part of the payload that has been read by that time."""
        return self.payload[: int(np.searchsorted(self.arrivals, seconds, side="right"))]


@dataclass(frozen=True, eq=False)
class Signal:
    """The pulses that a tape plays. A pulse is the time between two edges: half of a wave."""

    clock_hz: int
    pulses: Cycles
    levels: NDArray[np.int8]  # of each pulse: 1 or -1, or 0 in silence
    sections: tuple[Section, ...]  # in order, with no gaps

    @property
    def seconds(self) -> float:
        return self.sections[-1].end

    @cached_property
    def edges(self) -> NDArray[np.float64]:
        """The time in seconds at which each pulse ends."""
        return np.cumsum(self.pulses) / self.clock_hz

    def levels_at(self, seconds: ArrayLike) -> NDArray[np.int8]:
        """The signal's level at each of many times."""
        return self.levels.take(np.searchsorted(self.edges, seconds, side="right"), mode="clip")

    def section_at(self, seconds: float) -> Section:
        index = bisect_right(self.sections, seconds, key=lambda section: section.end)
        return self.sections[min(index, len(self.sections) - 1)]


class Recorder:
    """Builds a signal a section at a time."""

    def __init__(self, clock_hz: int) -> None:
        self.clock_hz = clock_hz
        self.next_level = 1
        self._pulses: list[Cycles] = []
        self._levels: list[NDArray[np.int8]] = []
        self._sections: list[Section] = []
        self._cycles = 0
        self._count = 0
        self._reserved = 0

    def play(self, section: Section, pulses: ArrayLike, payload_ends: ArrayLike = ()) -> None:
        """Add a section. `payload_ends` has the index in `pulses` where each byte ends."""
        lengths = np.asarray(pulses, np.int64)
        levels = np.full(len(lengths), self.next_level, np.int8)
        levels[1::2] = -self.next_level
        self.next_level *= (-1) ** len(lengths)
        if section.payload:
            cycles = np.cumsum(lengths)[np.asarray(payload_ends, np.intp)]
            section = replace(section, arrivals=(self._cycles + cycles) / self.clock_hz)
        self._append(section, lengths, levels)

    def pilot(self, pulse: int, count: int, sync: tuple[int, ...] = ()) -> None:
        self.play(Section("pilot"), np.append(np.full(count, pulse), np.array(sync, np.int64)))

    def silence(self, seconds: float) -> None:
        if not seconds > 0:
            return
        self._check_room(0, seconds)
        # A loader times a pulse by the edge that ends it, so the last one needs an edge too.
        sounding = bool(self._sections) and self._sections[-1].kind != "silence"
        edge = round(min(_CLOSING_EDGE_SECONDS, seconds / 2) * self.clock_hz)
        lengths = np.array([edge, round(seconds * self.clock_hz) - edge])
        level = self.next_level if sounding else 0
        self._append(Section("silence"), lengths, np.array([level, 0], np.int8))
        self.next_level = 1

    def finish(self) -> Signal:
        if not self._sections or self._sections[-1].kind != "silence":
            self.silence(2 * _CLOSING_EDGE_SECONDS)
        pulses = np.concatenate(self._pulses)
        levels = np.concatenate(self._levels)
        return Signal(self.clock_hz, pulses, levels, tuple(self._sections))

    def reserve(self, pulses: int) -> None:
        """Count pulses against the limit before making them, to refuse a huge tape cheaply."""
        self._reserved += pulses
        self._check_room(0, 0)

    def _check_room(self, pulses: int, seconds: float) -> None:
        too_many = max(self._count + pulses, self._reserved) > MAX_PULSES
        if too_many or self._cycles / self.clock_hz + seconds > MAX_SECONDS:
            limits = f"{MAX_SECONDS // 3600} hours or {MAX_PULSES:,} pulses"
            raise Error(f"the tape is too long to play: over {limits}")

    def _append(self, section: Section, lengths: Cycles, levels: NDArray[np.int8]) -> None:
        if not len(lengths):
            return
        cycles = int(lengths.sum())
        self._check_room(len(lengths), cycles / self.clock_hz)
        start = self._cycles
        self._cycles = self._cycles + cycles
        self._count += len(lengths)
        end_s = self._cycles / self.clock_hz
        self._sections.append(replace(section, start=start / self.clock_hz, end=end_s))
        self._pulses.append(lengths)
        self._levels.append(levels)
