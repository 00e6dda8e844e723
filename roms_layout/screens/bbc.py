"""A raw copy of a BBC Micro's memory in MODE 0, 1 or 2. It records neither mode nor colours."""

from typing import NamedTuple

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.screens.likeness import likeness, pixels_in_a_byte

SCREEN_SIZE = 20480

_FLASHING_BITS = 0xC0  # of the two pixels in a byte of MODE 2


class Mode(NamedTuple):
    """One of the three modes that take 20K, and the reader of its screen file."""

    number: int
    width: int
    default_palette: tuple[int, ...]

    def evidence(self, data: bytes) -> Evidence:
        if len(data) != SCREEN_SIZE:
            return Evidence.NONE
        if self != likely_mode(data):
            return Evidence.SIZE
        return Evidence.WEAK if _is_steady(data) else likeness(data, next_line=1)

    def read(self, data: bytes, listing: Listing) -> Picture:
        listing.add(Entry("", "bitmap", data))
        return self.picture(data)

    def write(self, picture: Picture, name: str) -> dict[str, bytes]:
        return {f".bb{self.number}": picture.memory}

    def picture(self, memory: bytes, palette: tuple[int, ...] = ()) -> Picture:
        palette = palette[: len(self.default_palette)] or self.default_palette
        return Picture(memory, palette, width=self.width)


MODE_0 = Mode(0, 640, (0, 7))
MODE_1 = Mode(1, 320, (0, 1, 3, 7))
MODE_2 = Mode(2, 0, tuple(range(16)))  # a Picture with no width is in this mode
MODES = (MODE_0, MODE_1, MODE_2)


def likely_mode(memory: bytes) -> Mode:
    """The mode that the pixels suggest. Only MODE 2 leaves just the top two bits unused."""
    if _is_steady(memory) and any(byte & _FLASHING_BITS >> 2 for byte in set(memory)):
        return MODE_2
    return MODES[(8, 4, 2).index(pixels_in_a_byte(memory, next_byte=8))]


def _is_steady(memory: bytes) -> bool:
    """Whether MODE 2 would show several colours and no flashing one."""
    values = set(memory)
    return len(values) > 1 and not any(byte & _FLASHING_BITS for byte in values)
