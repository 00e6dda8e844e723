"""A BASIC program, saved as text, that sets the inks and loads a mode 0 screen."""

import re
from collections.abc import Sequence
from contextlib import suppress

from retroplay.errors import Error
from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import check_picture, find_palette, palette_data, whole_palette
from retroplay.roms_layout.screen_files import plain_screen
from retroplay.roms_layout.screens.ocp import DEFAULT_INKS, SCREEN_ADDRESS, SCREEN_SIZE, with_palette

_COLOURS = 27
_END_OF_TEXT = b"\x1a"


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()
    lines = [
        f"10 MODE 0:BORDER {picture.border}:FOR i=0 TO 15:READ c:INK i,c:NEXT",
        f'20 LOAD"!{name}.SCR",&{SCREEN_ADDRESS:X}',  # the ! keeps the tape's messages off the picture
        "30 GOTO 30",
        f"40 {palette_data(whole_palette(picture, DEFAULT_INKS))}",
    ]
    text = "".join(f"{line}\r\n" for line in lines).encode()
    program = (
        Entry(f"{name}.BAS", "ASCII", text + _END_OF_TEXT) if medium == "disc" else Entry(name, "ASCII", text)
    )
    return [program, Entry(f"{name}.SCR", "binary", picture.memory, SCREEN_ADDRESS, 0)]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """Any 16K could be taken for a screen, so it must load where the screen is, or be named as one."""
    likely = [
        entry for entry in entries if entry.load_address == SCREEN_ADDRESS or entry.name.endswith(".SCR")
    ]
    if not (found := plain_screen(likely, "cpc")):
        return None
    screen, picture = found
    for entry in entries:
        if entry.name == f"{screen.name.rpartition('.')[0]}.PAL":
            with suppress(Error):
                return with_palette(picture, entry.data)
    text = b"".join(entry.data for entry in entries if entry.data.startswith(b"10 MODE 0"))
    inks = find_palette(text, b"DATA", _COLOURS) or DEFAULT_INKS
    border = re.search(rb"BORDER (2[0-6]|1?\d)\b", text)
    return Picture(picture.memory, inks, border=int(border[1]) if border else picture.border)
