"""Reads and writes CPC tapes: a TZX of blocks of up to 2K, each a header and a data record."""

from binascii import crc_hqx
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from construct import Bytes, Int16ub, Struct

from retroplay.roms_layout.amstrad_header import HEADER, TYPES, kind_of
from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing, padded, pieces, printable
from retroplay.roms_layout.tapes import tzx
from retroplay.roms_layout.tapes.blocks import Joiner, Part, worst
from retroplay.roms_layout.tapes.signal import Section, Signal
from retroplay.roms_layout.tapes.tzx_pulses import Meaning, record_tzx

_SEGMENT_DATA = 256
_BLOCK_SIZE = 2048
SEGMENT = Struct("data" / Bytes(_SEGMENT_DATA), "crc" / Int16ub)

_SEGMENT_SIZE = SEGMENT.sizeof()
_HEADER_SYNC = b"\x2c"
_DATA_SYNC = b"\x16"
_TRAILER = b"\xff" * 4
_TRUE = 0xFF
_ZERO = 583  # 2000 baud, the faster of the firmware's two speeds
_ONE = 1167
_PILOT = {"pilot": _ONE, "count": 4096, "sync": [_ZERO, _ZERO]}
_TIMING = {**_PILOT, "zero": _ZERO, "one": _ONE, "last_bits": 8}
# The firmware waits about two seconds for the motor, and would miss an earlier leader.
_LEAD_IN_MS = 3000
_AFTER_HEADER_MS = 15
_AFTER_DATA_MS = 2000


class _Header(NamedTuple):
    offset: int
    fields: Any
    checksum: Checksum | None


def evidence(data: bytes) -> Evidence:
    """A sound firmware header tells a CPC's tape from a Spectrum's, whose signature is the same."""
    headers = [_header(0, record) for record in tzx.first_records(data)]
    has_header = any(header and header.checksum and header.checksum.holds for header in headers)
    return Evidence.CHECKSUM if has_header else Evidence.SIGNATURE


def read(data: bytes, listing: Listing) -> None:
    header = None
    with Joiner(listing) as files:
        for block in tzx.blocks(data):
            if block.id not in tzx.DATA_STARTS:
                tzx.list_other(block, listing)
            elif header and block.fields.data.startswith(_DATA_SYNC):
                part = _part(header, block.fields.data)
                if part.entry.size < header.fields.block_length and _is_whole(block.fields.data):
                    listing.protected("a header promises more than its whole, sound record holds")
                files.add(part)
                header = None
            else:
                unanswered = header
                header = _header(block.offset, block.fields.data)
                if unanswered and header:
                    files.add(_part(unanswered, b""))
                elif unanswered:
                    listing.add(replace(_part(unanswered, b"").entry, checksum=unanswered.checksum))
                    listing.protected("a header is followed by data in a format of its own")
                if not header:
                    listing.add(Entry("", "headerless", block.fields.data, offset=block.offset))
        if header:
            files.add(_part(header, b""))


def write(title: str, files: list[Entry]) -> bytes:
    blocks = [tzx.title_block(title)]
    for file in files:
        blocks.append((tzx.Id.PAUSE, {"pause_ms": _LEAD_IN_MS}))
        parts = pieces(file.data, _BLOCK_SIZE)
        for index, part in enumerate(parts):
            header = {
                "name": padded(file.name, 16, b"\0"),
                "block": index + 1,
                "first": _TRUE if index == 0 else 0,
                "last": _TRUE if index == len(parts) - 1 else 0,
                "type": TYPES[file.kind],
                "block_length": len(part),
                "load_address": (file.load_address or 0) + index * _BLOCK_SIZE,
                "length": file.size,
                "exec_address": file.exec_address or 0,
            }
            blocks.append(_record(_HEADER_SYNC, HEADER.build(header), _AFTER_HEADER_MS))
            blocks.append(_record(_DATA_SYNC, part, _AFTER_DATA_MS))
    return tzx.build(blocks)


def record(data: bytes) -> Signal:
    return record_tzx(data, _Labeller())


class _Labeller:
    def __init__(self) -> None:
        self._header: _Header | None = None

    def __call__(self, data: bytes) -> Meaning:
        previous = self._header
        self._header = _header(0, data)
        if self._header:
            fields = self._header.fields
            payload, _ = _payload(data, HEADER.sizeof())
            section = Section("header", printable(fields.name), fields.block, None, payload)
        elif previous and data.startswith(_DATA_SYNC):
            entry, number, _, _ = _part(previous, data)
            section = Section("data", entry.name, number, entry.load_address, entry.data)
        else:
            return Section("data", payload=data), np.arange(len(data))
        index = np.arange(len(section.payload))
        return section, 1 + index // _SEGMENT_DATA * _SEGMENT_SIZE + index % _SEGMENT_DATA


def _crc(segment: bytes) -> int:
    return crc_hqx(segment, 0xFFFF) ^ 0xFFFF


def _record(sync: bytes, payload: bytes, pause_ms: int) -> tuple[tzx.Id, dict[str, Any]]:
    segments = [piece.ljust(_SEGMENT_DATA, b"\0") for piece in pieces(payload, _SEGMENT_DATA)]
    body = b"".join(SEGMENT.build({"data": segment, "crc": _crc(segment)}) for segment in segments)
    return tzx.Id.TURBO_DATA, {**_TIMING, "pause_ms": pause_ms, "data": sync + body + _TRAILER}


def _payload(record: bytes, length: int) -> tuple[bytes, Checksum | None]:
    payload = b""
    checksums = []
    for start in range(1, 1 + -(-length // _SEGMENT_DATA) * _SEGMENT_SIZE, _SEGMENT_SIZE):
        stored = record[start : start + _SEGMENT_SIZE]
        payload += stored[:_SEGMENT_DATA]
        if len(stored) < _SEGMENT_SIZE:
            checksums.append(Checksum(0, holds=False))
            break
        segment = SEGMENT.parse(stored)
        checksums.append(Checksum(segment.crc, segment.crc == _crc(segment.data)))
    return payload[:length], worst(checksums)


def _is_whole(record: bytes) -> bool:
    """Whether a record has whole segments and then its trailer, as one that was cut has not."""
    segments, rest = divmod(len(record) - len(_DATA_SYNC), _SEGMENT_SIZE)
    return segments > 0 and rest == len(_TRAILER) and record.endswith(_TRAILER)


def _header(offset: int, record: bytes) -> _Header | None:
    if not record.startswith(_HEADER_SYNC) or len(record) <= _SEGMENT_SIZE:
        return None
    payload, checksum = _payload(record, HEADER.sizeof())
    return _Header(offset, HEADER.parse(payload), checksum)


def _part(header: _Header, record: bytes) -> Part:
    fields = header.fields
    length = fields.block_length
    if _is_whole(record):
        length = min(length, len(record) // _SEGMENT_SIZE * _SEGMENT_DATA)
    data, checksum = _payload(record, length)
    name = printable(fields.name)
    kind = kind_of(fields.type)
    checksum = worst([header.checksum, checksum])
    addresses = fields.load_address, fields.exec_address
    entry = Entry(name, kind, data, *addresses, checksum, header.offset)
    return Part(entry, fields.block, bool(fields.first), bool(fields.last))
