"""Oscillators and noise registers, which turn values for each tick into samples.

Counters are not run cycle by cycle. A wave is read from a table of only the harmonics which fit
under the sample rate, so it cannot alias, and levels glide for one tick, so they cannot click.
Every signal is made lazily in short blocks, so that a host can spread a long tune over many frames.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.chip import BLOCK_FRAMES, RATE, Mono
from retroplay.platforms.sound.driver import TICK_HZ, Ticks

Harmonics = NDArray[np.float64]
Wave = Callable[[Harmonics], NDArray[np.inexact]]  # harmonic numbers > their sines' amplitudes
Phase = NDArray[np.uint32]  # a whole turn is 2**32, so it wraps by itself
Signal = Iterator[Mono]  # one array for each of a `Synth`'s blocks

NOISE_STEPS_PER_CYCLE = 8  # a noise note's register shifts at this multiple of its pitch
_BLOCK_TICKS = BLOCK_FRAMES * TICK_HZ // RATE
_TURN = 2**32
_TABLE_BITS = 14
_TABLE_SIZE = 1 << _TABLE_BITS
_TABLES_PER_OCTAVE = 4
_RICHEST_SAMPLE = 6 * _TABLES_PER_OCTAVE  # 64 harmonics, so that low notes share one table
_INAUDIBLE = 0.001
_BANDWIDTH = 0.47  # of the sample rate


def saw(k: Harmonics) -> Harmonics:
    return 2 / (np.pi * k)


def square(k: Harmonics) -> Harmonics:
    return k % 2 * 4 / (np.pi * k)


def triangle(k: Harmonics) -> Harmonics:
    return np.asarray(np.sin(k * np.pi / 2) * 8 / (np.pi * k) ** 2)


def one_cycle(wave: Wave, harmonics: int) -> Mono:
    """Return one cycle of a wave, up to the given harmonic."""
    spectrum = np.zeros(_TABLE_SIZE // 2 + 1, np.complex64)
    spectrum[1 : harmonics + 1] = wave(np.arange(1.0, harmonics + 1)) * (-0.5j * _TABLE_SIZE)
    return np.fft.irfft(spectrum).astype(np.float32)


_table = lru_cache(maxsize=256)(one_cycle)  # 64 KB each


def shift_register(width: int, tap: int, length: int) -> NDArray[np.uint8]:
    """Return an LFSR's first bits. Each is the XOR of the bits `width` and `tap` places back."""
    bits = np.zeros(length, np.uint8)
    bits[0] = 1
    done = width
    while done < length:
        # The rule also holds with both distances doubled, so ever longer runs can be made at once.
        if done >= 2 * width:
            width = 2 * width
            tap = 2 * tap
        run = min(tap, length - done)
        bits[done : done + run] = bits[done - width :][:run] ^ bits[done - tap :][:run]
        done += run
    return bits


