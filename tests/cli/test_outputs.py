"""Commands replace only the file that they are told to, and say what they wrote."""

import os
import tracemalloc
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence

import retroplay
from retroplay.media.gif import write_animation
from tests.support.cli import command


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    retroplay.start("tiles", seed=1).save("r.gif")
    retroplay.start("tiles", "spectrum", seed=1).screenshot("t.scr")
    (tmp_path / "t.scr").rename("t.png")
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize(("name", "file"), [("show", "t.png"), ("replay", "r.gif")])
@pytest.mark.parametrize("spelling", ["{}", "./{}", "link-{}"])
def test_an_input_is_never_overwritten(folder, name, file, spelling):
    os.link(file, f"link-{file}")
    before = contents(folder)
    status, _, err = command(f"{name} {file} -o {spelling.format(file)}")
    assert (status, "is the input" in err, contents(folder)) == (2, True, before)


@pytest.mark.parametrize("other", [b"JASC-PAL\r\n0100\r\n16\r\n" + b"0 0 0\r\n" * 32, bytes(5000)])
def test_a_pal_that_is_not_a_cpc_palette_stops_a_screenshot(folder, other):
    (folder / "pic.pal").write_bytes(other)
    before = contents(folder)
    status, _, err = command("shot tiles --platform cpc -o pic.scr")
    assert (status, "pic.pal is not a CPC palette" in err) == (1, True)
    with pytest.raises(retroplay.Error, match="not a CPC palette"):
        retroplay.start("tiles", "cpc").screenshot("pic.scr")
    assert contents(folder) == before


def test_a_cpc_screen_replaces_its_own_palette(folder):
    command("shot tiles --platform cpc -o pic.scr")
    before = (folder / "pic.pal").read_bytes()
    assert command("shot eye --platform cpc -o pic.scr").out == "Wrote pic.scr and pic.pal.\n"
    assert (folder / "pic.pal").read_bytes() != before


WRITERS = {
    "shot tiles -o": ("out.png", "screenshots.render_frame"),
    "show t.png -o": ("out.png", "images.frame_of"),
    "export eye -o": ("out.wav", "images.game_image"),
    "replay r.gif -o": ("out.gif", "gif.write_replay"),
}


@pytest.mark.parametrize("line", WRITERS)
def test_a_named_output_is_replaced_and_announced(folder, line):
    name = WRITERS[line][0].replace(".wav", ".tap")
    (folder / name).write_text("old")
    status, out, _ = command(line, name)
    assert (status, out.startswith(f"Wrote {name}")) == (0, True)
    assert (folder / name).stat().st_size > 1000


@pytest.mark.parametrize("line", WRITERS)
def test_an_output_that_cannot_be_written_is_refused_before_the_work(line, monkeypatch):
    name, work = WRITERS[line]
    monkeypatch.setattr(f"retroplay.media.{work}", lambda *_: pytest.fail("the work was started"))
    status, _, err = command(line, f"r.gif/{name}")
    assert (status, "r.gif is not a folder" in err) == (1, True)


def test_an_interrupted_gif_leaves_the_old_one_and_no_draft(folder, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    (folder / "out.gif").write_text("old")
    before = contents(folder)
    monkeypatch.setattr("retroplay.session.playback.Playback.advance", interrupt)
    assert (command("replay r.gif -o out.gif").status, contents(folder)) == (1, before)


def test_a_gif_is_not_held_in_memory(folder):
    noise = np.random.default_rng(1).integers(0, 2, (2, 200, 200, 4), np.uint8) * 255
    write_animation([(noise[0], 80)], BytesIO())
    tracemalloc.start()
    with (folder / "out.gif").open("wb") as file:
        write_animation(((noise[frame % 2], 80) for frame in range(200)), file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < (folder / "out.gif").stat().st_size / 2


def frames_of_gif(pictures, **scale):
    file = BytesIO()
    write_animation(((picture, 80) for picture in pictures), file, **scale)
    with Image.open(file) as gif:
        return [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]


def test_every_frame_of_a_gif_is_exact_and_enlarged():
    random = np.random.default_rng(2)
    palette = random.integers(0, 256, (255, 4), np.uint8)
    palette[0] = 0  # the clear colour is black too
    pictures = [palette[random.integers(0, 255, (30, 40))]]
    for share in 0.01, 0, 0.5:
        changed = random.random((30, 40, 1)) < share
        pictures.append(np.where(changed, palette[random.integers(0, 3, (30, 40))], pictures[-1]))
    for shown, picture in zip(frames_of_gif(pictures, across=4, down=2), pictures, strict=True):
        assert np.array_equal(shown, picture[..., :3].repeat(2, axis=0).repeat(4, axis=1))


def test_a_gif_of_too_many_colours_keeps_a_rare_one_that_stands_out():
    picture = np.zeros((64, 128, 4), np.uint8)
    picture[..., 1] = np.arange(64)[:, None] * 4
    picture[..., 2] = np.arange(128) // 2 * 4
    picture[5, 5] = 255, 0, 0, 0
    (shown,) = frames_of_gif([picture])
    assert tuple(shown[5, 5]) == (255, 0, 0)
    assert np.abs(shown.astype(int) - picture[..., :3]).mean() < 8
