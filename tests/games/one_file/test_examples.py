"""The games in examples/, played as a person and as a program would."""

import copy
import runpy
import shutil
from random import Random

import numpy as np
import pytest

import retroplay
from retroplay.games.catalogue import add_game
from tests.support.cli import command
from tests.support.driver import at_title, in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN
from tests.support.own_games import CRATES, EXAMPLES, MINER

SOLUTION = "ddrrdrullluuurrddrrrddllllurrrdruulurdlllululddldrrrrrdruu"
STEPS = {step[0]: step for step in ("up", "down", "left", "right")}


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_crates_is_played_from_its_title_to_its_table(platform):
    player = at_title(add_game(CRATES).name, platform)
    assert player.read_every_help_page() == []
    player.click_on("Credits")
    assert "reconstruction" not in player.words()
    player.keys("ESCAPE")
    player.click_on("New game")
    player.keys("RETURN LEFT")
    assert "Blocked" in player.words()
    assert text_faults(player.session) == []
    for letter in SOLUTION:
        player.press(STEPS[letter].upper())
    player.wait(2000)
    assert "ALL HOME" in player.words().upper()
    assert text_faults(player.session) == []
    assert [score.points for score in player.session.player_data.table("Best")] == [len(SOLUTION)]


def test_crates_hints_finish_it_and_say_when_nothing_can():
    play = retroplay.start(CRATES)
    for letter in SOLUTION[:-12]:
        play.act(STEPS[letter])
    while play.actions():
        play.act(play.hint())
    assert play.status()["score"] == len(SOLUTION)

    stuck = retroplay.start(CRATES)
    for step in ("up", "right", "right", "down", "down"):
        stuck.act(step)
    with pytest.raises(retroplay.Error, match="no hint"):
        stuck.hint()


def test_a_click_steps_towards_it():
    player = in_play(add_game(CRATES).name, "st")
    x, y = player.status()["porter"]
    player.click(100, 170)
    assert player.status()["porter"] == [x, y + 8]


def test_every_gem_in_the_mine_can_be_reached():
    game = runpy.run_path(str(MINER))["Miner"]()
    game.random = Random(1)
    game.play = id
    game.start()
    waiting = [copy.copy(game)]
    seen = set()
    while waiting and game.gems:
        here = waiting.pop()
        game.gems = [gem for gem in game.gems if not here.is_near(*gem)]
        for held in ("left", "right", "fire", "left fire", "right fire", ""):
            there = copy.copy(here)
            there.held = held.split()
            for _ in range(8):
                there.move()
            assert -16 < there.y < 160
            if (place := (there.x // 4, there.y, there.fall)) not in seen:
                seen.add(place)
                waiting.append(there)
    assert game.gems == []


def test_the_game_in_the_guide_can_be_won_by_clicks(tmp_path):
    guide = (EXAMPLES.parent / "docs" / "your-own-game.md").read_text(encoding="utf-8")
    (tmp_path / "lights.py").write_text(guide.split("```python")[1].split("```")[0])
    player = in_play(add_game(tmp_path / "lights.py").name, "spectrum", shuffles=1)
    lit = player.status()["lit"]
    x, y = min(lit, key=lambda one: sum(abs(one[0] - x) + abs(one[1] - y) for x, y in lit))
    player.click(64 + 32 * x, 40 + 32 * y)
    player.wait(2000)
    assert "ALL DARK" in player.words().upper()


def test_a_game_with_no_think_has_no_hint_or_demo():
    player = at_title(add_game(MINER).name, "spectrum")
    player.wait(25_000)
    assert player.session.running is None
    player.keys("RETURN RETURN TAB")
    assert "Rewind" in player.words()
    assert "Hint" not in player.words()
    with pytest.raises(retroplay.Error, match="Miner has no hints"):
        player.hint()


@pytest.mark.parametrize("example", [MINER, pytest.param(CRATES, marks=pytest.mark.slow)])
def test_an_example_passes_its_check(example, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    outcome = command("check", tmp_path / "examples" / example.name)
    assert (outcome.status, outcome.err) == (0, "")


@pytest.mark.parametrize(
    ("game", "names"),
    [(MINER, ["+right", "-right", "+fire", "wait"]), ("3dris", ["move x+", "move y-", "drop"])],
)
def test_the_gymnasium_wrapper_passes_gymnasiums_own_checker(game, names):
    checker = pytest.importorskip("gymnasium.utils.env_checker")
    wrapper = runpy.run_path(str(EXAMPLES / "gymnasium_wrapper.py"))["RetroEnv"]
    env = wrapper(game, names, "spectrum", step_ms=400)
    checker.check_env(env, skip_render_check=True)
    env.reset(seed=1)
    chooser = np.random.default_rng(1)
    points = 0
    over = False
    while not over:
        _, reward, over, _, _ = env.step(chooser.integers(len(names)))
        points += reward
    assert points == env.play.status()["score"] > 0
