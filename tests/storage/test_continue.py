"""Continue opens the game that the player left, whatever the files' times say."""

import os
from dataclasses import replace

import pytest

import retroplay
from retroplay.games.kit.requests import ChangeMachine, Daily, Save
from retroplay.games.kit.scene import PlayOn
from retroplay.storage import progress
from retroplay.storage.record_files import read_record
from retroplay.storage.storage import Storage
from tests.support.driver import TODAY, at_title, in_play


def on_disk():
    return replace(Storage.on_disk(), today=lambda: TODAY)


def move(player, count=1):
    for _ in range(count):
        player.act(next(action for action in player.actions() if action != "finish"))
        player.wait(20)


def eye(moves, seed=1):
    player = in_play("eye", "st", seed, on_disk(), computer=[])
    move(player, moves)
    return player


def continued(game="eye"):
    session = at_title(game, "st", on_disk()).session
    session.resume(session.player_data.unfinished().record)
    return session.timeline


def test_an_older_save_with_a_later_time_is_not_continued(home):
    player = eye(2)
    player.session.serve(Save())
    move(player, 3)
    os.utime(home / "saves/eye/automatic.json", (1e9, 1e9))
    assert (continued().action_count, continued().assisted) == (5, False)


def test_with_no_automatic_save_the_furthest_save_is_continued(home):
    player = eye(2)
    for _ in range(4):
        move(player)
        player.session.serve(Save())
    (home / "saves/eye/automatic.json").unlink()
    assert (continued().action_count, continued().assisted) == (6, False)


def test_moves_that_were_undone_stay_undone():
    player = eye(4)
    player.session.serve(Save())
    player.undo()
    player.wait(20)
    assert continued().action_count == 3


def test_a_game_saved_before_its_first_move_is_continued():
    eye(3)
    eye(0, seed=2).session.serve(Save())
    assert continued().seed == 2


def test_saving_a_problem_does_not_take_over_continue():
    in_play("eye", "st", storage=on_disk(), problem=3).session.serve(Save())
    assert at_title("eye", "st", on_disk()).session.player_data.unfinished() is None


def test_a_record_that_was_opened_and_left_is_continued(tmp_path):
    other = retroplay.start("eye", seed=9, computer=[])
    move(other, 2)
    other.save(tmp_path / "other.json")
    session = eye(3).session
    session.resume(read_record(tmp_path / "other.json"))
    session.to_title()
    assert continued().seed == 9
    assert sorted(len(saved.record.actions) for saved in session.player_data.saves()) == [2, 3]


@pytest.mark.parametrize("ending", [None, "resign"])
def test_play_on_is_continued_though_no_move_was_made(ending):
    player = eye(5)
    if ending:
        player.act(ending)
    player.session.serve(PlayOn(2))
    player.session.to_title()
    assert (continued().action_count, continued().assisted) == (2, True)
    assert max(len(saved.record.actions) for saved in player.session.player_data.saves()) >= 5


def test_a_change_of_machine_is_kept_at_once_though_no_move_was_made():
    eye(3)
    player = at_title("eye", "st", on_disk())
    player.session.resume(player.session.player_data.unfinished().record)
    player.session.serve(ChangeMachine("c64"))
    player.wait(20)
    assert player.session.player_data.unfinished().summary.platform == "c64"
    assert not continued().assisted


def test_todays_first_try_is_resumed_after_any_number_of_other_games(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    monkeypatch.setattr(progress, "MOST_FILES", 5)
    player = at_title("pentiles", "bbc", on_disk())
    player.session.serve(Daily())
    move(player)
    for _ in range(34):
        player.session.start({})
        move(player)
    for path in player.session.storage.folder.glob("saves/pentiles/earlier/*"):
        if read_record(path).seed == 20260314:
            path.rename(path.with_name("game-20000101-000000-00000000.json"))
    player.session.storage.close()
    player.session.serve(Daily())
    assert (player.session.timeline.action_count, player.session.timeline.assisted) == (1, False)
