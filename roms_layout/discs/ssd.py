"""Reads and writes the BBC's single-sided discs. A second side may follow the whole first."""

from retroplay.roms_layout.discs import dfs
from retroplay.roms_layout.discs.dfs import build_side as write
from retroplay.roms_layout.discs.dsd import is_interleaved
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing

__all__ = ["evidence", "read", "write"]


def evidence(data: bytes) -> Evidence:
    first = dfs.evidence(data)
    return first if first and not is_interleaved(data) else Evidence.NONE


def read(data: bytes, listing: Listing) -> None:
    size = dfs.side_size(data)
    dfs.list_side(data, "", lambda offset: min(offset, len(data)), listing)
    if dfs.is_second_side(data[size:], len(data)):
        back = data[size:]
        dfs.list_side(back, dfs.SECOND_SIDE, lambda offset: min(size + offset, len(data)), listing)
    elif is_interleaved(data) is None:
        listing.note("it is read as one side, but could be two; to read it so, name it .dsd")
