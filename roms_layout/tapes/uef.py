"""Reads and writes the BBC's .uef tapes: chunks of carrier tone, silence and serial bytes."""

from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from construct import (
    Byte,
    Bytes,
    Const,
    Float32l,
    Int8sl,
    Int16ul,
    Int24ul,
    Int32ul,
    Sequence,
    Struct,
)

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.listing import Broken, Listing, check_block_count, parse_at, printable
from retroplay.roms_layout.tapes.acorn_blocks import BLOCK_SIZE, blocks_of, find_blocks
from retroplay.roms_layout.tapes.blocks import Joiner
from retroplay.roms_layout.tapes.signal import Recorder, Section, Signal


class Id(IntEnum):
    TITLE = 0x0009
    BYTES = 0x0100
    BITS = 0x0102
    FRAMED_BYTES = 0x0104
    CARRIER = 0x0110
    CARRIER_WITH_DUMMY = 0x0111
    GAP = 0x0112
    BASE_FREQUENCY = 0x0113
    SECURITY_CYCLES = 0x0114
    FLOAT_GAP = 0x0116
    BAUD_RATE = 0x0117


HEADER = Struct(Const(b"UEF File!\0"), "minor" / Byte, "major" / Byte)
CHUNK = Struct("id" / Int16ul, "length" / Int32ul)
FRAMING = Sequence("bits" / Byte, "parity" / Bytes(1), "stop_bits" / Int8sl)
CLOCK_HZ = 4_800_000  # any multiple of the tones would do

_CHUNK_SIZE = CHUNK.sizeof()
_USUAL_FRAMING = b"\x08N\x01"
_BASE_HZ = 1200
_SLOW_BAUD = 300
_AUDIBLE_HZ = 20, 20_000
_DUMMY_BYTES = 4  # a run this short only wakes the serial chip
_LEADER_CYCLES = 12000  # five seconds, which a program may use while a recorder runs on
_BETWEEN_BLOCKS_CYCLES = 1440


class _Chunk(NamedTuple):
    offset: int  # of its body
    id: int
    body: bytes
    framing: bytes = _USUAL_FRAMING

    def parse(self, layout: Any) -> Any:
        try:
            return parse_at(layout, self.body, 0, f"chunk 0x{self.id:04X}")
        except Broken as broken:
            raise Broken(self.offset, broken.damage.reason) from None


def read(data: bytes, listing: Listing) -> None:
    count = 0
    with Joiner(listing) as files:
        for chunk in _chunks(data):
            if chunk.id == Id.TITLE:
                listing.title = printable(chunk.body)
            elif chunk.id == Id.BYTES:
                end = 0
                for block in find_blocks(chunk.body, chunk.offset):
                    check_block_count(count := count + 1, chunk.offset)
                    files.add(block.part)
                    end = block.end
                if len(chunk.body) - end > _DUMMY_BYTES:
                    rest = chunk.body[end:]
                    listing.add(Entry("", "headerless", rest, offset=chunk.offset + end))


def write(title: str, files: list[Entry]) -> bytes:
    # The serial chip needs one byte to settle before the first block.
    chunks = [(Id.TITLE, title.encode() + b"\0")]
    chunks += [_carrier(_BETWEEN_BLOCKS_CYCLES), (Id.BYTES, b"\xdc")]
    for file in files:
        for number, block in enumerate(blocks_of(file)):
            cycles = _BETWEEN_BLOCKS_CYCLES if number else _LEADER_CYCLES
            chunks += [_carrier(cycles), (Id.BYTES, block)]
        chunks.append(_carrier(_BETWEEN_BLOCKS_CYCLES))
    header: bytes = HEADER.build({"major": 0, "minor": 10})
    built = (CHUNK.build({"id": id, "length": len(body)}) + body for id, body in chunks)
    return header + b"".join(built)


def record(data: bytes) -> Signal:
    player = _Player()
    with suppress(Broken):
        for chunk in _chunks(data):
            player.play(chunk)
    return player.recorder.finish()


def _carrier(cycles: int) -> tuple[Id, bytes]:
    return Id.CARRIER, Int16ul.build(cycles)


def _chunks(data: bytes) -> Iterator[_Chunk]:
    """The tape's chunks, with every kind of data converted to BYTES and adjacent data joined."""
    run: list[_Chunk] = []
    broken = None
    try:
        for chunk in map(_as_bytes, _stored_chunks(data)):
            if run and (chunk.id, chunk.framing) != (Id.BYTES, run[0].framing):
                yield _joined(run)
                run = []
            if chunk.id == Id.BYTES:
                run.append(chunk)
            else:
                yield chunk
    except Broken as error:
        broken = error
    if run:
        yield _joined(run)
    if broken:
        raise broken


def _joined(run: list[_Chunk]) -> _Chunk:
    return run[0]._replace(body=b"".join(chunk.body for chunk in run))


