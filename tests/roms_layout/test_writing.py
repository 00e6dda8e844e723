"""Everything that we write is read, or run, by a tool that we did not write."""

import re

import numpy as np
import pytest

from retroplay.errors import Error, UsageError
from retroplay.roms_layout.contents import Picture
from retroplay.roms_layout.images import find_picture, read_image, tape_signal, write_image
from tests.judges import emulators, processors, readers
from tests.roms_layout.media import NAMES, PICTURES, files_of, ours, sample, saved


@pytest.mark.parametrize("name", NAMES)
def test_the_picture_comes_back(name):
    image = read_image(ours(name).data)
    assert image == ours(name)
    assert not image.damage
    assert find_picture(image) == PICTURES[image.format.family]


@pytest.mark.parametrize(("name", "machine"), [("spectrum.tap", 48), ("spectrum.tzx", 128)])
def test_skoolkit_shows_the_spectrums_picture(name, machine, tmp_path):
    memory = np.frombuffer(PICTURES["spectrum"].memory, np.uint8)
    y, x = np.indices((192, 256))
    lit = memory[(y & 0xC0) << 5 | (y & 7) << 8 | (y & 0x38) << 2 | x >> 3] >> 7 - x % 8 & 1
    attribute = memory[6144 + y // 8 * 32 + x // 8]
    colour = np.where(lit, attribute & 7, attribute >> 3 & 7)
    expected = np.where(colour > 0, colour + (attribute >> 3 & 8), 0)
    assert (emulators.skoolkit_shows(saved(ours(name), tmp_path), machine) == expected).all()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["spectrum.tap", "spectrum.tzx"])
def test_fuse_loads_the_spectrums_picture(name, tmp_path):
    assert emulators.fuse_memory(saved(ours(name), tmp_path)) == PICTURES["spectrum"].memory


