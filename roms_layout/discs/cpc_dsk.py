"""Reads and writes the CPC's discs. Any of its formats is read; the data format is written."""

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import cpm, dsk
from retroplay.roms_layout.discs.cpm import read
from retroplay.roms_layout.discs.dsk import evidence
from retroplay.roms_layout.discs.file_headers import with_amsdos_header

__all__ = ["evidence", "read", "write"]


def write(title: str, files: list[Entry]) -> bytes:
    contents = cpm.build({file.name: with_amsdos_header(file) for file in files})
    return dsk.build(contents, cpm.DATA_FORMAT_ID)
