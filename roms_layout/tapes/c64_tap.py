"""Reads and writes C64 tapes. A file is a header block and a data block, each recorded twice."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from construct import Byte, Bytes, Int16ul, Padding, Struct
from numpy.typing import NDArray

from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.listing import Broken, Listing, padded, printable
from retroplay.roms_layout.tapes import c64_waves
from retroplay.roms_layout.tapes.blocks import worst, xor_of
from retroplay.roms_layout.tapes.c64_waves import SHORT, WAVES_PER_BYTE, Run, Units, Waves
from retroplay.roms_layout.tapes.signal import Recorder, Section, Signal

HEADER = Struct(
    "type" / Byte, "start" / Int16ul, "end" / Int16ul, "name" / Bytes(16), Padding(171, b" ")
)

_RELOCATABLE = 1
_FIXED = 3
_KINDS = {_RELOCATABLE: "PRG", 2: "SEQ data", _FIXED: "PRG", 4: "SEQ", 5: "end of tape"}
_COUNTDOWNS = bytes(range(0x89, 0x80, -1)), bytes(range(9, 0, -1))
"""What comes before the first copy, and before the repeat."""
_COUNTDOWN_SIZE = 9
_HEADER_LEADER = 27136
_DATA_LEADER = 5376
_TRAILER = 79
_NEAR = 1000  # waves: a repeat starts within so many of its first copy, and noise is no longer


class _Copy(NamedTuple):
    run: Run
    repeat: bool

    @property
    def payload(self) -> bytes:
        return self.run.data[_COUNTDOWN_SIZE:-1]

    @property
    def checksum(self) -> Checksum:
        stored = self.run.data[-1]
        return Checksum(stored, self.run.parity_holds and xor_of(self.payload) == stored)


class _Block(NamedTuple):
    copies: list[_Copy]
    best: _Copy
    header: Any  # its own if it is one, else that of the program whose data it is, else None
    is_header: bool


def read(data: bytes, listing: Listing) -> None:
    units = c64_waves.waves_of(data).units
    header = None
    end = 0
    for block in _blocks(units):
        start = block.copies[0].run.start
        if header and block.is_header:
            _list_file(header, None, listing, turbo_follows=_carries_data(units[end:start]))
        _list_undecoded(units, end, start, listing)
        end = block.copies[-1].run.end
        if block.is_header:
            header = block
        else:
            _list_file(header, block, listing)
            header = None
        if not block.best.checksum.holds:
            listing.damaged(block.best.run.start, "a block fails its checksum")
        elif not all(copy.checksum.holds for copy in block.copies):
            fault = f"one copy of the block at offset {start} is bad"
            listing.note(f"{fault}, but its other copy is sound")
    if header:
        _list_file(header, None, listing, turbo_follows=_carries_data(units[end:]))
    _list_undecoded(units, end, len(units), listing)
    # Some tools count the header in the length.
    missing = c64_waves.HEADER.sizeof() + c64_waves.HEADER.parse(data).length - len(data)
    if missing > 0 and missing != c64_waves.HEADER.sizeof():
        raise Broken(len(data), f"the tape is {missing} bytes shorter than its header says")


def write(title: str, files: list[Entry]) -> bytes:
    waves = b""
    for file in files:
        start = Int16ul.parse(file.data)
        body = file.data[Int16ul.sizeof() :]
        addresses = {"start": start, "end": start + len(body)}
        fields = {"type": _RELOCATABLE, "name": padded(file.name, 16), **addresses}
        for leader, payload in (_HEADER_LEADER, HEADER.build(fields)), (_DATA_LEADER, body):
            waves += bytes([SHORT]) * leader
            for countdown in _COUNTDOWNS:
                waves += c64_waves.encode(countdown + payload + bytes([xor_of(payload)]))
                waves += bytes([SHORT]) * _TRAILER
            waves += c64_waves.pause(1 / 3)
    header: bytes = c64_waves.HEADER.build({"version": 1, "length": len(waves)})
    return header + waves


def record(data: bytes) -> Signal:
    recorder = Recorder(c64_waves.CLOCK_HZ)
    with suppress(Broken):
        waves = c64_waves.waves_of(data)
        end = c64_waves.HEADER.sizeof()
        pauses = sorted(waves.pauses, reverse=True)
        for block in _blocks(waves.units):
            for copy in block.copies:
                _play_between(recorder, waves, pauses, end, copy.run.start)
                end = copy.run.end
                bytes_so_far = np.arange(len(copy.payload)) + _COUNTDOWN_SIZE + 1
                last_pulses = bytes_so_far * WAVES_PER_BYTE * 2 - 1
                recorder.play(
                    _section(block, copy), _halves(waves.units[copy.run.start : end]), last_pulses
                )
        _play_between(recorder, waves, pauses, end, len(data))
    return recorder.finish()


def _copies(units: Units) -> Iterator[list[_Copy]]:
    """Each block's first copy with its repeat, or whichever of them survives."""
    pair: list[_Copy] = []
    for run in c64_waves.runs_of(units):
        matches = [
            len([a for a, b in zip(run.data, count, strict=False) if a == b])
            for count in _COUNTDOWNS
        ]
        if max(matches) <= _COUNTDOWN_SIZE // 2:
            continue
        copy = _Copy(run, repeat=matches[1] > matches[0])
        if pair and not (copy.repeat and not pair[-1].repeat and _may_repeat(pair[-1], copy)):
            yield pair
            pair = []
        pair.append(copy)
    if pair:
        yield pair


