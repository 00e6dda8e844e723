"""Reads and writes the Spectrum +3's discs: a track that describes the format, then CP/M."""

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import cpm, dsk
from retroplay.roms_layout.discs.cpm import read
from retroplay.roms_layout.discs.file_headers import (
    PLUS3DOS_SIGNATURE,
    has_amsdos_header,
    with_plus3dos_header,
)
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing

__all__ = ["evidence", "read", "write"]

_BOOT_SUM = 3  # of the first sector's bytes, on a disc that the +3 starts by itself


def evidence(data: bytes) -> Evidence:
    """The CPC's discs have the same signature, so this is stronger, equal or weaker than that.

    Either machine can keep files on the other's format, so the files' headers count for more.
    """
    tracks, _ = dsk.read_tracks(data)
    files = [file.data for file in cpm.files(tracks, Listing())]
    own_files = [file for file in files if file.startswith(PLUS3DOS_SIGNATURE)]
    cpc_files = [file for file in files if has_amsdos_header(file)]
    lead = len(own_files) - len(cpc_files)
    first_track = tracks.get((0, 0), {})
    if lead or not first_track:
        return Evidence.CHECKSUM if lead > 0 else Evidence.NONE
    boot = first_track.get(cpm.PLUS3_FORMAT_ID)
    if boot is None or cpm.SYSTEM_FORMAT_ID in first_track:  # the CPC boots from that sector
        return Evidence.WEAK
    if sum(boot.data) % 256 == _BOOT_SUM:
        return Evidence.CHECKSUM
    if cpm.first_sector_id(first_track) != cpm.PLUS3_FORMAT_ID or cpm.is_ibm_format(first_track):
        return Evidence.WEAK
    if cpm.specification(boot.data):
        return Evidence.CHECKSUM
    return Evidence.WEAK if boot.data.strip(dsk.FILLER) else Evidence.SIGNATURE


def write(title: str, files: list[Entry]) -> bytes:
    reserved = cpm.SPECIFICATION.build({}).ljust(dsk.SECTORS * dsk.SECTOR_SIZE, dsk.FILLER)
    contents = cpm.build({file.name: with_plus3dos_header(file) for file in files})
    return dsk.build(reserved + contents, cpm.PLUS3_FORMAT_ID)
