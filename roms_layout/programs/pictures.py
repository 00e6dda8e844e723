"""Checks that a picture suits a machine, and finds the mode and palette that its loader sets."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.roms_layout.contents import Entry, Picture

PALETTE_SIZE = 16
_LAST_MODE = 2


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


def find_loader(
    programs: Sequence[Entry], loads: bytes, sets_mode: bytes, number: Callable[[bytes], int]
) -> Loader | None:
    """The program that `loads` a picture, with the last mode that it sets before it does so.

    `number` reads the group of the pattern `sets_mode`. If loaders disagree, none is believed.
    """
    loaders = []
    for program in programs:
        loading = re.search(loads, program.data)
        if loading and (modes := re.findall(sets_mode, program.data[: loading.start()])):
            loaders.append(Loader(program, number(modes[-1])))
    is_agreed = len({loader.mode for loader in loaders}) == 1
    return loaders[0] if is_agreed and loaders[0].mode <= _LAST_MODE else None


def find_palette(program: bytes, data_word: bytes, colours: int) -> tuple[int, ...]:
    """A program's first line of sixteen colours, as `palette_data` writes it, or no colours."""
    line = re.search(data_word + rb" ?(\d\d?(?:,\d\d?){15})(?![,\d])", program)
    palette = tuple(map(int, line[1].split(b","))) if line else ()
    return palette if all(colour < colours for colour in palette) else ()
