"""The Python API, and the examples in its manual."""

import copy
import pickle
import random
import re
from pathlib import Path

import numpy as np
import pytest

import retroplay

DOCS = Path(__file__).parents[1] / "docs"
GAMES = ["eye", "pentiles", "tiles", "3dris"]
COPIERS = [copy.copy, copy.deepcopy, lambda play: pickle.loads(pickle.dumps(play))]


@pytest.mark.parametrize(
    "page", ["api.md", "reference/architecture.md", "reference/media.md", "reference/sound.md"]
)
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(
        r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL
    )
    assert examples
    names = {}
    for example in examples:
        exec(example, names)


def test_playing_touches_no_file(home):
    play = retroplay.start("3dris", seed=1)
    while play.actions():
        play.act("drop")
    play.wait(5000)
    play.screen()
    assert not home.exists()


@pytest.mark.parametrize(
    "mistake",
    [
        lambda play: retroplay.start("pong"),
        lambda play: retroplay.start("eye", "amiga"),
        lambda play: retroplay.start("eye", seed="one"),
        lambda play: retroplay.start("eye", colour="red"),
        lambda play: retroplay.load("missing.json"),
        lambda play: play.act("place 9,9"),
        lambda play: play.act(None),
        lambda play: play.wait(-1),
        lambda play: play.press("COPY"),
        lambda play: play.pointer(1.5, 2),
        lambda play: play.pointer(1, 2, "fourth"),
        lambda play: play.undo(),
        lambda play: play.switch("amiga"),
        lambda play: play.screenshot("eye.koa"),
        lambda play: play.save("/"),
        lambda play: play.save(None),
        lambda play: retroplay.load(None),
        lambda play: play.wait(np.array([1, 2])),
        lambda play: play.pointer(np.array([1, 2]), 2),
        lambda play: play.pointer(2**63, 2),
        lambda play: play.press("DOWN", ms=2**63),
        lambda play: play.wait(10**5000),
        lambda play: retroplay.start("eye", seed=10**5000),
        lambda play: retroplay.start("eye", players=10**5000),
        lambda play: retroplay.start("eye", computer=[10**5000]),
        lambda play: retroplay.start(10**5000),
        lambda play: play.act(10**5000),
        lambda play: play.press(10**5000),
        lambda play: play.switch(10**5000),
        lambda play: play.save(10**5000),
    ],
)
def test_every_mistake_is_an_error_that_changes_nothing(mistake):
    play = retroplay.start("eye", seed=1)
    before = play.status()
    with pytest.raises(retroplay.Error):
        mistake(play)
    assert play.status() == before


def test_quitting_never_ends_the_callers_program():
    play = retroplay.start("eye", seed=1)
    for key in ("ESCAPE", "Y", "ESCAPE", "Y"):
        play.press(key)
    assert play.screen().shape == (192, 256, 3)


def test_the_title_and_its_demo_never_replace_the_callers_game(tmp_path):
    play = retroplay.start("eye", "st", seed=1)
    play.act("place 0,3")
    before = play.status()
    play.press("ESCAPE")
    play.press("Y")
    title = play.screen()
    play.wait(30_000)
    play.save(tmp_path / "eye.json")
    assert play.status() == retroplay.load(tmp_path / "eye.json").status() == before
    play.act(play.actions()[0])
    assert play.status() != before
    assert not np.array_equal(play.screen(), title)


@pytest.mark.parametrize("game", GAMES)
def test_after_any_keys_there_is_a_game_and_act_agrees_with_actions(game, tmp_path):
    rng = random.Random(game)
    play = retroplay.start(game, seed=1)
    for _ in range(40):
        for key in rng.choices(["ESCAPE", "Y", "UP", "DOWN", "RETURN", "P"], k=3):
            play.press(key)
        play.wait(rng.choice([0, 0, 100, 25_000]))
        assert play.status()
        if actions := play.actions():
            copy.copy(play).act(actions[0])
    play.save(tmp_path / "game.json")
    assert retroplay.load(tmp_path / "game.json").status() == play.status()
    assert play.screen().any()


def test_a_paused_game_lists_no_actions_because_it_accepts_none():
    play = retroplay.start("3dris", seed=1)
    play.press("P")
    assert play.actions() == copy.copy(play).actions() == []
    with pytest.raises(retroplay.IllegalAction, match="paused"):
        play.act("drop")
    play.press("P")
    assert "drop" in play.actions()


@pytest.mark.parametrize("copier", COPIERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_copy_is_independent(game, copier):
    play = retroplay.start(game, "c64", seed=1)
    play.act(play.actions()[0])
    before = play.status()
    other = copier(play)
    assert other.status() == before
    assert other.screen().shape == play.screen().shape
    other.act(other.hint())
    other.wait(3000)
    assert play.status() == before != other.status()


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copys_computer_moves_when_and_as_the_originals_does(copier):
    play = retroplay.start("eye", seed=1, players=2, computer=["red", "blue"])
    play.wait(1130)
    other = copier(play)
    for _ in range(40):
        play.wait(100)
        other.wait(100)
        assert other.status() == play.status()
