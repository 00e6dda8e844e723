"""Files that are easily taken for something else, or for damaged: each is read as what it is."""

import gzip
import json
from functools import reduce
from operator import xor
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.roms_layout.any_file import open_file
from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import cpm, dfs, dsk
from retroplay.roms_layout.discs.file_headers import with_amsdos_header, with_plus3dos_header
from retroplay.roms_layout.images import read_image
from retroplay.roms_layout.tapes import acorn_blocks, tzx, uef
from retroplay.roms_layout.unsupported import Unsupported
from tests.judges import readers
from tests.roms_layout.media import NAMES, files_of, ours, patched, sample, unusual, written, zipped
from tests.support.cli import command

TRACK_0_IDS = 0x11A  # the id of a .dsk's first sector; each next one is 8 bytes on
DSK_TRACK = 0x1300


def sound(source):
    image = read_image(source)
    assert image.damage == ()
    return image


def tap_block(flag, payload, error=0):
    block = bytes([flag, *payload])
    return (len(block) + 1).to_bytes(2, "little") + block + bytes([reduce(xor, block) ^ error])


def tap_header(name, size):
    return tap_block(0, b"\3" + name.ljust(10) + size.to_bytes(2, "little") + b"\0\x80\0\x80")


@pytest.mark.parametrize(
    ("name", "format", "files"),
    [
        (
            "two-sides.dsd",
            "Acorn DFS, double-sided",
            {"LONG": b"A" * 4096, ":2.OTHER": b"B" * 4096},
        ),
        ("zero-sector-count.ssd", "Acorn DFS", {"HELLO": b"hello\r"}),
        ("sides-in-sequence.adl", "Acorn ADFS", {"Text": b"T" * 6400, "Folder.Inner": b"I" * 768}),
        ("trimmed.st", "Atari ST FAT12", {"HELLO.TXT": b"hello"}),
    ],
)
def test_an_unusual_disc_is_sound_and_known_without_its_name(name, format, files):
    image = sound(unusual(name))
    assert (image.format.name, files_of(image)) == (format, files)


def test_a_trimmed_image_says_so():
    assert "files are whole" in sound(unusual("trimmed.st")).notes[0]


@pytest.mark.parametrize(
    ("name", "end"),
    [("archimedes.adf", 200_000), ("cpc.dsk", 30_000), ("c64.d64", 100_000), ("st.st", 50_000)],
)
def test_every_disc_may_stop_after_its_last_file(name, end):
    image = sound(ours(name).data[:end])
    assert (image.entries, "files are whole" in image.notes[0]) == (ours(name).entries, True)


def test_an_st_disc_cut_inside_its_directory_is_damaged():
    assert "inside a directory" in read_image(ours("st.st").data[: 0xE00 + 40]).damage[0].reason


def test_a_tape_of_thousands_of_blocks():
    assert len(sound(unusual("many-blocks.tzx")).entries) == 4200
    pause = b"\x20\1\0"
    assert len(sound(ours("spectrum.tzx").data + pause * 20_000).entries) == 20_003


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("extension", [".ssd", ".dsd", ".cdt", ".tap", ".st", ".scr"])
def test_a_wrong_name_does_not_outweigh_the_content(name, extension, tmp_path):
    assert (
        open_file(written(tmp_path / f"a{extension}", ours(name).data)).image.format
        == ours(name).format
    )


def test_a_spectrum_tape_that_resembles_a_bbc_catalogue():
    (entry,) = sound(unusual("tape-taken-for-dfs.tap")).entries
    assert (entry.name, entry.size, entry.load_address, entry.checksum.holds) == (
        "mycode",
        700,
        0x8000,
        True,
    )


@settings(max_examples=25)
@given(st.sampled_from(["bbc.ssd", "st.st", "archimedes.adf"]), st.integers(0, 30), st.booleans())
def test_a_tape_is_a_tape_whatever_its_files_hold(disc, skip, headerless):
    """The payload is a disc's first sectors, moved so that they can fall where a disc has them."""
    payload = ours(disc).data[skip:4000]
    tape = (b"" if headerless else tap_header(b"code", len(payload))) + tap_block(0xFF, payload)
    assert sound(tape).format.name == "ZX Spectrum TAP"


def test_a_bbc_disc_whose_title_is_another_formats_signature():
    for title in "EXTENDED", "SINCLAIR":
        assert sound(dfs.build_side(title, [Entry("A", "file", b"a")])).format.name == "Acorn DFS"


def test_the_name_breaks_the_tie_for_a_tape_with_neither_machines_header(tmp_path):
    tape = tzx.build([(tzx.Id.PURE_TONE, {"pilot": 2000, "count": 99})])
    assert read_image(written(tmp_path / "a.tzx", tape)).format.family == "spectrum"
    assert read_image(written(tmp_path / "A.CDT", tape)).format.family == "cpc"
    assert read_image(zipped({"a.cdt.gz": gzip.compress(tape)})).format.family == "cpc"


