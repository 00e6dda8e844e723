"""The commands that take an author's own file."""

import json

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.checking import frames
from retroplay.games.catalogue import all_games
from retroplay.host.program import Viewport
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.own_games import MINER, by_turns, edit, walker
from tests.support.window_driver import opened


def test_new_writes_a_game_that_plays_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command("new star-catcher").status == 0
    host = opened("--platform c64 star-catcher.py --loader off")
    host.keys("RETURN RETURN")
    assert "Star Catcher on the Commodore 64" in host.program.caption()
    host.wait(20_000)
    assert host.status()["over"]
    edit(tmp_path / "star-catcher.py", "yellow", "pink")
    assert "left alone" in command("new star-catcher").err
    assert "pink" in (tmp_path / "star-catcher.py").read_text()


@pytest.mark.parametrize("name", ["eye", "3d", "music", "none", "café", "random"])
def test_new_refuses_a_name_that_cannot_work(tmp_path, name):
    assert command("new", tmp_path / name).status == 2
    assert list(tmp_path.glob("*.py")) == []


def test_a_games_name_without_its_suffix_is_not_run_but_explained(tmp_path, monkeypatch):
    monkeypatch.chdir(walker(tmp_path, top="raise SystemExit('it ran')").parent)
    assert "whole name: walker.py" in command("walker").err


def test_a_game_named_after_a_command_does_not_hide_it(tmp_path):
    path = walker(tmp_path)
    edit(path, "class Walker", "class Web")
    assert "--only" in command("--with", path, "web", "--help").out


def test_shot_export_and_replay_take_a_file(tmp_path):
    play = retroplay.start(MINER, lives=5)
    play.save(tmp_path / "record.json")
    del all_games()["miner"]
    assert ".py file" in command("replay --check", tmp_path / "record.json").err
    assert json.loads(command("replay --check", MINER, tmp_path / "record.json").out)["lives"] == 5
    assert command("shot", MINER, "--lives", 2, "-o", tmp_path / "mine.scr").status == 0
    assert command("export", MINER, "-o", tmp_path / "mine.tap").status == 0
    assert "Miner" in command("inspect", tmp_path / "mine.tap").out


def test_settings_keep_quiet_about_a_game_that_is_not_open(tmp_path):
    retroplay.start(walker(tmp_path))
    Storage.on_disk().settings.set_keys("walker", "bbc", {"left": "Z"})
    game = all_games().pop("walker")
    assert Storage.on_disk().settings.problems == []
    all_games()["walker"] = game
    assert Storage.on_disk().settings.keys("walker", "bbc") == {"left": "Z"}


def test_watch_reloads_at_the_same_moves_and_outlives_mistakes(tmp_path, home, capsys):
    path = walker(tmp_path)
    host = opened(f"{path} --watch")
    watcher = host.program
    host.program = watcher._app

    def after_edit(old, new):
        edit(path, old, new)
        for _ in range(12):
            watcher.tick(20)
            watcher.inset()

    watcher.key_down("RIGHT")
    watcher.tick(200)
    watcher.key_up("RIGHT")
    after_edit("+= 1 *", "+= 3 *")
    assert host.status()["x"] == 30
    for right, wrong in (("DOT, self.x", "DOT, self.z"), ("def draw", "df draw"), ("3 *", "y *")):
        after_edit(right, wrong)
        assert "Mend the file" in host.words()
        assert "walker.py, line" in capsys.readouterr().err
        after_edit(wrong, right)
        assert host.status()["x"] == 30
    watcher.save()
    assert list(home.rglob("automatic.json")) == []


@pytest.mark.parametrize(
    "viewport", [Viewport(640, 400, False, False), Viewport(390, 520, True, True)]
)
def test_the_launcher_reaches_each_of_many_games(tmp_path, viewport):
    flags = ""
    for number in range(7):
        path = walker(tmp_path, name=f"game{number}.py")
        edit(path, "class Walker", f"class Walker{number}")
        flags += f" --with {path}"
    host = opened(flags)
    host.program.fit(viewport)
    found = set()
    for _ in range(3):
        for index, control in enumerate(host.program.controls()):
            if control.label.startswith(("Walk", "Eye", "Pent", "Tiles", "3Dris")):
                host.wait(500)
                host.program.activate(index)
                found.add(host.session.game.name)
        more = [control.label.startswith("More") for control in host.program.controls()]
        host.wait(500)
        host.program.activate(more.index(True))
    assert found == set(all_games())


def test_check_notices_a_change_late_in_play_and_draws_it(tmp_path, monkeypatch):
    monkeypatch.setattr(frames, "TITLES", ["spectrum"])
    path = walker(tmp_path)
    difference = tmp_path / "walker.golden" / "spectrum.difference.png"
    assert "Wrote" in command("check", path).out
    edit(path, "self.x, 8)", "self.x, 8 + (60 < self.x < 90))")
    outcome = command("check", path)
    assert (outcome.status, "differ on spectrum" in outcome.err) == (1, True)
    assert (np.asarray(Image.open(difference)) == (255, 0, 255)).all(axis=2).any()
    edit(path, " + (60 < self.x < 90)", "")
    assert "match" in command("check", path).out
    assert not difference.exists()


@pytest.mark.parametrize(
    ("top", "statement", "words"),
    [
        ("import random", "self.x = random.randint(0, 9)", "Use self.random\n  walker.py, line"),
        ("from random import choice as pick", "self.x = pick([1, 2])", "random.choice is luck"),
        ("import time", "self.x = time.time() > 0", "time.time reads the clock"),
        ("from datetime import datetime", "datetime.now()", "reads the clock"),
        ("N = 0", "global N; N += 1", "N is a global"),
        ("SEEN = []", "SEEN.append(key)", "SEEN changed in play"),
        ("", "Walker.count = self.x = self.x + 1", "Walker.count changed in play"),
        ("from itertools import count\nN = count()", "self.x = next(N)", "different self.x"),
        ("", "self.x = next(iter(self.marks))", "self.x depends on the order of a set"),
        ("", "self.x = hash(key) % 99_999", "did not replay alike"),
    ],
)
def test_check_explains_what_would_spoil_a_replay(tmp_path, top, statement, words):
    members = f"""
        def start(self):
            self.x = 0
            self.marks = {{1, 2}}
        def act(self, key):
            {statement}
        """
    outcome = command("check", by_turns(tmp_path, members, top))
    assert outcome.status == 1
    assert words in outcome.err


@pytest.mark.parametrize(
    ("listed", "meant", "words"),
    [
        ("['a 1']", "oops", "in click: return oops"),
        ("['a 1']", "[x, y]", "an action is a few words"),
        ("['a 1']", "'a1'", "'a1', which actions() does not list"),
        ("[]", "None", "allows no action"),
    ],
)
def test_check_tries_the_clicks(tmp_path, listed, meant, words):
    members = f"""
        keys = ()
        def actions(self):
            return {listed}
        def click(self, x, y):
            return {meant}
        def act(self, action):
            self.x += 1
        """
    assert words in command("check", by_turns(tmp_path, members)).err


def test_check_allows_a_think_that_gives_up_and_any_file_beside_the_game(tmp_path, monkeypatch):
    monkeypatch.setattr(frames, "TITLES", ["spectrum"])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "random.py").write_text("raise SystemExit('it ran')")
    members = "def act(self, key):\n    self.end()\ndef think(self):\n    return None"
    outcome = command("check", by_turns(tmp_path, members))
    assert (outcome.status, outcome.err) == (0, "")
