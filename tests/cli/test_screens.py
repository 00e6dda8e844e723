"""Screen files: other decoders read what we write, and we read the samples."""

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.games.catalogue import find_game
from retroplay.media.screenshots import render_frame, write_screenshot
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import screen_for
from tests.roms_layout.media import SAMPLES
from tests.support.cli import command
from tests.support.screen_files import FILES, frame_in, one_to_one, recoiled

INDICES = {
    "spectrum/noise.scr": "noise", "bbc/noise.bb2": "noise", "c64/noise.koa": "noise",
    "c64/noise-hires.art": "noise-hires", "cpc/PIC.SCR": "noise",
    "st/noise.pi1": "noise", "st/noise.neo": "noise",
    "archimedes/noise-mode13,ff9": "noise-mode13", "archimedes/noise-mode9,ff9": "noise-mode9",
}  # fmt: skip


def rgb_in(path):
    return np.asarray(Image.open(path).convert("RGB"))


@pytest.mark.parametrize("name", INDICES)
def test_a_sample_decodes_to_its_indices(name):
    path = SAMPLES / name
    pens = frame_in(path).pens()
    expected = np.asarray(Image.open(path.with_name(f"{INDICES[name]}.indices.png")))
    if name.startswith("spectrum"):  # bright black is black
        pens, expected = (np.where(each == 8, 0, each) for each in (pens, expected))
    if name.endswith(".koa"):  # its indices are of wide pixels
        expected = expected.repeat(2, axis=1)
    assert np.array_equal(pens, expected)


@pytest.mark.parametrize("platform", ["spectrum", "bbc", "c64", "st"])
@pytest.mark.parametrize("game", ["eye", "tiles"])
def test_recoil_shows_what_we_write(game, platform, tmp_path):
    path = tmp_path / FILES[platform]
    frame = render_frame(find_game(game), find_platform(platform), "loader")
    assert write_screenshot(frame, find_platform(platform), path).note == ""
    assert one_to_one(frame.rgb(), recoiled(path, frame.rgb().shape))


def test_recoil_shows_our_hires_c64_screen(tmp_path):
    frame = frame_in(SAMPLES / "c64/noise-hires.art")
    frame = type(frame)(frame.display, frame.display.layout.encode(frame.pens().astype(np.int32)))
    write_screenshot(frame, find_platform("c64"), tmp_path / "a.art")
    assert one_to_one(frame.rgb(), recoiled(tmp_path / "a.art", (200, 320)))


def test_pillow_shows_our_bmp_and_we_show_the_samples(tmp_path):
    play = retroplay.start("3dris", seed=1)
    play.screenshot(tmp_path / "a.bmp")
    assert np.array_equal(play.screen(), rgb_in(tmp_path / "a.bmp"))
    assert np.array_equal(
        frame_in(SAMPLES / "pocketpc/noise.bmp").rgb(), rgb_in(SAMPLES / "pocketpc/noise.bmp")
    )


def test_a_cpc_screen_is_written_as_the_sample_that_emulators_showed(tmp_path):
    frame = frame_in(SAMPLES / "cpc/PIC.SCR")
    write_screenshot(frame, find_platform("cpc"), tmp_path / "PIC.SCR")
    for name in ("PIC.SCR", "PIC.PAL"):
        ours = (tmp_path / name).read_bytes()
        theirs = (SAMPLES / "cpc" / name).read_bytes()
        size = 16384 if name == "PIC.SCR" else 239
        assert ours[-size:][: 3 + 16 * 12] == theirs[-size:][: 3 + 16 * 12]
    assert np.array_equal(frame_in(tmp_path / "PIC.SCR").rgb(), frame.rgb())


@pytest.mark.parametrize("platform", FILES)
def test_show_gives_back_the_picture_of_shot(platform, tmp_path):
    for name in (FILES[platform], "shot.png"):
        shot = command(f"shot pentiles --platform {platform} --at loader -o", tmp_path / name)
        assert shot.status == 0
    assert command("show", tmp_path / FILES[platform], "-o", tmp_path / "show.png").status == 0
    assert np.array_equal(rgb_in(tmp_path / "shot.png"), rgb_in(tmp_path / "show.png"))


@pytest.mark.parametrize(("platform", "width", "most"), [("spectrum", 8, 2), ("c64", 8, 2)])
def test_no_drawing_can_break_a_cells_colour_limit(platform, width, most):
    canvas = Canvas(screen_for(find_platform(platform).display))
    canvas.pixels[:] = np.random.default_rng(1).integers(0, 16, canvas.pixels.shape)
    pens = canvas.frame().pens()
    cells = pens.reshape(-1, 8, canvas.width // width, width).swapaxes(1, 2).reshape(-1, 8 * width)
    assert max(len(set(cell)) for cell in cells.tolist()) == most


@pytest.mark.parametrize("name", [*INDICES, "pocketpc/noise.bmp"])
def test_a_mutated_screen_file_opens_or_is_refused_in_one_line(name, tmp_path):
    random = np.random.default_rng(1)
    path = tmp_path / name.split("/")[1]
    for round in range(12):
        data = np.fromfile(SAMPLES / name, np.uint8)
        data[random.integers(0, 70, 2)] = random.integers(0, 256, 2)
        cut = random.integers(len(data))
        path.write_bytes(data[: len(data) - cut] if round % 4 == 0 else data)
        status, _, err = command("inspect", path)
        assert (status, err.count("\n")) in ((0, 0), (1, 1))
