"""Reads and writes the BBC's double-sided discs, whose images hold a track of each side in turn."""

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import dfs
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing, is_blank, pieces

_ALTERNATE_BY_CHANCE = 3  # written tracks, each with a blank one after it


def evidence(data: bytes) -> Evidence:
    first = dfs.evidence(data)
    return first if first and is_interleaved(data) is not False else Evidence.NONE


def is_interleaved(data: bytes) -> bool | None:
    """Whether a DFS image has two sides' tracks in turn, or None if its content cannot tell."""
    size = dfs.side_size(data)
    tracks = pieces(data, dfs.TRACK)
    if dfs.is_second_side(data[dfs.TRACK :], len(data)):
        # On a single side, a file that begins there could itself be the image of a disc.
        return True if len(data) > size or dfs.TRACK not in dfs.file_starts(data) else None
    if dfs.is_second_side(data[size:], len(data)) or all(map(is_blank, tracks[1:])):
        return False
    if all(map(is_blank, tracks[1::2])):  # the second side may never have been formatted
        written = [track for track in tracks if not is_blank(track)]
        return True if len(data) > size or len(written) > _ALTERNATE_BY_CHANCE else None
    return None if len(data) > size + dfs.TRACK else False


def read(data: bytes, listing: Listing) -> None:
    tracks = pieces(data, dfs.TRACK)
    first = b"".join(tracks[::2])
    second = b"".join(tracks[1::2])

    def place(side: int, offset: int) -> int:
        track, within = divmod(offset, dfs.TRACK)
        return min((2 * track + side) * dfs.TRACK + within, len(data))

    dfs.list_side(first, "", lambda offset: place(0, offset), listing)
    if dfs.evidence(second[: len(second) - len(second) % dfs.SECTOR]):
        dfs.list_side(second, dfs.SECOND_SIDE, lambda offset: place(1, offset), listing)
    else:
        listing.note("the second side has no catalogue")


def write(title: str, files: list[Entry]) -> bytes:
    built = dfs.build_side(title, files), dfs.build_side("", [])
    sides = [pieces(side, dfs.TRACK) for side in built]
    return b"".join(first + second for first, second in zip(*sides, strict=True))
