"""The manual's links lead somewhere, and the README's game can be played."""

import re
from pathlib import Path

import numpy as np
import pytest

import retroplay

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    """Return the file and the anchor of each link or picture that stays in the repository."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


def anchors(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_resolves(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    files = {*ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/images/*")}
    assert {file.resolve() for file in files} - linked == set()


def test_every_page_that_the_code_names_exists():
    folders = ("retroplay", "games", "platforms", "roms_layout", "examples", "tools")
    sources = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    text = "".join(file.read_text(encoding="utf-8") for file in sources)
    named = set(re.findall(r"docs/[\w/-]+\.md", text))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readmes_game_can_be_steered_through_its_walls(tmp_path):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    (tmp_path / "flap.py").write_text(readme.split("```python")[1].split("```")[0])
    play = retroplay.start(tmp_path / "flap.py", seed=1)
    assert len(np.unique(play.screen().reshape(-1, 3), axis=0)) >= 3
    while (status := play.status())["score"] < 3:
        assert not status["over"]
        wanted = "+fire" if status["y"] > status["gap"] + 13 else "-fire"
        if wanted in play.actions():
            play.act(wanted)
        play.wait(100)
    play.wait(10_000)
    assert play.status()["over"]
