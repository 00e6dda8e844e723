"""The CP/M file system, as the CPC and the +3 store it in a .dsk image."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from construct import Byte, Bytes, Default, Int16ul, Padding, Struct

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import dsk
from retroplay.roms_layout.discs.file_headers import without_header
from retroplay.roms_layout.discs.short_names import short_name, spelled
from retroplay.roms_layout.listing import Listing, is_blank, pieces

EXTENT = Struct(
    "user" / Default(Byte, 0),
    "name" / Bytes(11),
    "number" / Byte,
    Padding(1),
    "number_high" / Default(Byte, 0),
    "records" / Byte,
    "blocks" / Bytes(16),
)
SPECIFICATION = Struct(
    "format" / Default(Byte, 0),
    "sidedness" / Default(Byte, 0),
    "tracks" / Default(Byte, dsk.TRACKS),
    "sectors" / Default(Byte, dsk.SECTORS),
    "sector_shift" / Default(Byte, 2),
    "reserved_tracks" / Default(Byte, 1),
    "block_shift" / Default(Byte, 3),
    "directory_blocks" / Default(Byte, 2),
    "gaps" / Default(Bytes(2), b"\x2a\x52"),
)
DATA_FORMAT_ID = 0xC1
SYSTEM_FORMAT_ID = 0x41
PLUS3_FORMAT_ID = 0x01

_RECORD = 128
_EXTENT_RECORDS = 128
_BLOCK = 1024
_DIRECTORY_BLOCKS = 2
_LAST_USER = 15
_DELETED = 0xE5
_IBM_SECTORS = 8
_ALTERNATE_SIDES = 1
_SUCCESSIVE_SIDES = 2
_WITHOUT_ATTRIBUTES = bytes(code & 0x7F for code in range(256))


class _Volume(NamedTuple):
    tracks: dsk.Tracks
    first_id: int
    shape: Any  # a SPECIFICATION

    @property
    def block_size(self) -> int:
        return int(_RECORD << self.shape.block_shift)

    @property
    def has_wide_block_numbers(self) -> bool:
        shape = self.shape
        tracks = shape.tracks * (2 if shape.sidedness & 3 else 1) - shape.reserved_tracks
        return bool(tracks * shape.sectors * dsk.SECTOR_SIZE // self.block_size > 256)

    def sectors_of(self, block: int) -> list[dsk.Sector | None]:
        count = self.block_size // dsk.SECTOR_SIZE
        return [self._sector(block * count + index) for index in range(count)]

    def is_reformatted(self, block: int) -> bool:
        """Whether a block lies in a part of the disc that has been given some other format.

        One strange sector on a track, or one strange track on a disc, is what a bad read leaves.
        """
        count = self.block_size // dsk.SECTOR_SIZE
        tracks = [self._track(block * count + index) or {} for index in range(count)]
        if not any(map(self._is_foreign, tracks)):
            return False
        return len(list(filter(self._is_foreign, self.tracks.values()))) > 1

    def strange_sectors(self, track: dsk.Track) -> list[int]:
        ids = range(self.first_id, self.first_id + self.shape.sectors)
        return [id for id, sector in track.items() if id not in ids or sector.unusual]

    def _is_foreign(self, track: dsk.Track) -> bool:
        return len(self.strange_sectors(track)) > len(track) / 2

    def _sector(self, number: int) -> dsk.Sector | None:
        return (self._track(number) or {}).get(self.first_id + number % self.shape.sectors)

    def _track(self, sector_number: int) -> dsk.Track | None:
        track = sector_number // self.shape.sectors + self.shape.reserved_tracks
        place = track, 0
        if self.shape.sidedness & 3 == _ALTERNATE_SIDES:
            place = divmod(track, 2)
        elif self.shape.sidedness & 3 == _SUCCESSIVE_SIDES and track >= self.shape.tracks:
            place = 2 * self.shape.tracks - 1 - track, 1
        return self.tracks.get(place)


def read(data: bytes, listing: Listing) -> None:
    tracks, size = dsk.read_tracks(data)
    for file in files(tracks, listing):
        listing.add(without_header(file, listing))
    if not listing.damage and any(map(_volume(tracks).strange_sectors, tracks.values())):
        listing.protected("some tracks have an unusual format")
    sectors = (sector for track in tracks.values() for sector in track.values())
    if not listing.damage and any(sector.unreadable for sector in sectors):
        listing.protected("some sectors are marked as failing their CRC")
    listing.check_length(len(data), size)


def files(tracks: dsk.Tracks, listing: Listing) -> Iterator[Entry]:
    """The files with their headers still on. Faults and notes go in the listing."""
    volume = _volume(tracks)
    for (user, name), extents in _directory(volume, listing).items():
        shown = spelled(name) if user == 0 else f"{user}:{spelled(name)}"
        yield _file(volume, shown, extents, listing)


def first_sector_id(first_track: dsk.Track) -> int:
    """A disc's first sector id, which gives its format. Stray ids are outvoted."""
    ids = DATA_FORMAT_ID, SYSTEM_FORMAT_ID, PLUS3_FORMAT_ID
    return max(ids, key=lambda first: len(first_track.keys() & range(first, first + dsk.SECTORS)))


def specification(first_sector: bytes) -> Any:
    """How a +3's disc describes itself, or None if this sector is no description."""
    own = SPECIFICATION.parse(first_sector.ljust(SPECIFICATION.sizeof(), b"\0"))
    known_format = own.format <= 3 and own.sectors > 0
    is_sensible = known_format and 3 <= own.block_shift <= 5 and 1 <= own.directory_blocks <= 16
    return own if is_sensible else None


