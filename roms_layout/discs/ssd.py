"""The BBC's DFS disc: a catalogue in two sectors, then each file in one piece."""

from typing import Any

from construct import BitsInteger, BitStruct, Byte, Bytes, Default, Int16ul, Padding, Struct

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.listing import Listing, padded, parse_at, printable

NAME = Struct("name" / Bytes(7), "directory" / Byte)
DISC = Struct(
    "title_end" / Bytes(4),
    "writes" / Default(Byte, 0),
    "catalogue_size" / Byte,
    "shape" / BitStruct(Padding(2), "boot" / BitsInteger(2), Padding(1), "sectors" / BitsInteger(11)),
)
_TOP_BITS = BitStruct(
    *(field / BitsInteger(2) for field in ("exec_address", "length", "load_address", "sector"))
)
PLACE = Struct(
    "load_address" / Int16ul, "exec_address" / Int16ul, "length" / Int16ul, "top" / _TOP_BITS, "sector" / Byte
)

_SECTOR, _SECTORS, _CATALOGUE_SECTORS = 256, 800, 2
_SLOT = 8
_EXEC_BOOT = 3
_LOCKED = 0x80
_HOST_BITS, _HOST = 0x30000, 0xFFFF0000  # 18 bits stand for 32
_LARGEST_IMAGE = 2 * 2048 * _SECTOR
_USUAL_SIZES = (400, 800)
_ASCII = bytes(code & 0x7F for code in range(256))


def recognises(data: bytes) -> bool:
    """There is no signature, so the catalogue must make sense. The image may stop after its last file."""
    disc = parse_at(DISC, data, _SECTOR, "the catalogue")
    sectors, title = disc.shape.sectors, _title(data, disc)
    if disc.catalogue_size % _SLOT or len(data) > _LARGEST_IMAGE or sectors <= _CATALOGUE_SECTORS:
        return False
    slots = _slots(data, disc)
    if not slots:
        return sectors in _USUAL_SIZES and len(data) % _SECTOR == 0 and _is_text(title.rstrip(b"\0"))
    sound = {
        name.name + bytes([name.directory])
        for name, place in slots
        if _is_text(name.name.translate(_ASCII).rstrip(b"\0"))
        and name.name.strip(b" \0")
        and _CATALOGUE_SECTORS <= _whole(place, "sector") <= sectors - _whole(place, "length") // _SECTOR
    }
    return len(sound) > len(slots) / 2 or (bool(sound) and sectors in _USUAL_SIZES)


def read(data: bytes, listing: Listing) -> None:
    disc = parse_at(DISC, data, _SECTOR, "the catalogue")
    listing.title = printable(_title(data, disc).translate(_ASCII))
    for name, place in reversed(_slots(data, disc)):
        directory = bytes([name.directory]).translate(_ASCII)
        title = printable((b"" if directory == b"$" else directory + b".") + name.name.translate(_ASCII))
        start, length = _whole(place, "sector") * _SECTOR, _whole(place, "length")
        kind = "locked file" if name.directory & _LOCKED else "file"
        addresses = _address(place, "load_address"), _address(place, "exec_address")
        entry = Entry(title, kind, data[start : start + length], *addresses, offset=min(start, len(data)))
        listing.add(entry)
        if entry.size < length:
            listing.damaged(len(data), f"{title} has {entry.size} of its {length} bytes")


def write(title: str, files: list[Entry]) -> bytes:
    names = places = body = b""
    for file in files:
        sector = _CATALOGUE_SECTORS + len(body) // _SECTOR
        wide = {
            "load_address": file.load_address or 0,
            "exec_address": file.exec_address or 0,
            "length": file.size,
        }
        top = {field: value >> 16 & 3 for field, value in wide.items()} | {"sector": sector >> 8}
        low = {field: value & 0xFFFF for field, value in wide.items()} | {"sector": sector & 0xFF}
        # The catalogue runs from the last file on the disc to the first.
        names = NAME.build({"name": padded(file.name, 7), "directory": ord("$")}) + names
        places = PLACE.build({**low, "top": top}) + places
        body += file.data + bytes(-file.size % _SECTOR)
    label = padded(title.upper(), 12, b"\0")
    shape = {"boot": _EXEC_BOOT, "sectors": _SECTORS}
    disc: bytes = DISC.build({"title_end": label[_SLOT:], "catalogue_size": len(names), "shape": shape})
    catalogue = (label[:_SLOT] + names).ljust(_SECTOR, b"\0") + (disc + places).ljust(_SECTOR, b"\0")
    return (catalogue + body).ljust(_SECTORS * _SECTOR, b"\0")


def _title(data: bytes, disc: Any) -> bytes:
    return bytes(data[:_SLOT] + disc.title_end)


def _slots(data: bytes, disc: Any) -> list[tuple[Any, Any]]:
    count = disc.catalogue_size // _SLOT
    names = parse_at(NAME[count], data, _SLOT, "the catalogue")
    return list(zip(names, parse_at(PLACE[count], data, _SECTOR + _SLOT, "the catalogue"), strict=True))


def _whole(place: Any, field: str) -> int:
    return int(place.top[field] << (8 if field == "sector" else 16) | place[field])


def _address(place: Any, field: str) -> int:
    address = _whole(place, field)
    return address | _HOST if address & _HOST_BITS == _HOST_BITS else address


def _is_text(name: bytes) -> bool:
    return name.isascii() and name.decode().isprintable()
