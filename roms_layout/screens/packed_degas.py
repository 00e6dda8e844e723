"""DEGAS Elite's packed pictures: each line is stored a bitplane at a time, with PackBits."""

import numpy as np
from construct import Byte, Const, Int16ub, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing, parse_at
from retroplay.roms_layout.screens.degas import RESOLUTIONS, SCREEN_SIZE

HEADER = Struct("packed" / Const(0x80, Byte), "resolution" / Byte, "palette" / Int16ub[16])

_PLANES_AND_LINES = ((4, 200), (2, 200), (1, 400))
_NO_OPERATION = 0x80
_LONGEST_TAIL = 32 + 1024  # colour cycling, which is not shown, and padding to a whole cluster
_LARGEST_FILE = 2 * SCREEN_SIZE + _LONGEST_TAIL


def evidence(data: bytes) -> Evidence:
    header = parse_at(HEADER, data, 0, "the header")
    if header.resolution >= len(RESOLUTIONS) or len(data) > _LARGEST_FILE:
        return Evidence.NONE
    lines, end = _unpacked(data)
    fits = len(lines) == SCREEN_SIZE and len(data) - end <= _LONGEST_TAIL
    return Evidence.STRUCTURE if fits else Evidence.SIZE


def read(data: bytes, listing: Listing) -> Picture:
    header = HEADER.parse(data)
    lines, end = _unpacked(data)
    kind = f"packed {RESOLUTIONS[header.resolution]} resolution"
    listing.add(Entry("", kind, data[HEADER.sizeof() : end], offset=HEADER.sizeof()))
    if len(lines) < SCREEN_SIZE:
        listing.damaged(len(data), f"the picture has {len(lines)} of its {SCREEN_SIZE} bytes")
    planes, height = _PLANES_AND_LINES[header.resolution]
    whole = lines.ljust(SCREEN_SIZE, b"\0")[:SCREEN_SIZE]
    words = np.frombuffer(whole, ">u2").reshape(height, planes, -1)
    return Picture(words.swapaxes(1, 2).tobytes(), tuple(header.palette), mode=header.resolution)


def _unpacked(data: bytes) -> tuple[bytes, int]:
    """The unpacked lines, and the offset at which the packed ones end."""
    lines = bytearray()
    offset = HEADER.sizeof()
    while len(lines) < SCREEN_SIZE and offset < len(data):
        control = data[offset]
        offset += 1
        if control < _NO_OPERATION:
            lines += data[offset : offset + control + 1]
            offset += control + 1
        elif control > _NO_OPERATION:
            lines += data[offset : offset + 1] * (257 - control)
            offset += 1
    return bytes(lines), min(offset, len(data))
