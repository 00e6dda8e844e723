"""OCP Art Studio: a C64 hires picture."""

from construct import Byte, Bytes, Int16ul, Padded, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.listing import Listing

MEMORY_SIZE = 9000
FILE = Padded(9009, Struct("load_address" / Int16ul, "memory" / Bytes(MEMORY_SIZE), "border" / Byte))
_SIZES = (9002, 9003, 9009)  # copies often lack the unused end


def recognises(data: bytes) -> bool:
    return len(data) in _SIZES


def read(data: bytes, listing: Listing) -> Picture:
    file = FILE.parse(data.ljust(FILE.sizeof(), b"\0"))
    listing.add(Entry("", "hires picture", file.memory, file.load_address, offset=Int16ul.sizeof()))
    return Picture(file.memory, border=file.border & 15)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    return {".art": FILE.build({"load_address": 0x2000, "memory": picture.memory, "border": picture.border})}
