"""Reads and writes the Spectrum's .tap: a row of blocks, each preceded by its length."""

from collections.abc import Iterator
from contextlib import suppress

from construct import GreedyBytes, Int16ul, Prefixed

from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.evidence import Evidence
from retroplay.roms_layout.listing import Broken, Listing, check_block_count, is_blank, parse_at
from retroplay.roms_layout.spectrum_header import KINDS
from retroplay.roms_layout.tapes.signal import Recorder, Signal
from retroplay.roms_layout.tapes.spectrum_blocks import PAUSE_MS, Block, Labeller, Pairer, blocks_of
from retroplay.roms_layout.tapes.tzx_pulses import CLOCK_HZ, play_standard

BLOCK = Prefixed(Int16ul, GreedyBytes)

_MOST_UNSOUND = 20


def evidence(data: bytes) -> Evidence:
    """There is no signature: it must open with a header, or else be blocks from end to end."""
    first = next(_blocks(data), None)
    if first is None:
        return Evidence.NONE
    if (header := first.header) and any(header.name):
        if _holds(first):
            return Evidence.CHECKSUM
        if header.type < len(KINDS) and header.name.isascii():
            return Evidence.STRUCTURE
    sound = 0
    unsound = 0
    for block in _blocks(data):
        if _holds(block) and not is_blank(block.data):
            sound += 1
        elif (unsound := unsound + 1) > sound + _MOST_UNSOUND:
            # A blank disc would otherwise be read as thousands of empty blocks.
            return Evidence.NONE
    if not unsound:
        return Evidence.CHECKSUM
    return Evidence.STRUCTURE if sound > unsound else Evidence.SIZE


def read(data: bytes, listing: Listing) -> None:
    with Pairer(listing) as files:
        for block in _blocks(data):
            files.add(block)


def write(title: str, files: list[Entry]) -> bytes:
    return b"".join(BLOCK.build(block) for block in blocks_of(files))


def record(data: bytes) -> Signal:
    recorder = Recorder(CLOCK_HZ)
    label = Labeller()
    with suppress(Broken):
        for block in _blocks(data):
            play_standard(recorder, block.data, label(block.data), PAUSE_MS)
    return recorder.finish()


def _holds(block: Block) -> bool:
    checksum = block.checksum
    return checksum is not None and checksum.holds


def _blocks(data: bytes) -> Iterator[Block]:
    offset = 0
    count = 0
    while offset < len(data):
        check_block_count(count := count + 1, offset)
        start = offset + Int16ul.sizeof()
        end = start + parse_at(Int16ul, data, offset, "a block's length")
        if end > len(data):
            yield Block(offset, data[start:], standard=False)
            raise Broken(
                len(data), f"the tape ends {end - len(data)} bytes short of the end of a block"
            )
        yield Block(offset, data[start:end])
        offset = end