def is_ibm_format(first_track: dsk.Track) -> bool:
    """Whether this is the CPC's third format, which has the +3's ids but only eight of them."""
    return sorted(first_track) == list(range(PLUS3_FORMAT_ID, PLUS3_FORMAT_ID + _IBM_SECTORS))


def build(files: dict[str, bytes]) -> bytes:
    """The bytes of the directory and the files, from the first block on."""
    directory = b""
    blocks = b""
    for name, data in files.items():
        for number, part in enumerate(pieces(data, _EXTENT_RECORDS * _RECORD)):
            first = _DIRECTORY_BLOCKS + len(blocks) // _BLOCK
            count = -(-len(part) // _BLOCK)
            used = bytes(range(first, first + count)).ljust(EXTENT.blocks.sizeof(), b"\0")
            records = -(-len(part) // _RECORD)
            size = {"records": records, "blocks": used}
            directory += EXTENT.build({"name": short_name(name), "number": number, **size})
            blocks += part.ljust(count * _BLOCK, b"\0")
    return directory.ljust(_DIRECTORY_BLOCKS * _BLOCK, dsk.FILLER) + blocks


def _volume(tracks: dsk.Tracks) -> _Volume:
    first_track = tracks.get((0, 0), {})
    first_id = first_sector_id(first_track)
    shape = SPECIFICATION.parse(SPECIFICATION.build({}))
    if first_id != PLUS3_FORMAT_ID:
        shape.reserved_tracks = 2 if first_id == SYSTEM_FORMAT_ID else 0
    elif is_ibm_format(first_track):
        shape.sectors = _IBM_SECTORS
    elif first_id in first_track:
        shape = specification(first_track[first_id].data) or shape
    return _Volume(tracks, first_id, shape)


def _directory(volume: _Volume, listing: Listing) -> dict[tuple[int, bytes], list[tuple[int, Any]]]:
    """Each file's extents with their offsets, by user and name."""
    blocks = range(volume.shape.directory_blocks)
    size = EXTENT.sizeof()
    sectors = [sector for block in blocks for sector in volume.sectors_of(block)]
    whole = all(sector and len(sector.data) == dsk.SECTOR_SIZE for sector in sectors)
    if not whole and not any(map(volume.is_reformatted, blocks)):
        listing.damaged(dsk.DISC_INFO.sizeof(), "sectors of the CP/M directory are missing")
    used = [
        (sector.offset + index * size, EXTENT.parse(stored))
        for sector in filter(None, sectors)
        for index, stored in enumerate(pieces(sector.data, size))
        if len(stored) == size and stored[0] != _DELETED and not is_blank(stored)
    ]
    extents = [(offset, extent) for offset, extent in used if extent.user <= _LAST_USER]
    sensible = [(offset, extent) for offset, extent in extents if _makes_sense(extent)]
    if len(sensible) < len(used) / 2 and len(extents) < len(used):
        listing.note("where the directory should be, the disc holds data of its own")
        extents = sensible
    files = defaultdict(list)
    for offset, extent in extents:
        files[extent.user, extent.name.translate(_WITHOUT_ATTRIBUTES)].append((offset, extent))
    return files


def _makes_sense(extent: Any) -> bool:
    is_numbered = max(extent.number, extent.number_high) < 32
    return bool(_is_typable(extent) and extent.records <= _EXTENT_RECORDS and is_numbered)


def _is_typable(extent: Any) -> bool:
    return bool(extent.name.translate(_WITHOUT_ATTRIBUTES).decode().isprintable())


def _file(volume: _Volume, name: str, extents: list[tuple[int, Any]], listing: Listing) -> Entry:
    extents = sorted(extents, key=lambda placed: _extent_number(placed[1]))
    offset, last = extents[-1]
    size = (_extent_number(last) * _EXTENT_RECORDS + last.records) * _RECORD
    numbers = Int16ul[8] if volume.has_wide_block_numbers else Byte[16]
    blocks = [block for _, extent in extents for block in numbers.parse(extent.blocks) if block]
    sectors = [sector for block in blocks for sector in volume.sectors_of(block)]
    found = _readable(sectors[: -(-size // dsk.SECTOR_SIZE)])
    data = b"".join(sector.data for sector in found)[:size]
    # Such an entry is there only for what CAT prints of it.
    has_only_a_name = (size and not blocks) or last.blocks == dsk.FILLER * len(last.blocks)
    is_no_file = len(data) < size or not size or len(set(blocks)) < len(blocks)
    if has_only_a_name or (is_no_file and not _is_typable(last)):
        return Entry(name, "catalogue art", offset=offset)
    is_protected = any(map(volume.is_reformatted, blocks))
    if len(data) < size and is_protected:
        listing.protected(f"{name} runs onto a track of another format")
    elif len(data) < size and last.records > _EXTENT_RECORDS:
        listing.damaged(offset, f"the directory entry of {name} makes no sense")
    elif len(data) < size:
        listing.damaged(offset, f"{name} has {len(data)} of its {size} bytes")
    bad = next((sector for sector in found if sector.unreadable), None)
    if bad and not (bad.unusual and is_protected):
        listing.damaged(bad.offset, f"a sector of {name} is marked as failing its CRC")
    return Entry(name, "file", data, offset=found[0].offset if found else offset)


def _readable(sectors: list[dsk.Sector | None]) -> list[dsk.Sector]:
    """A file's sectors, as far as the first that is missing or cut short."""
    found = []
    for sector in sectors:
        if sector:
            found.append(sector)
        if not sector or len(sector.data) < dsk.SECTOR_SIZE:
            break
    return found


def _extent_number(extent: Any) -> int:
    return int((extent.number_high & 0x3F) << 5 | extent.number & 0x1F)
