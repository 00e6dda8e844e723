"""The blocks of the BBC's cassette filing system: a header and up to 256 bytes, each with a CRC."""

from binascii import crc_hqx
from collections.abc import Iterator
from typing import NamedTuple

from construct import (
    Byte,
    Const,
    ConstructError,
    GreedyBytes,
    Int16ub,
    Int16ul,
    Int32ul,
    NullTerminated,
    Padding,
    RawCopy,
    Struct,
)

from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.listing import pieces, printable
from retroplay.roms_layout.tapes.blocks import Part, worst

SYNC = b"*"
FIELDS = Struct(
    "name" / NullTerminated(GreedyBytes),
    "load_address" / Int32ul,
    "exec_address" / Int32ul,
    "number" / Int16ul,
    "length" / Int16ul,
    "flags" / Byte,
    Padding(4),
)
HEADER = Struct(Const(SYNC), "fields" / RawCopy(FIELDS), "crc" / Int16ub)
BLOCK_SIZE = 256

_LAST = 0x80
_LOCKED = 0x01
_LONGEST_HEADER = 31
_CRC_SIZE = 2


class Block(NamedTuple):
    """A block and its place. `start`, `data_start` and `end` count in the bytes searched."""

    part: Part
    start: int
    data_start: int
    end: int


def blocks_of(file: Entry) -> Iterator[bytes]:
    parts = pieces(file.data, BLOCK_SIZE)
    for number, part in enumerate(parts):
        fields = {
            "name": file.name.encode("ascii"),
            "load_address": file.load_address,
            "exec_address": file.exec_address,
            "number": number,
            "length": len(part),
            "flags": _LAST if number == len(parts) - 1 else 0,
        }
        yield SYNC + _with_crc(FIELDS.build(fields)) + _with_crc(part)


def find_blocks(data: bytes, offset: int) -> Iterator[Block]:
    """The blocks in an unbroken run of bytes, which is at `offset` in the image."""
    start = data.find(SYNC, 0, _LONGEST_HEADER)
    while start >= 0 and (block := _block_at(data, start, offset)):
        yield block
        start = data.find(SYNC, block.end, block.end + _LONGEST_HEADER)


def _block_at(data: bytes, start: int, offset: int) -> Block | None:
    try:
        header = HEADER.parse(data[start : start + _LONGEST_HEADER])
    except ConstructError:
        return None
    fields = header.fields.value
    checksums = [Checksum(header.crc, header.crc == crc_hqx(header.fields.data, 0))]
    if fields.length > BLOCK_SIZE and not checksums[0].holds:
        return None
    data_start = start + header.fields.offset2 + _CRC_SIZE
    end = data_start
    if fields.length:
        end += fields.length + _CRC_SIZE
        holds = end <= len(data) and crc_hqx(data[data_start:end], 0) == 0
        checksums.append(Checksum(int.from_bytes(data[end - _CRC_SIZE : end]), holds))
    payload = data[data_start : data_start + fields.length]
    kind = "locked file" if fields.flags & _LOCKED else "file"
    addresses = fields.load_address, fields.exec_address
    name = printable(fields.name)
    entry = Entry(name, kind, payload, *addresses, worst(checksums), offset + start)
    part = Part(entry, fields.number, fields.number == 0, bool(fields.flags & _LAST))
    return Block(part, start, data_start, min(end, len(data)))


def _with_crc(data: bytes) -> bytes:
    return data + crc_hqx(data, 0).to_bytes(_CRC_SIZE)
