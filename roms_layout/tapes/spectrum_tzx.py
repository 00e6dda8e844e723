"""Reads and writes Spectrum tapes in the TZX container."""

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Listing
from retroplay.roms_layout.tapes import tzx
from retroplay.roms_layout.tapes.blocks import xor_of
from retroplay.roms_layout.tapes.signal import Signal
from retroplay.roms_layout.tapes.spectrum_blocks import PAUSE_MS, Block, Labeller, Pairer, blocks_of
from retroplay.roms_layout.tapes.tzx_pulses import record_tzx
from retroplay.roms_layout.unsupported import Unsupported

_ACE_HEADER_SIZE = 25


def evidence(data: bytes) -> Evidence:
    """A sound ROM header tells a Spectrum's tape from a CPC's, whose signature is the same."""
    blocks = [Block(0, record) for record in tzx.first_records(data)]
    has_header = any(block.header and block.checksum and block.checksum.holds for block in blocks)
    if not has_header and len(blocks) > 1 and _is_jupiter_ace(*blocks[:2]):
        raise Unsupported("the file is a Jupiter Ace tape, which retroplay does not read")
    return Evidence.CHECKSUM if has_header else Evidence.SIGNATURE


def _is_jupiter_ace(header: Block, body: Block) -> bool:
    """Its header is longer than a Spectrum's, and its checks leave out the flag."""
    checks = [xor_of(block.data[1:]) for block in (header, body)]
    return len(header.payload) == _ACE_HEADER_SIZE and not any(checks)


def read(data: bytes, listing: Listing) -> None:
    with Pairer(listing) as files:
        for block in tzx.blocks(data):
            if block.id in tzx.DATA_STARTS:
                standard = block.whole and block.id == tzx.Id.STANDARD_DATA
                files.add(Block(block.offset, block.fields.data, standard))
            else:
                tzx.list_other(block, listing)


def write(title: str, files: list[Entry]) -> bytes:
    fields = ({"pause_ms": PAUSE_MS, "data": block} for block in blocks_of(files))
    blocks = [(tzx.Id.STANDARD_DATA, each) for each in fields]
    return tzx.build([tzx.title_block(title), *blocks])


def record(data: bytes) -> Signal:
    return record_tzx(data, Labeller())
