"""Reads and writes every screen file format. A format's module is imported only when needed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from pkgutil import resolve_name
from typing import Any

from retroplay.roms_layout.contents import Entry, Format, Image, Picture
from retroplay.roms_layout.evidence import Evidence, Match, best, match
from retroplay.roms_layout.listing import Broken, Listing, program_name

# Where the evidence is equal and the name does not help, the earlier format wins.
_CODECS = {
    Format("Windows RGB565 bitmap", "pocketpc", "screen", ".bmp"): "bmp",
    Format("RISC OS sprite file", "archimedes", "screen", ",ff9"): "sprite",
    Format("Atari ST DEGAS", "st", "screen", ".pi1", (".pi2", ".pi3")): "degas",
    Format("Atari ST packed DEGAS", "st", "screen", ".pc1", (".pc2", ".pc3")): "packed_degas",
    Format("Atari ST NEOchrome", "st", "screen", ".neo"): "neochrome",
    Format("Amstrad CPC screen", "cpc", "screen", ".scr"): "ocp",
    Format("ZX Spectrum screen", "spectrum", "screen", ".scr"): "scr",
    Format("BBC Micro MODE 2 screen", "bbc", "screen", ".bb2"): "bbc:MODE_2",
    Format("BBC Micro MODE 1 screen", "bbc", "screen", ".bb1"): "bbc:MODE_1",
    Format("BBC Micro MODE 0 screen", "bbc", "screen", ".bb0"): "bbc:MODE_0",
    Format("Commodore 64 Koala", "c64", "screen", ".koa", (".kla",)): "koala",
    Format("Commodore 64 Art Studio", "c64", "screen", ".art", (".aas",)): "art_studio",
}
SCREEN_FORMATS = tuple(_CODECS)
BY_ITS_LOOK = "only its size and its look show that it is a picture"
_MOST_CANDIDATES = 20  # bounds the work for a disc full of files that nearly are pictures


def screen_matches(
    data: bytes, name: str, formats: Iterable[Format] = SCREEN_FORMATS
) -> list[Match]:
    """How well a file fits each screen format."""
    return [match(format, _codec(format).evidence, data, name) for format in formats]


def read_screen(format: Format, data: bytes) -> tuple[Image, Picture | None]:
    """A screen file's parts and its picture. Damage is listed in the result, not raised."""
    listing = Listing()
    picture = None
    try:
        picture = _codec(format).read(data, listing)
    except Broken as broken:
        listing.damage.append(broken.damage)
    return listing.image(format, data), picture


def write_screen(format: Format, picture: Picture, name: str) -> dict[str, bytes]:
    """The bytes of each file by its extension: one, or for the CPC two."""
    files: dict[str, bytes] = _codec(format).write(picture, program_name(name) or "screen")
    return files


def plain_picture(entries: Sequence[Entry], family: str) -> Picture | None:
    """The picture in the largest of a machine's own screen files among a tape's or disc's files."""
    own = [format for format in SCREEN_FORMATS if format.family == family]
    by_size = sorted((entry for entry in entries if entry.data), key=lambda entry: -entry.size)
    screens = (
        (entry, found)
        for entry in by_size
        if (found := best(screen_matches(entry.data, entry.name, own)))
    )
    for entry, found in islice(screens, _MOST_CANDIDATES):
        if picture := read_screen(found.format, entry.data)[1]:
            guess = (BY_ITS_LOOK,) if found.evidence == Evidence.WEAK and not found.named else ()
            return replace(picture, source=entry.label, assumed=(*guess, *picture.assumed))
    return None


def _codec(format: Format) -> Any:
    """The module, or the object in a module, that reads a format."""
    return resolve_name(f"retroplay.roms_layout.screens.{_CODECS[format]}")
