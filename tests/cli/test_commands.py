"""The command line: what it prints and writes, and how it refuses."""

import json
import os
import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.media.images import formats_of
from retroplay.platforms.catalogue import TITLES, find_platform
from tests.roms_layout.media import flipped, ours
from tests.support.cli import command

IMAGES = [(name, format.extension) for name in TITLES for format in formats_of(find_platform(name))]


@pytest.fixture
def record(tmp_path):
    play = retroplay.start("tiles", seed=1)
    for action in ("turn 1,0", "turn 8,1", "turn 4,6"):
        play.wait(700)
        play.act(action)
    play.save(tmp_path / "game.json")
    return play, tmp_path / "game.json"


def in_new_process(*arguments):
    without_a_display = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        text=True,
        env=without_a_display,
    )


def test_list_names_everything_and_imports_nothing_heavy():
    result = in_new_process("-X", "importtime", "-m", "retroplay", "list")
    assert all(name in result.stdout for name in ("eye", "pentiles", "tiles", "3dris", *TITLES))
    assert not [name for name in ("numpy", "pyglet", "construct", "PIL") if name in result.stderr]


def test_a_record_replays_to_the_same_status_in_a_new_process(record):
    play, path = record
    assert (
        json.loads(in_new_process("-m", "retroplay", "replay", path, "--check").stdout)
        == play.status()
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_shot_and_doctor_names_the_remedy():
    result = in_new_process("-m", "retroplay", "eye")
    assert (result.returncode, result.stderr.count("\n"), "retroplay shot" in result.stderr) == (
        1,
        1,
        True,
    )
    report = in_new_process("-m", "retroplay", "doctor")
    assert all(
        word in report.stdout
        for word in ("no display", "Sound", "Gamepads", os.environ["RETROPLAY_HOME"])
    )


@pytest.mark.parametrize("name", ["eye", "doctor"])
def test_with_no_opengl_library_the_remedy_is_named(name):
    script = (
        "import sys; sys.modules['pyglet.gl'] = None; from retroplay.cli.main import main; main()"
    )
    result = in_new_process("-c", script, name)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "a library for the window is missing" in result.stdout + result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("eey", "eye"),
        ("--platform spectrun eye", "spectrum"),
        ("eye --players 5", "from 2 to 4"),
        ("pentiles --level 4", "from 1 to 3"),
        ("pentiles --depth 2", "from 3 to 6"),
        ("pentiles --deal QQ", "Q"),
        ("pentiles --level 2 --deal T", "level 1 only"),
        ("eye --media disc", "cannot load from disc"),
        ("eye --loader slow", "loader"),
        ("eye --seed -1", "seed"),
        ("shot eye", "-o"),
        ("shot eye -o eye.koa", ".scr"),
        ("export eye --platform spectrum -o eye.d64", "c64"),
        ("export 3dris -o a.tap", "Pocket PC"),
        ("replay a.json -o a.mp4", ".gif"),
    ],
)
def test_a_mistake_is_one_line_with_status_2(line, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, err = command(line)
    assert (status, err.count("\n"), cause in err) == (2, 1, True), err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("line", ["replay --check", "--load", "inspect", "show"])
@pytest.mark.parametrize("content", [None, b"", b'{"version": 99}', b"\xff\x00{"])
def test_a_bad_file_is_one_line_with_status_1_and_is_left_alone(line, content, tmp_path):
    path = tmp_path / "bad"
    if content is not None:
        path.write_bytes(content)
    status, _, err = command(line, path)
    assert (status, err.count("\n")) == (1, 1), err
    assert content is None or path.read_bytes() == content


def test_options_stand_before_or_after_the_name_in_any_case(tmp_path):
    command("--platform ST --seed 4 shot TILES -o", tmp_path / "a.png")
    assert np.array_equal(
        Image.open(tmp_path / "a.png"), retroplay.start("tiles", "st", seed=4).screen()
    )


@pytest.mark.parametrize(("platform", "extension"), IMAGES)
def test_an_export_holds_the_loading_screen_and_says_that_it_is_not_the_game(
    platform, extension, tmp_path
):
    image = tmp_path / f"GAME{extension.upper()}"
    assert "does not hold the game" in command(f"export 3dris --platform {platform} -o", image).out
    command(f"shot 3dris --platform {platform} --at loader -o", tmp_path / "shot.png")
    assert command("show", image, "-o", tmp_path / "show.png").status == 0
    assert np.array_equal(Image.open(tmp_path / "shot.png"), Image.open(tmp_path / "show.png"))
    assert json.loads(command("inspect --json", image).out)["damage"] == []


def test_a_tape_is_exported_as_sound(tmp_path):
    command("export eye -o", tmp_path / "eye.wav")
    with wave.open(str(tmp_path / "eye.wav")) as sound:
        assert 45 < sound.getnframes() / sound.getframerate() < 65


def test_inspect_gives_what_it_could_read_and_where_the_damage_is(tmp_path):
    (tmp_path / "a.tap").write_bytes(flipped(ours("spectrum.tap").data, 3000))
    status, out, _ = command("inspect", tmp_path / "a.tap")
    assert (status, "BASIC" in out, "Damage at offset" in out) == (1, True, True)


def test_a_gif_ends_on_the_games_last_screen(record, tmp_path):
    play, path = record
    assert command("replay --platform bbc", path, "-o", tmp_path / "a.gif").status == 0
    with Image.open(tmp_path / "a.gif") as gif:
        first = np.asarray(gif.convert("RGB"))
        gif.seek(gif.n_frames - 1)
        last = np.asarray(gif.convert("RGB"))
    play.switch("bbc")
    play.wait(500)
    board = np.s_[40:220, 44:76]
    assert np.array_equal(last[::2, ::4][board], play.screen()[board])
    assert not np.array_equal(first, last)
