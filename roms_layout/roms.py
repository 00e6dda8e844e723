"""Reads a machine's font from a ROM file that the player supplies."""

from string import ascii_uppercase
from typing import NamedTuple

from construct import Array, Bytes, Pointer

from retroplay.errors import Error

LARGEST = 65536
_GLYPH = Bytes(8)
_ASCII = "".join(map(chr, range(32, 127)))


class FontMap(NamedTuple):
    """Where a family's ROM keeps its font."""

    wanted: str
    offsets: dict[int, int]
    """The offset of the first glyph, by the size of the ROM file."""
    characters: str


FONT_MAPS = {
    # The 128K's and the +3's sets end with the 48K's ROM.
    "spectrum": FontMap(
        "the 48K ROM, or a whole 128K or +3 set",
        {16384: 0x3D00, 32768: 0x7D00, 65536: 0xFD00},
        _ASCII + "©",
    ),
    "bbc": FontMap("the 16K operating system ROM", {16384: 0}, _ASCII),
    "c64": FontMap("the 4K character ROM", {4096: 0}, _ASCII[32:64] + _ASCII[:32]),
    "cpc": FontMap(
        "the lower ROM, alone or before BASIC",
        {16384: 0x3900, 32768: 0x3900},
        _ASCII + "\0" * 37 + "©",
    ),
}


def read_font(family: str, rom: bytes) -> dict[str, bytes]:
    """The font as eight bytes for each character, with the leftmost pixel in the top bit."""
    wanted, offsets, characters = FONT_MAPS[family]
    if len(rom) not in offsets:
        sizes = " or ".join(f"{size:,}" for size in offsets)
        raise Error(f"it is not {sizes} bytes long; give {wanted}")
    rows = Pointer(offsets[len(rom)], Array(len(characters), _GLYPH)).parse(rom)
    glyphs = dict(zip(characters, rows, strict=True))
    distinct = {glyphs[letter] for letter in ascii_uppercase + " "}
    if len(distinct) <= len(ascii_uppercase) or any(glyphs[" "]):
        raise Error(f"there is no font where one should be; give {wanted}")
    return glyphs
