"""The C64's .tap container, and the KERNAL's encoding of bytes as short, medium and long waves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from construct import Byte, Const, Int32ul, Padding, Struct
from numpy.typing import NDArray

from retroplay.roms_layout.listing import MAX_BLOCKS, Broken, check_block_count, parse_at

HEADER = Struct(Const(b"C64-TAPE-RAW"), "version" / Byte, Padding(3), "length" / Int32ul)
CLOCK_HZ = 985_248
CYCLES_PER_UNIT = 8
SHORT = 0x30
MEDIUM = 0x42
LONG = 0x56
WAVES_PER_BYTE = 20  # a marker, eight bits and parity, each a pair

_LONGEST_SHORT = 0x36
_LONGEST_MEDIUM = 0x49
_LONGEST_LONG = 0x68
_PAUSE = re.compile(rb"\0.{0,3}", re.DOTALL)
_OLD_PAUSE_CYCLES = 20_000  # version 0 does not say how long
_MAX_PAUSES = 2 * MAX_BLOCKS
_SHORTEST_RUN = 11
_LOST_MARKERS = 2  # a run of bytes carries on over so many

Units = NDArray[np.uint8]


class Waves(NamedTuple):
    """A tape's waves. `units` has a length for each byte of the image, or 0 where there is none."""

    units: Units
    pauses: dict[int, int]  # cycles, by offset


class Run(NamedTuple):
    """Bytes that follow one another with no leader between."""

    start: int
    data: bytes
    parity_holds: bool

    @property
    def end(self) -> int:
        return self.start + len(self.data) * WAVES_PER_BYTE


def waves_of(data: bytes) -> Waves:
    header = parse_at(HEADER, data, 0, "the tape's header")
    if header.version > 1:
        raise Broken(len(b"C64-TAPE-RAW"), f"version {header.version} is not a C64 tape")
    units = np.frombuffer(data, np.uint8).copy()
    units[: HEADER.sizeof()] = 0
    pauses: dict[int, int] = {}
    pause_pattern = _PAUSE if header.version else re.compile(rb"\0+")
    for pause in pause_pattern.finditer(data, HEADER.sizeof()):
        if len(pauses) == _MAX_PAUSES:
            raise Broken(pause.start(), f"the tape has more than {_MAX_PAUSES} pauses")
        units[pause.start() : pause.end()] = 0
        if header.version:
            pauses[pause.start()] = int.from_bytes(pause[0][1:], "little")
        else:
            pauses[pause.start()] = len(pause[0]) * _OLD_PAUSE_CYCLES
    return Waves(units, pauses)


def runs_of(units: Units) -> Iterator[Run]:
    long = (units > _LONGEST_MEDIUM) & (units <= _LONGEST_LONG)
    medium = (units > _LONGEST_SHORT) & (units <= _LONGEST_MEDIUM)
    markers = np.flatnonzero((long[:-1] & medium[1:])[: max(len(units) - WAVES_PER_BYTE + 1, 0)])
    gaps = np.diff(markers, prepend=-len(units), append=2 * len(units))
    too_long = gaps > (_LOST_MARKERS + 1) * WAVES_PER_BYTE
    breaks = np.flatnonzero((gaps % WAVES_PER_BYTE != 0) | too_long)
    for count, index in enumerate(np.flatnonzero(np.diff(breaks) >= _SHORTEST_RUN)):
        start = int(markers[breaks[index]])
        last = int(markers[breaks[index + 1] - 1])
        check_block_count(count, start)
        pairs = units[start : last + WAVES_PER_BYTE].reshape(-1, WAVES_PER_BYTE // 2, 2)[:, 1:]
        bits = pairs[..., 0] > pairs[..., 1]
        data = np.packbits(bits[:, :8], bitorder="little").tobytes()
        yield Run(start, data, bool((bits.sum(axis=1) % 2).all()))


def encode(data: bytes) -> bytes:
    """The waves that encode these bytes, followed by the end mark."""
    bits = np.unpackbits(np.frombuffer(data, np.uint8)[:, None], axis=1, bitorder="little")
    odd_parity = 1 - bits.sum(axis=1, keepdims=True, dtype=np.uint8) % 2
    marker = np.full_like(odd_parity, 2)
    pairs = np.array([(SHORT, MEDIUM), (MEDIUM, SHORT), (LONG, MEDIUM)], np.uint8)
    waves = pairs.take(np.hstack([marker, bits, odd_parity]), axis=0)
    return waves.tobytes() + bytes([LONG, SHORT])


def pause(seconds: float) -> bytes:
    return b"\0" + round(seconds * CLOCK_HZ).to_bytes(3, "little")
