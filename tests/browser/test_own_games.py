"""An author's own game on a site."""

import json
import re

import pytest

import retroplay
from retroplay.games.catalogue import add_game, offer_only
from retroplay.host.web.site.own_games import FOLDER, own_files
from tests.support import browser
from tests.support.browser import UPRIGHT, Tab
from tests.support.own_games import MINER, walker


def test_a_site_takes_what_a_game_imports_and_names_and_nothing_else(tmp_path):
    (tmp_path / "levels.py").write_text("NAME = 'first.txt'")
    for name in ("first.txt", "diary.txt"):
        (tmp_path / name).write_text("...")
    add_game(walker(tmp_path, top="import levels"))
    names = {name.removeprefix(f"{FOLDER}/") for name in own_files()}
    assert names == {"games.json", "walker/walker.py", "walker/levels.py", "walker/first.txt"}


def test_a_library_that_a_site_cannot_have_is_named(tmp_path):
    add_game(walker(tmp_path, top="from PIL import Image"))
    with pytest.raises(retroplay.Error, match=re.escape("walker.py imports PIL")):
        own_files()


def test_a_site_of_one_game_plays_on_a_phone_and_its_record_replays_here(site, profile, tmp_path):
    offer_only(add_game(MINER))
    own_site = browser.site()
    assert site.exists()
    assert "<title>Miner</title>" in (own_site / "index.html").read_text(encoding="utf-8")
    assert json.loads((own_site / "manifest.json").read_bytes())["name"] == "Miner"
    with browser.static_host(own_site) as address:
        tab = Tab(profile(UPRIGHT), f"{address}/?platform=st&loader=off&mute")
        tab.tap_on("How to play")
        assert "Each gem is worth 100" in tab.words()
        tab.keys("Escape")
        tab.tap_on("New game")
        tab.tap_on("Start")
        tab.tap_stick("RIGHT")
        tab.wait(600)
        tab.tap_button("Fire")
        tab.wait(300)
        record = tab.run(
            "from retroplay.records.record import record_bytes\n"
            "record_bytes(session.timeline.record()).decode()"
        )
    (tmp_path / "record.json").write_text(record)
    assert "+fire" in record
    assert retroplay.load(tmp_path / "record.json").status()["x"] > 16
