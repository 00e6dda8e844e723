"""A Windows bitmap of RGB565 pixels, which is a Pocket PC's frame buffer with a header."""

from construct import Const, Default, Int16ul, Int32sl, Int32ul, Padding, Struct

from retroplay.roms_layout.contents import Entry, Picture
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Broken, Listing, check_picture_size, parse_at, pieces

_BITFIELDS = 3
_RGB565 = [0xF800, 0x07E0, 0x001F]
_INFO_SIZES = (40, 52, 56, 108, 124)  # the later headers keep the masks in the same place
HEADER = Struct(
    Const(b"BM"),
    "file_size" / Int32ul,
    Padding(4),
    "start" / Int32ul,
    "info_size" / Default(Int32ul, _INFO_SIZES[0]),
    "width" / Int32sl,
    "height" / Int32sl,  # negative if the top row comes first
    "planes" / Default(Int16ul, 1),
    "bits" / Default(Int16ul, 16),
    "compression" / Default(Int32ul, _BITFIELDS),
    "rows_size" / Int32ul,
    Padding(16),  # resolution and palette
    "masks" / Default(Int32ul[3], _RGB565),
)
_BITS_OFFSET = 28


def evidence(data: bytes) -> Evidence:
    header = parse_at(HEADER, data, 0, "the header")
    known = header.info_size in _INFO_SIZES and header.planes == 1
    return Evidence.SIGNATURE if known else Evidence.NONE


def read(data: bytes, listing: Listing) -> Picture:
    header = HEADER.parse(data)
    if (header.bits, header.compression, header.masks) != (16, _BITFIELDS, _RGB565):
        raise Broken(
            _BITS_OFFSET,
            f"only RGB565 bitmaps are read, and this is another {header.bits}-bit kind",
        )
    width = header.width
    height = abs(header.height)
    check_picture_size(width, height, 0)
    size = _stride(width) * height
    stored = data[header.start :][:size]
    listing.add(Entry("", f"{width}x{height} RGB565", stored, offset=min(header.start, len(data))))
    if len(stored) < size:
        listing.damaged(len(data), f"the bitmap is {size - len(stored)} bytes short")
    rows = [row[: 2 * width] for row in pieces(stored.ljust(size, b"\0"), _stride(width))]
    return Picture(b"".join(rows if header.height < 0 else reversed(rows)), width=width)


def write(picture: Picture, name: str) -> dict[str, bytes]:
    rows = pieces(picture.memory, 2 * picture.width)
    stored = b"".join(row.ljust(_stride(picture.width), b"\0") for row in reversed(rows))
    sizes = {
        "start": HEADER.sizeof(),
        "file_size": HEADER.sizeof() + len(stored),
        "rows_size": len(stored),
    }
    return {".bmp": HEADER.build({"width": picture.width, "height": len(rows), **sizes}) + stored}


def _stride(width: int) -> int:
    return (width + 1) // 2 * 4
