"""A picture is shown only on evidence, with its file and whatever had to be assumed."""

import json
from pathlib import Path
from random import Random

import numpy as np
import pytest

import retroplay
from retroplay.games.catalogue import find_game
from retroplay.media.boot import loading_of
from retroplay.media.images import frame_of, picture_of
from retroplay.media.screenshots import render_frame
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.loading.system_screen import SystemScreen
from retroplay.roms_layout.any_file import open_file
from retroplay.roms_layout.contents import Entry, Picture, Unrecognised
from retroplay.roms_layout.discs import cpc_dsk, dfs
from retroplay.roms_layout.discs.file_headers import with_amsdos_header
from retroplay.roms_layout.images import find_picture, read_image, write_image
from retroplay.roms_layout.programs.bbc_basic import tokenise
from retroplay.roms_layout.tapes import spectrum_tap
from tests.roms_layout.media import PICTURES, SAMPLES, unusual, written
from tests.support.cli import command
from tests.support.screen_files import FILES, frame_in, one_to_one, recoiled

NOISE = Random(1).randbytes(32000)
BBC_SCREEN = Entry("PIC", "file", bytes([1, 48] * 10240), 0x3000, 0x3000)
CPC_SCREEN = Entry("PIC.SCR", "binary", NOISE[:16384], 0xC000, 0)


def memory_of(platform):
    frame = render_frame(find_game("pentiles"), find_platform(platform), "play", seed=1)
    return picture_of(frame, find_platform(platform)).memory


def facts(name, tmp_path):
    return json.loads(command("inspect --json", written(tmp_path / name, unusual(name))).out)


def test_a_program_of_a_screens_size_is_no_picture(tmp_path):
    assert facts("code-not-picture.ssd", tmp_path)["picture"] is None
    status, _, err = command("show", tmp_path / "code-not-picture.ssd")
    assert (status, "no picture" in err) == (1, True)


@pytest.mark.parametrize(
    "image",
    [
        spectrum_tap.write("", [Entry("code", "code", NOISE[:6912], 0x8000)]),
        cpc_dsk.write("", [Entry("GAME.BIN", "binary", NOISE[:16384], 0x4000, 0x4000)]),
        cpc_dsk.write("", [Entry("MAXAM.ROM", "binary", NOISE[:16384], 0xC000, 0)]),
    ],
    ids=["spectrum", "cpc", "cpc rom"],
)
def test_code_on_the_other_machines_is_no_picture(image):
    assert find_picture(read_image(image)) is None


