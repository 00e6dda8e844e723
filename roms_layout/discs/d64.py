"""Reads and writes the Commodore 1541's discs: chains of sectors, and a directory on track 18."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from construct import Byte, Bytes, Default, GreedyBytes, Int16ul, Int24ul, Padded, Padding, Struct

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing, padded, parse_at, pieces, printable

_SECTOR = 256
_TRACKS = 35
_PADDING = b"\xa0"

# Track 0 ends a chain, and `sector` is then its last byte.
LINK = Struct("track" / Byte, "sector" / Byte)
SECTOR = Padded(_SECTOR, Struct("next" / LINK, "data" / GreedyBytes))
BAM = Struct(
    "directory" / LINK,
    "format" / Default(Bytes(2), b"A\0"),
    "tracks" / Struct("free" / Byte, "map" / Int24ul)[_TRACKS],
    "title" / Bytes(16),
    "label" / Default(Bytes(11), b"\xa0\xa0RP\xa02A\xa0\xa0\xa0\xa0"),
)
SLOT = Struct("type" / Byte, "first" / LINK, "name" / Bytes(16), Padding(9), "sectors" / Int16ul)

_SECTORS_ON = [21] * 17 + [19] * 7 + [18] * 6 + [17] * 12
_SECTORS_BEFORE = [0, *accumulate(_SECTORS_ON)]
_TRACKS_BY_SIZE = {
    _SECTORS_BEFORE[tracks] * (_SECTOR + error_byte): tracks
    for tracks in (35, 40, 42)
    for error_byte in (0, 1)
}
_DIRECTORY_TRACK = 18
_BAM_OFFSET = _SECTORS_BEFORE[_DIRECTORY_TRACK - 1] * _SECTOR
_LINK_SIZE = 2
_SLOT_SPACING = 32
_KINDS = ("DEL", "SEQ", "PRG", "USR", "REL")
_CLOSED = 0x80
_DIRECTORY = "the directory"
_INTERLEAVE = 10
_FIRST_ERROR_CODE = 2
_DOS_ERROR_BASE = 18  # code 2 is the drive's error 20


def evidence(data: bytes) -> Evidence:
    bam = parse_at(BAM, data, _BAM_OFFSET, "the BAM")
    signs = [
        len(data) in _TRACKS_BY_SIZE,
        bam.directory.track == _DIRECTORY_TRACK,
        bam.format == b"A\0",
    ]
    if sum(signs) >= 2 and len(data) <= max(_TRACKS_BY_SIZE):
        return Evidence.SIGNATURE if all(signs) else Evidence.STRUCTURE
    return Evidence.SIZE if len(data) in _TRACKS_BY_SIZE else Evidence.NONE


def read(data: bytes, listing: Listing) -> None:
    listing.title = printable(parse_at(BAM, data, _BAM_OFFSET, "the BAM").title, _PADDING + b" \0")
    disc = _Disc(data, listing)
    # The drive starts at sector 1 whatever the BAM says.
    for start in disc.chain(_DIRECTORY_TRACK, 1, _BAM_OFFSET, _DIRECTORY):
        for offset in range(start + _LINK_SIZE, start + _SECTOR, _SLOT_SPACING):
            slot = parse_at(SLOT, data, offset, "the directory")
            if slot.type:
                listing.add(disc.file(slot, offset))
    if disc.has_read_errors() and not listing.damage:
        listing.protected("sectors outside its files have read errors")
    listing.check_length(len(data), min(_TRACKS_BY_SIZE))


def write(title: str, files: list[Entry]) -> bytes:
    sectors: dict[tuple[int, int], bytes] = {}
    free = _allocation_order()
    slots = []
    for file in files:
        parts = pieces(file.data, _SECTOR - _LINK_SIZE)
        places = [next(free) for _ in parts]
        links = [*places[1:], (0, len(parts[-1]) + 1)]
        for place, link, part in zip(places, links, parts, strict=True):
            sectors[place] = SECTOR.build({"next": _link(*link), "data": part})
        slot = {
            "type": _CLOSED | _KINDS.index(file.kind),
            "first": _link(*places[0]),
            "sectors": len(parts),
        }
        slots.append(SLOT.build({**slot, "name": padded(file.name, 16, _PADDING)}))
    listed = bytes(_LINK_SIZE).join(slots)
    sectors[_DIRECTORY_TRACK, 1] = SECTOR.build({"next": _link(0, 0xFF), "data": listed})
    used = {*sectors, (_DIRECTORY_TRACK, 0)}
    tracks = []
    for track, count in enumerate(_SECTORS_ON[:_TRACKS], 1):
        unused = sum(1 << sector for sector in range(count) if (track, sector) not in used)
        tracks.append({"free": unused.bit_count(), "map": unused})
    bam = {
        "directory": _link(_DIRECTORY_TRACK, 1),
        "tracks": tracks,
        "title": padded(title.upper(), 16, _PADDING),
    }
    sectors[_DIRECTORY_TRACK, 0] = BAM.build(bam)
    image = bytearray(min(_TRACKS_BY_SIZE))
    for place, contents in sectors.items():
        image[_offset(*place) : _offset(*place) + len(contents)] = contents
    return bytes(image)


class _Disc:
    def __init__(self, data: bytes, listing: Listing) -> None:
        self._data = data
        self._listing = listing
        self._tracks = _TRACKS_BY_SIZE.get(len(data), _TRACKS)
        has_errors = len(data) in _TRACKS_BY_SIZE
        self._errors = data[_SECTORS_BEFORE[self._tracks] * _SECTOR :] if has_errors else b""

    def has_read_errors(self) -> bool:
        return any(code >= _FIRST_ERROR_CODE for code in self._errors)

    def file(self, slot: Any, offset: int) -> Entry:
        name = printable(slot.name.partition(_PADDING)[0])
        kind = _KINDS[slot.type & 7] if slot.type & 7 < len(_KINDS) else f"type {slot.type & 7}"
        # An entry that only decorates the directory may point anywhere.
        art = kind == "DEL" or (not slot.sectors and not self._could_start_a_file(slot.first))
        starts = [] if art else list(self.chain(slot.first.track, slot.first.sector, offset, name))
        data = self._data
        ends = [start + (_SECTOR if data[start] else data[start + 1] + 1) for start in starts]
        spans = zip(starts, ends, strict=True)
        contents = b"".join(data[start + _LINK_SIZE : end] for start, end in spans)
        has_address = kind == "PRG" and len(contents) >= Int16ul.sizeof()
        address = Int16ul.parse(contents) if has_address else None
        return Entry(name, kind, contents, address, offset=starts[0] if starts else offset)

    def chain(self, track: int, sector: int, link_offset: int, owner: str) -> Iterator[int]:
        """The offsets of a chain's sectors, up to its end or its first broken link."""
        seen = set()
        while track:
            start = _offset(track, sector) if self._exists(track, sector) else len(self._data)
            if start in seen and owner == _DIRECTORY:
                self._listing.protected("the directory loops")
                return
            if start + _SECTOR > len(self._data) or start in seen:
                fault = "loops back to" if start in seen else "leads to a missing sector:"
                self._listing.damaged(link_offset, f"{owner} {fault} track {track} sector {sector}")
                return
            if self._errors and (code := self._errors[start // _SECTOR]) >= _FIRST_ERROR_CODE:
                reason = f"{owner} has read error {code + _DOS_ERROR_BASE} on track {track}"
                self._listing.damaged(start, reason)
            seen.add(start)
            yield start
            link_offset = start
            (track, sector) = self._data[start : start + _LINK_SIZE]

    def _exists(self, track: int, sector: int) -> bool:
        return 1 <= track <= self._tracks and sector < _SECTORS_ON[track - 1]

    def _could_start_a_file(self, link: Any) -> bool:
        return self._exists(link.track, link.sector) and link.track != _DIRECTORY_TRACK


def _offset(track: int, sector: int) -> int:
    return (_SECTORS_BEFORE[track - 1] + sector) * _SECTOR


def _link(track: int, sector: int) -> dict[str, int]:
    return {"track": track, "sector": sector}


def _allocation_order() -> Iterator[tuple[int, int]]:
    """Free sectors in the drive's own order: outwards from the directory, interleaved."""
    for track in range(_DIRECTORY_TRACK - 1, 0, -1):
        count = _SECTORS_ON[track - 1]
        yield from ((track, step * _INTERLEAVE % count) for step in range(count))
