"""Opens any file that a user names: a tape, a disc or a screen file."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from retroplay.errors import Error, UsageError
from retroplay.roms_layout import unsupported
from retroplay.roms_layout.contents import Format, Image, Picture, Unrecognised
from retroplay.roms_layout.evidence import Evidence, Match, best
from retroplay.roms_layout.images import (
    EXTENSIONS,
    chosen_format,
    find_picture,
    image_matches,
    list_image,
)
from retroplay.roms_layout.screen_files import SCREEN_FORMATS, read_screen, screen_matches
from retroplay.roms_layout.unpack import Unpacked, unpack

_SCREEN_EXTENSIONS = {extension for format in SCREEN_FORMATS for extension in format.extensions}


class Opened(NamedTuple):
    """A file that has been read, and the picture in it."""

    image: Image
    picture: Picture | None
    notes: tuple[str, ...] = ()
    """What is unusual about the file, and what had to be assumed in order to show the picture."""


def open_file(path: Path, family: str | None = None, mode: int | None = None) -> Opened:
    """Read a file in whichever format its content points to most strongly.

    `family` settles which machine's it is, unless a checksum has. `mode` is its picture's,
    or on an ADFS disc the order of its sides.
    """
    file = unpack(path, EXTENSIONS, _SCREEN_EXTENSIONS, unsupported.EXTENSIONS)
    matches = [*image_matches(file.data, file.name), *screen_matches(file.data, file.name)]
    own = [each for each in matches if each.format.family == family]
    if best(own) and all(each.evidence < Evidence.CHECKSUM for each in matches):
        matches = own
    format = chosen_format(matches, file, repr(str(path)))
    if format is None:
        cause = _why_unrecognised(file, matches)
        raise Unrecognised(
            f"{str(path)!r} is not a tape, disc or screen file in any known format: {cause}"
        )
    found = best(matches)
    if format.medium != "screen":
        image = list_image(format, file, mode)
        picture = find_picture(image)
    else:
        image, picture = read_screen(format, file.data)
        image = replace(image, damage=(*image.damage, *file.damage))
        if picture and format.family == "cpc":
            from retroplay.roms_layout.screens.ocp import with_palette

            picture = with_palette(picture, _palette_file(path))
        if picture and found and found.is_guess:
            guess = f"only its size and its look show that it is a {format.name}"
            picture = replace(picture, assumed=(guess, *picture.assumed))
    if picture and mode is not None and format.extension != ".adf":
        picture = _in_mode(picture, format, mode)
    tied = best(each for each in matches if each.format.family != format.family)
    doubts = []
    if tied and found and (tied.evidence, tied.named) == (found.evidence, found.named):
        other = tied.format.platform
        doubts.append(f"nothing proves its machine; it may be for --platform {other}")
    return Opened(image, picture, (*image.notes, *doubts, *_picture_notes(picture)))


def _in_mode(picture: Picture, format: Format, mode: int) -> Picture:
    from retroplay.roms_layout.screens.bbc import MODES

    if format.family not in ("bbc", "cpc"):
        raise UsageError(f"--mode is for a BBC Micro's or a CPC's picture, not a {format.name}'s")
    assumed = tuple(note for note in picture.assumed if "mode " not in note)
    if format.family == "bbc" and picture.width != MODES[mode].width:
        picture = replace(MODES[mode].picture(picture.memory), source=picture.source)
    return replace(picture, mode=mode, assumed=assumed)


def _picture_notes(picture: Picture | None) -> list[str]:
    if picture is None:
        return []
    return [f"{picture.source}: {note}" if picture.source else note for note in picture.assumed]


def _why_unrecognised(file: Unpacked, matches: list[Match]) -> str:
    if file.damage:
        return file.damage[0].reason
    if not file.data:
        return "it is empty"
    screens = [each for each in matches if each.format.medium == "screen"]
    size = f"it has {len(file.data):,} bytes"
    if fits := next((each.format for each in screens if each.evidence == Evidence.SIZE), None):
        remedy = f"to show it anyway, end its name in {fits.extension}"
        return f"{size}, as a screen may, but does not look like a picture; {remedy}"
    return size


def _palette_file(path: Path) -> bytes | None:
    """The .pal in the same zip, or else the one beside it, in any letter case."""
    with suppress(Error):
        zipped = unpack(path, [".pal"], _SCREEN_EXTENSIONS).data
        screen = unpack(path, _SCREEN_EXTENSIONS).data
        if zipped != screen:
            return zipped
    wanted = Path(_plain_name(path)).stem + ".pal"
    with suppress(OSError):
        if beside := [each for each in path.parent.iterdir() if _plain_name(each) == wanted]:
            return unpack(min(beside, key=lambda each: each.stem != path.stem)).data
    return None


def _plain_name(path: Path) -> str:
    return path.name.lower().removesuffix(".gz")
