"""A BASIC program that loads a screen, and on disc a !BOOT that chains it."""

from collections.abc import Sequence
from dataclasses import replace

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.bbc_basic import STAY, TOKENS, tokenise
from retroplay.roms_layout.programs.pictures import (
    check_picture,
    find_loader,
    find_palette,
    palette_data,
    whole_palette,
)
from retroplay.roms_layout.screen_files import plain_picture
from retroplay.roms_layout.screens.bbc import MODE_2, MODES, SCREEN_SIZE

SCREEN_ADDRESS = 0x3000

_COLOURS = 16
_SCREEN_FILE = "!SCREEN"
_DISC_NAME_LENGTH = 7
_HOST = 0xFFFF0000  # marks an address as the BBC's own, not a second processor's
_PAGE = 0x1900
_BASIC_ENTRY = 0x8023
_SETS_MODE = (
    # MODE n or VDU 22,n, as tokens or as text
    rb"(?:\xeb|MODE|MO\.|(?:\xef|VDU) ?22, ?) ?[0-2](?!\d)"
    rb"|\xa9\x16\x20[\xe3\xee]\xff\xa9[\0-\2]"  # LDA #22: JSR OSWRCH: LDA #n
)
_LONGEST_MACHINE_CODE_LOADER = (
    2048  # in a longer file, the bytes of a command could turn up by chance
)


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()[:_DISC_NAME_LENGTH] if medium == "disc" else name.upper()
    mode = next((mode for mode in MODES if mode.width == picture.width), MODE_2)
    # A mode with fewer colours takes the logical ones round again.
    palette = (whole_palette(picture, mode.default_palette) * _COLOURS)[:_COLOURS]
    basic = tokenise(
        f"MODE {mode.number}:VDU 23,1,0;0;0;0;",
        "FOR L%=0 TO 15:READ P%:VDU 19,L%,P%;0;:NEXT",
        "*OPT 1,0",  # or the tape's block counter would be printed over the picture
        f"*LOAD {_SCREEN_FILE}",
        STAY,
        palette_data(palette),
    )
    program = Entry(name, "file", basic, _HOST | _PAGE, _HOST | _BASIC_ENTRY)
    screen = Entry(
        _SCREEN_FILE, "file", picture.memory, _HOST | SCREEN_ADDRESS, _HOST | SCREEN_ADDRESS
    )
    boot = Entry("!BOOT", "file", f'CHAIN"{name}"\r'.encode(), 0, 0)
    return [boot, program, screen] if medium == "disc" else [program, screen]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """The file that loads onto the screen, or else looks like a picture, in its loader's mode."""
    screens = [entry for entry in entries if entry.size == SCREEN_SIZE]
    screen = next(
        (entry for entry in screens if (entry.load_address or 0) & ~_HOST == SCREEN_ADDRESS), None
    )
    found = Picture(screen.data, source=screen.label) if screen else plain_picture(screens, "bbc")
    if found is None:
        return None
    programs = [entry for entry in entries if _could_be_a_loader(entry)]
    loader = find_loader(programs, found.source.rpartition(".")[2], _SETS_MODE)
    palette = find_palette(loader.program.data, TOKENS[b"DATA"], _COLOURS) if loader else ()
    assumed = found.assumed
    if loader is None:
        assumed += ("no loader gives its mode, so MODE 2 and its default colours are assumed",)
    elif not palette:
        assumed += (
            f"{loader.program.label} sets MODE {loader.mode}, whose default colours are assumed",
        )
    picture = (MODES[loader.mode] if loader else MODE_2).picture(found.memory, palette)
    return replace(picture, source=found.source, assumed=assumed)


def _could_be_a_loader(entry: Entry) -> bool:
    return entry.data.startswith(b"\r") or entry.size <= _LONGEST_MACHINE_CODE_LOADER
