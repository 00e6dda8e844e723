"""The way in to every tape and disc format: read one, write one, find its picture, play it.

A format's module is imported only when it is needed. It has `read(data, listing)` and `write(title, files)`;
`recognises(data)` unless its signature settles the matter; and `record(data)` if it is a tape.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from retroplay.errors import Error, UsageError
from retroplay.roms_layout.contents import Damage, Format, Image, Picture, Unrecognised
from retroplay.roms_layout.listing import Broken, Listing, program_name
from retroplay.roms_layout.unpack import Source, unpack

if TYPE_CHECKING:
    from retroplay.roms_layout.tapes.signal import Signal


class _Codec(NamedTuple):
    module: str
    signatures: tuple[bytes, ...] = (b"",)


_TZX = (b"ZXTape!\x1a",)
_DSK = (b"MV - CPC", b"EXTENDED")

# In the order in which they are tried: signatures first, then from the surest evidence to the weakest.
_CODECS = {
    Format("Amstrad CPC CDT", "cpc", "tape", ".cdt"): _Codec("tapes.cdt", _TZX),
    Format("ZX Spectrum TZX", "spectrum", "tape", ".tzx"): _Codec("tapes.spectrum_tzx", _TZX),
    Format("BBC Micro UEF", "bbc", "tape", ".uef"): _Codec("tapes.uef", (b"UEF File!\0",)),
    Format("Commodore 64 TAP", "c64", "tape", ".tap"): _Codec("tapes.c64_tap", (b"C64-TAPE-RAW",)),
    Format("ZX Spectrum +3 DSK", "spectrum", "disc", ".dsk"): _Codec("discs.plus3_dsk", _DSK),
    Format("Amstrad CPC DSK", "cpc", "disc", ".dsk"): _Codec("discs.cpc_dsk", _DSK),
    Format("Acorn ADFS", "archimedes", "disc", ".adf"): _Codec("discs.adf"),
    Format("Atari ST FAT12", "st", "disc", ".st"): _Codec("discs.st"),
    Format("Commodore D64", "c64", "disc", ".d64"): _Codec("discs.d64"),
    Format("Acorn DFS", "bbc", "disc", ".ssd"): _Codec("discs.ssd"),
    Format("ZX Spectrum TAP", "spectrum", "tape", ".tap"): _Codec("tapes.spectrum_tap"),
}
FORMATS = tuple(_CODECS)
EXTENSIONS = {format.extension for format in FORMATS}


def read_image(source: Source) -> Image:
    """What is on a tape or disc, given its path or its bytes. Damage is listed in the result, not raised."""
    data, packing_damage = unpack(source, EXTENSIONS)
    format = image_format(data)
    if format is None:
        raise Unrecognised("this is not a tape or disc in any known format")
    return list_image(format, data, packing_damage)


def image_format(data: bytes) -> Format | None:
    return next((format for format in FORMATS if _recognises(format, data)), None)


def write_image(family: str, extension: str, name: str, picture: Picture) -> Image:
    """A tape or disc that shows `picture` when it is loaded in the usual way. Its bytes are in `.data`."""
    format = _find_format(family, extension)
    name = program_name(name)
    if not name:
        raise Error("a program's name needs a letter or a digit")
    files = _module(f"programs.{family}").files(name, picture, format.medium)
    return list_image(format, _codec(format).write(name, files))


def find_picture(image: Image) -> Picture | None:
    """The picture of one of our own images, or else of a plain screen file among its files."""
    picture: Picture | None = _module(f"programs.{image.format.family}").find_picture(image.entries)
    return picture


def tape_signal(image: Image) -> "Signal":
    """What a tape would play, as far as it can be read."""
    if image.format.medium != "tape":
        raise Error(f"{image.format.name} is a disc format, and only tapes make a signal")
    signal: Signal = _codec(image.format).record(image.data)
    return signal


def list_image(format: Format, data: bytes, packing_damage: tuple[Damage, ...] = ()) -> Image:
    listing = Listing()
    try:
        _codec(format).read(data, listing)
    except Broken as broken:
        listing.damage.append(broken.damage)
    return Image(format, listing.title, tuple(listing.entries), (*listing.damage, *packing_damage), data)


def _find_format(family: str, extension: str) -> Format:
    own = {format.extension: format for format in FORMATS if format.family == family}
    if extension.lower() not in own:
        choice = f"use {' or '.join(sorted(own))}" if own else "it has none"
        raise UsageError(f"the {family} has no {extension!r} tape or disc; {choice}")
    return own[extension.lower()]


def _recognises(format: Format, data: bytes) -> bool:
    if not data.startswith(_CODECS[format].signatures):
        return False
    codec = _codec(format)
    try:
        return not hasattr(codec, "recognises") or bool(codec.recognises(data))
    except Broken:
        return False


def _codec(format: Format) -> ModuleType:
    return _module(_CODECS[format].module)


def _module(name: str) -> ModuleType:
    return import_module(f"retroplay.roms_layout.{name}")
