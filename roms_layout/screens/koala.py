"""Koala Painter: a C64 multicolour picture."""

from construct import Byte, Bytes, Int16ul, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.listing import Listing

FILE = Struct("load_address" / Int16ul, "memory" / Bytes(10000), "background" / Byte)
_LONGEST_TAIL = 4  # some programs save a little past the end


def recognises(data: bytes) -> bool:
    return bool(0 <= len(data) - FILE.sizeof() <= _LONGEST_TAIL)


def read(data: bytes, listing: Listing) -> Picture:
    file = FILE.parse(data)
    listing.add(Entry("", "multicolour picture", file.memory, file.load_address, offset=Int16ul.sizeof()))
    return Picture(file.memory, background=file.background & 15)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    fields = {"load_address": 0x6000, "memory": picture.memory, "background": picture.background}
    return {".koa": FILE.build(fields)}
