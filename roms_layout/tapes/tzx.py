"""The TZX 1.20 container, which the CPC's .cdt shares."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import IntEnum
from itertools import islice
from typing import Any, NamedTuple

from construct import (
    Byte,
    Bytes,
    Const,
    GreedyBytes,
    Int16sl,
    Int16ul,
    Int24ul,
    Int32ul,
    Prefixed,
    PrefixedArray,
    Rebuild,
    Struct,
    Tell,
    len_,
    this,
)

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.listing import Broken, Listing, check_block_count, parse_at, printable


class Id(IntEnum):
    STANDARD_DATA = 0x10
    TURBO_DATA = 0x11
    PURE_TONE = 0x12
    PULSE_SEQUENCE = 0x13
    PURE_DATA = 0x14
    DIRECT_RECORDING = 0x15
    C64_ROM_DATA = 0x16
    C64_TURBO_DATA = 0x17
    CSW_RECORDING = 0x18
    GENERALISED_DATA = 0x19
    PAUSE = 0x20
    GROUP_START = 0x21
    GROUP_END = 0x22
    JUMP = 0x23
    LOOP_START = 0x24
    LOOP_END = 0x25
    CALL_SEQUENCE = 0x26
    RETURN = 0x27
    SELECT = 0x28
    STOP_IF_48K = 0x2A
    SIGNAL_LEVEL = 0x2B
    TEXT = 0x30
    MESSAGE = 0x31
    ARCHIVE_INFO = 0x32
    HARDWARE_TYPE = 0x33
    EMULATION_INFO = 0x34
    CUSTOM_INFO = 0x35
    SNAPSHOT = 0x40
    KANSAS_CITY_DATA = 0x4B
    GLUE = 0x5A


def _data(length: Any) -> Any:
    return "data" / Prefixed(length, GreedyBytes)


HEADER = Struct(Const(b"ZXTape!\x1a"), "major" / Byte, "minor" / Byte)
_PAUSE = "pause_ms" / Int16ul
_BITS = ("zero" / Int16ul, "one" / Int16ul)
_TAIL = ("last_bits" / Byte, _PAUSE, _data(Int24ul))
_TEXT = "text" / Prefixed(Byte, GreedyBytes)
_COUNT = "count" / Int16ul

LAYOUTS: dict[int, Any] = {
    Id.STANDARD_DATA: Struct(_PAUSE, _data(Int16ul)),
    Id.TURBO_DATA: Struct("pilot" / Int16ul, "sync" / Int16ul[2], *_BITS, _COUNT, *_TAIL),
    Id.PURE_TONE: Struct("pilot" / Int16ul, _COUNT),
    Id.PULSE_SEQUENCE: Struct(
        "count" / Rebuild(Byte, len_(this.data) // 2), "data" / Bytes(this.count * 2)
    ),
    Id.PURE_DATA: Struct(*_BITS, *_TAIL),
    Id.DIRECT_RECORDING: Struct(
        "cycles_per_sample" / Int16ul, _PAUSE, "last_bits" / Byte, _data(Int24ul)
    ),
    Id.PAUSE: Struct(_PAUSE),
    Id.GROUP_START: Struct(_TEXT),
    Id.GROUP_END: Struct(),
    Id.JUMP: Struct("distance" / Int16sl),
    Id.LOOP_START: Struct(_COUNT),
    Id.LOOP_END: Struct(),
    Id.CALL_SEQUENCE: Struct(
        "count" / Rebuild(Int16ul, len_(this.data) // 2), "data" / Bytes(this.count * 2)
    ),
    Id.RETURN: Struct(),
    Id.SELECT: Struct(_data(Int16ul)),
    Id.TEXT: Struct(_TEXT),
    Id.MESSAGE: Struct("seconds" / Byte, _TEXT),
    Id.ARCHIVE_INFO: Struct(_data(Int16ul)),
    Id.HARDWARE_TYPE: Struct(
        "count" / Rebuild(Byte, len_(this.data) // 3), "data" / Bytes(this.count * 3)
    ),
    Id.EMULATION_INFO: Struct("data" / Bytes(8)),
    Id.CUSTOM_INFO: Struct("text" / Bytes(16), _data(Int32ul)),
    Id.SNAPSHOT: Struct("type" / Byte, _data(Int24ul)),
    Id.GLUE: Struct("data" / Bytes(9)),
}
# The format promises that every other type, today's and tomorrow's, opens with its length.
_WITH_LENGTH = Struct(_data(Int32ul))
_PLACED = {id: Struct("fields" / LAYOUTS.get(id, _WITH_LENGTH), "end" / Tell) for id in range(256)}

_ARCHIVE_INFO = PrefixedArray(Byte, Struct("subject" / Byte, _TEXT))
_TITLE_SUBJECT = 0
_FIRST_BLOCKS = 500
_DESCRIPTIONS = {int(id): id.name.lower().replace("_", " ") for id in Id}

# Where the bytes begin, counted from the id, in the blocks that hold plain bytes.
DATA_STARTS: dict[int, int] = {Id.STANDARD_DATA: 5, Id.TURBO_DATA: 19, Id.PURE_DATA: 11}


class Block(NamedTuple):
    offset: int
    id: int
    fields: Any
    whole: bool = True

    @property
    def kind(self) -> str:
        return _DESCRIPTIONS.get(self.id, f"block type 0x{self.id:02X}")


def blocks(data: bytes) -> Iterator[Block]:
    parse_at(HEADER, data, 0, "the TZX header")
    offset = HEADER.sizeof()
    count = 0
    while offset < len(data):
        check_block_count(count := count + 1, offset)
        id = data[offset]
        try:
            placed = parse_at(_PLACED[id], data, offset + 1, "a block")
        except Broken:
            if id not in _DESCRIPTIONS and re.fullmatch(rb"[ -~\r\n]{8,}", data[offset:]):
                yield Block(offset, Id.TEXT, {"text": data[offset:]})  # an archive signs its files
                return
            if id in DATA_STARTS and len(data) > offset + DATA_STARTS[id]:
                yield _cut_short(data, offset)
            kind = Block(offset, id, None).kind
            raise Broken(offset, f"a block ({kind}) runs past the end of the tape") from None
        yield Block(offset, id, placed.fields)
        offset = placed.end


def first_records(data: bytes) -> Iterator[bytes]:
    """The data blocks near the start of a tape, where the machine's own loader must read."""
    with suppress(Broken):
        for block in islice(blocks(data), _FIRST_BLOCKS):
            if block.id in DATA_STARTS:
                yield block.fields.data


