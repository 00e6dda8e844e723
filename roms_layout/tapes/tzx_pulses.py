"""Plays the blocks of a TZX: their pulses, and the jumps, loops and calls between them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retroplay.errors import Error
from retroplay.roms_layout.listing import MAX_BLOCKS, Broken
from retroplay.roms_layout.tapes import tzx
from retroplay.roms_layout.tapes.signal import Recorder, Section, Signal
from retroplay.roms_layout.tapes.tzx import Id
from retroplay.roms_layout.tapes.tzx_recordings import play_csw, play_direct, play_generalised

CLOCK_HZ = 3_500_000

_ROM_PILOT = 2168
_ROM_SYNC = (667, 735)
_ROM_BITS = (855, 1710)
_HEADER_PILOT_PULSES = 8063
_DATA_PILOT_PULSES = 3223
_FIRST_DATA_FLAG = 0x80
_PULSES_PER_BYTE = 16
_MAX_BLOCKS_PLAYED = 2 * MAX_BLOCKS
_RECORDINGS: dict[int, Callable[[Recorder, Any], None]] = {
    Id.DIRECT_RECORDING: play_direct,
    Id.CSW_RECORDING: play_csw,
    Id.GENERALISED_DATA: play_generalised,
}

# What a block's bytes mean, and the index among them of each byte of the payload.
Meaning = tuple[Section, NDArray[np.intp]]
Label = Callable[[bytes], Meaning]


def record_tzx(data: bytes, label: Label) -> Signal:
    blocks: list[tzx.Block] = []
    with suppress(Broken):
        for block in tzx.blocks(data):
            blocks.append(block)
    recorder = Recorder(CLOCK_HZ)
    with suppress(Broken):
        for block in _playing_order(blocks):
            _play(recorder, block, label)
    return recorder.finish()


def play_standard(recorder: Recorder, data: bytes, meaning: Meaning, pause_ms: int) -> None:
    is_header = bool(data) and data[0] < _FIRST_DATA_FLAG
    recorder.pilot(_ROM_PILOT, _HEADER_PILOT_PULSES if is_header else _DATA_PILOT_PULSES, _ROM_SYNC)
    _play_bytes(recorder, data, meaning, _ROM_BITS)
    recorder.silence(pause_ms / 1000)


def _play(recorder: Recorder, block: tzx.Block, label: Label) -> None:
    fields = block.fields
    # A loop could go over a large, silent block for hours.
    recorder.reserve(len(fields.get("data", b"")))
    match block.id:
        case Id.STANDARD_DATA:
            play_standard(recorder, fields.data, label(fields.data), fields.pause_ms)
            return
        case Id.TURBO_DATA | Id.PURE_DATA:
            if block.id == Id.TURBO_DATA:
                recorder.pilot(fields.pilot, fields.count, tuple(fields.sync))
            bit_pulses = fields.zero, fields.one
            _play_bytes(recorder, fields.data, label(fields.data), bit_pulses, fields.last_bits)
        case Id.PURE_TONE:
            recorder.pilot(fields.pilot, fields.count)
        case Id.PULSE_SEQUENCE:
            recorder.play(Section("pilot"), np.frombuffer(fields.data, "<u2"))
        case Id.SIGNAL_LEVEL:
            recorder.next_level = 1 if any(fields.data) else -1
        case id if id in _RECORDINGS:
            _RECORDINGS[id](recorder, fields)
    recorder.silence(fields.get("pause_ms", 0) / 1000)


def _play_bytes(
    recorder: Recorder,
    data: bytes,
    meaning: Meaning,
    bit_pulses: tuple[int, int],
    last_bits: int = 8,
) -> None:
    recorder.reserve(len(data) * _PULSES_PER_BYTE)
    bits = np.unpackbits(np.frombuffer(data, np.uint8))[: len(data) * 8 - max(8 - last_bits, 0)]
    section, places = meaning
    ends = np.minimum((places + 1) * _PULSES_PER_BYTE, len(bits) * 2) - 1
    recorder.play(section, np.repeat(np.array(bit_pulses).take(bits), 2), ends)


def _playing_order(blocks: list[tzx.Block]) -> Iterator[tzx.Block]:
    index = 0
    loop_start = 0
    loops_left = 0
    caller = 0
    calls: Iterator[int] = iter(())
    for _ in range(_MAX_BLOCKS_PLAYED):
        if not 0 <= index < len(blocks):
            return
        block = blocks[index]
        step = 1
        match block.id:
            case Id.JUMP:
                step = block.fields.distance
            case Id.LOOP_START:
                loop_start = index + 1
                loops_left = block.fields.count
            case Id.LOOP_END if loops_left > 1:
                step = loop_start - index
                loops_left = loops_left - 1
            case Id.CALL_SEQUENCE:
                caller = index
                calls = map(int, np.frombuffer(block.fields.data, "<i2"))
                step = next(calls, 1)
            case Id.RETURN:
                step = caller + next(calls, 1) - index
            case _:
                yield block
        index += step
    raise Error("the tape's jumps and loops never end")
