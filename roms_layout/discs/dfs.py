"""Acorn's DFS: a BBC disc's side is a catalogue in two sectors, then each file in one piece."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from construct import BitsInteger, BitStruct, Byte, Bytes, Default, Int16ul, Padding, Struct

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Broken, Listing, padded, parse_at, printable

NAME = Struct("name" / Bytes(7), "directory" / Byte)
DISC = Struct(
    "title_end" / Bytes(4),
    "writes" / Default(Byte, 0),
    "catalogue_size" / Byte,
    "shape"
    / BitStruct(Padding(2), "boot" / BitsInteger(2), Padding(1), "sectors" / BitsInteger(11)),
)
_TOP_BITS = BitStruct(
    *(field / BitsInteger(2) for field in ("exec_address", "length", "load_address", "sector"))
)
PLACE = Struct(
    "load_address" / Int16ul,
    "exec_address" / Int16ul,
    "length" / Int16ul,
    "top" / _TOP_BITS,
    "sector" / Byte,
)

SECTOR = 256
TRACK = 10 * SECTOR
SECOND_SIDE = ":2."
"""What DFS puts before a name on the other side, which it calls drive 2."""

_SECTORS = 800
_CATALOGUE_SECTORS = 2
_CATALOGUE_SIZE = _CATALOGUE_SECTORS * SECTOR
_SLOT = 8
_EXEC_BOOT = 3
_LOCKED = 0x80
_HOST_BITS = 0x30000  # 18 bits stand for 32
_HOST = 0xFFFF0000
_LARGEST_IMAGE = 2 * 2048 * SECTOR
_USUAL_SIZES = (400, 800)
_WATFORD_MARK = b"\xaa" * 8  # in place of a title, on a second catalogue after the first
_ASCII = bytes(code & 0x7F for code in range(256))


class _File(NamedTuple):
    name: bytes
    directory: int
    start: int
    length: int
    load_address: int
    exec_address: int


def evidence(side: bytes) -> Evidence:
    """How sensible a side's catalogue is. DFS has no signature, and an image may stop early."""
    try:
        disc = parse_at(DISC, side, SECTOR, "the catalogue")
        files = _files(side)
    except Broken:
        return Evidence.NONE
    usual = disc.shape.sectors in _USUAL_SIZES
    size = side_size(side)
    if disc.catalogue_size % _SLOT or len(side) > _LARGEST_IMAGE:
        return Evidence.NONE
    if not files:
        blank = usual and len(side) % SECTOR == 0 and _is_text(_title(side).rstrip(b"\0"))
        return Evidence.WEAK if blank else Evidence.NONE
    sound = {
        (file.name, file.directory)
        for file in files
        if _is_text(file.name.translate(_ASCII).rstrip(b"\0"))
        and file.name.strip(b" \0")
        and _CATALOGUE_SIZE <= file.start < size + SECTOR - file.length
    }
    in_order = all(file.start + file.length <= after.start for file, after in pairwise(files))
    fits = usual or files[0].start + files[0].length <= len(side)
    if len(sound) == len(files) and in_order and fits:
        return Evidence.STRUCTURE
    counted = disc.shape.sectors > _CATALOGUE_SECTORS
    mostly_sound = counted and len(sound) > len(files) / 2
    return Evidence.WEAK if mostly_sound or (sound and usual) else Evidence.NONE


def is_second_side(side: bytes, image_size: int) -> bool:
    """Whether a catalogue begins here. Where one side could fill the image, it must be faultless.

    A file's text often makes a catalogue that is mostly sensible.
    """
    found = evidence(side[: len(side) - len(side) % SECTOR])
    if not found or image_size > _SECTORS * SECTOR + TRACK:
        return bool(found)
    return found == Evidence.STRUCTURE or not _files(side)


