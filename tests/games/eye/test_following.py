"""Following a game of Eye: the computer's pace, its marks, the news and the warnings."""

from itertools import pairwise

import pytest

import retroplay
from retroplay.games.eye.rules import board
from retroplay.platforms.catalogue import TITLES
from tests.games.eye.positions import after
from tests.games.eye.seated import (
    BLUE_IN_SHAPE,
    QUIET,
    TWO_MOVES,
    as_installed,
    messages,
    placed,
    shown_table,
)
from tests.support import eye_reference as reference
from tests.support.driver import in_play, text_faults

CROWDED = "1,0 1,1 1,4 3,6 0,0 1,5 0,2 2,0 0,1 2,7 2,2 3,2"
ALL_VARIATIONS = {"swap_every": 3, "any_time": True, "steal": True}


def gaps(timeline):
    return [
        later.ms - earlier.ms
        for earlier, later in pairwise(timeline.record().actions)
        if earlier.text.startswith("turn")
    ]


def test_the_pace_setting_slows_the_computer_and_the_api_keeps_its_own():
    least = {}
    for pace in ("slow", "steady", "quick"):
        player = in_play(
            "eye", "st", 3, as_installed(pace=pace), computer=["red", "blue"], strength=1
        )
        player.session.tick(40_000)
        least[pace] = min(gaps(player.session.timeline))
    assert least["slow"] > least["steady"] > 1000 > least["quick"]
    play = retroplay.start("eye", seed=3, computer=["red", "blue"], strength=1, swap_every=2)
    play.wait(9000)
    assert play._session.timeline.action_count == 18


def after_blues_turn(platform="st"):
    player = placed(QUIET, platform, as_installed(coach=False))
    for action in ("move 1,6 2,6", "end", "turn b cw", "move 3,7 2,0"):
        player.act(action)
    if player.status()["turn"] == "blue":
        player.act("end")
    player.wait(1000)
    return player


def test_the_last_turn_stays_marked_until_the_players_turn_ends():
    player = after_blues_turn()
    trail = shown_table(player).trail
    assert [type(move).__name__ for move in trail] == ["Turned", "Moved"]
    player.act("turn a cw")
    player.wait(1000)
    assert player.status()["turn"] == "red"
    assert shown_table(player).trail == trail
    assert "Blue played 1 slide and 1 step of wheel B." in player.words()
    player.act("end")
    assert "Blue played" not in player.words()


def test_the_marks_are_there_after_loading(tmp_path):
    after_blues_turn().save(tmp_path / "game.json")
    session = retroplay.load(tmp_path / "game.json", "st")._session
    assert len(session.stack.top._table(session.context()).trail) == 2


def test_a_key_shows_the_last_turn_again_and_changes_nothing():
    player = after_blues_turn()
    status = player.status()
    picture = player.screen()
    player.press("R")
    assert shown_table(player).state.phase == 0 != status["phase"]
    player.wait(9000)
    assert player.status() == status
    assert (player.screen() == picture).all()
    assert shown_table(player).state.phase == status["phase"]


def test_red_to_go_waits_for_the_wheel_to_stop():
    player = placed(BLUE_IN_SHAPE, storage=as_installed(coach=False))
    player.act("turn b cw")
    player.wait(200)
    assert (player.status()["turn"], "RED TO GO" in player.words()) == ("blue", True)
    player.wait(200)
    assert "BLUE TO GO" in player.words()


@pytest.mark.parametrize("pace", ["steady", "quick"])
def test_each_capture_and_elimination_is_named_and_held(pace):
    player = placed(
        CROWDED, "c64", as_installed(coach=False, pace=pace), players=4, **ALL_VARIATIONS
    )
    for seat in ("blue", "yellow", "green"):
        player.act(f"seat {seat} computer")
    player.keys("1 1")
    shown = messages(player, 16_000, 200)
    out = player.status()["out"]
    assert len(out) >= 2
    for seat in out:
        assert max(ms for text, ms in shown if text.endswith(f"{seat.capitalize()} is out")) >= 1400
        assert max(ms for text, ms in shown if f"controls {seat} squares" in text) >= 1400


def test_a_swap_and_an_eviction_are_named():
    player = placed(QUIET.replace("3,3", "3,2"), storage=as_installed(coach=False), swap_every=1)
    player.act("move 3,2 2,3")
    assert dict(messages(player, 3000))["Swap pink with grey, orange with mauve"] >= 2000
    for action in (
        "end",
        "move 3,1 2,1",
        "end",
        "move 2,2 3,1",
        "end",
        "move 1,3 2,2",
        "end",
        "evict 2,2 0,7",
    ):
        player.act(action)
    assert dict(messages(player, 3000))["Red evicts a blue counter"] >= 2000


def test_a_wheels_preview_warns_only_of_a_step_that_would_lose():
    verdicts = []
    for first in board.STEPS:
        player = placed(TWO_MOVES, storage=as_installed(coach=False))
        player.act(f"turn {first}")
        for key, step in zip("1234", ("a acw", "a cw", "b acw", "b cw"), strict=True):
            player.press(key)
            verdicts.append(reference.has_win(after(player.session.timeline.seen, f"turn {step}")))
            assert ("Careful!" in player.words()) == verdicts[-1]
    assert 0 < sum(verdicts) < len(verdicts)


def test_a_key_in_the_winning_step_leaves_no_half_turned_board():
    player = placed(BLUE_IN_SHAPE, storage=as_installed(coach=False))
    player.act("move 2,4 3,3")
    player.act("turn a cw")
    player.wait(100)
    player.press("SPACE")
    assert shown_table(player).motion
    player.wait(500)
    assert not shown_table(player).motion
    assert "BLUE WINS" in player.words()


def test_a_dialog_finishes_the_step_behind_it():
    player = placed(QUIET)
    player.act("turn a cw")
    player.wait(100)
    player.press("ESC")
    assert "End this game" in player.words()
    assert not shown_table(player).motion


@pytest.mark.parametrize("platform", TITLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_crowded_panel_is_legible(platform, players):
    player = in_play(
        "eye",
        platform,
        2,
        as_installed(pace="quick"),
        players=players,
        computer=["blue"],
        strength=1,
        swap_every=12,
    )
    for _ in range(24):
        if player.actions():
            player.act(player.actions()[len(player.actions()) // 3])
        player.session.tick(400)
        if player.status()["stage"] != "setup":
            assert text_faults(player.session) == []
