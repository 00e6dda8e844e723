"""A RISC OS sprite file: any number of pictures, each with its own mode. Masks are not applied."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from construct import Bytes, Int32ul, Struct
from numpy.typing import NDArray

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import (
    Broken,
    Listing,
    check_block_count,
    check_picture_size,
    padded,
    parse_at,
    printable,
)

# Both offsets count a first word that is kept in memory but not in the file.
_FILE = Struct("count" / Int32ul, "first" / Int32ul, "free" / Int32ul)
_UNSAVED = 4
_SPRITE = Struct(
    "size" / Int32ul,
    "name" / Bytes(12),
    "last_word" / Int32ul,
    "last_row" / Int32ul,
    "first_bit" / Int32ul,
    "last_bit" / Int32ul,
    "image" / Int32ul,
    "mask" / Int32ul,
    "mode" / Int32ul,
)
_PALETTE_ENTRY = 8  # two flash phases, each 0, red, green, blue
_LONGEST_EXTENSION = 256

_MODES_BY_BITS = {
    1: (0, 4, 18, 23, 25, 29, 33, 37, 41, 44),
    2: (1, 8, 11, 19, 26, 30, 34, 38, 42, 45),
    4: (9, 12, 14, 16, 17, 20, 22, 27, 31, 35, 39, 43, 46, 48),
    8: (13, 15, 21, 24, 28, 32, 36, 40, 47, 49),
}
_SQUARE_MODES = (1, 4, 9, 13, 18, 19, 20, 21, 23, *range(25, 33))
_WIDE_MODES = (47, 48, 49)
_BITS_BY_TYPE = {1: 1, 2: 2, 3: 4, 4: 8, 5: 16, 6: 32}  # RISC OS 3.5 gives a type, not a mode

_DESKTOP = (
    *(0xFFFFFF, 0xDDDDDD, 0xBBBBBB, 0x999999, 0x777777, 0x555555, 0x333333, 0x000000),
    *(0x004499, 0xEEEE00, 0x00CC00, 0xDD0000, 0xEEEEBB, 0x558800, 0xFFBB00, 0x00BBFF),
)
_DEFAULT_PALETTES = {1: _DESKTOP[0:8:7], 2: (*_DESKTOP[0:6:2], 0), 4: _DESKTOP}


@dataclass(frozen=True)
class Sprite:
    name: str
    offset: int
    width: int
    height: int
    bits: int
    aspect: float
    """A pixel's width over its height, in the system's own units."""
    palette: tuple[int, ...]
    """0xRRGGBB for each pen; empty for the standard 256 colours, or where no palette is needed."""
    first_bit: int
    rows: bytes

    def pixels(self) -> NDArray[np.uint32]:
        """The pen of every pixel or, in a sprite of more than 8 bits, its colour as 0xRRGGBB."""
        words = np.frombuffer(self.rows, "<u4").reshape(self.height, -1)
        starts = self.first_bit + self.bits * np.arange(self.width, dtype=np.uint32)
        values: NDArray[np.uint32] = words[:, starts >> 5] >> (starts & 31) & (1 << self.bits) - 1
        if self.bits <= 8:
            return values
        depth = 5 if self.bits == 16 else 8
        top = (1 << depth) - 1
        red, green, blue = ((values >> depth * place & top) * 255 // top for place in range(3))
        colours: NDArray[np.uint32] = (red << 16 | green << 8 | blue).astype(np.uint32)
        return colours


def evidence(data: bytes) -> Evidence:
    header = parse_at(_FILE, data, 0, "the header")
    first = header.first - _UNSAVED
    if not 0 <= first - _FILE.sizeof() <= _LONGEST_EXTENSION:
        return Evidence.NONE
    sprite = parse_at(_SPRITE, data, first, "the first sprite")
    fits = header.count and _SPRITE.sizeof() <= sprite.image < sprite.size <= header.free
    return Evidence.STRUCTURE if fits else Evidence.NONE


def read(data: bytes, listing: Listing) -> Picture | None:
    try:
        for sprite in _sprites(data, listing):
            kind = f"{sprite.width}x{sprite.height} {sprite.bits}-bit sprite"
            listing.add(Entry(sprite.name, kind, sprite.rows, offset=sprite.offset))
    except Broken as broken:
        listing.damage.append(broken.damage)
    return Picture(data) if listing.entries else None


def write(picture: Picture, name: str) -> dict[str, bytes]:
    return {",ff9": picture.memory}


def largest_sprite(data: bytes) -> Sprite:
    """The largest sprite in a file. `data` is the memory of a Picture that `read` returned."""
    sprites: list[Sprite] = []
    with suppress(Broken):
        sprites.extend(_sprites(data, Listing()))
    return max(sprites, key=lambda sprite: sprite.width * sprite.height)


def mode_15_file(memory: bytes) -> bytes:
    """A sprite file that holds one whole MODE 15 screen, in the standard colours."""
    start = _SPRITE.sizeof()
    size = start + len(memory)
    first = _UNSAVED + _FILE.sizeof()
    shape = {"last_word": 640 // 4 - 1, "last_row": 255, "first_bit": 0, "last_bit": 31, "mode": 15}
    sprite = {
        "size": size,
        "name": padded("screen", 12, b"\0"),
        "image": start,
        "mask": start,
        **shape,
    }
    area = {"count": 1, "first": first, "free": first + size}
    header: bytes = _FILE.build(area) + _SPRITE.build(sprite)
    return header + memory


def _sprites(data: bytes, listing: Listing) -> Iterator[Sprite]:
    file = parse_at(_FILE, data, 0, "the header")
    offset = max(file.first - _UNSAVED, 0)
    for count in range(file.count):
        check_block_count(count, offset)
        header = parse_at(_SPRITE, data, offset, "a sprite's header")
        if not _SPRITE.sizeof() <= header.image < header.size:
            raise Broken(offset, "a sprite's header makes no sense")
        try:
            yield _sprite(header, data, offset, listing)
        except Broken as broken:
            listing.damaged(offset, broken.damage.reason)
        offset += header.size


def _sprite(header: Any, data: bytes, offset: int, listing: Listing) -> Sprite:
    name = printable(header.name.partition(b"\0")[0])
    bits, aspect = _mode(header.mode, offset)
    width = (header.last_word * 32 + header.last_bit + 1 - header.first_bit) // bits
    height = header.last_row + 1
    size = (header.last_word + 1) * 4 * height
    if max(header.first_bit, header.last_bit) > 31 or header.image + size > header.size:
        raise Broken(offset, f"the sprite {name} is larger than the room that it has")
    check_picture_size(width, height, offset)
    rows = data[offset + header.image : offset + header.image + size]
    if not rows:
        raise Broken(offset, f"the sprite {name} has no pixels")
    if len(rows) < size:
        listing.damaged(len(data), f"the sprite {name} is cut short")
    palette = _palette(
        data[offset + _SPRITE.sizeof() : offset + min(header.image, header.mask)], bits
    )
    return Sprite(
        name,
        offset,
        width,
        height,
        bits,
        aspect,
        palette,
        header.first_bit,
        rows.ljust(size, b"\0"),
    )


def _mode(mode: int, offset: int) -> tuple[int, float]:
    """A screen mode's bits per pixel, and its pixel aspect."""
    for bits, modes in _MODES_BY_BITS.items():
        if mode not in modes:
            continue
        if mode in _SQUARE_MODES:
            return bits, 1
        return bits, 2 if mode in _WIDE_MODES else 0.5
    type = mode >> 27 & 15
    across_dpi = mode >> 1 & 0x1FFF
    down_dpi = mode >> 14 & 0x1FFF
    if type not in _BITS_BY_TYPE or not across_dpi or not 0.25 <= down_dpi / across_dpi <= 4:
        raise Broken(offset, f"sprites of mode {mode} are not read")
    return _BITS_BY_TYPE[type], down_dpi / across_dpi


def _palette(entries: bytes, bits: int) -> tuple[int, ...]:
    count = min(len(entries) // _PALETTE_ENTRY, 256)
    colours = [int.from_bytes(entries[pen * _PALETTE_ENTRY + 1 :][:3]) for pen in range(count)]
    if count >= 1 << bits:
        return tuple(colours[: 1 << bits])
    if bits == 8 and count >= 16:
        return tuple(_through_vidc(pen, colours[pen & 15]) for pen in range(256))
    return _DEFAULT_PALETTES.get(bits, ())


def _through_vidc(pen: int, register: int) -> int:
    """The colour that the video chip shows for an 8-bit pen.

    The chip has only 16 palette registers, so the pen's top four bits replace the colour's.
    """
    red = register >> 20 & 7 | (pen >> 4 & 1) << 3
    green = register >> 12 & 3 | (pen >> 5 & 3) << 2
    blue = register >> 4 & 7 | (pen >> 7) << 3
    return (red << 16 | green << 8 | blue) * 17
