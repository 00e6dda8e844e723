"""NEOchrome: an ST picture. Its colour cycling is not shown."""

from construct import Bytes, Int16ub, Padded, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.screens.degas import RESOLUTIONS, SCREEN_SIZE

_HEADER = Padded(128, Struct("flags" / Int16ub, "resolution" / Int16ub, "palette" / Int16ub[16]))
FILE = Struct("header" / _HEADER, "memory" / Bytes(SCREEN_SIZE))


def evidence(data: bytes) -> Evidence:
    if len(data) != FILE.sizeof():
        return Evidence.NONE
    header = _HEADER.parse(data)
    known = header.flags == 0 and header.resolution < len(RESOLUTIONS)
    return Evidence.STRUCTURE if known else Evidence.NONE


def read(data: bytes, listing: Listing) -> Picture:
    file = FILE.parse(data)
    mode = file.header.resolution
    listing.add(Entry("", f"{RESOLUTIONS[mode]} resolution", file.memory, offset=_HEADER.sizeof()))
    return Picture(file.memory, tuple(file.header.palette), mode=mode)
