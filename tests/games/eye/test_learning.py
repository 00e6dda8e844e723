"""The coach, hints, the review and the history, as a person uses them."""

import re

import pytest

import retroplay
from retroplay.games.eye import rules
from retroplay.games.eye.bot import coach
from retroplay.games.kit.requests import Rebind
from retroplay.storage.storage import Storage
from tests.games.eye.positions import squares
from tests.games.eye.seated import (
    BLUE_IN_SHAPE,
    TWO_MOVES,
    as_installed,
    choose,
    from_menu,
    placed,
    shown_table,
    tap,
    tap_action,
)
from tests.support import eye_reference as reference
from tests.support.driver import at_title
from tests.support.frame import click_in_frame

COORDINATES = re.compile(r"\b[0-3],[0-7]\b")
RED_TO_WIN = "0,0 0,3 1,0 1,5 2,0 2,6 2,1 3,2 2,4 3,4 0,5 0,6"


def test_the_coach_marks_a_threat_as_soon_as_the_set_up_makes_one():
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:6]))
    assert "DANGER" not in player.words()
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:8]))
    assert "DANGER BLUE" in player.words()
    assert "Blue can win on the starred squares, with 1 step of wheel A." in player.words()
    assert shown_table(player).threatened == squares("1,1 1,5 3,0 3,4")


def test_a_tap_on_the_warning_plays_the_threat_out():
    player = placed(BLUE_IN_SHAPE, "pocketpc")
    status = player.status()
    player.click_on("Watch it")
    player.wait(2000)
    assert shown_table(player).state.winner == 1
    player.wait(3000)
    assert shown_table(player).state.status() == player.status() == status


@pytest.mark.parametrize("answer", ["Play it", "the same move"])
def test_the_coach_asks_before_a_turn_ends_into_a_threat(answer):
    player = placed(BLUE_IN_SHAPE)
    status = player.status()
    tap_action(player, "move 2,4 3,3")
    tap(player, "3,3")  # the second half of a double click answers nothing
    assert "After that move, Blue can win on the starred squares" in player.words()
    assert player.status() == status
    player.wait(1000)
    if answer == "Play it":
        choose(player, answer)
    else:
        tap(player, "3,3")
    assert player.status()["turn"] == "blue"


def test_the_coach_takes_back_a_wasted_turn_and_shows_a_safe_one():
    player = placed(TWO_MOVES)
    assert player.status()["moves_left"] == 2
    for action in ("move 2,4 3,3", "move 3,3 2,3"):
        tap_action(player, action)
    choose(player, "Show me")
    player.wait(9000)
    assert player.status() == placed(TWO_MOVES).status()
    while player.status()["turn"] == "red":
        assert "Coach:" in player.words()
        player.press("SPACE")
        player.wait(3000)
    assert not reference.has_win(player.session.timeline.seen)


def test_the_coach_asks_before_a_placement_that_loses():
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:10]))
    tap(player, "2,7")
    player.session.tick(9000)
    assert "can force a win" in player.words()
    choose(player, "Show me")
    player.session.tick(9000)
    player.press("SPACE")
    player.session.tick(9000)
    assert player.status()["turn"] == "blue"


def test_there_is_no_coach_when_it_is_off_or_in_the_api():
    play = retroplay.start("eye", "st")
    for square in BLUE_IN_SHAPE.split():
        play.act(f"place {square}")
    player = placed(BLUE_IN_SHAPE, storage=as_installed(coach=False))
    assert (play.screen() == player.screen()).all()
    for each in (play, player):
        each.press("2")
        each.press("2")
        assert each.status()["winner"] == "blue"


def test_a_new_player_is_offered_the_lesson_once_and_plays_gentle_with_the_coach():
    player = at_title("eye", "spectrum", Storage.on_disk())
    player.press("RETURN")
    assert "New to Eye?" in player.words()
    player.keys("N RETURN")
    assert player.session.timeline.options["strength"] == 1
    assert player.session.storage.settings.get("eye.coach")
    later = at_title("eye", "spectrum", Storage.on_disk())
    choose(later, "New game")
    assert "New to Eye?" not in later.words()


def test_a_win_suggests_the_next_strength_and_a_loss_the_review():
    player = placed(RED_TO_WIN, storage=Storage.on_disk(), strength=1)
    for action in ("seat blue computer", "move 2,1 3,0"):
        player.act(action)
    player.wait(4000)
    assert "Red wins!" in player.words()
    choose(player, "Try Sharp")
    assert player.session.timeline.options["strength"] is None
    later = at_title("eye", "c64", Storage.on_disk())
    choose(later, "New game", "No thanks")
    assert "Sharp" in later.words()
    assert "Try" not in lost_game().words()


def lost_game(platform="st", storage=None):
    player = placed(TWO_MOVES, platform, storage)
    for action in ("seat blue computer", "move 2,4 3,3", "end"):
        player.act(action)
    player.session.tick(3000)
    player.wait(4000)
    return player


def test_the_review_marks_the_loss_shows_the_defence_and_plays_on():
    player = lost_game()
    choose(player, "Review", "Next mark")
    assert "Lost here: After this, Blue can win next turn" in player.words()
    choose(player, "Better way")
    player.session.tick(9000)
    assert "Now Blue can force no win next turn" in player.words()
    choose(player, "Try it again")
    assert player.status() == placed(TWO_MOVES).status()


def reviewed():
    player = placed(RED_TO_WIN)
    for action in ("move 0,5 1,4", "turn a cw", "end", "turn a acw", "resign"):
        player.act(action)
    player.wait(6000)
    choose(player, "Review")
    return player


