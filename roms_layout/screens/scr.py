"""A Spectrum SCREEN$: a raw copy of video memory, with or without the +3's file header."""

from construct import Bytes, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.discs.file_headers import HEADER_SIZE, PLUS3DOS_SIGNATURE
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.screens.likeness import likeness

SCREEN = Struct("bitmap" / Bytes(6144), "attributes" / Bytes(768))

_FLASH = 0x80
_MOST_FLASHING = 8


def evidence(data: bytes) -> Evidence:
    header = len(data) - SCREEN.sizeof()
    if header and not (header == HEADER_SIZE and data.startswith(PLUS3DOS_SIGNATURE)):
        return Evidence.NONE
    screen = SCREEN.parse(data[header:])
    # About a third of the bytes of program code would flash, and hardly any of a picture's do.
    flashing = [attribute for attribute in screen.attributes if attribute >= _FLASH]
    if len(flashing) <= _MOST_FLASHING and not data.isascii() and any(screen.attributes):
        return Evidence.WEAK
    return likeness(screen.bitmap, next_line=256)


def read(data: bytes, listing: Listing) -> Picture:
    start = len(data) - SCREEN.sizeof()
    screen = SCREEN.parse(data[start:])
    listing.add(Entry("", "bitmap", screen.bitmap, offset=start))
    listing.add(Entry("", "attributes", screen.attributes, offset=start + len(screen.bitmap)))
    return Picture(screen.bitmap + screen.attributes)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    return {".scr": picture.memory}
