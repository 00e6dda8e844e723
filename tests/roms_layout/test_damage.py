"""A damaged image gives what could be read, and where the damage is."""

import gzip
from contextlib import suppress
from random import Random

import pytest

from retroplay.errors import Error
from retroplay.roms_layout.images import find_picture, read_image, tape_signal
from tests.roms_layout.media import NAMES, PICTURES, files_of, flipped, ours, patched, sample
from tests.roms_layout.tzx_blocks import EVERY_BLOCK

D64_DIRECTORY = 0x16600


def only_damage(data):
    (damage,) = read_image(data).damage
    return damage


def mutated(data, random, hot_spots):
    """Most changes land near the structures that readers trust, not in the picture."""
    data = bytearray(data)
    for _ in range(random.choice([1, 2, 5, 20])):
        offset = (random.choice(hot_spots) + random.randrange(random.choice([8, 40, 300]))) % len(
            data
        )
        data[offset] = random.choice([0, 1, 0x7F, 0xFF, random.randrange(256), data[offset] ^ 1])
    return bytes(data[: random.randrange(len(data))] if random.random() < 0.2 else data)


def check_survives(data):
    try:
        image = read_image(data)
    except Error as error:
        assert str(error).isprintable()
        return
    texts = [
        *image.notes,
        image.title,
        *(entry.name for entry in image.entries),
        *(fault.reason for fault in image.damage),
    ]
    assert all(text.isascii() and text.isprintable() for text in texts)
    assert all(0 <= item.offset <= len(image.data) for item in (*image.entries, *image.damage))
    find_picture(image)
    if image.format.medium == "tape":
        with suppress(Error):
            assert all(
                len(part.arrivals) == len(part.payload) for part in tape_signal(image).sections
            )


def fuzz(name, rounds):
    made_up = {"every block": EVERY_BLOCK, "gzip": gzip.compress(EVERY_BLOCK, mtime=0)}
    data = made_up.get(name) or ours(name).data
    if name in ("c64.tap", "bbc.uef"):
        data = data[: len(data) // 12]  # the rest is more of the same
    hot_spots = [0, 0x100, 0x200, *(entry.offset for entry in read_image(data).entries)]
    hot_spots += {
        "c64.d64": [0x16500, D64_DIRECTORY],
        "st.st": [0xE20],
        "spectrum.dsk": [0x1400, 0x1500],
        "archimedes.adf": [0x40, 0x800, 0x1000],
    }.get(name, []) * 3
    random = Random(name)
    for _ in range(rounds):
        check_survives(mutated(data, random, hot_spots))


@pytest.mark.parametrize("rounds", [30, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", [*NAMES, "every block", "gzip"])
def test_mutations_never_crash(name, rounds):
    fuzz(name, rounds)


@pytest.mark.parametrize("name", ["spectrum.tap", "spectrum.tzx", "bbc.uef", "cpc.cdt"])
def test_a_wrong_bit_on_tape_fails_a_checksum(name):
    data = ours(name).data
    memory = PICTURES[name.split(".")[0]].memory
    place = data.index(memory[3000:3010])
    image = read_image(flipped(data, place))
    (damage,) = image.damage
    assert 0 < place - damage.offset < 3100
    assert not image.entries[-1].checksum.holds
    assert image.entries[-1].data == flipped(memory, 3000)


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"c64.d64", "c64.tap"}))
def test_a_truncated_image_gives_the_start_of_its_picture(name):
    data = ours(name).data
    memory = PICTURES[name.split(".")[0]].memory
    end = data.index(memory[3000:3010])
    image = read_image(data[:end])
    assert image.damage
    assert any(memory[:2900] in entry.data for entry in image.entries)


def test_a_truncated_c64_tape():
    image = read_image(ours("c64.tap").data[:200_000])
    assert image.damage[-1].offset == 200_000
    assert image.entries[0].data[:7000] == ours("c64.tap").entries[0].data[:7000]


