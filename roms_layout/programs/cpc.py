"""A BASIC program, saved as text, that sets the mode and inks and loads a screen."""

import re
from collections.abc import Sequence
from dataclasses import replace

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.pictures import (
    Loader,
    check_picture,
    find_loader,
    find_palette,
    palette_data,
    whole_palette,
)
from retroplay.roms_layout.screen_files import plain_picture
from retroplay.roms_layout.screens import ocp
from retroplay.roms_layout.screens.ocp import DEFAULT_INKS, SCREEN_ADDRESS, SCREEN_SIZE

_COLOURS = 27
_END_OF_TEXT = b"\x1a"
_SETS_MODE = rb"(?:(?i:MODE) |\xad ?(?!\d))([0-2\x0e-\x10])"  # as text, or as tokens
_MODE_NUMBERS = {b"0": 0, b"1": 1, b"2": 2, b"\x0e": 0, b"\x0f": 1, b"\x10": 2}
_DATA = rb"(?:DATA|\x8c)"


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()
    lines = [
        f"10 MODE {picture.mode}:BORDER {picture.border}:FOR i=0 TO 15:READ c:INK i,c:NEXT",
        # The ! keeps the tape's messages off the picture.
        f'20 LOAD"!{name}.SCR",&{SCREEN_ADDRESS:X}',
        "30 GOTO 30",
        f"40 {palette_data(whole_palette(picture, DEFAULT_INKS))}",
    ]
    text = "".join(f"{line}\r\n" for line in lines).encode()
    if medium == "disc":
        program = Entry(f"{name}.BAS", "ASCII", text + _END_OF_TEXT)
    else:
        program = Entry(name, "ASCII", text)
    return [program, Entry(f"{name}.SCR", "binary", picture.memory, SCREEN_ADDRESS, 0)]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """The file that loads onto the screen, or a screen file, in its .PAL's or its loader's inks."""
    likely = [file for file in entries if not ocp.is_code(file) or _loader(entries, file.name)]
    if screen := next(filter(ocp.is_on_screen, likely), None):
        memory = screen.data.ljust(SCREEN_SIZE, b"\0")
        found = Picture(memory, DEFAULT_INKS, border=DEFAULT_INKS[0], source=screen.label)
    elif plain := plain_picture(likely, "cpc"):
        found = plain
    else:
        return None
    stem = found.source.partition(".")[0]
    palette = next((entry.data for entry in entries if entry.name == f"{stem}.PAL"), None)
    loader = _loader(entries, found.source)
    if loader is None or (palette and ocp.is_palette(palette)):
        return ocp.with_palette(found, palette)
    inks = find_palette(loader.program.data, _DATA, _COLOURS)
    if not inks:
        origin = f"{loader.program.label} sets mode {loader.mode}"
        found = replace(found, assumed=(*found.assumed, "the CPC's first inks are assumed", origin))
    border = re.search(rb"BORDER (2[0-6]|1?\d)\b", loader.program.data)
    border_ink = int(border[1]) if border else found.border
    return replace(found, mode=loader.mode, palette=inks or DEFAULT_INKS, border=border_ink)


def _loader(entries: Sequence[Entry], name: str) -> Loader | None:
    programs = [each for each in entries if each.kind == "BASIC" or re.match(rb"\d+ ", each.data)]
    spellings = (re.escape(each.encode()) for each in (name, name.removesuffix(".BIN")))
    loads = rb'(?i:(?:LOAD|\xa8) *"!?(?:%s|%s)) *["\0\r]' % tuple(spellings)
    return find_loader(programs, loads, _SETS_MODE, _MODE_NUMBERS.__getitem__)
