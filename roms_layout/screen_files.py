"""The way in to every screen file format. A format's module is imported only when it is needed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import NamedTuple

from retroplay.roms_layout.contents import Entry, Format, Image, Picture
from retroplay.roms_layout.listing import Broken, Listing, program_name

# In the order in which they are tried: those with a header, then those that have only their size.
_MODULES = {
    Format("Windows RGB565 bitmap", "pocketpc", "screen", ".bmp"): "bmp",
    Format("RISC OS sprite file", "archimedes", "screen", ",ff9"): "sprite",
    Format("Atari ST DEGAS", "st", "screen", ".pi1"): "degas",
    Format("Atari ST NEOchrome", "st", "screen", ".neo"): "neochrome",
    Format("Amstrad CPC screen", "cpc", "screen", ".scr"): "ocp",
    Format("ZX Spectrum screen", "spectrum", "screen", ".scr"): "scr",
    Format("BBC Micro MODE 2 screen", "bbc", "screen", ".bb2"): "bb2",
    Format("Commodore 64 Koala", "c64", "screen", ".koa"): "koala",
    Format("Commodore 64 Art Studio", "c64", "screen", ".art"): "art_studio",
}
SCREEN_FORMATS = tuple(_MODULES)
_MOST_CANDIDATES = 20  # bounds the work for a disc full of files that nearly are pictures


class Opened(NamedTuple):
    image: Image
    picture: Picture | None
    notes: tuple[str, ...] = ()
    """What had to be assumed in order to show the picture."""


def screen_format(data: bytes, formats: Iterable[Format] = SCREEN_FORMATS) -> Format | None:
    for format in formats:
        with suppress(Broken):
            if _codec(format).recognises(data):
                return format
    return None


def read_screen(format: Format, data: bytes) -> Opened:
    """Damage is listed in the result, not raised."""
    listing, picture = Listing(), None
    try:
        picture = _codec(format).read(data, listing)
    except Broken as broken:
        listing.damage.append(broken.damage)
    return Opened(Image(format, "", tuple(listing.entries), tuple(listing.damage), data), picture)


def write_screen(format: Format, picture: Picture, name: str) -> dict[str, bytes]:
    """The bytes of each file by its extension: one, or for the CPC two."""
    files: dict[str, bytes] = _codec(format).write(picture, program_name(name) or "screen")
    return files


def plain_screen(entries: Sequence[Entry], family: str) -> tuple[Entry, Picture] | None:
    """The largest of a machine's own screen files among a tape's or disc's files, and its picture."""
    own = [format for format in SCREEN_FORMATS if format.family == family]
    by_size = sorted(entries, key=lambda entry: -entry.size)
    screens = ((format, entry) for entry in by_size if (format := screen_format(entry.data, own)))
    for format, entry in islice(screens, _MOST_CANDIDATES):
        if picture := read_screen(format, entry.data).picture:
            return entry, picture
    return None


def plain_picture(entries: Sequence[Entry], family: str) -> Picture | None:
    found = plain_screen(entries, family)
    return found[1] if found else None


def _codec(format: Format) -> ModuleType:
    return import_module(f"retroplay.roms_layout.screens.{_MODULES[format]}")
