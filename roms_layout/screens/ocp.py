"""The Advanced OCP Art Studio: a CPC's screen, plain or packed, and a .pal of its mode and inks."""

from dataclasses import replace

from construct import Byte, Const, Default, Int16ul, Padding, Struct

from retroplay.roms_layout.contents import BY_ITS_PIXELS, Entry, Picture
from retroplay.roms_layout.discs.file_headers import HEADER_SIZE, with_amsdos_header, without_header
from retroplay.roms_layout.discs.short_names import spelled
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Broken, Listing, parse_at
from retroplay.roms_layout.screens.likeness import is_noise, likeness, pixels_in_a_byte

SCREEN_ADDRESS = 0xC000
SCREEN_SIZE = 16384
DEFAULT_INKS = (1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 16)

_CYCLE = 12  # each ink is a list of colours to cycle through, of which only the first is shown
PALETTE = Struct(
    "mode" / Byte,
    "cycling" / Default(Byte, 0),
    "speed" / Default(Byte, 0),
    "inks" / Byte[_CYCLE][16],
    "border" / Byte[_CYCLE],
    Padding(32),  # which inks are excluded and protected
)
_PALETTE_ADDRESS = 0x8809
_SET_COLOUR = 0x40
_HEADER_NAME = slice(1, 12)

# The gate array's code for each of the firmware's 27 colours. Five more codes repeat one of them.
_CODES = bytes.fromhex("1404151c181d0c050d1606171e001f0e070f1202131a191b0a030b")
_REPEATS = {1: 13, 8: 7, 9: 25, 16: 1, 17: 19}
_COLOURS = {code: colour for colour, code in enumerate(_CODES)} | _REPEATS

_PACKED = b"MJH"
_BLOCK = Struct(Const(_PACKED), "size" / Int16ul)
_RUN = Struct("mark" / Const(1, Byte), "count" / Byte, "value" / Byte)
SIZES = (16335, 16336, 16383, SCREEN_SIZE)
"""The last 48 bytes are never shown, and many saves are one short."""
_NEXT_LINE = 2048


def evidence(data: bytes) -> Evidence:
    file = _file(data)
    if file.data.startswith(_PACKED):
        return Evidence.STRUCTURE
    if file.size not in SIZES:
        return Evidence.NONE
    named = replace(file, name=spelled(data[_HEADER_NAME]))
    is_shown = is_on_screen(named) and not is_code(named)
    return Evidence.STRUCTURE if is_shown else likeness(file.data, _NEXT_LINE)


def is_on_screen(file: Entry) -> bool:
    """Whether a file fills the screen as it loads. A ROM has the same address and size."""
    fills_it = file.load_address == SCREEN_ADDRESS and file.size in SIZES
    return fills_it and not file.name.endswith(".ROM")


def is_code(file: Entry) -> bool:
    """Whether a file of a screen's size is unlike one, and lacks a screen's name or address."""
    is_labelled = is_on_screen(file) and file.name.endswith(".SCR")
    return file.size in SIZES and not is_labelled and is_noise(file.data, _NEXT_LINE)


def read(data: bytes, listing: Listing) -> Picture:
    file = _file(data)
    packed = file.data.startswith(_PACKED)
    listing.add(replace(file, kind="packed bitmap" if packed else "bitmap"))
    memory = _unpacked(data, file.offset, listing) if packed else file.data
    return Picture(
        memory.ljust(SCREEN_SIZE, b"\0")[:SCREEN_SIZE], DEFAULT_INKS, border=DEFAULT_INKS[0]
    )


def write(picture: Picture, name: str) -> dict[str, bytes]:
    inks = (*picture.palette, *DEFAULT_INKS[len(picture.palette) :], picture.border)
    *cycles, border = ([_SET_COLOUR | _CODES[colour]] * _CYCLE for colour in inks)
    palette = PALETTE.build({"mode": picture.mode, "inks": cycles, "border": border})
    return {
        ".pal": with_amsdos_header(
            Entry(f"{name.upper()}.PAL", "binary", palette, _PALETTE_ADDRESS, 0)
        ),
        ".scr": with_amsdos_header(
            Entry(f"{name.upper()}.SCR", "binary", picture.memory, SCREEN_ADDRESS, 0)
        ),
    }


def is_palette(file: bytes) -> bool:
    body = _file(file).data
    return 0 <= len(body) - PALETTE.sizeof() < HEADER_SIZE and body[0] <= 2


def with_palette(picture: Picture, palette_file: bytes | None) -> Picture:
    """The picture in the mode and inks of its .pal, or with a note of why they are assumed."""
    if palette_file is None or not is_palette(palette_file):
        if palette_file is None:
            cause = "there is no .pal beside it"
        else:
            cause = "its .pal is not a palette of the Advanced OCP Art Studio"
        mode = (2, 4, 8).index(pixels_in_a_byte(picture.memory, next_byte=1))
        notes = f"{cause}, so the CPC's first inks are assumed", BY_ITS_PIXELS.format(mode)
        return replace(picture, mode=mode, assumed=(*picture.assumed, *notes))
    body = _file(palette_file).data
    palette = PALETTE.parse(body)
    inks = tuple(_COLOURS[cycle[0] & 31] for cycle in palette.inks)
    return replace(
        picture, palette=inks, border=_COLOURS[palette.border[0] & 31], mode=palette.mode
    )


def _file(data: bytes) -> Entry:
    """The file without its AMSDOS header. Copies from a disc may or may not have kept one."""
    whole = Entry("", "file", data)
    file = whole if len(data) == SCREEN_SIZE else without_header(whole, Listing())
    return file if file is whole else replace(file, exec_address=None, offset=HEADER_SIZE)


def _unpacked(data: bytes, offset: int, listing: Listing) -> bytes:
    memory = bytearray()
    block_end = 0
    try:
        while len(memory) < SCREEN_SIZE:
            if len(memory) >= block_end:
                block_end = len(memory) + parse_at(_BLOCK, data, offset, "a packed block").size
                offset += _BLOCK.sizeof()
            if data[offset : offset + 1] in (b"", b"\x01"):
                run = parse_at(_RUN, data, offset, "a packed block")
                memory += bytes([run.value]) * (run.count or 256)
                offset += _RUN.sizeof()
            else:
                memory.append(data[offset])
                offset += 1
    except Broken as broken:
        listing.damaged(broken.damage.offset, broken.damage.reason)
    return bytes(memory)