def list_other(block: Block, listing: Listing) -> None:
    """List a block that is not part of a file."""
    if block.id == Id.ARCHIVE_INFO and not listing.title:
        try:
            texts = parse_at(_ARCHIVE_INFO, block.fields.data, 0, "the archive info")
        except Broken as broken:
            listing.damaged(block.offset, broken.damage.reason)
        else:
            titles = (printable(each.text) for each in texts if each.subject == _TITLE_SUBJECT)
            listing.title = next(titles, "")
    name = printable(block.fields.get("text", b""))
    listing.add(Entry(name, block.kind, block.fields.get("data", b""), offset=block.offset))


def build(blocks: Iterable[tuple[Id, dict[str, Any]]]) -> bytes:
    header: bytes = HEADER.build({"major": 1, "minor": 20})
    return header + b"".join(bytes([id]) + LAYOUTS[id].build(fields) for id, fields in blocks)


def title_block(title: str) -> tuple[Id, dict[str, Any]]:
    texts = [{"subject": _TITLE_SUBJECT, "text": title.encode()}]
    return Id.ARCHIVE_INFO, {"data": _ARCHIVE_INFO.build(texts)}


def _cut_short(data: bytes, offset: int) -> Block:
    """The last block of a truncated tape, with as many of its bytes as are there."""
    id = data[offset]
    length_size = LAYOUTS[id].data.subcon.lengthfield.sizeof()
    start = offset + DATA_STARTS[id]
    fields = LAYOUTS[id].parse(data[offset + 1 : start - length_size] + bytes(length_size))
    fields.data = data[start:]
    return Block(offset, id, fields, whole=False)