def test_the_review_steps_by_move_and_by_turn():
    player = reviewed()
    visited = []
    for key in ("UP", "UP", "UP", "DOWN", "DOWN", "LEFT", "LEFT", "RIGHT"):
        player.press(key)
        visited.append(player.session.stack.top._shown)
    assert visited == [15, 12, 11, 12, 15, 14, 13, 14]
    from_menu(player, "Play on from here")
    assert player.session.timeline.action_count == 14


def test_the_list_of_moves_is_in_the_frame_and_the_board_follows_it():
    player = reviewed()
    review = player.session.stack.top
    choose(player, "Moves")
    assert player.in_frame
    assert "Move grey to pink Missed win" in player.words()
    assert not COORDINATES.search(player.words())
    player.keys("UP UP")
    player.wait(20)
    assert review._shown == 15
    choose(player, "Move grey to pink")
    assert not player.in_frame
    assert "Red missed a win here" in player.words()


def test_the_wheels_in_a_review_show_their_step_and_change_nothing():
    player = lost_game()
    choose(player, "Review")
    player.press("LEFT")
    review = player.session.stack.top
    colours = review._table().colours
    tap(player, "b cw")
    assert "After wheel B clockwise" in player.words()
    assert review._table().colours != colours
    tap(player, "b cw")
    assert review._table().colours == colours
    from_menu(player, "Close the review")
    assert "Blue wins" in player.words()


def test_finished_games_are_kept_counted_by_strength_and_reviewed():
    for strength, ending in [
        (1, "move 2,1 3,0"),
        (1, "resign"),
        (1, "move 2,1 3,0"),
        (3, "resign"),
    ]:
        player = placed("", storage=Storage.on_disk(), computer=["blue"], strength=strength)
        player.session.tick(len(player.session.player_data.finished()) + 1)
        for action in (*(f"place {square}" for square in RED_TO_WIN.split()), ending):
            player.act(action)
    later = at_title("eye", "pocketpc", Storage.on_disk())
    from_menu(later, "History")
    assert "Gentle 2 won, 1 lost Sharp 0 won, 0 lost Ruthless 0 won, 1 lost" in later.words()
    choose(later, "Ruthless", "Lost", "Review", "Next mark")
    assert "Missed win" in later.words()
    choose(later, "Try it again")
    assert later.status() == placed(RED_TO_WIN).status()


def test_a_game_in_history_is_saved_as_a_file_which_opens_for_review(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ended = lost_game(storage=Storage.on_disk()).status()
    player = at_title("eye", "spectrum", Storage.on_disk())
    before = set(tmp_path.rglob("*.json"))
    from_menu(player, "History", "All games", "Blue won", "Save as a file")
    (file,) = set(tmp_path.rglob("*.json")) - before
    assert retroplay.load(file).status() == ended
    other = at_title("eye", "st")
    other.app.transfers.open(file.name, file.read_bytes())
    other.app.tick(500)
    for label in ("Menu", "Open this game", "Menu", "Review", "Next mark"):
        click_in_frame(other.app, label)
        other.app.tick(1000)
    assert "Lost here" in other.words()


def test_the_coachs_keys_give_way_to_the_players_own():
    player = asked_about_a_shape()
    player.session.stack.carry_out([Rebind({"up": "W", "down": "L"})])
    player.keys("W L")
    assert "Block the ! square" in player.words()
    assert len(player.status()["counters"]["red"]) == 3


def asked_about_a_shape():
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:6]))
    tap(player, "0,5")
    assert "Block the ! square" in player.words()
    player.wait(1000)
    return player


def test_the_coach_shows_the_block_for_a_shape_that_is_left_open():
    player = asked_about_a_shape()
    choose(player, "Show me")
    assert "It blocks Blue's shape" in player.words()
    player.press("SPACE")
    assert [3, 4] in player.status()["counters"]["red"]


@pytest.mark.parametrize("first", [[], ["Go back"]])
def test_the_coachs_marks_stay_and_a_move_on_the_board_answers_it(first):
    player = asked_about_a_shape()
    choose(player, *first)
    assert shown_table(player).threatened == squares("1,1 1,5 3,0 3,4")
    tap(player, "3,4")
    assert [3, 4] in player.status()["counters"]["red"]
    assert "Coach" not in player.words()
    assert not shown_table(player).threatened


@pytest.mark.parametrize(
    ("set_up", "reason"),
    [
        (RED_TO_WIN, "wins the game"),
        (TWO_MOVES, "stops Blue's threat"),
        ("0,2 0,1 1,2 3,1 2,2 2,5 3,3 3,7 1,6 1,3 0,4 3,4", "captures yellow"),
    ],
)
def test_a_hint_gives_its_reason_and_no_coordinates(set_up, reason):
    player = placed(set_up, storage=as_installed(coach=False))
    player.hint()
    assert reason in player.words()
    assert not COORDINATES.search(player.words())


def test_the_coach_also_guards_a_game_of_three():
    player = placed("0,0 1,1 0,3 1,2 1,5 2,6 2,4 3,0 0,6 0,5 3,6 2,3", players=3)
    seen = player.session.timeline.seen
    assert seen.moves_left == 1
    tap_action(
        player, next(action for action in rules.actions(seen) if coach.threat_after(seen, action))
    )
    choose(player, "Show me")
    player.session.tick(9000)
    while player.status()["turn"] == "red":
        assert "Coach:" in player.words()
        player.press("SPACE")
        player.session.tick(9000)
    assert coach.standing_threat(player.session.timeline.seen, 0) is None
