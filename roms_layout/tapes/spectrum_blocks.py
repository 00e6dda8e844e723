"""The blocks that the Spectrum's ROM saves: a flag byte, a payload and an XOR byte."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from construct import Byte, Bytes, Struct

from retroplay.roms_layout.contents import Checksum, Entry
from retroplay.roms_layout.listing import Listing, padded, printable
from retroplay.roms_layout.spectrum_header import KINDS, PARAMETERS, describe, parameters_of
from retroplay.roms_layout.tapes.blocks import worst, xor_of
from retroplay.roms_layout.tapes.signal import Section
from retroplay.roms_layout.tapes.tzx_pulses import Meaning

HEADER = Struct("type" / Byte, "name" / Bytes(10), "parameters" / PARAMETERS)
PAUSE_MS = 1000

_HEADER_FLAG = 0x00
_DATA_FLAG = 0xFF
_HEADER_BLOCK_SIZE = HEADER.sizeof() + 2


class Block(NamedTuple):
    offset: int
    data: bytes
    standard: bool = True  # a game's own loader may check its blocks in some other way

    @property
    def payload(self) -> bytes:
        return self.data[1:-1]

    @property
    def checksum(self) -> Checksum | None:
        return Checksum(self.data[-1], xor_of(self.data) == 0) if len(self.data) > 1 else None

    @property
    def header(self) -> Any:
        """The block's fields if it is a header, or else None."""
        is_header = len(self.data) == _HEADER_BLOCK_SIZE and self.data[0] == _HEADER_FLAG
        return HEADER.parse(self.payload) if is_header else None


def blocks_of(files: Iterable[Entry]) -> list[bytes]:
    blocks = []
    for file in files:
        fields = {
            "type": KINDS.index(file.kind),
            "name": padded(file.name, 10),
            "parameters": parameters_of(file),
        }
        for flag, payload in (_HEADER_FLAG, HEADER.build(fields)), (_DATA_FLAG, file.data):
            blocks.append(bytes([flag, *payload, flag ^ xor_of(payload)]))
    return blocks


class Pairer:
    """Lists each header with the block after it. A lone header is listed when the `with` ends."""

    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._waiting: Block | None = None
        self._listed_before = 0

    def __enter__(self) -> "Pairer":
        return self

    def __exit__(self, *_: object) -> None:
        self._list_lone_header(ends_tape=len(self._listing.entries) == self._listed_before)

    def add(self, block: Block) -> None:
        checksum = block.checksum
        if block.header:
            self._list_lone_header(ends_tape=False)
            self._waiting = block
            self._listed_before = len(self._listing.entries)
        elif self._waiting:
            header = self._waiting
            self._waiting = None
            entry = _file(header, block.payload)
            self._listing.add(replace(entry, checksum=worst([header.checksum, checksum])))
        else:
            kind = "headerless" if block.standard else "custom data"
            entry = Entry("", kind, block.payload, checksum=checksum, offset=block.offset)
            self._listing.add(entry)
        if block.standard and checksum and not checksum.holds:
            if block.data[0] in (_HEADER_FLAG, _DATA_FLAG) and block.payload:
                self._listing.damaged(block.offset, "the block fails its checksum")
            else:
                self._listing.protected("a block that BASIC cannot load fails the ROM's checksum")

    def _list_lone_header(self, ends_tape: bool) -> None:
        header = self._waiting
        self._waiting = None
        if header:
            self._listing.add(replace(_file(header, b""), checksum=header.checksum))
            if header.standard and ends_tape:
                self._listing.damaged(header.offset, "the header has no data after it")
            elif header.standard:
                self._listing.protected("a header has no ordinary data after it")


class Labeller:
    """Labels each block of a tape as a header or a file's data. Give it the blocks in order."""

    def __init__(self) -> None:
        self._file: Entry | None = None

    def __call__(self, data: bytes) -> Meaning:
        section = self._section(Block(0, data))
        return section, np.arange(len(section.payload)) + 1

    def _section(self, block: Block) -> Section:
        if block.header:
            self._file = _file(block, b"")
            return Section("header", self._file.name, payload=block.payload)
        file = self._file or Entry("", "headerless")
        self._file = None
        return Section("data", file.name, load_address=file.load_address, payload=block.payload)


def _file(header: Block, data: bytes) -> Entry:
    fields = header.header
    return describe(printable(fields.name), fields.type, fields.parameters, data, header.offset)
