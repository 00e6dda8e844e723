"""A one-file C64 program: a line of BASIC, the code that it calls, and a picture at $2000."""

import re
from collections.abc import Sequence

from construct import Int16ul

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import check_picture
from retroplay.roms_layout.screen_files import plain_picture

BITMAP_ADDRESS = 0x2000
PICTURE_SIZE = 10000

_BASIC_START = 0x0801
_SYS_LINE = b"\x0b\x08\x0a\x00\x9e2061\0\0\0"  # 10 SYS2061, which is the byte after it
_CELLS = 1000
_SCREEN_SOURCE = BITMAP_ADDRESS + 8000
_COLOUR_SOURCE = _SCREEN_SOURCE + _CELLS
_SCREEN_RAM = 0x0400
_COLOUR_RAM = 0xD800
_CONTROL_1 = 0xD011
_CONTROL_2 = 0xD016
_MEMORY_POINTERS = 0xD018
_BORDER = 0xD020
_BACKGROUND = 0xD021
_QUARTER = _CELLS // 4  # an index register reaches no further than 255
_FILE_SIZE = Int16ul.sizeof() + BITMAP_ADDRESS - _BASIC_START + PICTURE_SIZE


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, PICTURE_SIZE, colours=16)
    program = (_SYS_LINE + _machine_code(picture)).ljust(BITMAP_ADDRESS - _BASIC_START, b"\0")
    data = _word(_BASIC_START) + program + picture.memory
    return [Entry(name.upper(), "PRG", data, _BASIC_START)]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    for entry in entries:
        if entry.size == _FILE_SIZE and entry.data.startswith(_word(_BASIC_START) + _SYS_LINE):
            code = entry.data[:-PICTURE_SIZE]
            memory = entry.data[-PICTURE_SIZE:]
            background = _stored_colour(code, _BACKGROUND)
            border = _stored_colour(code, _BORDER)
            if background is not None and border is not None:
                return Picture(memory, background=background, border=border, source=entry.label)
    return plain_picture(entries, "c64")


def _machine_code(picture: Picture) -> bytes:
    code = b"\x78"  # SEI
    code += bytes([0xA2, _QUARTER])  # LDX #250
    loop = len(code)
    for source, target in (_SCREEN_SOURCE, _SCREEN_RAM), (_COLOUR_SOURCE, _COLOUR_RAM):
        for start in range(0, _CELLS, _QUARTER):
            code += b"\xbd" + _word(source + start - 1)  # LDA source-1,X
            code += b"\x9d" + _word(target + start - 1)  # STA target-1,X
    code += b"\xca"  # DEX
    code += b"\xd0" + (loop - len(code) - 2).to_bytes(signed=True)  # BNE loop
    registers = {
        _BORDER: picture.border,
        _BACKGROUND: picture.background,
        _MEMORY_POINTERS: 0x18,  # screen at $0400, bitmap at $2000
        _CONTROL_2: 0x18,  # multicolour, 40 columns
        _CONTROL_1: 0x3B,  # bitmap, display on, 25 rows
    }
    for register, value in registers.items():
        code += bytes([0xA9, value])  # LDA #value
        code += b"\x8d" + _word(register)  # STA register
    return code + b"\x4c" + _word(_BASIC_START + len(_SYS_LINE) + len(code))  # JMP *


def _stored_colour(code: bytes, register: int) -> int | None:
    # LDA #colour: STA register
    store = re.search(rb"\xa9([\x00-\x0f])\x8d" + re.escape(_word(register)), code)
    return store[1][0] if store else None


def _word(address: int) -> bytes:
    return address.to_bytes(2, "little")
