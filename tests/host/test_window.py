"""The real window, driven under Xvfb."""

from contextlib import ExitStack, closing

import numpy as np
import pytest

import retroplay
from retroplay.host.loop import Loop
from retroplay.storage.record_files import read_record
from tests.host.xvfb import Running, display, until
from tests.judges.programs import run
from tests.support.window_driver import opened


@pytest.fixture(scope="module")
def own_display():
    with display() as name:
        yield name


@pytest.fixture
def start(own_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", own_display)
    with ExitStack() as stack:
        yield lambda line: stack.enter_context(closing(Running(line)))


def actions_in(path):
    return [action.text for action in read_record(path).actions] if path.exists() else []


def placing_in(picture, platform):
    """Where the machine's pixels are in a picture of the window."""
    host = opened(f"eye --platform {platform} --loader off")
    return Loop(host.program, host.settings).picture(*picture.shape[1::-1]).layers()[-1].placing


def shows(window, screen, platform):
    """Whether the middle of every native pixel has that pixel's colour."""
    picture = window.picture()
    left, top, across, down = placing_in(picture, platform)
    rows = (top + (np.arange(len(screen)) + 0.5) * down).astype(int)
    columns = (left + (np.arange(screen.shape[1]) + 0.5) * across).astype(int)
    return abs(picture[np.ix_(rows, columns)].astype(int) - screen).max() <= 2


def test_launcher_game_change_of_machine_kill_and_continue(start, home):
    saved = home / "saves/eye/automatic.json"
    window = start("--mute")
    window.keys("Return space")
    until(lambda: "Eye on the ZX Spectrum 48K" in window.caption(), "the game")
    window.keys("Return n Return Return")  # a new game, no lesson, Start, and a counter
    until(lambda: len(actions_in(saved)) == 2, "a counter each")
    window.keys("ctrl+k ctrl+k ctrl+k")
    until(lambda: "Commodore 64" in window.caption(), "the change of machine")
    until(lambda: '"c64"' in saved.read_text(), "the save of that")
    window.close()
    before = actions_in(saved)

    window = start("--mute")
    window.keys("Return")
    position = retroplay.load(saved, "c64").screen()
    until(lambda: shows(window, position, "c64"), "the same position")
    window.quit()
    assert actions_in(saved) == before


def test_the_picture_is_sharp_and_the_mouse_lands_at_any_size(start, home, tmp_path):
    play = retroplay.start("eye", "st", seed=1)
    play.save(tmp_path / "eye.json")
    window = start(f"--load {tmp_path / 'eye.json'} --platform st --loader off --mute")
    run("xdotool", "windowsize", "--sync", window.id, 1203, 811)
    until(lambda: shows(window, play.screen(), "st"), "the picture")
    left, top, across, down = placing_in(window.picture(), "st")
    window.click(round(left + 60.5 * across), round(top + 130.5 * down))
    play.pointer(60, 130, "left")
    play.save(tmp_path / "clicked.json")
    assert until(lambda: actions_in(home / "saves/eye/automatic.json"), "a counter") == actions_in(
        tmp_path / "clicked.json"
    )
    window.quit()


def test_losing_the_focus_pauses_a_timed_game(start, tmp_path):
    retroplay.start("3dris", seed=1).save(tmp_path / "game.json")
    window = start(f"--load {tmp_path / 'game.json'} --loader off --mute")
    paused = window.picture()  # a timed game is loaded paused

    def likeness():
        return (window.picture() == paused).all(axis=2).mean()

    window.keys("p")
    until(lambda: likeness() < 0.95, "the game")
    root = run("xdotool", "search", "--maxdepth", 0, "--name", "").split()[0].decode()
    run("xdotool", "windowfocus", root)
    until(lambda: likeness() > 0.98, "the pause")


@pytest.mark.parametrize(("platform", "name"), [("spectrum", "a.scr"), ("pocketpc", "a.bmp")])
def test_the_tube_and_the_lcd_show_the_same_picture_with_lines_in_it(
    start, platform, name, tmp_path
):
    retroplay.start("tiles", platform, seed=1).screenshot(tmp_path / name)
    pictures = []
    for look in ("sharp", "crt"):
        window = start(f"show {tmp_path / name} --look {look} --scale 3 --mute")
        pictures.append(window.picture().astype(float))
        window.quit()
    assert np.corrcoef(pictures[0].ravel(), pictures[1].ravel())[0, 1] > 0.85
    assert abs(pictures[0] - pictures[1]).mean() > 1


def test_the_window_really_plays_the_tapes_pilot_tone(start, tmp_path, monkeypatch):
    heard = tmp_path / "heard.wav"
    (tmp_path / "alsoft.conf").write_text(
        f"[general]\nsample-type=int16\nchannels=stereo\nfrequency=44100\n[wave]\nfile={heard}\n"
    )
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "alsoft.conf"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")
    window = start("eye --loader real")

    def pitches():
        left = (
            np.frombuffer(heard.read_bytes()[: heard.stat().st_size // 4 * 4], "<i2")[::2]
            if heard.exists()
            else []
        )
        return {
            abs(np.fft.rfft(left[at : at + 44100])).argmax()
            for at in range(100, len(left) - 44100, 22050)
        }

    until(lambda: 807 in pitches(), "807 Hz")
    window.quit()
