"""A TOS program: a few 68000 instructions, followed by a low-resolution picture."""

from collections.abc import Sequence

from construct import (
    Bytes,
    Const,
    ConstructError,
    GreedyBytes,
    Int16ub,
    Int32ub,
    Padding,
    Rebuild,
    Struct,
    len_,
    this,
)

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import PALETTE_SIZE, check_picture, whole_palette
from retroplay.roms_layout.screen_files import plain_picture

SCREEN_SIZE = 32000

_PROGRAM = Struct(
    Const(b"\x60\x1a"),
    "text_size" / Rebuild(Int32ub, len_(this.text)),
    Padding(22),  # no data, variables, symbols or flags
    "text" / Bytes(this.text_size),
    "relocations" / GreedyBytes,
)
_PICTURE = Struct(
    Const(0, Int16ub), "palette" / Int16ub[PALETTE_SIZE], "memory" / Bytes(SCREEN_SIZE)
)
_NO_RELOCATIONS = bytes(4)
_LONGEST_CODE = 100

_CODE = bytes.fromhex(
    "4267"  # 00       clr.w  -(sp)           low resolution
    "4878 ffff"  # 02  pea    -1.w            the same physical screen
    "4878 ffff"  # 06  pea    -1.w            the same logical screen
    "3f3c 0005"  # 0a  move.w #5,-(sp)        Setscreen
    "4e4e"  # 0e       trap   #14
    "42a7"  # 10       clr.l  -(sp)           hide the text cursor
    "3f3c 0015"  # 12  move.w #21,-(sp)       Cursconf
    "4e4e"  # 16       trap   #14
    "487a 0028"  # 18  pea    palette(pc)
    "3f3c 0006"  # 1c  move.w #6,-(sp)        Setpalette
    "4e4e"  # 20       trap   #14
    "3f3c 0002"  # 22  move.w #2,-(sp)        Physbase
    "4e4e"  # 26       trap   #14
    "4fef 001a"  # 28  lea    26(sp),sp       drop the arguments of all four
    "2240"  # 2c       movea.l d0,a1
    "41fa 0032"  # 2e  lea    memory(pc),a0
    "303c 1f3f"  # 32  move.w #7999,d0
    "22d8"  # 36       move.l (a0)+,(a1)+
    "51c8 fffc"  # 38  dbf    d0,$36
    "4e71"  # 3c       nop
    "60fc"  # 3e       bra.s  $3c             the picture follows: palette at $42, memory at $62
)


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, colours=0x1000)
    palette = whole_palette(picture, (0,) * PALETTE_SIZE)
    text = _CODE + _PICTURE.build({"palette": palette, "memory": picture.memory})
    return [
        Entry(
            f"{name.upper()}.TOS",
            "file",
            _PROGRAM.build({"text": text, "relocations": _NO_RELOCATIONS}),
        )
    ]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    for entry in entries:
        try:
            text = _PROGRAM.parse(entry.data).text
            picture = _PICTURE.parse(text[-_PICTURE.sizeof() :])
        except ConstructError:
            continue
        if len(text) - _PICTURE.sizeof() <= _LONGEST_CODE:
            return Picture(picture.memory, tuple(picture.palette), source=entry.label)
    return plain_picture(entries, "st")
