"""Files that people have edited, copied, renamed or misplaced."""

import json
import shutil

import pytest

import retroplay
from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import Resume
from retroplay.storage.scores import Scores
from retroplay.storage.settings import Settings
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.driver import TODAY, at_title, in_play
from tests.support.random_play import finished_game
from tests.support.window_driver import opened

TILES = find_game("tiles")
COMMENTED = """\
# Mine
version = 1

[keys.eye.spectrum]  # the good one
# For the left hand
up = "W"  # not Q
down = "S"
# That is all

[keys.tiles.st]
up = "I"
"""


@pytest.fixture
def settings_file(home):
    home.mkdir()
    return home / "settings.toml"


@pytest.fixture
def score_file(home):
    Scores(home / "scores").add(finished_game("tiles", 1), "Ann", "st", TODAY)
    return home / "scores/tiles/tiles-1.json"


def test_an_old_code_page_is_reported_with_the_remedy_and_left_untouched(settings_file, capsys):
    data = 'volume = 3\nplayer_name = "Иван"\n'.encode("cp1251")
    settings_file.write_bytes(data)
    host = opened("")
    host.keys("DOWN")
    host.wait(20)
    host.program.save()
    assert (
        "line 2 is not UTF-8 text; open the file in an editor and save it as"
        in capsys.readouterr().err
    )
    assert "UTF-8" in host.words()
    assert host.settings.get("player_name") == ""
    with pytest.raises(Error, match="left as it is"):
        host.settings.set("mute", True)
    assert settings_file.read_bytes() == data


def test_a_score_in_an_old_code_page_is_reported(score_file):
    score_file.write_bytes(score_file.read_text().replace("Ann", "Иван").encode("cp1251"))
    assert "tiles-1.json: line 5 is not UTF-8 text" in command("scores").err


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rebinding_a_key_changes_only_its_value(settings_file, line_end, encoding):
    def as_saved(text):
        return text.replace("\n", line_end).encode(encoding)

    settings_file.write_bytes(as_saved(COMMENTED))
    Settings(settings_file).set_keys("eye", "spectrum", {"up": "E", "down": "S"})
    assert settings_file.read_bytes() == as_saved(COMMENTED.replace('"W"', '"E"'))


def test_new_lines_end_as_the_others_do_and_resetting_keys_keeps_the_comments(settings_file):
    settings_file.write_bytes(COMMENTED.replace("\n", "\r\n").encode())
    settings = Settings(settings_file)
    settings.set("3dris.ghost", False)
    settings.set_keys("eye", "spectrum", {})
    data = settings_file.read_bytes()
    assert data.count(b"\n") == data.count(b"\r\n")
    assert all(
        comment in data for comment in (b"the good one", b"For the left hand", b"That is all")
    )
    assert Settings(settings_file).keys("eye", "spectrum") == {}


@pytest.mark.parametrize(
    ("version", "problem"),
    [
        ('"1"', ""),
        ("1.0", ""),
        ('"2"', "needs a newer"),
        ('"one"', "must be 1"),
        ("0", "must be 1"),
    ],
)
def test_the_version_of_the_settings(settings_file, version, problem):
    settings_file.write_text(f"version = {version}\nvolume = 3\n")
    settings = Settings(settings_file)
    assert [problem in each for each in settings.problems] == [True] * bool(problem)
    if not problem:
        settings.set("mute", True)
        assert [Settings(settings_file).get(key) for key in ("volume", "mute")] == [3, True]


def test_a_number_or_switch_in_quotation_marks_is_read(settings_file):
    settings_file.write_text('volume = "3"\nmute = "True"\nplayer_name = "7"\nscale = "big"\n')
    settings = Settings(settings_file)
    assert [settings.get(key) for key in ("volume", "mute", "player_name")] == [3, True, "7"]
    assert ["not 'big'" in problem for problem in settings.problems] == [True]


def test_a_launcher_that_changed_nothing_keeps_another_copys_choice(settings_file):
    idle, other = opened(""), opened("")
    other.keys("DOWN")
    other.program.save()
    idle.program.save()
    assert (
        Settings(settings_file).get("launcher.game")
        == other.session.game.name
        != idle.session.game.name
    )


def test_a_tables_name_is_read_in_any_case_and_an_unknown_one_is_reported(score_file):
    score_file.write_text(score_file.read_text().replace("One player", "One Player"))
    assert [score.name for score in Storage.on_disk().scores.table(TILES, "One player")] == ["Ann"]
    score_file.write_text(score_file.read_text().replace("One Player", "Solo"))
    assert '"table" must be one of One player' in command("scores").err
    player = in_play("tiles", "st", storage=Storage.on_disk())
    player.session.player_data.table("One player")
    player.wait(20)
    assert "Solo" in player.app.notice


COPIES = [
    "tiles-1 (1).json",
    "tiles-1 - Copy.json",
    "Copy of tiles-1.json",
    "TILES-1.JSON",
    "best.json",
]


@pytest.mark.parametrize("name", COPIES)
def test_a_copy_of_a_score_takes_no_second_place(score_file, name):
    score_file.with_name(name).write_bytes(score_file.read_bytes())
    scores = Storage.on_disk().scores
    (score,) = scores.table(TILES, "One player")
    assert scores.record(score).seed == 1


@pytest.mark.parametrize("name", COPIES)
def test_a_renamed_score_keeps_its_place(score_file, name):
    score_file.rename(score_file.with_name(name))
    assert len(Storage.on_disk().scores.table(TILES, "One player")) == 1


def test_a_save_is_listed_whatever_the_case_of_its_name(home):
    retroplay.start("tiles", seed=4).save(home / "saves/tiles/GAME.JSON")
    shutil.copy(
        home / "saves/tiles/GAME.JSON", home / "saves/tiles/._GAME.JSON"
    )  # macOS leaves these
    player = at_title("tiles", "st", Storage.on_disk())
    assert [saved.record.seed for saved in player.session.player_data.saves()] == [4]


@pytest.mark.parametrize("name", ["stray.json", "previous.json"])
def test_another_games_record_does_not_break_continue(home, name):
    player = in_play("eye", "st", seed=5, storage=Storage.on_disk())
    player.act(player.actions()[0])
    player.session.to_title()
    retroplay.start("tiles").save(home / "saves/eye" / name)
    player.session.stack.serve(Resume(player.session.player_data.unfinished()))
    assert player.session.timeline.seed == 5


@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"indent": 2, "sort_keys": True}])
def test_a_save_that_a_tool_has_laid_out_afresh_is_described_the_same(home, layout):
    player = in_play("eye", "c64", storage=Storage.on_disk())
    player.act(player.actions()[0])
    player.session.to_title()
    saved = player.session.player_data.unfinished()
    before = saved.summary
    saved.path.write_text(json.dumps(json.loads(saved.path.read_text()), **layout))
    assert (player.session.player_data.unfinished().summary, before.platform) == (before, "c64")