def _stored_chunks(data: bytes) -> Iterator[_Chunk]:
    parse_at(HEADER, data, 0, "the UEF header")
    offset = HEADER.sizeof()
    count = 0
    while offset < len(data):
        check_block_count(count := count + 1, offset)
        chunk = parse_at(CHUNK, data, offset, "a chunk's header")
        start = offset + _CHUNK_SIZE
        yield _Chunk(start, chunk.id, data[start : start + chunk.length])
        if start + chunk.length > len(data):
            raise Broken(offset, f"chunk 0x{chunk.id:04X} runs past the end of the tape")
        offset = start + chunk.length


def _as_bytes(chunk: _Chunk) -> _Chunk:
    if chunk.id == Id.FRAMED_BYTES:
        size = FRAMING.sizeof()
        return _Chunk(chunk.offset + size, Id.BYTES, chunk.body[size:], chunk.parse(Bytes(size)))
    if chunk.id == Id.BITS:  # taken to be whole frames: a start bit, eight bits and a stop bit
        bits = np.unpackbits(np.frombuffer(chunk.body[1:], np.uint8), bitorder="little")
        frames = bits[: len(bits) // 10 * 10].reshape(-1, 10)
        data = np.packbits(frames[:, 1:9], bitorder="little").tobytes()
        return _Chunk(chunk.offset, Id.BYTES, data)
    return chunk


class _Player:
    """Turns chunks into pulses.

    A 0 is one wave of the base frequency, and a 1 is two waves of double that. At 300 baud there
    are four times as many.
    """

    def __init__(self) -> None:
        self.recorder = Recorder(CLOCK_HZ)
        self._base_hz: float = _BASE_HZ
        self._waves = 1
        self._blocks = 0

    @property
    def _short_pulse(self) -> int:
        return round(CLOCK_HZ / self._base_hz / 4)

    def play(self, chunk: _Chunk) -> None:
        match chunk.id:
            case Id.BYTES:
                self._play_run(chunk)
            case Id.CARRIER:
                self._play_carrier(chunk.parse(Int16ul))
            case Id.CARRIER_WITH_DUMMY:
                before, after = chunk.parse(Int16ul[2])
                self._play_carrier(before)
                self._play_bytes(Section("pilot"), b"\xaa", _USUAL_FRAMING)
                self._play_carrier(after)
            case Id.SECURITY_CYCLES:
                self._play_carrier(min(chunk.parse(Int24ul), len(chunk.body) * 8))
            case Id.GAP:
                self.recorder.silence(chunk.parse(Int16ul) / (2 * self._base_hz))
            case Id.FLOAT_GAP:
                self.recorder.silence(chunk.parse(Float32l))
            case Id.BASE_FREQUENCY if _AUDIBLE_HZ[0] <= chunk.parse(Float32l) <= _AUDIBLE_HZ[1]:
                self._base_hz = chunk.parse(Float32l)
            case Id.BAUD_RATE:
                self._waves = _BASE_HZ // _SLOW_BAUD if chunk.parse(Int16ul) == _SLOW_BAUD else 1

    def _play_carrier(self, waves: int) -> None:
        self.recorder.reserve(2 * waves)
        self.recorder.pilot(self._short_pulse, 2 * waves)

    def _play_run(self, chunk: _Chunk) -> None:
        body = chunk.body
        end = 0
        for block in find_blocks(body, chunk.offset):
            self._blocks += 1
            check_block_count(self._blocks, chunk.offset)
            entry, number, _, _ = block.part
            header = body[end : block.data_start]
            heading = Section("header", entry.name, number, None, header)
            self._play_bytes(heading, header, chunk.framing)
            address = (entry.load_address or 0) + number * BLOCK_SIZE & 0xFFFF
            section = Section("data", entry.name, number, address, entry.data)
            self._play_bytes(section, body[block.data_start : block.end], chunk.framing)
            end = block.end
        rest = body[end:]
        section = Section("data", payload=rest) if len(rest) > _DUMMY_BYTES else Section("pilot")
        self._play_bytes(section, rest, chunk.framing)

    def _play_bytes(self, section: Section, data: bytes, framing: bytes) -> None:
        """Play `data`, which begins with the section's payload."""
        if not data:
            return
        width, parity, stop_bits = FRAMING.parse(framing)
        stop_bits = abs(stop_bits)
        self.recorder.reserve(len(data) * (10 + stop_bits) * 4 * self._waves)
        octets = np.frombuffer(data, np.uint8)[:, None]
        bits = np.unpackbits(octets, axis=1, bitorder="little")[:, :width]
        columns = [np.zeros((len(data), 1), np.uint8), bits]
        if parity in (b"E", b"O"):
            even_bit = bits.sum(axis=1, keepdims=True, dtype=np.uint8) % 2
            columns.append(even_bit if parity == b"E" else 1 - even_bit)
        frames = np.hstack([*columns, np.ones((len(data), stop_bits), np.uint8)]).astype(np.intp)
        counts = (frames + 1) * 2 * self._waves
        pulses = np.repeat((2 - frames.ravel()) * self._short_pulse, counts.ravel())
        last_pulses = np.cumsum(counts.sum(axis=1))[: len(section.payload)] - 1
        self.recorder.play(section, pulses, last_pulses)