@pytest.mark.parametrize("order", ["INTERLEAVED", "SEQUENTIAL"])
def test_both_sides_of_a_dfs_disc_as_oaknut_writes_it(order, tmp_path):
    oaknut = pytest.importorskip("oaknut.dfs")
    path = tmp_path / "disc"
    random = Random(1)
    format = getattr(oaknut, f"ACORN_DFS_80T_DOUBLE_SIDED_{order}")
    files = {"FRONT": random.randbytes(30_000), ":2.BACK": random.randbytes(150_000)}
    with oaknut.DFS.create_file(path, format):
        pass
    for side, (name, data) in enumerate(files.items()):
        with oaknut.DFS.from_file(path, format, side=side) as disc:
            disc.path(f"$.{name.removeprefix(':2.')}").write_bytes(data)
    image = sound(path)
    assert (files_of(image), image.notes) == (files, ())
    assert all(image.data[entry.offset :].startswith(entry.data[:256]) for entry in image.entries)


@pytest.mark.parametrize("length", [409_600, 51_200])
def test_a_dsd_whose_second_side_was_never_formatted(length):
    data = ours("bbc.ssd").data
    tracks = [
        data[start : start + dfs.TRACK] + b"\xe5" * dfs.TRACK
        for start in range(0, len(data), dfs.TRACK)
    ]
    assert files_of(sound(b"".join(tracks)[:length])) == files_of(ours("bbc.ssd"))


def test_the_second_catalogue_of_a_watford_disc():
    first = dfs.build_side("MINE", [Entry("GAP", "file", bytes(512)), Entry("ONE", "file", b"1")])
    second = dfs.build_side("", [Entry("GAP", "file", bytes(768)), Entry("TWO", "file", b"2")])
    one_file = [patched(side[:512], 0x105, b"\x08") for side in (first, second)]
    disc = one_file[0] + patched(one_file[1], 0, b"\xaa" * 8) + b"1".ljust(256, b"\0") + b"2"
    assert files_of(sound(disc)) == {"ONE": b"1", "TWO": b"2"}


def test_an_adfs_l_disc_with_no_folders_in_either_order(tmp_path):
    adfs = pytest.importorskip("oaknut.adfs")
    path = tmp_path / "a.adl"
    files = {"Big": Random(1).randbytes(99_000)}
    with adfs.ADFS.create_file(path, adfs.ADFS_L) as disc:
        disc.path("$.Big").write_bytes(files["Big"])
    data = path.read_bytes()
    tracks = [data[start : start + 4096] for start in range(0, len(data), 4096)]
    for image in sound(data), sound(b"".join(tracks[::2] + tracks[1::2])):
        assert (files_of(image), image.notes) == (files, ())


def test_catalogue_art_on_a_cpc_disc(tmp_path):
    program, art = sound(unusual("catalogue-art.dsk")).entries
    assert (program.name, art.kind, art.size) == ("GO.BAS", "catalogue art", 0)
    assert (
        readers.cpm_file(written(tmp_path / "a.dsk", unusual("catalogue-art.dsk")), "GO.BAS")
        == program.data
    )


def test_catalogue_art_on_st_and_c64_discs():
    folder = b"\x1bp HELLO \x1bq\x10".ljust(32, b"\0")
    assert sound(patched(ours("st.st").data, 0xE40, folder)).entries[-1].kind == "catalogue art"
    line = b"\x82\x63\x63" + b"-" * 16
    assert sound(patched(ours("c64.d64").data, 0x16622, line)).entries[-1].name == "-" * 16


def cpm_disc(first_id, files):
    reserved = b"\xe5" * 4608 if first_id == cpm.PLUS3_FORMAT_ID else b""
    return dsk.build(reserved + cpm.build(files), first_id)


@pytest.mark.parametrize("first_id", [cpm.DATA_FORMAT_ID, cpm.PLUS3_FORMAT_ID])
def test_a_discs_files_say_which_machine_it_is_for(first_id):
    cpc = with_amsdos_header(Entry("A.BIN", "binary", b"PLUS3DOS\x1a" * 200, 0x4000, 0))
    plus3 = with_plus3dos_header(Entry("A", "code", b"a", 0x8000))
    assert sound(cpm_disc(first_id, {"A.BIN": cpc})).format.family == "cpc"
    assert sound(cpm_disc(first_id, {"A": plus3})).format.family == "spectrum"


def test_a_cpc_disc_with_a_stray_sector_on_its_first_track():
    data = patched(cpm_disc(cpm.DATA_FORMAT_ID, {"A.TXT": b"a" * 128}), TRACK_0_IDS + 8 * 8, b"\1")
    image = sound(data)
    assert (image.format.family, files_of(image)) == ("cpc", {"A.TXT": b"a" * 128})
    assert "copy protection" in image.notes[0]


