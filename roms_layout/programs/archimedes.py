"""An application directory whose BASIC program loads a sprite file as a MODE 15 screen."""

from collections.abc import Sequence

from retroplay.roms_layout.contents import Entry, Medium, Picture
from retroplay.roms_layout.programs.bbc_basic import STAY, tokenise
from retroplay.roms_layout.screen_files import plain_picture

_OBEY = 0xFEB
_BASIC = 0xFFB
_SPRITE = 0xFF9
_RUN = b"WimpSlot -min 32K\nRun <Obey$Dir>.!RunImage\n"


def files(name: str, picture: Picture, medium: Medium) -> list[Entry]:
    application = f"!{name[0].upper()}{name[1:]}"
    basic = tokenise("MODE 15:OFF", "*ScreenLoad <Obey$Dir>.Screen", STAY)
    return [
        Entry(application, "directory"),
        Entry(f"{application}.!Run", "Obey", _RUN, _typed(_OBEY)),
        Entry(f"{application}.!RunImage", "BASIC", basic, _typed(_BASIC)),
        Entry(f"{application}.Screen", "sprite", picture.memory, _typed(_SPRITE)),
    ]


def find_picture(entries: Sequence[Entry]) -> Picture | None:
    """The largest sprite file that is not an application's icons."""
    files = [entry for entry in entries if "!sprites" not in entry.name.lower()]
    return plain_picture(files, "archimedes")


def _typed(file_type: int) -> int:
    """The load address that holds a RISC OS file type."""
    return 0xFFF00000 | file_type << 8