def _may_repeat(first: _Copy, repeat: _Copy) -> bool:
    return repeat.run.start - first.run.end < _NEAR or not first.checksum.holds


def _blocks(units: Units) -> Iterator[_Block]:
    program = None
    for copies in _copies(units):
        best = max(copies, key=lambda copy: (copy.checksum.holds, len(copy.payload)))
        size = len(best.payload)
        awaited = program is not None and size == program.end - program.start
        if size == HEADER.sizeof() and best.payload[0] in _KINDS and not awaited:
            header = HEADER.parse(best.payload)
            yield _Block(copies, best, header, is_header=True)
            program = header if _is_program(header) else None
        else:
            yield _Block(copies, best, program, is_header=False)
            program = None


def _is_program(header: Any) -> bool:
    return header.type in (_RELOCATABLE, _FIXED)


def _list_file(
    header: _Block | None, body: _Block | None, listing: Listing, turbo_follows: bool = False
) -> None:
    if header:
        fields = header.header
        offset = header.copies[0].run.start
        entry = Entry(
            printable(fields.name), _KINDS[fields.type], header.best.payload[1:], offset=offset
        )
        entry = replace(entry, checksum=header.best.checksum)
        if _is_program(fields):
            # As on disc, a program's first two bytes are its load address.
            payload = body.best.payload if body else b""
            checksum = worst([entry.checksum, body.best.checksum if body else None])
            data = Int16ul.build(fields.start) + payload
            listing.add(replace(entry, data=data, load_address=fields.start, checksum=checksum))
            size = fields.end - fields.start
            if len(payload) < size and turbo_follows:
                listing.protected(f"the header of {entry.name} is followed by turbo pulses")
            elif len(payload) < size and body and _is_sound_twice(body):
                listing.protected(f"{entry.name} is sound, but shorter than its header says")
            elif len(payload) < size:
                listing.damaged(offset, f"{entry.name} has {len(payload)} of its {size} bytes")
            return
        listing.add(entry)
    if body:
        best = body.best
        entry = Entry("", "headerless", best.payload, checksum=best.checksum, offset=best.run.start)
        listing.add(entry)


def _is_sound_twice(block: _Block) -> bool:
    sound = [copy.payload for copy in block.copies if copy.checksum.holds]
    return sound == [block.best.payload] * 2


def _list_undecoded(units: Units, start: int, end: int, listing: Listing) -> None:
    if _carries_data(units[start:end]):
        listing.add(Entry("", "turbo pulses", units[start:end].tobytes(), offset=start))


def _carries_data(units: Units) -> bool:
    """Whether these waves hold data. A leader is a steady tone, while data keeps changing."""
    return int(np.count_nonzero(np.abs(np.diff(units.astype(np.int16))) > SHORT // 6)) > _NEAR


def _section(block: _Block, copy: _Copy) -> Section:
    name = printable(block.header.name) if block.header else ""
    address = block.header.start if block.header and not block.is_header else None
    return Section(
        "header" if block.is_header else "data", name, 0, address, copy.payload, copy.repeat
    )


def _halves(units: Units) -> NDArray[np.int16]:
    return np.repeat(units.astype(np.int16) * (c64_waves.CYCLES_PER_UNIT // 2), 2)


def _play_between(
    recorder: Recorder, waves: Waves, pauses: list[int], start: int, end: int
) -> None:
    """Play what lies between blocks. `pauses` holds the offsets still to come, the next last."""
    while start < end:
        stop = max(pauses[-1], start) if pauses and pauses[-1] < end else end
        units = waves.units[start:stop]
        units = units[units > 0]
        if len(units):
            recorder.reserve(2 * len(units))
            recorder.play(Section("data" if _carries_data(units) else "pilot"), _halves(units))
        if stop < end:
            recorder.silence(waves.pauses[pauses.pop()] / c64_waves.CLOCK_HZ)
        start = stop