def test_a_disc_that_keeps_code_where_its_directory_should_be():
    code = Random(1).randbytes(4608)
    for data in (
        dsk.build(code, cpm.DATA_FORMAT_ID),
        patched(ours("st.st").data, 0xE00, code.replace(b"\0", b"\1")),
    ):
        image = sound(data)
        assert (image.entries, len(image.notes)) == ((), 1)


def test_an_st_disc_that_boots_without_a_file_system():
    boot = b"\x60\x38" + (0x1234 - 0x6038).to_bytes(2, signed=True)
    assert "no directory" in sound(boot.ljust(737_280, b"\0")).notes[0]


def bbc_tape(change):
    """A tape of one file in three blocks, whose headers `change` alters."""
    chunks = b""
    for number in range(3):
        fields = {
            "name": b"GAME",
            "load_address": 0,
            "exec_address": 0,
            "number": number,
            "length": 1,
        }
        fields = change({**fields, "flags": 0x80 if number == 2 else 0})
        block = b"*" + b"".join(
            map(acorn_blocks._with_crc, [acorn_blocks.FIELDS.build(fields), b"x"])
        )
        chunks += (
            b"\x10\1\2\0\0\0\xff\0" + uef.CHUNK.build({"id": 0x100, "length": len(block)}) + block
        )
    return uef.HEADER.build({"major": 0, "minor": 10}) + chunks


PROTECTED = {
    "a false header": lambda: tap_header(b"false", 9) + ours("spectrum.tap").data,
    "an odd flag and check": lambda: ours("spectrum.tap").data + tap_block(0x42, b"abc", error=1),
    "renamed blocks": lambda: bbc_tape(
        lambda fields: {**fields, "name": b"G%d" % fields["number"]}
    ),
    "a bad sector outside the files": lambda: patched(
        ours("cpc.dsk").data, 0x11C + 30 * DSK_TRACK, b"\x20"
    ),
    "error bytes outside the files": lambda: ours("c64.d64").data + b"\5" + b"\1" * 682,
    "turbo after a header": lambda: (
        c64_header_only() + bytes(Random(1).choices([0x1A, 0x28], k=5000))
    ),
    "custom data after a header": lambda: ours("cpc.cdt").data.replace(
        b"\x1610 MODE", b"\x9910 MODE"
    ),
}


def c64_header_only():
    data = ours("c64.tap").data[:36_000]
    return patched(data, 16, (len(data) - 20).to_bytes(4, "little"))


@pytest.mark.parametrize("make", PROTECTED.values(), ids=PROTECTED)
def test_copy_protection_is_a_note(make, tmp_path):
    status, out, _ = command("inspect --json", written(tmp_path / "a", make()))
    assert (status, json.loads(out)["damage"]) == (0, [])
    assert "copy protection" in json.loads(out)["notes"][0]


def test_a_tape_that_ends_at_a_header_is_damaged():
    assert "no data" in read_image(tap_header(b"cut", 9)).damage[0].reason


OVERSCAN = Random(1).randbytes(31_936)


@pytest.mark.parametrize(
    ("name", "data", "description"),
    [
        ("a", b"\x0e\x0f\0\x09\0\1\0\0\0\x4f" + bytes(900), "MSA"),
        ("a.tap", b"C64S tape image file".ljust(900, b"\0"), "T64"),
        ("a", b"C64 tape image file".ljust(900, b"\0"), "T64"),
        ("a.d64", b"GCR-1541\0\x54".ljust(900, b"\0"), "GCR"),
        ("a", b"RSY\0\3\0".ljust(900, b"\0"), "Pasti"),
        ("a.pi1", bytes(34 + 160 * 240), "taller than 200 lines"),
        ("a", with_amsdos_header(Entry("PIC.SCR", "BASIC", OVERSCAN, 0x170, 0)), "overscan"),
        ("a", with_amsdos_header(Entry("PIC.BIN", "binary", OVERSCAN, 0x200, 0)), "overscan"),
        ("a.scr", OVERSCAN, "overscan"),
        ("a.zip", zipped({"a.z80": b"z", "read.me": b"r"}), "snapshot"),
        ("a", b"\x89PNG\r\n\x1a\n", "PNG"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_known_format_that_is_not_read_is_refused_by_name(name, data, description, tmp_path):
    path = written(tmp_path / name, data)
    with pytest.raises(Unsupported, match=description):
        read_image(path)
    status, _, err = command("show", path)
    assert (status, description in err, "any known format" in err) == (1, True, False)


def test_the_dsd_sample_holds_the_ssds_files():
    assert files_of(sound(sample("bbc.dsd"))) == files_of(sound(sample("bbc.ssd")))