def test_a_truncated_gzip_gives_what_it_held():
    image = read_image(gzip.compress(ours("bbc.uef").data)[:9000])
    assert "gzip" in image.damage[-1].reason
    assert files_of(image)["EYE"] == files_of(ours("bbc.uef"))["EYE"]


def test_a_c64_block_is_mended_from_its_repeat():
    image = read_image(patched(ours("c64.tap").data, 100_000, b"\x20" * 300))
    assert files_of(image) == files_of(ours("c64.tap"))
    assert not image.damage
    assert "other copy is sound" in image.notes[0]


def test_a_missing_bbc_block():
    data = sample("bbc.uef")
    second = data.index(b"*PIC", 100) - 6
    assert "missing before block 2" in only_damage(data[:second] + data[second + 288 :]).reason


def test_a_d64_file_that_loops():
    image = ours("c64.d64")
    start = image.entries[0].offset
    damage = only_damage(patched(image.data, start, bytes([17, 0])))
    assert (damage.offset, damage.reason) == (start, "EYE loops back to track 17 sector 0")


def test_a_d64_directory_that_loops():
    image = read_image(patched(ours("c64.d64").data, D64_DIRECTORY, bytes([18, 1])))
    assert image.entries == ours("c64.d64").entries
    assert (image.damage, "copy protection" in image.notes[0]) == ((), True)


def test_a_d64_error_byte_under_a_file():
    image = ours("c64.d64")
    start = image.entries[0].offset
    damage = only_damage(image.data + patched(b"\x01" * 683, start // 256, b"\x05"))
    assert (damage.offset, damage.reason) == (start, "EYE has read error 23 on track 17")


def test_a_fat_chain_that_loops():
    damage = only_damage(patched(ours("st.st").data, 512 + 3, b"\x02"))
    assert (damage.offset, damage.reason) == (515, "EYE.TOS loops back to cluster 2")


def test_a_fat_directory_inside_itself():
    data = sample("st.st")
    slot = data.index(b"SHOW    PRG")
    assert (
        "loops"
        in only_damage(patched(patched(data, slot + 11, b"\x10"), slot + 26, b"\x02\0")).reason
    )


def test_an_adfs_directory_inside_itself():
    image = read_image(patched(ours("archimedes.adf").data, 0x805 + 22, b"\x03\x02\0"))
    assert [(damage.offset, "loops" in damage.reason) for damage in image.damage] == [
        (0x800, False),
        (0x805, True),
    ]


def test_a_bad_adfs_map_still_gives_the_files():
    image = read_image(flipped(ours("archimedes.adf").data, 0))
    assert image.entries == ours("archimedes.adf").entries
    assert image.damage[0].offset == 0


def test_a_bad_plus3dos_header():
    image = ours("spectrum.dsk")
    start = image.entries[0].offset
    assert only_damage(flipped(image.data, start + 100)).offset == start


def test_a_dsk_sector_marked_as_bad():
    fifth_sectors_status = 0x118 + 4 * 8 + 4
    assert (
        "EYE.BAS"
        in only_damage(patched(ours("cpc.dsk").data, fifth_sectors_status, b"\x20")).reason
    )


def test_a_name_cannot_drive_the_terminal():
    image = read_image(patched(ours("c64.d64").data, D64_DIRECTORY + 5, b"\x1b[2J\x9b"))
    assert image.entries[0].name == r"\x1b[2J\x9b"


def test_endless_entries_are_cut_off():
    image = read_image(EVERY_BLOCK[:10] + b"\x22" * 1_000_000)
    assert len(image.entries) == 65536
    assert "the rest was not read" in image.damage[-1].reason


def test_files_that_share_sectors_cannot_fill_memory():
    data = ours("st.st").data
    links = [0xFF9, 0xFFF, *range(3, 700), 0xFFF]
    fat = sum(link << 12 * index for index, link in enumerate(links)).to_bytes(1536, "little")
    slot = b"BIG        ".ljust(26, b"\0") + b"\x02\0" + (690 << 10).to_bytes(4, "little")
    assert "add up to" in only_damage(patched(patched(data, 512, fat), 0xE00, slot * 112)).reason
