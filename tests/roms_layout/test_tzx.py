import zlib

import pytest

from retroplay.errors import Error
from retroplay.roms_layout.images import read_image, tape_signal
from tests.roms_layout import tzx_blocks as tzx
from tests.roms_layout.tzx_blocks import SIGNATURE, jump, tone


def signal_of(*blocks):
    return tape_signal(read_image(SIGNATURE + b"".join(blocks)))


def test_every_block_type_is_listed():
    image = read_image(tzx.EVERY_BLOCK + tzx.RETURN + tzx.PURE_DATA)
    assert [entry.kind for entry in image.entries] == [*tzx.BLOCKS, "return", "custom data"]
    assert (image.title, image.damage) == ("Eye", ())


@pytest.mark.parametrize(
    ("blocks", "pulses"),
    [
        ([tone(1000, 3), tzx.PULSES], [1000, 1000, 1000, 300, 400]),
        ([tzx.PURE_DATA], [900, 900, 500, 500]),
        ([tzx.TURBO], [2000, 2000, 600, 700, 500, 500]),
        ([tzx.DIRECT], [4 * 79, 4 * 79, 79, 79, 2 * 79]),
        ([tzx.csw(1, tzx.CSW_RUNS)], [500, 30_000, 700]),
        ([tzx.csw(2, zlib.compress(tzx.CSW_RUNS))], [500, 30_000, 700]),
        ([tzx.GENERALISED], [2168, 2168, 2168, 667, 735, 1710, 1710, 855, 855, 1710, 1710]),
        ([tzx.LOOP, tone(7, 1), tzx.END_LOOP, tone(8, 1)], [7, 7, 7, 8]),
        ([jump(2), tone(7, 1), tone(8, 1)], [8]),
        ([b"\x26\x02\0\x02\0\x02\0", jump(3), tone(7, 1), tzx.RETURN, tone(8, 1)], [7, 7, 8]),
    ],
)
def test_blocks_play_their_pulses(blocks, pulses):
    closing_silence = 2
    assert signal_of(*blocks).pulses[:-closing_silence].tolist() == pulses


def test_a_block_can_set_the_level():
    assert signal_of(tzx.sized(0x2B, b"\0"), tone(9, 2)).levels[:2].tolist() == [-1, 1]


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ([jump(0)], "never end"),
        ([b"\x24\xff\xff", tone(65535, 65535), tzx.END_LOOP], "too long"),
        ([b"\x24\xff\xff", tzx.sized(0x19, bytes(1 << 20)), tzx.END_LOOP], "too long"),
        ([b"\x20\xff\xff" * 200], "too long"),
    ],
)
def test_an_endless_tape_is_refused(blocks, message):
    with pytest.raises(Error, match=message):
        signal_of(*blocks)