@cache
def one_bit_noise(width: int, tap: int) -> Mono:
    """Return one period of an LFSR's output as -1 and 1, starting past its sparse first bits."""
    period = 2**width - 1
    return np.roll(shift_register(width, tap, period), period // 3).astype(np.float32) * 2 - 1


def added(*signals: Signal) -> Signal:
    return (sum(blocks[1:], blocks[0]) for blocks in zip(*signals, strict=True))


class _Grid(NamedTuple):
    """How the ticks of one block fall on its samples."""

    counts: NDArray[np.intp]  # of the samples in each tick
    through_tick: Mono  # for each sample, from 0 to 1

    def silence(self) -> Mono:
        return np.zeros(len(self.through_tick), np.float32)

    def hold(self, values: NDArray[np.number], kind: type[np.number]) -> NDArray[Any]:
        return values.astype(kind).repeat(self.counts)

    def glide(self, values: Ticks) -> Mono:
        """Interpolate to samples from the previous tick's value, reaching each as its tick ends."""
        signal: Mono = self.hold(values[1:] - values[:-1], np.float32)
        signal *= self.through_tick
        signal += self.hold(values[:-1], np.float32)
        return signal

    def read(self, table_of: Callable[[int], Mono], rungs: NDArray[np.intp], phase: Phase) -> Mono:
        """Look each sample's phase up in the table that its tick's rung names."""
        places = phase >> (32 - _TABLE_BITS)
        used = sorted(set(rungs.tolist()))
        if len(used) == 1:
            return table_of(used[0]).take(places)
        places += self.hold(np.searchsorted(used, rungs) * _TABLE_SIZE, np.uint32)
        return np.concatenate([table_of(rung) for rung in used]).take(places)


@lru_cache(maxsize=16)
def _grid(ticks: int, rate: float) -> _Grid:
    edges = np.rint(np.arange(ticks + 1) * rate / TICK_HZ).astype(np.intp)
    counts = np.diff(edges)
    into_tick = np.arange(edges[-1]) - np.repeat(edges[:-1], counts)
    return _Grid(counts, (into_tick / np.repeat(counts, counts)).astype(np.float32))


class Synth:
    """Makes signals that last `ticks` ticks, at `rate` samples a second."""

    def __init__(self, ticks: int, rate: float = RATE) -> None:
        self._rate = rate
        self._blocks = [
            (slice(first, first + _BLOCK_TICKS), _grid(min(_BLOCK_TICKS, ticks - first), rate))
            for first in range(0, ticks, _BLOCK_TICKS)
        ]
        self.block_count = len(self._blocks)

    def silence(self) -> Signal:
        return (grid.silence() for _, grid in self._blocks)

    def tone(self, wave: Wave, hz: Ticks, level: Ticks) -> Signal:
        if not level.any():
            return self.silence()
        table_of = _tables_of(wave)
        rungs = self._rungs(hz)

        def read(ticks: slice, grid: _Grid, phase: Phase) -> Mono:
            return grid.read(table_of, rungs[ticks], phase)

        return self._oscillator(read, hz, level)

    def struck(self, body: Wave, strike: Wave, hz: Ticks, share: Ticks, level: Ticks) -> Signal:
        """Render a sampled instrument: the wave `body`, with `share` of the wave `strike` added."""
        rungs = np.minimum(self._rungs(hz), _RICHEST_SAMPLE)

        def read(ticks: slice, grid: _Grid, phase: Phase) -> Mono:
            signal = grid.read(_tables_of(body), rungs[ticks], phase)
            shares = _from_tick_before(share, ticks)
            if shares.max() > _INAUDIBLE:
                signal += grid.read(_tables_of(strike), rungs[ticks], phase) * grid.glide(shares)
            return signal

        return self._oscillator(read, hz, level)

    def pulse(self, hz: Ticks, width: Ticks, level: Ticks) -> Signal:
        """Render a wave that is high for `width` of each cycle: the difference of two saws."""
        table_of = _tables_of(saw)
        rungs = self._rungs(hz)

        def read(ticks: slice, grid: _Grid, phase: Phase) -> Mono:
            lag = (grid.glide(_from_tick_before(width, ticks)) * _TURN).astype(np.uint32)
            signal = grid.read(table_of, rungs[ticks], phase)
            signal -= grid.read(table_of, rungs[ticks], phase - lag)
            return signal

        return self._oscillator(read, hz, level)

    def morph(
        self, table_of: Callable[[int], Mono], rungs: NDArray[np.intp], hz: Ticks, level: Ticks
    ) -> Signal:
        """Render a tone that fades, during each tick, from the previous tick's table to its own."""
        previous = np.append(rungs[0], rungs[:-1])

        def read(ticks: slice, grid: _Grid, phase: Phase) -> Mono:
            signal = grid.read(table_of, previous[ticks], phase)
            signal += (grid.read(table_of, rungs[ticks], phase) - signal) * grid.through_tick
            return signal

        return self._oscillator(read, hz, level)

    def noise(self, values: Callable[[], Mono], shift_hz: Ticks, level: Ticks) -> Signal:
        """Render noise by stepping through `values()`, averaged over each sample. Rests stop it."""
        start = 0.0
        for ticks, grid in self._blocks:
            signal = grid.silence()
            levels = _from_tick_before(level, ticks)
            live = (levels[1:] > 0) | (levels[:-1] > 0)
            if np.count_nonzero(live):
                stride = np.repeat(shift_hz[ticks][live] / self._rate, grid.counts[live])
                position = start % 1 + np.append(0, np.cumsum(stride))
                whole = position.astype(np.intp)
                passed = values().take(int(start) + np.arange(whole[-1] + 1), mode="wrap")
                still_to_come = passed[whole] * (whole + 1 - position)
                area = np.cumsum(passed, dtype=np.float64)[whole] - still_to_come
                signal[np.repeat(live, grid.counts)] = np.diff(area) / stride
                signal *= grid.glide(levels)
                start = (int(start) + position[-1]) % len(values())
            yield signal

    def _oscillator(
        self, read: Callable[[slice, _Grid, Phase], Mono], hz: Ticks, level: Ticks
    ) -> Signal:
        """Run a phase on from block to block, and scale what `read` makes of it. Skip silence."""
        reached = np.uint32(0)
        for ticks, grid in self._blocks:
            levels = _from_tick_before(level, ticks)
            if not np.count_nonzero(levels):
                yield grid.silence()
                continue
            strides = grid.hold(np.rint(hz[ticks] / self._rate % 1 * (_TURN - 1)), np.uint32)
            phase = strides.cumsum(dtype=np.uint32, out=strides)
            phase += reached
            reached = phase[-1]
            signal = read(ticks, grid, phase)
            signal *= grid.glide(levels)
            yield signal

    def _rungs(self, hz: Ticks) -> NDArray[np.intp]:
        """Choose for each tick the richest table whose harmonics all fit under the sample rate."""
        octaves = np.log2(_BANDWIDTH * self._rate / hz)
        return np.asarray(np.floor(octaves * _TABLES_PER_OCTAVE), np.intp)


def _tables_of(wave: Wave) -> Callable[[int], Mono]:
    return lambda rung: _table(wave, int(2 ** (rung / _TABLES_PER_OCTAVE)))


def _from_tick_before(values: Ticks, ticks: slice) -> Ticks:
    """Return a block's values, led by the one before them, which is zero at the very start."""
    return values[ticks.start - 1 : ticks.stop] if ticks.start else np.append(0, values[ticks])