@pytest.mark.parametrize("size", [6912, 9009, 10003, 16384, 20480])
def test_loose_code_is_no_picture(size, tmp_path):
    """A ROM is code, then padding."""
    with pytest.raises(Unrecognised, match="does not look like a picture"):
        open_file(written(tmp_path / "code.bin", NOISE[: size // 2].ljust(size, b"\xff")))


def test_real_roms_are_no_pictures(tmp_path):
    skoolkit = pytest.importorskip("skoolkit")
    roms = [*Path(skoolkit.__file__).parent.glob("resources/*.rom")]
    assert roms
    for rom in roms:
        with pytest.raises(Unrecognised):
            open_file(written(tmp_path / "a.bin", rom.read_bytes()))


@pytest.mark.parametrize("platform", ["spectrum", "bbc", "cpc"])
def test_a_real_screen_is_known_by_its_look_under_any_name(platform, tmp_path):
    image, picture, notes = open_file(written(tmp_path / "dump.bin", memory_of(platform)))
    assert (image.format.family, picture.memory) == (platform, memory_of(platform))
    assert "only its size and its look" in notes[0]


@pytest.mark.parametrize("platform", ["spectrum", "bbc", "c64", "cpc", "st"])
@pytest.mark.filterwarnings("ignore:A .koa file cannot hold")
def test_a_screen_file_under_its_own_name_needs_no_note(platform, tmp_path):
    retroplay.start("tiles", platform, seed=1).screenshot(tmp_path / FILES[platform])
    assert open_file(tmp_path / FILES[platform]).notes == ()


def test_a_picture_that_loads_elsewhere_is_found_by_its_look():
    files = [
        Entry("code", "code", NOISE[:6912], 0x8000),
        Entry("art", "code", memory_of("spectrum"), 0xA000),
    ]
    picture = find_picture(read_image(spectrum_tap.write("", files)))
    assert (picture.source, "look" in picture.assumed[0]) == ("art", True)


def test_inspect_and_show_name_the_file_and_the_guess(tmp_path):
    found = facts("guessed-inks.dsk", tmp_path)
    assert found["picture_file"] == "PIC.SCR"
    assert found["notes"] == [
        "PIC.SCR: there is no .pal beside it, so the CPC's first inks are assumed",
        "PIC.SCR: mode 0 is a guess from its pixels; --mode chooses another",
    ]
    _, out, err = command("show", tmp_path / "guessed-inks.dsk", "-o", tmp_path / "a.png")
    assert ("from PIC.SCR" in out, found["notes"][0] in err) == (True, True)


def test_a_bbc_screen_is_drawn_in_its_loaders_mode(tmp_path):
    found = facts("mode1-screen.ssd", tmp_path)
    assert found["picture"] == {"width": 320, "height": 256, "colours": 2}
    assert found["notes"] == ["PIC: the default colours are assumed", "PIC: LOADER sets mode 1"]


@pytest.mark.parametrize(
    ("loaders", "width", "note"),
    [
        ([], 160, "a guess"),
        ([tokenise("MODE 1", "MODE 0", "*LOAD PIC", "MODE 2")], 640, "sets mode 0"),
        ([tokenise("MODE 2", "END"), tokenise("VDU 22,1", "*LOAD PIC")], 320, "sets mode 1"),
        ([b"MO.1\r*L.PIC\r"], 320, "sets mode 1"),
        ([tokenise("MODE 129", '*LOAD "$.pic" 3000')], 320, "sets mode 1"),
        ([b"\xa9\x16\x20\xee\xff\xa9\x01\x20\xee\xffL.PIC\r"], 320, "sets mode 1"),
        ([tokenise("MODE 1", "*LOAD PICTURE")], 160, "a guess"),
        ([tokenise("MODE 1", "MODE 7", "*LOAD PIC")], 160, "a guess"),
        ([tokenise(f"MODE {mode}", "*LOAD PIC") for mode in (0, 1)], 160, "a guess"),
    ],
)
def test_the_ways_in_which_a_bbc_loader_sets_the_mode(loaders, width, note):
    files = [Entry(f"L{number}", "file", data) for number, data in enumerate(loaders)]
    picture = find_picture(read_image(dfs.build_side("", [*files, BBC_SCREEN])))
    assert frame_of(picture, find_platform("bbc")).rgb().shape == (256, width, 3)
    assert note in picture.assumed[-1]


@pytest.mark.parametrize(("name", "width"), [("a.bb0", 640), ("a.bb1", 320)])
def test_recoil_agrees_about_the_bbcs_finer_modes(name, width, tmp_path):
    rgb = frame_in(written(tmp_path / name, NOISE[:20480])).rgb()
    assert np.array_equal(rgb, recoiled(tmp_path / name, (256, width)))


@pytest.mark.parametrize(
    ("family", "extension", "picture"),
    [
        ("bbc", ".ssd", Picture(NOISE[:20480], (4, 1, 2, 6), width=320)),
        ("cpc", ".cdt", Picture(NOISE[:16384], PICTURES["cpc"].palette, mode=1)),
    ],
)
def test_a_picture_in_another_mode_is_written_in_it(family, extension, picture):
    found = find_picture(write_image(family, extension, "A", picture))
    assert (found, found.assumed) == (picture, ())


def test_a_cpc_screen_takes_its_mode_and_inks_from_tokenised_basic():
    basic = (
        b'\x0a\0\x0a\0\xad \x0f\x01\xa8"pic.scr"\0'
        b"\x30\0\x14\0\x8c 9,8,7,6,5,4,3,2,1,0,1,2,3,4,5,6\0\0\0"
    )
    picture = find_picture(
        read_image(cpc_dsk.write("", [CPC_SCREEN, Entry("GO.BAS", "BASIC", basic, 0x170, 0)]))
    )
    assert (picture.mode, picture.palette[:3], picture.assumed) == (1, (9, 8, 7), ())


def test_a_loose_cpc_rom_with_a_header_is_no_picture(tmp_path):
    rom = with_amsdos_header(Entry("MAXAM.ROM", "binary", NOISE[:16384], 0xC000, 0))
    with pytest.raises(Unrecognised):
        open_file(written(tmp_path / "a", rom))


def basic(name, text=b""):
    return Entry(name, "BASIC", text or b"\0\0", 0x170, 0)


@pytest.mark.parametrize(
    ("files", "typed"),
    [
        ([basic("GAME.BAS")], "GAME"),
        ([basic("PART2.BAS"), basic("GAME.BAS", b'\xca"part2"')], "GAME"),
        ([basic("HELP.BAS"), basic("DISC.BAS")], "DISC"),
        ([Entry("GAME.X", "binary", b"a", 0x4000, 0x4000)], "GAME.X"),
    ],
)
def test_the_cpc_runs_the_discs_loader(files, typed, monkeypatch):
    printed = []
    print_lines = SystemScreen.print
    monkeypatch.setattr(
        SystemScreen,
        "print",
        lambda self, font, lines, pen: (
            printed.append(lines[-1]) or print_lines(self, font, lines, pen)
        ),
    )
    image = read_image(cpc_dsk.write("", [CPC_SCREEN, *files]))
    cpc = find_platform("cpc")
    assert loading_of(image, frame_of(find_picture(image), cpc), cpc, "fast", False, None).seconds
    assert printed[-1] == f'RUN"{typed}"'


def packed(degas):
    """A DEGAS file packed a bitplane at a time, as runs where a whole line is one byte."""
    planes, height = ((4, 200), (2, 200), (1, 400))[degas[1]]
    words = np.frombuffer(degas[34:32034], ">u2").reshape(height, -1, planes).swapaxes(1, 2)
    parts = [part.tobytes() for part in np.ascontiguousarray(words).reshape(-1, 20)]
    body = b"".join(b"\xd9" + part[:1] if len(set(part)) == 1 else b"\x27" + part for part in parts)
    return b"\x80" + degas[1:34] + body + bytes(32)


@pytest.mark.parametrize("resolution", [0, 1, 2])
def test_packed_degas_as_recoil_reads_it(resolution, tmp_path):
    plain = (
        bytes([0, resolution]) + (SAMPLES / "st/noise.pi1").read_bytes()[2:16034] + b"\x0f" * 16000
    )
    path = written(tmp_path / f"a.pc{resolution + 1}", packed(plain))
    rgb = frame_in(path).rgb()
    assert np.array_equal(rgb, frame_in(written(tmp_path / "plain", plain)).rgb())
    assert one_to_one(rgb, recoiled(path, rgb.shape))


def test_packed_degas_without_its_name_and_cut_short(tmp_path):
    assert (frame_in(written(tmp_path / "a", unusual("packed.pc1"))).rgb() == [255, 0, 0]).all()
    image, picture, _ = open_file(written(tmp_path / "a.pc1", unusual("packed.pc1")[:834]))
    assert (image.damage[0].reason, len(picture.memory)) == (
        "the picture has 16000 of its 32000 bytes",
        32000,
    )
