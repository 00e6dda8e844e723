"""A BASIC program that loads a SCREEN$."""

import re
from collections.abc import Sequence
from dataclasses import replace

from construct import GreedyBytes, Int16ub, Int16ul, Prefixed, Struct

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import check_picture
from retroplay.roms_layout.screen_files import plain_picture

SCREEN_ADDRESS = 0x4000
SCREEN_SIZE = 6912

_LINE = Struct("number" / Int16ub, "text" / Prefixed(Int16ul, GreedyBytes))
_BORDER, _PAPER, _INK, _CLS, _LOAD, _SCREEN, _GO_TO = (
    bytes([token]) for token in b"\xe7\xda\xd9\xfb\xef\xaa\xec"
)
_WHITE = 7
_FIRST_LINE = 10
_LAST_LINE = 30


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, colours=8)
    # The +3's Loader runs the file called DISK.
    program, screen = ("DISK", f"{name.upper()}.SCR") if medium == "disc" else (name, name)
    wanted = screen.encode() if medium == "disc" else b""
    colours = [_BORDER + _number(picture.border), _PAPER + _number(0), _INK + _number(_WHITE), _CLS]
    lines = {
        _FIRST_LINE: b":".join(colours),
        20: _LOAD + b'"' + wanted + b'"' + _SCREEN,
        _LAST_LINE: _GO_TO + _number(_LAST_LINE),
    }
    basic = b"".join(
        _LINE.build({"number": number, "text": text + b"\r"}) for number, text in lines.items()
    )
    return [
        Entry(program, "BASIC", basic, exec_address=_FIRST_LINE),
        Entry(screen, "code", picture.memory, SCREEN_ADDRESS),
    ]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """The file that loads onto the screen, or else one that looks like a picture."""
    whole_screen = SCREEN_ADDRESS, SCREEN_SIZE
    screens = (entry for entry in entries if (entry.load_address, entry.size) == whole_screen)
    on_screen = (Picture(screen.data, source=screen.label) for screen in screens)
    picture = next(on_screen, None) or plain_picture(entries, "spectrum")
    if picture is None:
        return None
    basic = b"".join(entry.data for entry in entries if entry.kind == "BASIC")
    border = re.search(_BORDER + rb"([0-7])\x0e", basic)
    return replace(picture, border=int(border[1]) if border else _WHITE)


def _number(value: int) -> bytes:
    """A number as Sinclair BASIC stores it: its digits, and then its value in five hidden bytes."""
    return b"%d\x0e\0\0%b\0" % (value, value.to_bytes(2, "little"))
