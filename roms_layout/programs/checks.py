"""Holds a picture to what its machine can show."""

from retroplay.errors import Error
from retroplay.roms_layout.contents import Picture

PALETTE_SIZE = 16


def check_picture(picture: Picture, memory_size: int, colours: int) -> None:
    if len(picture.memory) != memory_size:
        raise Error(f"this machine's screen is {memory_size} bytes, not {len(picture.memory)}")
    if len(picture.palette) > PALETTE_SIZE:
        raise Error(f"a palette has at most {PALETTE_SIZE} colours, not {len(picture.palette)}")
    if not all(0 <= colour < colours for colour in (*picture.palette, picture.background, picture.border)):
        raise Error(f"this machine's colours run from 0 to {colours - 1}")


def whole_palette(picture: Picture, default: tuple[int, ...]) -> tuple[int, ...]:
    return (*picture.palette, *default[len(picture.palette) :])
