"""Reads the Archimedes' ADFS discs in formats S, M, L, D, E and F, and writes format E."""

from contextlib import suppress
from typing import Any

from construct import Byte, Bytes, Default, Int24ul, Int32ul, Padding, Struct

from retroplay.errors import Error, UsageError
from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs.adfs_maps import (
    DISC_RECORD,
    L_SIZE,
    MAP_ID,
    NewMap,
    OldMap,
    build_map,
    find_record,
    folded,
    words,
)
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import MAX_DEPTH, Broken, Listing, padded, printable

MARK = Struct("sequence" / Default(Byte, 0), "signature" / Default(Bytes(4), b"Nick"))
SLOT = Struct(
    "name" / Bytes(10),
    "load_address" / Int32ul,
    "exec_address" / Int32ul,
    "length" / Int32ul,
    "address" / Int24ul,
    "attributes" / Byte,
)
TAIL = Struct(
    Padding(3),
    "parent" / Int24ul,
    "title" / Bytes(19),
    "name" / Bytes(10),
    "mark" / MARK,
    Padding(1),
)

_SIGNATURES = b"Hugo", b"Nick"
_MARK_SIZE = MARK.sizeof()
_SLOT_SIZE = SLOT.sizeof()
_TAIL_SIZE = TAIL.sizeof()
_DIRECTORY_SIZE = 2048
_SMALL_DIRECTORY_SIZE = 1280
_SMALL_TAIL_SIZE = 53
_SMALL_TITLE = slice(-39, -20)
_D_ROOT = 0x400
_SMALL_ROOT = 0x200
_SECTOR = 1024
_SMALLEST_OBJECT = 2048
_DIRECTORY = 0x08
_READ_WRITE = 0x13
_TYPED = 0xFFF
_KINDS = {
    0xFEB: "Obey",
    0xFF8: "application",
    0xFF9: "sprite",
    0xFFA: "module",
    0xFFB: "BASIC",
    0xFFF: "text",
}
_END_OF_NAME = b"\r"
_EITHER_ORDER = "the order of its sides is assumed interleaved; --mode 1 reads them in sequence"


def evidence(data: bytes) -> Evidence:
    if _old_root(data) is not None:
        return Evidence.SIGNATURE
    record = find_record(data)
    if record is None:
        return Evidence.NONE
    listing = Listing()
    with suppress(Broken):
        NewMap(data, record, listing)
        return Evidence.STRUCTURE if listing.damage else Evidence.CHECKSUM
    return Evidence.STRUCTURE


def read(data: bytes, listing: Listing) -> None:
    root = _old_root(data)
    if listing.mode is not None and not (_is_l(data, root) and listing.mode in (0, 1)):
        raise UsageError("on ADFS, --mode is for an L disc's sides: 0 interleaved, 1 in sequence")
    record = find_record(data)
    places = NewMap(data, record, listing) if root is None else _old_map(data, root, listing)
    listing.title = places.title
    _Disc(data, places, root == _SMALL_ROOT, listing).list_directory("", places.root, root or 0)
    listing.check_length(len(data), places.size)


def write(title: str, files: list[Entry]) -> bytes:
    record = DISC_RECORD.build({"id": files[-1].crc32 & 0xFFFF, "name": padded(title, 10, b"\0")})
    shape = DISC_RECORD.parse(record)
    addresses = {"": shape.root} | {file.name: id << 8 for id, file in enumerate(files, MAP_ID + 1)}
    objects = [
        _directory(file.name, files, addresses) if file.kind == "directory" else file.data
        for file in files
    ]
    objects = [
        data.ljust(max(len(data) + -len(data) % _SECTOR, _SMALLEST_OBJECT), b"\0")
        for data in objects
    ]
    sizes = [2 * _SECTOR + _DIRECTORY_SIZE, *map(len, objects)]
    if sum(sizes) + _SMALLEST_OBJECT > shape.size:
        raise Error(f"the files do not fit on a disc of {shape.size >> 10}K")
    root = _directory("", files, addresses, title)
    image = build_map(record, sizes) * 2 + root + b"".join(objects)
    return image.ljust(shape.size, b"\0")


def _old_root(data: bytes) -> int | None:
    roots = (root for root in (_SMALL_ROOT, _D_ROOT) if data.startswith(_SIGNATURES, root + 1))
    return next(roots, None)


def _is_l(data: bytes, root: int | None) -> bool:
    return root == _SMALL_ROOT and L_SIZE in (len(data), OldMap(data, root, interleaved=True).size)


def _old_map(data: bytes, root: int, listing: Listing) -> OldMap:
    """An old map. An L disc's sides are interleaved, unless its content proves them in sequence.

    The proof is to find more directories that way, or that only then is all free space blank.
    """
    interleaved = OldMap(data, root, interleaved=True)
    in_sequence = OldMap(data, root, interleaved=False)
    if listing.mode == 1 or not _is_l(data, root):
        return in_sequence
    if listing.mode == 0:
        return interleaved
    proofs = []
    contents = []
    for places in interleaved, in_sequence:
        found = Listing()
        trial = _Disc(data, places, True, found)
        with suppress(Broken):
            trial.list_directory("", places.root, root)
        proofs.append((len(trial.directories), places.has_blank_free_space(data)))
        contents.append([entry.data for entry in found.entries])
    if proofs[0] == proofs[1] and contents[0] != contents[1]:
        listing.note(_EITHER_ORDER)
    return in_sequence if proofs[1] > proofs[0] else interleaved


