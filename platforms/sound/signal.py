"""Synthesises the sounds of loading: a tape's pulses and a disc drive.

Not modelled: a cassette's hiss, wow and dullness. The drive imitates no real mechanism.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from random import Random

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.chip import BLOCK_FRAMES, RATE, Blocks, Mono, clip

Seconds = NDArray[np.floating] | Sequence[float]

_TAPE_GAIN = 0.08  # well under the music: loading is shrill
_PAUSE_SECONDS = 0.02
_EDGE_REACH = 12  # samples on each side of an edge that are rounded off
_EDGE_POSITIONS = 1024
_EDGE_BANDWIDTH = 0.38  # of the sample rate
_TURN_FRAMES = RATE // 5  # 300 turns a minute
_SPIN_SECONDS = 0.15
_MOTOR_GAIN = 0.02
_STEP_GAIN = 0.2
_STEP_SECONDS = 0.04
_STEP_RINGS = ((190, 0.008, 0.5), (870, 0.004, 0.7), (2300, 0.002, 0.4))
"""Each is its pitch in Hz, its seconds to fade, and its strength."""


def pulses(lengths: Seconds) -> Blocks:
    """Render a square wave that flips after each length. One of over 20 ms is a silent pause."""
    edges = np.append(0, np.cumsum(lengths, dtype=np.float64)) * RATE
    total = ceil(edges[-1])
    for first, last in _spans(total):
        # The edges that reach into this block, and one more on each side.
        low, high = np.searchsorted(edges, [first - _EDGE_REACH, last + _EDGE_REACH])
        low = max(low - 1, 0)
        signal = _square_wave(edges[low : high + 1] - first, int(low), last - first)
        yield clip(signal, first=first == 0, last=last == total)


def drive(step_times: Seconds, seconds: float) -> Blocks:
    """Render a motor that runs for `seconds`, with a knock at each time that the head steps."""
    total = round(seconds * RATE)
    steps = [round(time * RATE) for time in step_times if time >= 0]
    knock = _knock()
    for first, last in _spans(total):
        now = np.arange(first, last)
        from_rest = np.minimum(now, total - now)
        speed = np.minimum(from_rest / (_SPIN_SECONDS * RATE), 1).astype(np.float32)
        signal = _one_turn().take(now, mode="wrap") * speed
        for step in steps:
            begins = max(step, first)
            ends = min(step + len(knock), last)
            if begins < ends:
                signal[begins - first : ends - first] += knock[begins - step : ends - step]
        yield clip(signal, first=first == 0, last=last == total)


def _spans(total: int) -> Iterator[tuple[int, int]]:
    return ((first, min(first + BLOCK_FRAMES, total)) for first in range(0, total, BLOCK_FRAMES))


def _square_wave(edges: NDArray[np.float64], edges_before: int, length: int) -> Mono:
    """Render `length` samples of a wave that flips at `edges`, some of which may lie outside."""
    frames = np.ceil(edges).astype(np.intp)
    levels = np.where((np.arange(len(edges) - 1) + edges_before) % 2, -_TAPE_GAIN, _TAPE_GAIN)
    levels[np.diff(edges) > _PAUSE_SECONDS * RATE] = 0
    sharp = np.repeat(levels, np.diff(frames.clip(0, length)).astype(np.intp))
    lateness = np.rint((frames - edges) * _EDGE_POSITIONS).astype(np.intp)
    places = frames + np.arange(-_EDGE_REACH, _EDGE_REACH)[:, None]
    rounding = np.diff(np.pad(levels, 1)) * _edge_rounding()[:, lateness]
    inside = (places >= 0) & (places < length)
    return np.asarray(sharp + np.bincount(places[inside], rounding[inside], length), np.float32)


@cache
def _edge_rounding() -> Mono:
    """Return a band-limited step minus a sharp one, by nearby sample and by sub-sample timing."""
    reach = _EDGE_REACH * _EDGE_POSITIONS
    time = np.arange(-reach, reach + 1) / _EDGE_POSITIONS
    step = np.cumsum(np.sinc(2 * _EDGE_BANDWIDTH * time) * np.blackman(len(time)))
    offsets = np.arange(2 * _EDGE_REACH)[:, None]
    smooth = step[offsets * _EDGE_POSITIONS + np.arange(_EDGE_POSITIONS + 1)] / step[-1]
    sharp = np.where(offsets >= _EDGE_REACH, 1, 0)
    return np.asarray(smooth - sharp, np.float32)


@cache
def _one_turn() -> Mono:
    """Render one turn of the disc: the motor's hum, and the disc brushing its sleeve."""
    hz = np.fft.rfftfreq(_TURN_FRAMES, 1 / RATE)
    # The browser has no numpy.random.
    turns = np.frombuffer(Random(0).randbytes(len(hz)), np.uint8) / 256
    phases = np.exp(2j * np.pi * turns)
    brush = np.fft.irfft(phases * hz / (1 + (hz / 500) ** 2.5))
    angle = np.linspace(0, 2 * np.pi, _TURN_FRAMES, endpoint=False)
    hum = np.sin(20 * angle) + 0.4 * np.sin(60 * angle)
    swish = brush / brush.std() * (0.7 + 0.3 * np.sin(angle))
    return np.asarray(_MOTOR_GAIN * (swish + hum), np.float32)


def _knock() -> Mono:
    time = np.arange(round(_STEP_SECONDS * RATE)) / RATE
    rings = [
        size * np.sin(2 * np.pi * hz * time) * np.exp(-time / fade)
        for hz, fade, size in _STEP_RINGS
    ]
    return np.asarray(_STEP_GAIN * np.sum(rings, axis=0), np.float32)
