"""Reads and writes every tape and disc format, finds an image's picture, and plays a tape.

A format's module is imported only when it is needed. It has `read(data, listing)` and
`write(title, files)`; `evidence(data)` unless its signature settles the matter; and `record(data)`
if it is a tape.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from retroplay.errors import Error, UsageError
from retroplay.roms_layout import unsupported
from retroplay.roms_layout.contents import Format, Image, Picture, Unrecognised
from retroplay.roms_layout.evidence import Evidence, Match, best, match
from retroplay.roms_layout.listing import Broken, Listing, program_name
from retroplay.roms_layout.unpack import Source, Unpacked, unpack

if TYPE_CHECKING:
    from retroplay.roms_layout.tapes.signal import Signal


class _Codec(NamedTuple):
    module: str
    signatures: tuple[bytes, ...] = ()


_TZX = (b"ZXTape!\x1a",)
_OLDER_ADFS = (".adl", ".adm", ".ads")
_DSK = (b"MV - CPC", b"EXTENDED")

# Where the evidence is equal and the name does not help, the earlier format wins.
_CODECS = {
    Format("ZX Spectrum TZX", "spectrum", "tape", ".tzx"): _Codec("tapes.spectrum_tzx", _TZX),
    Format("Amstrad CPC CDT", "cpc", "tape", ".cdt"): _Codec("tapes.cdt", _TZX),
    Format("BBC Micro UEF", "bbc", "tape", ".uef"): _Codec("tapes.uef", (b"UEF File!\0",)),
    Format("Commodore 64 TAP", "c64", "tape", ".tap"): _Codec("tapes.c64_tap", (b"C64-TAPE-RAW",)),
    Format("ZX Spectrum +3 DSK", "spectrum", "disc", ".dsk"): _Codec("discs.plus3_dsk", _DSK),
    Format("Amstrad CPC DSK", "cpc", "disc", ".dsk"): _Codec("discs.cpc_dsk", _DSK),
    Format("Acorn ADFS", "archimedes", "disc", ".adf", _OLDER_ADFS): _Codec("discs.adf"),
    Format("Atari ST FAT12", "st", "disc", ".st"): _Codec("discs.st"),
    Format("Commodore D64", "c64", "disc", ".d64"): _Codec("discs.d64"),
    Format("Acorn DFS", "bbc", "disc", ".ssd"): _Codec("discs.ssd"),
    Format("Acorn DFS, double-sided", "bbc", "disc", ".dsd"): _Codec("discs.dsd"),
    Format("ZX Spectrum TAP", "spectrum", "tape", ".tap"): _Codec("tapes.spectrum_tap"),
}
FORMATS = tuple(_CODECS)
EXTENSIONS = {extension for format in FORMATS for extension in format.extensions}


def read_image(source: Source) -> Image:
    """What is on a tape or disc, given its path or its bytes. Damage is listed, not raised."""
    file = unpack(source, EXTENSIONS, unsupported.EXTENSIONS)
    format = chosen_format(image_matches(file.data, file.name), file, "this")
    if format is None:
        raise Unrecognised("this is not a tape or disc in any known format")
    return list_image(format, file)


def image_matches(data: bytes, name: str) -> list[Match]:
    """How well a file fits each tape and disc format. A signature saves trying those with none."""
    begun = (format for format in FORMATS if data.startswith(_CODECS[format].signatures))
    signed = [_match(format, data, name) for format in begun]
    if any(each.evidence >= Evidence.SIGNATURE for each in signed):
        return signed
    unsigned = (format for format in FORMATS if not _CODECS[format].signatures)
    return signed + [_match(format, data, name) for format in unsigned]


def chosen_format(matches: list[Match], file: Unpacked, subject: str) -> Format | None:
    """The best of the matches. A guess gives way to a known but unread format, which raises."""
    found = best(matches)
    if found is None or found.is_guess:
        unsupported.refuse_if_known(file.data, file.name, subject)
    return found.format if found else None


def write_image(family: str, extension: str, name: str, picture: Picture) -> Image:
    """A tape or disc that shows `picture` when loaded as usual. Its bytes are in `.data`."""
    format = _find_format(family, extension)
    name = program_name(name)
    if not name:
        raise Error("a program's name needs a letter or a digit")
    files = _module(f"programs.{family}").files(name, picture, format.medium)
    return list_image(format, Unpacked(_codec(format).write(name, files)))


def find_picture(image: Image) -> Picture | None:
    """The picture on a tape or disc, if one of its files shows evidence of being one."""
    picture: Picture | None = _module(f"programs.{image.format.family}").find_picture(image.entries)
    return picture


def tape_signal(image: Image) -> "Signal":
    """What a tape would play, as far as it can be read."""
    if image.format.medium != "tape":
        raise Error(f"{image.format.name} is a disc format, and only tapes make a signal")
    signal: Signal = _codec(image.format).record(image.data)
    return signal


def list_image(format: Format, file: Unpacked, mode: int | None = None) -> Image:
    listing = Listing(mode=mode)
    try:
        _codec(format).read(file.data, listing)
    except Broken as broken:
        listing.damage.append(broken.damage)
    listing.damage += file.damage
    return listing.image(format, file.data)


def _find_format(family: str, extension: str) -> Format:
    own = {format.extension: format for format in FORMATS if format.family == family}
    if extension.lower() not in own:
        choice = f"use {' or '.join(sorted(own))}" if own else "it has none"
        raise UsageError(f"the {family} has no {extension!r} tape or disc; {choice}")
    return own[extension.lower()]


def _match(format: Format, data: bytes, name: str) -> Match:
    weigh = getattr(_codec(format), "evidence", lambda _: Evidence.SIGNATURE)
    return match(format, weigh, data, name)


def _codec(format: Format) -> ModuleType:
    return _module(_CODECS[format].module)


def _module(name: str) -> ModuleType:
    return import_module(f"retroplay.roms_layout.{name}")