def side_size(side: bytes) -> int:
    """The bytes on a side, by its catalogue. DFS does not mind the zero that some tools leave."""
    sectors: int = parse_at(DISC, side, SECTOR, "the catalogue").shape.sectors
    return (sectors if sectors > _CATALOGUE_SECTORS else _SECTORS) * SECTOR


def file_starts(side: bytes) -> list[int]:
    return [file.start for file in _files(side)]


def list_side(
    side: bytes, prefix: str, offset_in_image: Callable[[int], int], listing: Listing
) -> None:
    """List one side's files, with `prefix` before each name."""
    listing.title = listing.title or printable(_title(side).translate(_ASCII))
    files = _files(side)
    kept_clear = all(file.start > _CATALOGUE_SIZE or file.name == b"!!!!!!!" for file in files)
    if side.startswith(_WATFORD_MARK, _CATALOGUE_SIZE) and kept_clear:
        files += _files(side[_CATALOGUE_SIZE:])
    for file in files:
        directory = bytes([file.directory]).translate(_ASCII)
        folder = b"" if directory == b"$" else directory + b"."
        name = prefix + printable(folder + file.name.translate(_ASCII))
        kind = "locked file" if file.directory & _LOCKED else "file"
        data = side[file.start : file.start + file.length]
        offset = offset_in_image(file.start)
        listing.add(Entry(name, kind, data, file.load_address, file.exec_address, offset=offset))
        if len(data) < file.length:
            reason = f"{name} has {len(data)} of its {file.length} bytes"
            listing.damaged(offset_in_image(len(side)), reason)


def build_side(title: str, files: list[Entry]) -> bytes:
    names = b""
    places = b""
    body = b""
    for file in files:
        sector = _CATALOGUE_SECTORS + len(body) // SECTOR
        wide = {
            "load_address": file.load_address or 0,
            "exec_address": file.exec_address or 0,
            "length": file.size,
        }
        top = {field: value >> 16 & 3 for field, value in wide.items()} | {"sector": sector >> 8}
        low = {field: value & 0xFFFF for field, value in wide.items()} | {"sector": sector & 0xFF}
        names = NAME.build({"name": padded(file.name, 7), "directory": ord("$")}) + names
        places = PLACE.build({**low, "top": top}) + places
        body += file.data + bytes(-file.size % SECTOR)
    label = padded(title.upper(), 12, b"\0")
    shape = {"boot": _EXEC_BOOT if files else 0, "sectors": _SECTORS}
    fields = {"title_end": label[_SLOT:], "catalogue_size": len(names), "shape": shape}
    disc: bytes = DISC.build(fields)
    catalogue = (label[:_SLOT] + names).ljust(SECTOR, b"\0") + (disc + places).ljust(SECTOR, b"\0")
    return (catalogue + body).ljust(_SECTORS * SECTOR, b"\0")


def _title(side: bytes) -> bytes:
    return bytes(side[:_SLOT] + parse_at(DISC, side, SECTOR, "the catalogue").title_end)


def _files(side: bytes) -> list[_File]:
    """The files in their order on the disc. The catalogue runs from the last to the first."""
    count = parse_at(DISC, side, SECTOR, "the catalogue").catalogue_size // _SLOT
    names = parse_at(NAME[count], side, _SLOT, "the catalogue")
    places = parse_at(PLACE[count], side, SECTOR + _SLOT, "the catalogue")
    return [
        _File(
            name.name,
            name.directory,
            (place.top.sector << 8 | place.sector) * SECTOR,
            _whole(place, "length"),
            _address(place, "load_address"),
            _address(place, "exec_address"),
        )
        for name, place in zip(names, places, strict=True)
    ][::-1]


def _whole(place: Any, field: str) -> int:
    return int(place.top[field] << 16 | place[field])


def _address(place: Any, field: str) -> int:
    address = _whole(place, field)
    return address | _HOST if address & _HOST_BITS == _HOST_BITS else address


def _is_text(name: bytes) -> bool:
    return name.isascii() and name.decode().isprintable()
