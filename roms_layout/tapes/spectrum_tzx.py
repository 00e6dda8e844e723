"""Reads and writes Spectrum tapes in the TZX container."""

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.tapes import tzx
from retroplay.roms_layout.tapes.signal import Signal
from retroplay.roms_layout.tapes.spectrum_blocks import PAUSE_MS, Block, Labeller, Pairer, blocks_of
from retroplay.roms_layout.tapes.tzx_pulses import record_tzx


def evidence(data: bytes) -> Evidence:
    """A sound ROM header tells a Spectrum's tape from a CPC's, whose signature is the same."""
    blocks = [Block(0, record) for record in tzx.first_records(data)]
    has_header = any(block.header and block.checksum and block.checksum.holds for block in blocks)
    return Evidence.CHECKSUM if has_header else Evidence.SIGNATURE


def read(data: bytes, listing: Listing) -> None:
    with Pairer(listing) as files:
        for block in tzx.blocks(data):
            if block.id in tzx.DATA_STARTS:
                files.add(
                    Block(
                        block.offset,
                        block.fields.data,
                        block.whole and block.id == tzx.Id.STANDARD_DATA,
                    )
                )
            else:
                tzx.list_other(block, listing)


def write(title: str, files: list[Entry]) -> bytes:
    blocks = [
        (tzx.Id.STANDARD_DATA, {"pause_ms": PAUSE_MS, "data": block}) for block in blocks_of(files)
    ]
    return tzx.build([tzx.title_block(title), *blocks])


def record(data: bytes) -> Signal:
    return record_tzx(data, Labeller())
