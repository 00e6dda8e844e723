"""A BASIC program, saved as text, that sets the inks and loads a mode 0 screen."""

import re
from collections.abc import Sequence

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import check_picture, find_palette, palette_data, whole_palette

SCREEN_ADDRESS, SCREEN_SIZE = 0xC000, 16384

_COLOURS = 27
_DEFAULT_INKS = (1, 24, 20, 6, 26, 0, 2, 8, 10, 12, 14, 16, 18, 22, 1, 16)
_END_OF_TEXT = b"\x1a"


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()
    lines = [
        f"10 MODE 0:BORDER {picture.border}:FOR i=0 TO 15:READ c:INK i,c:NEXT",
        f'20 LOAD"!{name}.SCR",&{SCREEN_ADDRESS:X}',  # the ! keeps the tape's messages off the picture
        "30 GOTO 30",
        f"40 {palette_data(whole_palette(picture, _DEFAULT_INKS))}",
    ]
    text = "".join(f"{line}\r\n" for line in lines).encode()
    program = (
        Entry(f"{name}.BAS", "ASCII", text + _END_OF_TEXT) if medium == "disc" else Entry(name, "ASCII", text)
    )
    return [program, Entry(f"{name}.SCR", "binary", picture.memory, SCREEN_ADDRESS, 0)]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    for entry in entries:
        if entry.size == SCREEN_SIZE and entry.load_address == SCREEN_ADDRESS:
            text = b"".join(other.data for other in entries if other.data.startswith(b"10 MODE 0"))
            inks = find_palette(text, b"DATA", _COLOURS) or _DEFAULT_INKS
            border = re.search(rb"BORDER (2[0-6]|1?\d)\b", text)
            return Picture(entry.data, inks, border=int(border[1]) if border else _DEFAULT_INKS[0])
    return None
