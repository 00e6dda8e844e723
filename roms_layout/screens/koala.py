"""Koala Painter: a C64 multicolour picture."""

from construct import Byte, Bytes, Int16ul, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.screens.likeness import likeness

FILE = Struct("load_address" / Int16ul, "memory" / Bytes(10000), "background" / Byte)
_LOAD_ADDRESS = 0x6000
_LONGEST_TAIL = 4  # some programs save a little past the end


def evidence(data: bytes) -> Evidence:
    if not 0 <= len(data) - FILE.sizeof() <= _LONGEST_TAIL:
        return Evidence.NONE
    return (
        Evidence.STRUCTURE if Int16ul.parse(data) == _LOAD_ADDRESS else likeness(data, next_line=1)
    )


def read(data: bytes, listing: Listing) -> Picture:
    file = FILE.parse(data)
    listing.add(
        Entry("", "multicolour picture", file.memory, file.load_address, offset=Int16ul.sizeof())
    )
    return Picture(file.memory, background=file.background & 15)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    fields = {
        "load_address": _LOAD_ADDRESS,
        "memory": picture.memory,
        "background": picture.background,
    }
    return {".koa": FILE.build(fields)}
