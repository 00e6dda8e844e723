"""The two ADFS maps, old and new, which turn a directory's address into byte ranges on the disc."""

import struct
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from typing import Any

from construct import Byte, Bytes, Default, Int16ul, Int24ul, Int32ul, Padding, Struct

from retroplay.roms_layout.listing import Broken, Listing, is_blank, parse_at, printable

# The defaults are the E format: 800K, with one zone.
DISC_RECORD = Struct(
    "log2_sector_size" / Default(Byte, 10),
    "track_sectors" / Default(Byte, 5),
    "heads" / Default(Byte, 2),
    "density" / Default(Byte, 2),
    "id_bits" / Default(Byte, 15),
    "log2_bytes_per_bit" / Default(Byte, 7),
    "skew" / Default(Byte, 1),
    "boot_option" / Default(Byte, 0),
    "lowest_sector" / Default(Byte, 0),
    "zones" / Default(Byte, 1),
    "zone_spare_bits" / Default(Int16ul, 0x520),
    "root" / Default(Int32ul, 0x203),
    "size" / Default(Int32ul, 800 << 10),
    "id" / Int16ul,
    "name" / Bytes(10),
    Padding(12),
    "big_directories" / Default(Int32ul, 0),
    Padding(12),
)
ZONE_HEADER = Struct("check" / Byte, "free_link" / Int16ul, "cross_check" / Byte)
MAP_ID = 2  # the object that holds the map and the root directory

_HEADER_BITS = ZONE_HEADER.sizeof() * 8
_RECORD_BITS = DISC_RECORD.sizeof() * 8
_RECORD_OFFSETS = ZONE_HEADER.sizeof(), 0xDC0  # in the only zone, or in the boot block
_FREE_LINK_BIT = 8
_LINK_END = 0x8000
_MOST_ZONES = 16
OLD_SECTOR = 256
L_SIZE = 640 << 10
_L_TRACK = 4096
_L_TRACKS = 80


