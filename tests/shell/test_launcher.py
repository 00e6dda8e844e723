"""The launcher, by keyboard, mouse and gamepad."""

import subprocess
import sys

import pytest

from retroplay.games.catalogue import all_games
from retroplay.shell.programs.boot import BootProgram
from tests.support.driver import text_faults
from tests.support.window_driver import opened


def pair(host):
    return host.session.game.name, host.session.platform.name


@pytest.mark.parametrize("keys", ["DOWN LEFT UP RETURN", "JOY_DOWN JOY_LEFT JOY_UP JOY_FIRE"])
def test_a_pair_is_picked_loaded_and_remembered(keys):
    host = opened("")
    host.keys(keys)
    assert isinstance(host.program.top, BootProgram)
    host.keys("X")
    assert (host.in_game, pair(host)) == (True, ("pentiles", "bbc"))
    assert pair(opened("")) == ("pentiles", "bbc")


def test_the_first_frame_waits_for_no_game_and_no_other_machine():
    code = """
import sys
from retroplay.session.launch import Launch
from retroplay.shell.app import App
from retroplay.storage.storage import Storage
storage = Storage.on_disk()
app = App(storage)
app.open(Launch())
app.frame(), app.inset(), app.controls()
print(*sys.modules)
app.tick(20)
assert app.inset()
"""
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in imported if name.endswith((".presentation", ".models"))] == [
        "retroplay.games.kit.presentation",
        "retroplay.platforms.machines.spectrum.models",
    ]
    assert not {"retroplay.online.worker", "retroplay.shell.programs.boot"} & set(imported)


def test_the_first_frame_of_a_loading_waits_for_no_session_and_no_client():
    code = """
import sys
from retroplay.games.eye import GAME
from retroplay.session.launch import Launch
from retroplay.shell.app import App
from retroplay.storage.storage import Storage
app = App(Storage.on_disk())
app.open(Launch(GAME))
app.frame(), app.inset(), app.controls()
print(*sys.modules)
"""
    imported = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "retroplay.shell.programs.boot" in imported
    assert not {"retroplay.online.worker", "retroplay.session.session"} & imported


def test_the_mouse_picks_and_the_demo_runs_live():
    host = opened("")
    host.click_on("Atari ST")
    host.click_on("3Dris")
    before = host.program.inset().frame
    host.wait(1000)
    assert pair(host) == ("3dris", "st")
    assert host.session.timeline.action_count and host.program.inset().frame is not before


@pytest.mark.parametrize(
    ("button", "words"), [("How to play", "The aim"), ("High scores", "Level 1")]
)
def test_a_page_opens_on_the_machine_and_leads_back(button, words):
    host = opened("")
    host.click_on("Pentiles")
    host.click_on(button)
    assert words in host.words()
    host.keys("ESCAPE")
    assert "MACHINE" in host.words()


def test_continue_takes_up_the_game_that_was_left():
    host = opened("tiles --loader off")
    host.session.start({})
    host.keys("RETURN")
    status = host.status()
    host.keys("TAB")
    host.click_on("Leave")
    host.click_on("Launcher")
    host.click_on("Tiles")
    host.click_on("Continue")
    assert (host.status(), host.session.paused, host.session.timeline.assisted) == (
        status,
        True,
        False,
    )


def test_continue_resumes_on_the_machine_that_was_played():
    host = opened("tiles --loader off --platform c64")
    host.session.start({})
    host.keys("RETURN TAB")
    host.click_on("Leave")
    host.click_on("Launcher")
    for label in ("Tiles", "Atari ST", "Continue"):
        host.click_on(label)
    assert (host.in_game, pair(host)) == (True, ("tiles", "c64"))


@pytest.mark.parametrize("game", ["Pentiles", "Tiles", "3Dris"])
def test_todays_game_starts_from_the_launcher(game):
    host = opened("")
    host.click_on(game)
    host.click_on("Today's game")
    host.keys("RETURN")
    timeline = host.session.timeline
    assert (timeline.day, timeline.assisted) == (host.session.storage.today(), False)


def test_a_skipped_load_and_a_whole_one_give_the_same_game():
    skipped, whole = opened("tiles --seed 5"), opened("tiles --seed 5")
    skipped.keys("SPACE")
    whole.wait(7000)
    for host in (skipped, whole):
        host.keys("RETURN RETURN RETURN")
    assert skipped.session.timeline.record() == whole.session.timeline.record()


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_nothing_is_clipped_for_any_pair(game):
    host = opened("")
    host.click_on(game.title)
    for _ in range(9):
        host.keys("K")
        assert text_faults(host.stack) == []


def test_quitting_asks_first():
    host = opened("")
    host.keys("ESCAPE RETURN")
    assert not host.program.finished()
    host.keys("ESCAPE Y")
    assert host.program.finished()
