"""What earlier releases stored opens whole.

Release 0.1.0 wrote all of `first-release/`, and `expected.json` there holds what that release read
back. `version-1/` has the kinds of file and the optional fields that came later.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

import retroplay
from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit.requests import Resume
from retroplay.storage.game_files import GameFiles
from retroplay.storage.record_files import read_record
from retroplay.storage.storage import Storage
from tests.support.driver import at_title

FORMATS = Path(__file__).parents[1] / "samples/formats"
RELEASE = FORMATS / "first-release"
EXPECTED = json.loads((RELEASE / "expected.json").read_bytes())


@pytest.fixture
def storage(home):
    shutil.copytree(RELEASE, home)
    return Storage.on_disk()


def contents(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


@pytest.mark.parametrize("name", EXPECTED["records"])
def test_a_record_replays_as_it_did(name):
    expected, status = EXPECTED["records"][name], retroplay.load(RELEASE / name).status()
    assert {key: json.loads(json.dumps(status[key])) for key in expected} == expected


def test_the_tables_and_settings_are_as_they_were_and_reading_changes_nothing(storage, home):
    for name, expected in EXPECTED["scores"].items():
        game = find_game(name)
        scores = [
            score for table in game.scoring.tables for score in storage.scores.table(game, table)
        ]
        assert (
            [[s.table, s.name, s.points, s.day.isoformat(), s.platform] for s in scores]
            == expected
            != []
        )
        assert all(storage.scores.record(score).game == name for score in scores)
    settings = storage.settings
    assert [settings.get(key) for key in ("player_name", "volume", "3dris.tolerance_px")] == [
        "Иван",
        3,
        20,
    ]
    assert settings.keys("tiles", "c64") == {"up": "W"}
    assert settings.problems + storage.scores.problems == []
    storage.close()
    assert contents(home) == contents(RELEASE)


@pytest.mark.parametrize("game", all_games())
def test_a_game_is_continued_unassisted_and_no_old_one_is_lost(game, storage, home):
    folder = home / "saves" / game
    before = [read_record(path) for path in folder.glob("*.json")]
    (
        folder / "automatic.json"
    ).touch()  # a checkout does not keep the order in which files were written
    player = at_title(game, "c64", storage)
    assert len(player.session.player_data.saves()) == 3
    player.session.stack.serve(Resume(player.session.player_data.unfinished()))
    assert player.session.timeline.record() == read_record(folder / "automatic.json")
    assert not player.session.timeline.assisted
    player.session.start({})
    player.wait(1000)
    player.act(player.actions()[0])
    player.session.to_title()
    after = [saved.record for saved in player.session.player_data.saves()]
    assert [record for record in before if record not in after] == []


def test_notes_finished_games_days_and_milestones(home):
    shutil.copytree(FORMATS / "version-1", home)
    data = GameFiles(find_game("pentiles"), Storage.on_disk())
    (finished,), (day,) = data.finished(), data.days()
    assert (finished.summary.over, finished.summary.platform) == (True, "c64")
    assert finished.summary.status.items() <= retroplay.load(finished.path).status().items()
    assert (day.day, day.points) == (date(2026, 3, 14), -920)
    assert GameFiles(find_game("eye"), Storage.on_disk()).milestones() == {"problem 12"}
