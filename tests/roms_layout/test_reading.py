"""Sound images, in the forms in which people have them."""

import gzip
import subprocess
import sys
import zipfile
from random import Random

import pytest

from retroplay.errors import Error
from retroplay.roms_layout.contents import Unrecognised
from retroplay.roms_layout.images import find_picture, read_image
from tests.judges.programs import run
from tests.roms_layout.media import (
    NAMES,
    PICTURES,
    files_of,
    ours,
    patched,
    sample,
    sample_path,
    saved,
    zipped,
)

LIMIT = 16 << 20


@pytest.mark.parametrize("name", NAMES)
def test_each_sample_is_known_by_its_content(name):
    image = read_image(sample(name))
    assert image.format == ours(name).format
    assert not image.damage
    assert find_picture(image)
    assert read_image(sample_path(name)) == image


@pytest.mark.parametrize(
    "names",
    [
        ("spectrum.tap", "spectrum.tzx", "spectrum.dsk"),
        ("bbc.uef", "bbc.ssd"),
        ("c64.tap", "c64.d64"),
    ],
)
def test_a_machines_samples_hold_one_picture(names):
    assert len({find_picture(read_image(sample(name))) for name in names}) == 1


def test_the_samples_registers_are_found():
    assert find_picture(read_image(sample("c64.tap"))).background == 6
    assert find_picture(read_image(sample("cpc.dsk"))).palette[:6] == (0, 1, 2, 3, 6, 8)
    assert find_picture(read_image(sample("st.st"))).palette[:3] == (0x000, 0x111, 0x222)


def test_an_entry_describes_its_file():
    program, screen = read_image(sample("spectrum.tap")).entries
    assert (program.name, program.kind, program.exec_address, program.offset) == (
        "show",
        "BASIC",
        10,
        0,
    )
    assert (screen.kind, screen.size, screen.load_address, screen.offset) == (
        "code",
        6912,
        0x4000,
        48,
    )
    assert (screen.checksum.value, screen.checksum.holds) == (sample("spectrum.tap")[-1], True)


def test_a_tape_with_no_picture_has_none():
    assert find_picture(read_image(sample("spectrum.tap")[:48])) is None


def test_a_tape_of_headerless_blocks():
    (entry,) = read_image(b"\x04\x00\xff\x01\x02\xfc").entries
    assert (entry.kind, entry.data) == ("headerless", b"\x01\x02")


def test_one_image_in_a_zip_among_notes():
    image = ours("bbc.uef")
    files = {
        "Eye/": b"",
        "Eye/EYE.UEF": gzip.compress(image.data),
        "read.me": b"",
        "__MACOSX/._EYE.UEF": b"",
    }
    assert read_image(zipped(files)) == image


def test_a_gzip_in_two_parts():
    data = ours("bbc.uef").data
    assert read_image(gzip.compress(data[:999]) + gzip.compress(data[999:])) == ours("bbc.uef")


def test_a_short_ssd():
    image = read_image(sample("bbc.ssd")[: 3 * 256 + 20480])
    assert (image.entries, image.damage) == (read_image(sample("bbc.ssd")).entries, ())


def test_a_standard_dsk(tmp_path):
    run(
        "dsktrans",
        "-itype",
        "edsk",
        "-otype",
        "dsk",
        saved(ours("cpc.dsk"), tmp_path),
        tmp_path / "plain.dsk",
    )
    image = read_image(tmp_path / "plain.dsk")
    assert image.data.startswith(b"MV - CPC")
    assert (files_of(image), image.damage) == (files_of(ours("cpc.dsk")), ())


def test_a_double_sided_plus3_disc(tmp_path):
    data = Random(1).randbytes(40_960)
    disc = tmp_path / "big.dsk"
    (tmp_path / "data").write_bytes(data)
    run("dskform", "-type", "edsk", "-format", "pcw720", disc)
    run("cpmcp", "-f", "cf2dd", "-T", "edsk", disc, tmp_path / "data", "3:data.bin")
    assert files_of(read_image(disc)) == {"3:DATA.BIN": data}