class OldMap:
    """The map of formats S, M, L and D. An address is a sector, and a file is in one piece."""

    def __init__(self, data: bytes, root_offset: int, interleaved: bool) -> None:
        self._interleaved = interleaved
        self.root = root_offset // OLD_SECTOR
        self.title = ""
        self.size = int.from_bytes(data[OLD_SECTOR - 4 : OLD_SECTOR - 1], "little") * OLD_SECTOR

    def spans(self, address: int, length: int) -> Iterator[range]:
        start = address * OLD_SECTOR
        if not self._interleaved:
            yield range(start, start + length)
            return
        # An L disc is numbered one side after the other, but usually imaged with the sides in turn.
        for sector in range(start, L_SIZE, OLD_SECTOR):
            side, track = divmod(sector // _L_TRACK, _L_TRACKS)
            place = (track * 2 + side) * _L_TRACK + sector % _L_TRACK
            yield range(place, place + OLD_SECTOR)

    def has_blank_free_space(self, data: bytes) -> bool:
        """Whether no sector that the map calls free has been written, in a whole L image."""
        runs = Int24ul[data[2 * OLD_SECTOR - 1] // 3]
        free = zip(runs.parse(data), runs.parse(data[OLD_SECTOR:]), strict=True)
        return len(data) >= L_SIZE and all(
            is_blank(data[span.start : span.stop])
            for start, count in free
            for sector in range(start, min(start + count, L_SIZE // OLD_SECTOR))
            for span in islice(self.spans(sector, OLD_SECTOR), 1)
        )


class NewMap:
    """The map of formats E and F, where an address is the id that a file's fragments carry."""

    def __init__(self, data: bytes, record: Any, listing: Listing) -> None:
        self._sector_size = 1 << record.log2_sector_size
        self._record = record
        self._zone_bits = self._sector_size * 8 - record.zone_spare_bits
        middle_bit = max(record.zones // 2 * self._zone_bits - _RECORD_BITS, 0)
        start = middle_bit << record.log2_bytes_per_bit
        own = parse_at(DISC_RECORD, data, start + ZONE_HEADER.sizeof(), "the map")
        if own.big_directories:
            raise Broken(start, "this disc has the long names of RISC OS 4, which cannot be read")
        self.root: int = own.root
        self.size: int = record.size
        self.title = printable(own.name, b" \0\r")
        self._fragments: dict[int, list[tuple[int, range]]] = defaultdict(list)
        for zone in range(record.zones):
            offset = start + zone * self._sector_size
            stored = parse_at(Bytes(self._sector_size), data, offset, "the map")
            if stored[0] != zone_check(stored):
                listing.damaged(offset, f"zone {zone} of the map fails its check")
            self._scan(zone, stored)
        for fragments in self._fragments.values():
            fragments.sort(key=itemgetter(0))

    def spans(self, address: int, length: int) -> Iterator[range]:
        # Small objects share an id, and then count sectors from 1.
        id, sector = divmod(address, 256)
        skip = max(sector - 1, 0) * self._sector_size
        for _, span in self._fragments[id]:
            if span[skip:]:
                yield span[skip:]
            skip = max(skip - len(span), 0)

    def _scan(self, zone: int, stored: bytes) -> None:
        """Record one zone's fragments.

        Each is an id, zeros and a one. A free one's id links to the next.
        """
        bits = int.from_bytes(stored, "little")
        id_bits = self._record.id_bits
        next_free = _FREE_LINK_BIT + ZONE_HEADER.parse(stored).free_link % _LINK_END
        bit = _HEADER_BITS + (0 if zone else _RECORD_BITS)
        origin = zone * self._zone_bits - _HEADER_BITS - _RECORD_BITS
        while bit < _HEADER_BITS + self._zone_bits:
            rest, id = divmod(bits >> bit, 1 << id_bits)
            end = bit + id_bits + (rest & -rest).bit_length()
            if bit == next_free:
                next_free += id
            else:
                scale = self._record.log2_bytes_per_bit
                span = range(origin + bit << scale, origin + end << scale)
                self._fragments[id].append((self._zones_from_home(id, zone), span))
            bit = end

    def _zones_from_home(self, id: int, zone: int) -> int:
        """How far a zone is past the one that issued the id. That orders a file's fragments."""
        zones = self._record.zones
        home = zones // 2 if id == MAP_ID else id // (self._zone_bits // (self._record.id_bits + 1))
        return int((zone - home) % zones)


def find_record(data: bytes) -> Any:
    """The disc record of a new map, or None."""
    for offset in _RECORD_OFFSETS:
        if len(data) < offset + DISC_RECORD.sizeof():
            break
        record = parse_at(DISC_RECORD, data, offset, "the disc record")
        if (
            8 <= record.log2_sector_size <= 10
            and record.log2_sector_size + 3 <= record.id_bits <= 19
            and 5 <= record.log2_bytes_per_bit <= 10
            and 1 <= record.zones <= _MOST_ZONES
            and _HEADER_BITS <= record.zone_spare_bits < 4 << record.log2_sector_size
            and record.root >> 8 >= MAP_ID
            and 1 <= record.heads <= 2
            and record.size % (1 << record.log2_sector_size) == 0
        ):
            return record
    return None


def build_map(record: bytes, sizes: list[int]) -> bytes:
    """The one-zone map of objects of these sizes, which lie in order with ids from MAP_ID up."""
    shape = DISC_RECORD.parse(record)
    bytes_per_map_byte = 8 << shape.log2_bytes_per_bit
    pieces = [*enumerate(sizes, MAP_ID), (0, shape.size - sum(sizes))]
    lengths = [(id, size // bytes_per_map_byte) for id, size in pieces]
    fragments = [(id | 1 << 8 * length - 1).to_bytes(length, "little") for id, length in lengths]
    first_free = _HEADER_BITS + _RECORD_BITS + 8 * sum(map(len, fragments[:-1]))
    header = {"check": 0, "free_link": _LINK_END | first_free - _FREE_LINK_BIT, "cross_check": 0xFF}
    used: bytes = ZONE_HEADER.build(header) + record + b"".join(fragments)
    zone = used.ljust(1 << shape.log2_sector_size, b"\0")
    return bytes([zone_check(zone)]) + zone[1:]


def zone_check(zone: bytes) -> int:
    total = 0
    for word in reversed(words(b"\0" + zone[1:])):
        total = total % (1 << 32) + (total >> 32) + word
    return folded(total)


def words(data: bytes) -> list[int]:
    return [word for (word,) in struct.iter_unpack("<I", data[: len(data) // 4 * 4])]


def folded(word: int) -> int:
    return (word ^ word >> 8 ^ word >> 16 ^ word >> 24) & 0xFF
