"""Checks that a picture suits a machine, and finds the mode and palette that its loader sets."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.roms_layout.contents import Entry, Picture

PALETTE_SIZE = 16


def check_picture(picture: Picture, memory_size: int, colours: int) -> None:
    if len(picture.memory) != memory_size:
        raise Error(f"this machine's screen is {memory_size} bytes, not {len(picture.memory)}")
    if len(picture.palette) > PALETTE_SIZE:
        raise Error(f"a palette has at most {PALETTE_SIZE} colours, not {len(picture.palette)}")
    used = (*picture.palette, picture.background, picture.border)
    if not all(0 <= colour < colours for colour in used):
        raise Error(f"this machine's colours run from 0 to {colours - 1}")


def whole_palette(picture: Picture, default: tuple[int, ...]) -> tuple[int, ...]:
    return (*picture.palette, *default[len(picture.palette) :])


def palette_data(palette: tuple[int, ...]) -> str:
    return "DATA " + ",".join(map(str, palette))


class Loader(NamedTuple):
    """A program that sets the screen's mode for a picture."""

    program: Entry
    mode: int


def find_loader(programs: Sequence[Entry], picture_name: str, sets_mode: bytes) -> Loader | None:
    """The program that gives a picture its mode: the last byte of the pattern `sets_mode`.

    A program that names the picture counts first, with the last mode that it sets before doing so.
    Otherwise all the programs must agree.
    """
    loaders = []
    for program in programs:
        commands = list(re.finditer(sets_mode, program.data))
        named_at = program.data.upper().find(picture_name.upper().encode()) if picture_name else -1
        if before := [command for command in commands if command.start() < named_at]:
            return Loader(program, _mode(before[-1][0]))
        loaders += [Loader(program, _mode(command[0])) for command in commands]
    return loaders[0] if len({loader.mode for loader in loaders}) == 1 else None


def _mode(command: bytes) -> int:
    """The number that ends a command: a digit, a byte, or Locomotive BASIC's token for 0 to 2."""
    return next(command[-1] - zero for zero in (ord("0"), 0x0E, 0) if command[-1] >= zero)


def find_palette(program: bytes, data_word: bytes, colours: int) -> tuple[int, ...]:
    """A program's first line of sixteen colours, as `palette_data` writes it, or no colours."""
    line = re.search(data_word + rb" ?(\d\d?(?:,\d\d?){15})(?![,\d])", program)
    palette = tuple(map(int, line[1].split(b","))) if line else ()
    return palette if all(colour < colours for colour in palette) else ()
