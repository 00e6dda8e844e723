"""The Python API, and the examples in its manual."""

import re
from pathlib import Path

import pytest

import retroplay

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("page", ["api.md", "architecture.md", "media.md"])
def test_the_manuals_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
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
