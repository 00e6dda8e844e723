"""OCP Art Studio: a C64 hires picture."""

from construct import Byte, Bytes, Int16ul, Padded, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.screens.likeness import likeness

MEMORY_SIZE = 9000
FILE = Padded(
    9009, Struct("load_address" / Int16ul, "memory" / Bytes(MEMORY_SIZE), "border" / Byte)
)
_LOAD_ADDRESS = 0x2000
_SIZES = (9002, 9003, 9009)  # copies often lack the unused end


def evidence(data: bytes) -> Evidence:
    if len(data) not in _SIZES:
        return Evidence.NONE
    return (
        Evidence.STRUCTURE if Int16ul.parse(data) == _LOAD_ADDRESS else likeness(data, next_line=1)
    )


def read(data: bytes, listing: Listing) -> Picture:
    file = FILE.parse(data.ljust(FILE.sizeof(), b"\0"))
    listing.add(Entry("", "hires picture", file.memory, file.load_address, offset=Int16ul.sizeof()))
    return Picture(file.memory, border=file.border & 15)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    return {
        ".art": FILE.build(
            {"load_address": _LOAD_ADDRESS, "memory": picture.memory, "border": picture.border}
        )
    }
