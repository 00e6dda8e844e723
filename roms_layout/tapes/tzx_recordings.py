"""Plays the three TZX blocks that describe a wave, not bytes: direct, CSW and generalised."""

import re
import zlib
from typing import Any

import numpy as np
from construct import Byte, GreedyBytes, Int16ul, Int24ul, Int32ul, Struct
from numpy.typing import NDArray

from retroplay.roms_layout.listing import MAX_BLOCKS, Broken, parse_at
from retroplay.roms_layout.tapes.signal import MAX_PULSES, Cycles, Recorder, Section

CSW = Struct(
    "pause_ms" / Int16ul,
    "rate_hz" / Int24ul,
    "compression" / Byte,
    "count" / Int32ul,
    "data" / GreedyBytes,
)
_ALPHABET = Struct("count" / Int32ul, "max_pulses" / Byte, "symbols" / Byte)
GENERALISED = Struct(
    "pause_ms" / Int16ul, "pilot" / _ALPHABET, "stream" / _ALPHABET, "data" / GreedyBytes
)

_Z_RLE = 2
_LONG_CSW_PULSE = re.compile(rb"\0(.{4})", re.DOTALL)
_REPEATED_SYMBOL = np.dtype([("symbol", "u1"), ("count", "<u2")])
_NO_EDGE = 1


def play_direct(recorder: Recorder, fields: Any) -> None:
    recorder.reserve(len(fields.data) * 8)
    samples = np.unpackbits(np.frombuffer(fields.data, np.uint8))
    samples = samples[: len(samples) - max(8 - fields.last_bits, 0)]
    if len(samples):
        changes = np.flatnonzero(samples[1:] != samples[:-1]) + 1
        recorder.next_level = 1 if samples[0] else -1
        lengths = np.diff(changes, prepend=0, append=len(samples))
        recorder.play(Section("data"), lengths * fields.cycles_per_sample)


def play_csw(recorder: Recorder, fields: Any) -> None:
    csw = parse_at(CSW, fields.data, 0, "a CSW recording")
    try:
        runs = csw.data
        if csw.compression == _Z_RLE:
            runs = zlib.decompressobj().decompress(runs, MAX_PULSES)
    except zlib.error:
        raise Broken(0, "a CSW recording is corrupt") from None
    recorder.reserve(len(runs))
    # Splitting leaves runs of one-byte pulses and single four-byte pulses by turns.
    parts = _LONG_CSW_PULSE.split(runs, MAX_BLOCKS)
    samples = np.concatenate(
        [np.frombuffer(part, "<u4" if i % 2 else "u1") for i, part in enumerate(parts)]
    )
    if not csw.rate_hz or not len(samples):
        raise Broken(0, "a CSW recording is empty")
    recorder.play(Section("data"), np.rint(samples * (recorder.clock_hz / csw.rate_hz)))
    recorder.silence(csw.pause_ms / 1000)


def play_generalised(recorder: Recorder, fields: Any) -> None:
    block = parse_at(GENERALISED, fields.data, 0, "a generalised block")
    rest = memoryview(block.data)
    if block.pilot.count:
        alphabet, rest = _take(rest, _symbol_type(block.pilot), block.pilot.symbols or 256)
        runs, rest = _take(rest, _REPEATED_SYMBOL, block.pilot.count)
        recorder.reserve(len(runs) + int(runs["count"].sum()) * max(block.pilot.max_pulses, 1))
        symbols = np.repeat(runs["symbol"], runs["count"])
        _play_symbols(recorder, Section("pilot"), alphabet, symbols)
    if count := block.stream.count:
        alphabet, rest = _take(rest, _symbol_type(block.stream), block.stream.symbols or 256)
        width = (len(alphabet) - 1).bit_length()
        recorder.reserve(count * max(block.stream.max_pulses, width, 1))
        packed, _ = _take(rest, np.dtype("u1"), -(-count * width // 8))
        bits = np.unpackbits(packed)[: count * width].reshape(count, width)
        _play_symbols(recorder, Section("data"), alphabet, bits @ (1 << np.arange(width)[::-1]))
    recorder.silence(block.pause_ms / 1000)


def _symbol_type(alphabet: Any) -> np.dtype[Any]:
    return np.dtype([("flags", "u1"), ("pulses", "<u2", (alphabet.max_pulses,))])


def _take(data: memoryview, item: np.dtype[Any], count: int) -> tuple[NDArray[Any], memoryview]:
    size = item.itemsize * count
    if size > len(data):
        raise Broken(0, "a generalised block is cut short")
    return np.frombuffer(data[:size], item), data[size:]


def _play_symbols(
    recorder: Recorder, section: Section, alphabet: NDArray[Any], symbols: NDArray[Any]
) -> None:
    """Play a generalised block's symbols. One that forces a level begins with an edge."""
    chosen = alphabet.take(symbols, mode="clip")
    used = np.logical_and.accumulate(chosen["pulses"] > 0, axis=1)
    has_edge = np.ones_like(used)
    has_edge[:, :1] = (chosen["flags"] & 3 != _NO_EDGE)[:, None]
    pulses: Cycles = chosen["pulses"][used].astype(np.int64)
    if len(pulses):
        starts = has_edge[used]
        if not starts[0]:
            recorder.next_level *= -1
            starts[0] = True
        recorder.play(section, np.add.reduceat(pulses, np.flatnonzero(starts)))