def _directory(path: str, files: list[Entry], addresses: dict[str, int], title: str = "") -> bytes:
    stored: bytes = MARK.build({})
    for file in sorted(files, key=lambda file: file.name.lower()):
        parent, _, name = file.name.rpartition(".")
        if parent == path:
            is_directory = file.kind == "directory"
            slot = {
                "name": padded(name, 10, _END_OF_NAME),
                "load_address": file.load_address or 0,
                "exec_address": file.exec_address or 0,
                "length": _DIRECTORY_SIZE if is_directory else file.size,
                "address": addresses[file.name],
                "attributes": _READ_WRITE | _DIRECTORY if is_directory else _READ_WRITE,
            }
            stored += SLOT.build(slot)
    parent, _, name = path.rpartition(".")
    names = {
        "title": padded(title or name, 19, _END_OF_NAME),
        "name": padded(name or "$", 10, _END_OF_NAME),
    }
    tail: bytes = TAIL.build({"parent": addresses[parent], **names, "mark": {}})
    whole = stored.ljust(_DIRECTORY_SIZE - _TAIL_SIZE, b"\0") + tail
    return whole[:-1] + bytes([_directory_check(whole, len(stored))])


def _directory_check(stored: bytes, used: int) -> int:
    check = 0
    odd_bytes = stored[used - used % 4 : used]
    for value in (*words(stored[:used]), *odd_bytes, *words(stored[1 - _TAIL_SIZE : -4])):
        check = value ^ (check >> 13 | check << 19) & 0xFFFFFFFF
    return folded(check)


def _text(stored: bytes) -> str:
    """A stored name as text. The name ends at its first control code."""
    end = next((index for index, code in enumerate(stored) if code < ord(" ")), None)
    return printable(stored[:end])


def _kind(load_address: int) -> str:
    if load_address >> 20 != _TYPED:
        return "file"
    file_type = load_address >> 8 & 0xFFF
    return _KINDS.get(file_type, f"type &{file_type:03X}")


class _Disc:
    """Walks a disc's directories.

    `small` selects the 8-bit formats' directories, which keep attributes in names' top bits.
    """

    def __init__(self, data: bytes, places: OldMap | NewMap, small: bool, listing: Listing) -> None:
        self._data = data
        self._places = places
        self._small = small
        self._listing = listing
        self.directories: set[int] = set()

    def list_directory(self, path: str, address: int, link_offset: int) -> None:
        size = _SMALL_DIRECTORY_SIZE if self._small else _DIRECTORY_SIZE
        offset, stored = self._object(address, size, link_offset)
        name = path or "$"
        if offset in self.directories or path.count(".") >= MAX_DEPTH:
            reason = f"directory {name} loops back or is nested too deeply"
            self._listing.damaged(link_offset, reason)
            return
        if len(stored) < size or MARK.parse(stored).signature not in _SIGNATURES:
            self._listing.damaged(offset, f"directory {name} is missing")
            return
        self.directories.add(offset)
        tail_size = _SMALL_TAIL_SIZE if self._small else _TAIL_SIZE
        starts = range(_MARK_SIZE, size - tail_size, _SLOT_SIZE)
        used = next((start for start in starts if not stored[start]), starts.stop)
        if not self._small and stored[-1] != _directory_check(stored, used):
            self._listing.damaged(offset, f"directory {name} fails its check")
        if not self._listing.title and not path:
            title = stored[_SMALL_TITLE] if self._small else TAIL.parse(stored[-_TAIL_SIZE:]).title
            self._listing.title = _text(title)
        for start in range(_MARK_SIZE, used, _SLOT_SIZE):
            self._list_object(path, SLOT.parse(stored[start:]), offset + start)

    def _list_object(self, path: str, slot: Any, slot_offset: int) -> None:
        leaf = _text(bytes(code & 0x7F for code in slot.name) if self._small else slot.name)
        name = f"{path}.{leaf}" if path else leaf
        if slot.name[3] & 0x80 if self._small else slot.attributes & _DIRECTORY:
            self._listing.add(Entry(name, "directory", offset=slot_offset))
            self.list_directory(name, slot.address, slot_offset)
            return
        offset, data = self._object(slot.address, slot.length, slot_offset)
        addresses = slot.load_address, slot.exec_address
        self._listing.add(Entry(name, _kind(slot.load_address), data, *addresses, offset=offset))
        if len(data) < slot.length:
            self._listing.damaged(slot_offset, f"{name} has {len(data)} of its {slot.length} bytes")

    def _object(self, address: int, length: int, link_offset: int) -> tuple[int, bytes]:
        """A file's or directory's offset and whatever data exists. With none, the link's offset."""
        data = bytearray()
        offset = link_offset
        for span in self._places.spans(address, length):
            if len(data) == length or span.start >= len(self._data):
                break
            offset = offset if data else span.start
            data += self._data[span.start : min(span.stop, span.start + length - len(data))]
        return offset, bytes(data)
