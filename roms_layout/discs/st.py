"""Reads and writes the Atari ST's discs: plain sector images with a FAT12 file system."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from construct import Byte, Bytes, Default, Int16ul, Int32ul, Padding, Struct

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs.short_names import short_name, spelled
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import MAX_DEPTH, Listing, padded, parse_at, printable

_SECTOR = 512

# The defaults are a double-sided disc of 720K.
BOOT = Struct(
    "jump" / Default(Bytes(2), b"\xe9\0"),
    "maker" / Default(Bytes(6), b"RETRO "),
    "serial" / Bytes(3),
    "sector_size" / Default(Int16ul, _SECTOR),
    "cluster_sectors" / Default(Byte, 2),
    "reserved_sectors" / Default(Int16ul, 1),
    "fats" / Default(Byte, 2),
    "root_slots" / Default(Int16ul, 112),
    "sectors" / Default(Int16ul, 1440),
    "media" / Default(Byte, 0xF9),
    "fat_sectors" / Default(Int16ul, 3),
    "track_sectors" / Default(Int16ul, 9),
    "sides" / Default(Int16ul, 2),
)
SLOT = Struct(
    "name" / Bytes(11),
    "attributes" / Default(Byte, 0),
    Padding(12),
    "date" / Default(Int16ul, (1987 - 1980) << 9 | 1 << 5 | 1),
    "cluster" / Default(Int16ul, 0),
    "size" / Default(Int32ul, 0),
)

_SLOT_SIZE = SLOT.sizeof()
_LABEL = 0x08
_DIRECTORY = 0x10
_LONG_NAME = 0x0F
_UNUSED = 0x00
_DELETED = 0xE5
_ATTRIBUTES_AT = 11
_FIRST_CLUSTER = 2
_FIRST_END_MARK = 0xFF8
_END = 0xFFF
_KNOWN_ATTRIBUTES = 0x3F
_BOOT_SUM = 0x1234  # of the boot sector's words, on a disc that starts by itself
_DISC_SIZES = range(40 * 9 * _SECTOR, 2 * 86 * 11 * _SECTOR + 1)
_NO_DIRECTORY = "it has no directory, so it must load its sectors with code of its own"


def evidence(data: bytes) -> Evidence:
    if _has_file_system(parse_at(BOOT, data, 0, "the boot sector")):
        return Evidence.STRUCTURE
    if len(data) % _SECTOR or len(data) not in _DISC_SIZES:
        return Evidence.NONE
    boots = np.frombuffer(data, ">u2", _SECTOR // 2).sum() % 0x10000 == _BOOT_SUM
    return Evidence.STRUCTURE if boots else Evidence.SIZE


def read(data: bytes, listing: Listing) -> None:
    boot = parse_at(BOOT, data, 0, "the boot sector")
    if not _has_file_system(boot):
        listing.note(_NO_DIRECTORY)
        return
    root, clusters = _regions(boot)
    _Disc(data, boot, listing).list_directory("", [range(root, clusters)])
    listing.check_length(len(data), boot.sectors * _SECTOR)


def write(title: str, files: list[Entry]) -> bytes:
    # TOS notices a change of disc by its serial number, so it depends on what the disc holds.
    start: bytes = BOOT.build({"serial": files[0].crc32.to_bytes(4)[:3]})
    boot = BOOT.parse(start)
    cluster_size = boot.cluster_sectors * _SECTOR
    links = [0xF00 | boot.media, _END]
    root: bytes = SLOT.build({"name": padded(title.upper(), 11), "attributes": _LABEL})
    body = b""
    for file in files:
        slot = {"name": short_name(file.name), "cluster": len(links), "size": file.size}
        root += SLOT.build(slot)
        links += [*range(len(links) + 1, len(links) + -(-file.size // cluster_size)), _END]
        body += file.data + bytes(-file.size % cluster_size)
    fat_size = boot.fat_sectors * _SECTOR
    fat = sum(link << 12 * index for index, link in enumerate(links)).to_bytes(fat_size, "little")
    system = (start.ljust(_SECTOR, b"\0") + fat * boot.fats + root).ljust(_regions(boot)[1], b"\0")
    return bytes((system + body).ljust(boot.sectors * _SECTOR, b"\0"))


def _has_file_system(boot: Any) -> bool:
    return bool(
        boot.sector_size == _SECTOR
        and boot.cluster_sectors in (1, 2, 4, 8)
        and boot.fats in (1, 2)
        and 1 <= boot.fat_sectors <= 12
        and 1 <= boot.root_slots <= 1024
        and 1 <= boot.reserved_sectors < boot.sectors
    )


def _regions(boot: Any) -> tuple[int, int]:
    """The offsets of the root directory and of the first cluster."""
    root = (boot.reserved_sectors + boot.fats * boot.fat_sectors) * _SECTOR
    return root, root + -(-boot.root_slots * _SLOT_SIZE // _SECTOR) * _SECTOR


class _Disc:
    def __init__(self, data: bytes, boot: Any, listing: Listing) -> None:
        self._data = data
        self._listing = listing
        self._cluster_size: int = boot.cluster_sectors * _SECTOR
        self._clusters_start = _regions(boot)[1]
        self._fat_start: int = boot.reserved_sectors * _SECTOR
        fat = data[self._fat_start : self._fat_start + boot.fat_sectors * _SECTOR]
        triples = np.frombuffer(fat[: len(fat) // 3 * 3], np.uint8).reshape(-1, 3)
        low, middle, high = triples.astype(int).T
        pairs = np.column_stack([low | middle % 16 << 8, middle >> 4 | high << 4])
        self._links: list[int] = pairs.ravel().tolist()
        self._directory_clusters: set[int] = set()

    def list_directory(self, path: str, spans: list[range], depth: int = 0) -> None:
        slots = dict(self._slots(spans))
        sensible = [slot for slot in slots.values() if not path and self._makes_sense(slot)]
        if not path and len(slots) > 1 and len(sensible) < len(slots) / 2:
            self._listing.note(_NO_DIRECTORY)
            return
        for offset, slot in slots.items():
            name = path + spelled(slot.name)
            if slot.attributes & _LABEL:
                self._listing.title = self._listing.title or printable(slot.name)
            elif not slot.cluster and (slot.attributes & _DIRECTORY or min(slot.name) < ord(" ")):
                self._listing.add(Entry(name, "catalogue art", offset=offset))
            elif slot.attributes & _DIRECTORY:
                self._listing.add(Entry(name, "directory", offset=offset))
                if depth == MAX_DEPTH:
                    reason = f"directories are nested more than {MAX_DEPTH} deep"
                    self._listing.damaged(offset, reason)
                    continue
                inside = list(self._chain(slot.cluster, offset, name, self._directory_clusters))
                self.list_directory(f"{name}\\", inside, depth + 1)
            else:
                self._list_file(name, slot, offset)

    def _slots(self, spans: list[range]) -> Iterator[tuple[int, Any]]:
        """The offset and fields of each slot that is in use."""
        for offset in (offset for span in spans for offset in span[::_SLOT_SIZE]):
            if offset + _SLOT_SIZE > len(self._data):
                self._listing.damaged(len(self._data), "the image ends inside a directory")
                return
            if self._data[offset] == _UNUSED:
                return
            skipped = self._data[offset] in (_DELETED, ord("."))
            if not skipped and self._data[offset + _ATTRIBUTES_AT] != _LONG_NAME:
                yield offset, parse_at(SLOT, self._data, offset, "a directory")

    def _makes_sense(self, slot: Any) -> bool:
        room = len(self._links) * self._cluster_size
        fits = slot.cluster < len(self._links) and slot.size <= room
        return bool(fits and slot.attributes <= _KNOWN_ATTRIBUTES)

    def _list_file(self, name: str, slot: Any, offset: int) -> None:
        faults = len(self._listing.damage)
        wanted = range(0, slot.size, self._cluster_size)
        chain = self._chain(slot.cluster, offset, name, set())
        spans = [span for _, span in zip(wanted, chain, strict=False)]
        data = b"".join(self._data[span.start : span.stop] for span in spans)[: slot.size]
        self._listing.add(Entry(name, "file", data, offset=spans[0].start if spans else offset))
        if len(data) < slot.size and len(self._listing.damage) == faults:
            self._listing.damaged(offset, f"{name} has {len(data)} of its {slot.size} bytes")

    def _chain(self, cluster: int, link_offset: int, owner: str, seen: set[int]) -> Iterator[range]:
        while cluster < _FIRST_END_MARK:
            start = self._clusters_start + (cluster - _FIRST_CLUSTER) * self._cluster_size
            exists = _FIRST_CLUSTER <= cluster < len(self._links) and start < len(self._data)
            if cluster in seen or not exists:
                fault = "loops back to" if cluster in seen else "leads to missing"
                self._listing.damaged(link_offset, f"{owner} {fault} cluster {cluster}")
                return
            seen.add(cluster)
            yield range(start, start + self._cluster_size)
            link_offset = self._fat_start + cluster * 3 // 2
            cluster = self._links[cluster]