@pytest.mark.parametrize("sectors", [683, 768])
def test_a_d64_with_error_bytes(sectors):
    image = read_image(ours("c64.d64").data.ljust(sectors * 256, b"\0") + b"\x01" * sectors)
    assert (image.entries, image.damage) == (ours("c64.d64").entries, ())


@pytest.mark.parametrize("format", ["S", "L", "D", "E", "F"])
def test_each_adfs_format_as_oaknut_writes_it(format, tmp_path):
    adfs = pytest.importorskip("oaknut.adfs")
    random = Random(1)
    path = tmp_path / ("disc.adl" if format == "L" else "disc.adf")
    shape = getattr(adfs, f"ADFS_{format}")
    files = {
        "Games.Large": random.randbytes(shape.total_bytes // 5),
        "Games.Small": b"x",
        "Tiny": b"y",
    }
    files |= {f"Big{number}": random.randbytes(shape.total_bytes // 5) for number in range(2)}
    with adfs.ADFS.create_file(path, shape, title="Mine") as disc:
        (disc.root / "Games").mkdir()
        for name, data in files.items():
            disc.path(f"$.{name}").write_bytes(data)
    image = read_image(path)
    assert (image.title, image.damage) == ("Mine", ())
    assert files_of(image) == files


def test_a_uef_may_split_a_block_and_frame_its_bytes():
    data = sample("bbc.uef")
    start = data.index(b"*PIC")
    block = data[start : start + 282]
    halves = [b"\x04\x01\x90\0\0\0\x08N\x01" + half for half in (block[:141], block[141:])]
    image = read_image(data[: start - 6] + b"".join(halves) + data[start + 282 :])
    assert (files_of(image), image.damage) == (files_of(read_image(data)), ())


def test_a_c64_tape_that_runs_slow_and_wavers():
    data = ours("c64.tap").data
    random = Random(1)
    head = bytes(unit + random.randrange(5) for unit in data[27_000:35_000])
    assert files_of(read_image(patched(data, 27_000, head))) == files_of(ours("c64.tap"))


def test_a_c64_turbo_loaders_pulses_are_listed():
    turbo = bytes(Random(1).choices([0x1A, 0x28], k=5000))
    assert read_image(ours("c64.tap").data + turbo).entries[-1].kind == "turbo pulses"


def test_screens_and_other_files_are_unrecognised():
    random = Random(1)
    others = [b"", b"\0", b"hello\n" * 500, b"\x89PNG\r\n\x1a\n" + bytes(900)]
    others += [picture.memory for picture in PICTURES.values()]
    for size in 6912, 9009, 10003, 16384, 20480, 32034:
        others += [bytes([fill]) * size for fill in range(256)] + [
            random.randbytes(size) for _ in range(20)
        ]
    for data in others:
        with pytest.raises(Unrecognised):
            read_image(data)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: bytes(LIMIT + 1), "16 MB"),
        (lambda: gzip.compress(bytes(LIMIT + 1), 1), "16 MB"),
        (lambda: zipped({"a.tap": bytes(LIMIT + 1)}), "16 MB"),
        (lambda: zipped({"a.tap": b"", "b.tzx": b""}), "holds 2 files"),
        (lambda: zipped({"a.tap": b"a"})[:-9], "damaged"),
        (lambda: zipped({"a.tap": b"a"}, zipfile.ZIP_BZIP2), "deflate"),
        (lambda: b"\x1f\x8b\x08", "cut short"),
        (lambda: "no such file.tap", "cannot read 'no such file.tap'"),
        (lambda: ".", "not a file"),
    ],
)
def test_refusals_name_their_cause(make, message):
    with pytest.raises(Error, match=message) as refusal:
        read_image(make())
    assert not isinstance(refusal.value, Unrecognised)


def test_only_the_format_in_hand_is_imported():
    code = (
        "import sys; from retroplay.roms_layout.images import read_image; read_image(sys.argv[1]);"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output(
        [sys.executable, "-c", code, sample_path("bbc.uef")], text=True
    )
    assert "tapes.uef" in modules
    assert "roms_layout.discs" not in modules
    assert "tzx" not in modules
