"""A BASIC program that loads a MODE 2 screen, and on disc a !BOOT that chains it."""

from collections.abc import Sequence

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.bbc_basic import STAY, TOKENS, tokenise
from retroplay.roms_layout.programs.pictures import check_picture, find_palette, palette_data, whole_palette
from retroplay.roms_layout.screen_files import plain_picture

SCREEN_ADDRESS, SCREEN_SIZE = 0x3000, 20480

_COLOURS = 16
_DEFAULT_PALETTE = tuple(range(_COLOURS))
_SCREEN_FILE = "!SCREEN"
_DISC_NAME_LENGTH = 7
_HOST = 0xFFFF0000  # marks an address as the BBC's own, not a second processor's
_PAGE, _BASIC_ENTRY = 0x1900, 0x8023


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    check_picture(picture, SCREEN_SIZE, _COLOURS)
    name = name.upper()[:_DISC_NAME_LENGTH] if medium == "disc" else name.upper()
    basic = tokenise(
        "MODE 2:VDU 23,1,0;0;0;0;",
        "FOR L%=0 TO 15:READ P%:VDU 19,L%,P%;0;:NEXT",
        "*OPT 1,0",  # or the tape's block counter would be printed over the picture
        f"*LOAD {_SCREEN_FILE}",
        STAY,
        palette_data(whole_palette(picture, _DEFAULT_PALETTE)),
    )
    program = Entry(name, "file", basic, _HOST | _PAGE, _HOST | _BASIC_ENTRY)
    screen = Entry(_SCREEN_FILE, "file", picture.memory, _HOST | SCREEN_ADDRESS, _HOST | SCREEN_ADDRESS)
    boot = Entry("!BOOT", "file", f'CHAIN"{name}"\r'.encode(), 0, 0)
    return [boot, program, screen] if medium == "disc" else [program, screen]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    for entry in entries:
        if entry.size == SCREEN_SIZE and (entry.load_address or 0) & ~_HOST == SCREEN_ADDRESS:
            programs = b"".join(other.data for other in entries if other.data.startswith(b"\r"))
            return Picture(entry.data, find_palette(programs, TOKENS[b"DATA"], _COLOURS) or _DEFAULT_PALETTE)
    return plain_picture(entries, "bbc")
