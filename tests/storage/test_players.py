"""Several players on one computer."""

from dataclasses import replace

import pytest

from retroplay.errors import Error, UsageError
from retroplay.games.kit.requests import Daily, Reach
from retroplay.storage.pending import RETRY_EVERY_MS
from retroplay.storage.storage import Storage
from tests.support.driver import TODAY, at_title


def pentiles(name=None):
    return at_title("pentiles", "bbc", replace(Storage.on_disk(name), today=lambda: TODAY))


def test_someone_who_plays_alone_has_no_file_about_players(home):
    player = pentiles()
    player.session.serve(Daily())
    player.act("finish")
    assert sorted(path.name for path in home.iterdir()) == ["saves", "scores"]


def test_each_has_their_own_first_try_scores_and_milestones():
    ann = pentiles()
    ann.session.storage.settings.set("player_name", "Ann")
    ann.session.stack.carry_out([Daily(), Reach("lesson")])
    ann.act("finish")
    ann.session.storage.add_player("Bob")
    bob = pentiles("BOB ")
    data = bob.session.player_data
    assert (data.today().counts, data.days(), data.milestones()) == (True, (), frozenset())
    bob.session.serve(Daily())
    bob.act("finish")
    bob.session.storage.settings.set("player_name", "Ace")
    for name in ("Ann", "Bob"):
        again = pentiles(name).session
        assert [score.name for score in again.player_data.days()] == [name]
        assert again.storage.settings.get("player_name") == name


def test_the_last_choice_lasts_but_a_flag_does_not():
    storage = Storage.on_disk()
    storage.players.choose(storage.add_player("Zoë"))
    assert Storage.on_disk("player 1").folder == storage.folder
    assert Storage.on_disk().player.name == "Zoë"
    with pytest.raises(UsageError, match="the players are Player 1, Zoë"):
        Storage.on_disk("Zoe")


@pytest.mark.parametrize("name", ["../up", "CON", "a/b", "名前", "."])
def test_a_name_is_no_part_of_a_path(name, home):
    player = Storage.on_disk().add_player(name)
    assert (Storage.on_disk(name).player, player.folder.parent) == (player, home / "players")


@pytest.mark.parametrize("name", ["BOB", " ", "x" * 25, "a\x1bb"])
def test_a_taken_or_impossible_name_is_refused(name):
    storage = Storage.on_disk()
    storage.add_player("Bob")
    with pytest.raises(Error):
        storage.add_player(name)
    assert len(storage.players.all()) == 2


def test_a_damaged_name_is_reported_and_hides_no_games():
    storage = Storage.on_disk()
    bob = storage.add_player("Bob")
    storage.players.choose(bob)
    (bob.folder / "player.json").write_text("{")
    later = Storage.on_disk()
    assert later.folder == bob.folder
    assert ["player.json" in later.pending.tick(0), later.pending.tick(0)] == [True, ""]
    later.players.rename(later.player, "Bob")
    assert [path.read_text() for path in bob.folder.glob("*.damaged")] == ["{"]


def test_a_failed_write_still_goes_to_its_own_player(monkeypatch):
    def full(handle):
        raise OSError("No space left on device")

    first = pentiles().session.storage
    players = [first, first.of(first.add_player("Bob"))]
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        for storage in players:
            player = at_title("pentiles", "bbc", storage)
            player.session.serve(Daily())
            player.act("finish")
    first.pending.tick(RETRY_EVERY_MS)
    assert [len(pentiles(name).session.player_data.days()) for name in (None, "Bob")] == [1, 1]


def test_each_damaged_file_is_reported_once_with_time_to_read_it():
    storage = Storage.on_disk()
    bob = storage.add_player("Bob")
    storage.players.choose(bob)
    (bob.folder / "player.json").write_text("{")
    storage.settings.path.write_text("[[[")
    pending = Storage.on_disk().pending
    told = [(second, news) for second in range(60) if (news := pending.tick(1000))]
    (first_at, first), (second_at, second) = told
    assert ("player.json" in first, "settings.toml" in second) == (True, True)
    assert second_at - first_at >= 5
