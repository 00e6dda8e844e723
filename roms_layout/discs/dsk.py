"""The .dsk container of the CPC and the +3, standard and extended: tracks of labelled sectors."""

from contextlib import suppress
from typing import NamedTuple

from construct import Byte, Bytes, Const, Default, Int16ul, Padded, Padding, Struct

from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Broken, parse_at, pieces

_INFO_SIZE = 256
DISC_INFO = Struct(
    "signature" / Bytes(34),
    "creator" / Bytes(14),
    "tracks" / Byte,
    "sides" / Byte,
    "track_size" / Default(Int16ul, 0),
    "track_sizes" / Bytes(204),  # the extended form's, in units of 256 bytes
)
TRACK_INFO = Struct(
    Const(b"Track-Info"),
    "line_end" / Default(Bytes(2), b"\r\n"),
    Padding(4),
    "track" / Byte,
    "side" / Default(Byte, 0),
    Padding(2),
    "size_code" / Byte,
    "sectors" / Byte,
    "gap" / Default(Byte, 0x52),
    "filler" / Byte,
)
SECTOR_INFO = Struct(
    "track" / Byte,
    "side" / Default(Byte, 0),
    "id" / Byte,
    "size_code" / Byte,
    "status" / Default(Int16ul, 0),
    "length" / Int16ul,
)
SECTOR_SIZE = 512
SECTORS = 9
TRACKS = 40
FILLER = b"\xe5"

_EXTENDED = b"EXTENDED CPC DSK File\r\nDisk-Info\r\n"
_SIZE_CODE = 2
_MOST_SECTORS = 29  # as many as a track's header has room for
_CRC_ERROR = 0x2020  # in either of the controller's status registers


class Sector(NamedTuple):
    offset: int
    data: bytes
    unreadable: bool
    unusual: bool
    """It is not one copy of 512 bytes. Copy protection uses other sizes, and sectors that vary."""


Track = dict[int, Sector]  # by id
Tracks = dict[tuple[int, int], Track]
"""By track and side. An unformatted track is empty, and a lost one is absent."""


def evidence(data: bytes) -> Evidence:
    """The signature is short enough to be a BBC disc's title, so a track must follow it."""
    return Evidence.SIGNATURE if data.startswith(b"Track-Info", _INFO_SIZE) else Evidence.WEAK


def read_tracks(data: bytes) -> tuple[Tracks, int]:
    """The tracks that can be read, and the size that the whole image should be."""
    info = parse_at(DISC_INFO, data, 0, "the disc's header")
    extended = info.signature.startswith(b"EXTENDED")
    sides = 2 if info.sides & 3 == 2 else 1
    tracks: Tracks = {}
    offset = _INFO_SIZE
    for index, units in enumerate(info.track_sizes[: info.tracks * sides]):
        size = units * _INFO_SIZE if extended else info.track_size
        if not size:
            tracks[divmod(index, sides)] = {}
            continue
        with suppress(Broken):
            tracks[divmod(index, sides)] = _track(data, offset, extended)
        offset += size
    return tracks, offset


def build(contents: bytes, first_id: int) -> bytes:
    """A single-sided disc whose sectors hold `contents`, in order."""
    track_size = SECTORS * SECTOR_SIZE
    units = 1 + track_size // _INFO_SIZE
    sizes = bytes([units] * TRACKS).ljust(DISC_INFO.track_sizes.sizeof(), b"\0")
    creator = b"retroplay".ljust(DISC_INFO.creator.sizeof(), b"\0")
    shape = {"tracks": TRACKS, "sides": 1, "track_sizes": sizes}
    fields = {"signature": _EXTENDED, "creator": creator, **shape}
    image: bytes = DISC_INFO.build(fields)
    header = Padded(_INFO_SIZE, Struct("info" / TRACK_INFO, "sectors" / SECTOR_INFO[SECTORS]))
    whole = contents.ljust(TRACKS * track_size, FILLER)
    for track, sectors in enumerate(pieces(whole, track_size)):
        place = {"track": track, "size_code": _SIZE_CODE}
        ids = range(first_id, first_id + SECTORS)
        labels = [{**place, "id": id, "length": SECTOR_SIZE} for id in ids]
        info = {**place, "sectors": SECTORS, "filler": FILLER[0]}
        image += header.build({"info": info, "sectors": labels})
        image += sectors
    return image


def _track(data: bytes, offset: int, extended: bool) -> Track:
    info = parse_at(TRACK_INFO, data, offset, "a track's header")
    layout = SECTOR_INFO[min(info.sectors, _MOST_SECTORS)]
    sectors: Track = {}
    start = offset + _INFO_SIZE
    for label in parse_at(layout, data, offset + TRACK_INFO.sizeof(), "a track's header"):
        length = label.length if extended else 128 << (info.size_code & 7)
        contents = data[start : start + min(length, SECTOR_SIZE)]
        unreadable = bool(label.status & _CRC_ERROR)
        unusual = length != SECTOR_SIZE
        sectors.setdefault(label.id, Sector(min(start, len(data)), contents, unreadable, unusual))
        start += length
    return sectors
