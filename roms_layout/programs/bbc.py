"""A BASIC program that loads a screen, and on disc a !BOOT that chains it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from retroplay.roms_layout.contents import BY_ITS_PIXELS, Entry, Medium, Picture
from retroplay.roms_layout.programs.bbc_basic import STAY, TOKENS, tokenise
from retroplay.roms_layout.programs.pictures import (
    Loader,
    check_picture,
    find_loader,
    find_palette,
    palette_data,
    whole_palette,
)
from retroplay.roms_layout.screen_files import plain_picture
from retroplay.roms_layout.screens.bbc import MODE_2, MODES, SCREEN_SIZE, likely_mode
from retroplay.roms_layout.screens.likeness import is_noise

SCREEN_ADDRESS = 0x3000

_COLOURS = 16
_SCREEN_FILE = "!SCREEN"
_MODE_7 = 0x7C00
_SHOW_TITLE = ("MODE 7:VDU 23,1,0;0;0;0;", "*OPT 1,0", "*LOAD !TITLE", "K%=INKEY 300")
_DISC_NAME_LENGTH = 7
_HOST = 0xFFFF0000  # marks an address as the BBC's own, not a second processor's
_PAGE = 0x1900
_BASIC_ENTRY = 0x8023
_SETS_MODE = (
    # MODE n or VDU 22,n, as tokens or as text; or LDA #22: JSR OSWRCH: LDA #n
    rb"(?:(?:\xeb|MODE|MO\.|(?:\xef|VDU) ?22, ?) ?(?=\d)|\xa9\x16\x20[\xe3\xee]\xff\xa9)"
    rb"(\d{1,3}|[\0-\7\x80-\x87])"
)
_SHADOW = 128  # added to a mode, it keeps the screen in other memory
_LONGEST_CODE = 2048  # in a longer file of code, a command's bytes could turn up by chance


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()[:_DISC_NAME_LENGTH] if medium == "disc" else name.upper()
    mode = next((mode for mode in MODES if mode.width == picture.width), MODE_2)
    # A mode with fewer colours takes the logical ones round again.
    palette = (whole_palette(picture, mode.default_palette) * _COLOURS)[:_COLOURS]
    basic = tokenise(
        *(_SHOW_TITLE if picture.teletext else ()),
        f"MODE {mode.number}:VDU 23,1,0;0;0;0;",
        "FOR L%=0 TO 15:READ P%:VDU 19,L%,P%;0;:NEXT",
        "*OPT 1,0",  # or the tape's block counter would be printed over the picture
        f"*LOAD {_SCREEN_FILE}",
        STAY,
        palette_data(palette),
    )
    program = Entry(name, "file", basic, _HOST | _PAGE, _HOST | _BASIC_ENTRY)
    address = _HOST | SCREEN_ADDRESS
    screen = Entry(_SCREEN_FILE, "file", picture.memory, address, address)
    boot = Entry("!BOOT", "file", f'CHAIN"{name}"\r'.encode(), 0, 0)
    title = Entry("!TITLE", "file", picture.teletext, _HOST | _MODE_7, _HOST | _MODE_7)
    loaded = [program, title, screen] if picture.teletext else [program, screen]
    return [boot, *loaded] if medium == "disc" else loaded


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """The file that loads onto the screen, or else looks like a picture, in its loader's mode."""
    screens = [entry for entry in entries if entry.size == SCREEN_SIZE]
    on_screen = (
        Picture(entry.data, source=entry.label)
        for entry in screens
        if (entry.load_address or 0) & ~_HOST == SCREEN_ADDRESS
        and (not is_noise(entry.data, next_line=1) or _loader(entries, entry.name))
    )
    found = next(on_screen, None) or plain_picture(screens, "bbc")
    if found is None:
        return None
    loader = _loader(entries, found.source)
    mode = MODES[loader.mode] if loader else likely_mode(found.memory)
    palette = find_palette(loader.program.data, TOKENS[b"DATA"], _COLOURS) if loader else ()
    assumed = found.assumed
    if not palette:
        origin = f"{loader.program.label} sets mode {mode.number}" if loader else None
        assumed += ("the default colours are assumed", origin or BY_ITS_PIXELS.format(mode.number))
    return replace(mode.picture(found.memory, palette), source=found.source, assumed=assumed)


def _loader(entries: Sequence[Entry], name: str) -> Loader | None:
    programs = [each for each in entries if each.data[:1] == b"\r" or each.size <= _LONGEST_CODE]
    leaf = re.escape(name.rpartition(".")[2].encode())
    loads = rb'(?i:(?:LOAD|LO?\.) *"?(?::\d\.)?(?:.\.)?%s)(?![!#-9;-~])' % leaf
    return find_loader(programs, loads, _SETS_MODE, _mode_number)


def _mode_number(given: bytes) -> int:
    return (int(given) if given.isdigit() else given[0]) % _SHADOW