@pytest.mark.parametrize(
    "name",
    ["bbc.ssd", *(pytest.param(name, marks=pytest.mark.slow) for name in ("bbc.dsd", "bbc.uef"))],
)
def test_jsbeeb_shows_the_bbcs_picture(name, tmp_path):
    picture = PICTURES["bbc"]
    y, x = np.indices((256, 160))
    byte = np.frombuffer(picture.memory, np.uint8)[y // 8 * 640 + x // 2 * 8 + y % 8] >> 1 - x % 2
    logical = sum((byte >> 2 * bit & 1) << bit for bit in range(4))
    shown = emulators.jsbeeb_shows(saved(ours(name), tmp_path))
    assert (shown == np.take(picture.palette, logical)).all()


def test_the_c64_program_shows_its_picture():
    memory = processors.c64_memory_after(files_of(ours("c64.d64"))["EYE"])
    picture = PICTURES["c64"]
    assert memory[0x2000:0x3F40] + memory[0x0400:0x07E8] + memory[0xD800:0xDBE8] == picture.memory
    assert [memory[0xD000 + register] for register in (0x11, 0x16, 0x18)] == [0x3B, 0x18, 0x18]
    assert (memory[0xD020], memory[0xD021]) == (picture.border, picture.background)


def test_the_st_program_shows_its_picture():
    picture = PICTURES["st"]
    display = processors.st_display_after(files_of(ours("st.st"))["EYE.TOS"])
    assert display == processors.StDisplay(0, 0, picture.palette, picture.memory)


def test_the_archimedes_program_is_basic():
    basic = pytest.importorskip("oaknut.basic")
    listing = basic.detokenise(files_of(ours("archimedes.adf"))["!Eye.!RunImage"])
    assert "MODE 15:" in listing
    assert "*ScreenLoad <Obey$Dir>.Screen" in listing


@pytest.mark.parametrize(
    ("name", "judge"),
    [
        ("bbc.ssd", readers.dfs_files),
        ("bbc.dsd", readers.dfs_files),
        ("archimedes.adf", readers.adfs_files),
        ("c64.d64", readers.d64_files),
        ("c64.tap", readers.c64_tape_files),
        ("st.st", readers.fat_files),
    ],
)
def test_another_reader_finds_the_same_files(name, judge, tmp_path):
    assert judge(saved(ours(name), tmp_path)) == files_of(ours(name))


@pytest.mark.parametrize(("name", "format"), [("spectrum.dsk", "pcw"), ("cpc.dsk", "cpcdata")])
def test_cpmtools_finds_the_same_files(name, format, tmp_path):
    theirs = readers.cpm_files(saved(ours(name), tmp_path), format)
    assert theirs.keys() == files_of(ours(name)).keys()
    for entry in ours(name).entries:
        header = 128 if entry.checksum else 0
        assert theirs[entry.name][header : header + entry.size] == entry.data


def test_the_cpcs_tape_is_the_one_that_emulators_loaded(tmp_path):
    """After the two records of our BASIC program, the rest are those of the sample."""
    (tmp_path / "sample.cdt").write_bytes(sample("cpc.cdt"))
    image = write_image("cpc", ".cdt", "PIC", find_picture(read_image(sample("cpc.cdt"))))
    assert readers.tzx_blocks(saved(image, tmp_path))[2:] == readers.tzx_blocks(
        tmp_path / "sample.cdt"
    )


def test_the_cpcs_tape_waits_three_seconds_before_each_file(tmp_path):
    """With one second, the firmware still waits for the motor when the first leader has passed."""
    pauses = re.findall(r"Length: (\d+) ms", readers.tzxlist(saved(ours("cpc.cdt"), tmp_path)))
    assert pauses == ["3000", "3000"]


@pytest.mark.parametrize(
    ("name", "seconds"),
    [
        ("cpc.cdt", 4),
        ("spectrum.tap", 4.9),
        ("spectrum.tzx", 4.9),
        ("bbc.uef", 2.5),
        ("c64.tap", 10),
    ],
)
def test_a_tapes_first_header_comes_late_enough_for_the_firmware(name, seconds):
    first = next(
        section for section in tape_signal(ours(name)).sections if section.kind == "header"
    )
    assert first.arrivals[0] >= seconds


def test_the_cpcs_disc_header_is_the_one_that_emulators_loaded():
    reference = read_image(sample("cpc.dsk"))
    image = write_image("cpc", ".dsk", "PIC", find_picture(reference))
    start = image.entries[1].offset
    reference_start = reference.entries[0].offset
    assert image.data[start:][:128] == reference.data[reference_start:][:128]


@pytest.mark.parametrize("name", ["spectrum.tap", "spectrum.tzx"])
def test_tzxlist_passes_every_checksum(name, tmp_path):
    listing = readers.tzxlist(saved(ours(name), tmp_path))
    assert listing.count("(PASS)") == 4
    assert "FAIL" not in listing


@pytest.mark.parametrize(
    ("family", "extension", "name", "first_file"),
    [
        ("st", ".st", "Pentiles", "PENTILES.TOS"),
        ("st", ".ST", "3Dris", "3DRIS.TOS"),
        ("archimedes", ".adf", "tiles", "!Tiles"),
        ("bbc", ".uef", "Pentiles", "PENTILES"),
        ("cpc", ".dsk", 'a "long", odd name', "ALONGODD.BAS"),
    ],
)
def test_names_suit_the_machine(family, extension, name, first_file):
    assert write_image(family, extension, name, PICTURES[family]).entries[0].name == first_file


def test_a_name_too_long_for_dfs_is_cut_in_the_boot_file_too():
    files = files_of(write_image("bbc", ".ssd", "Pentiles", PICTURES["bbc"]))
    assert files["!BOOT"] == b'CHAIN"PENTILE"\r'
    assert "PENTILE" in files


@pytest.mark.parametrize(
    ("family", "extension", "name", "picture", "error", "message"),
    [
        ("st", ".tap", "Eye", PICTURES["st"], UsageError, "use .st"),
        ("pocketpc", ".tap", "Eye", PICTURES["st"], UsageError, "has none"),
        ("st", ".st", "???", PICTURES["st"], Error, "name"),
        ("c64", ".d64", "Eye", Picture(bytes(9000)), Error, "10000 bytes"),
        ("cpc", ".dsk", "Eye", Picture(bytes(16384), (27,)), Error, "0 to 26"),
        ("archimedes", ".adf", "Eye", Picture(bytes(900_000)), Error, "do not fit"),
    ],
)
def test_what_cannot_be_written_is_refused(family, extension, name, picture, error, message):
    with pytest.raises(error, match=message):
        write_image(family, extension, name, picture)
