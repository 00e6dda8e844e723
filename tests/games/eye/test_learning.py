"""The coach, the lesson, the review and the history, as a person uses them."""

import pytest

import retroplay
from retroplay.games.eye import rules
from retroplay.games.eye.bot import coach
from retroplay.games.eye.scenes.lesson_tasks import TASKS
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.storage import Storage
from tests.games.eye.positions import squares
from tests.games.eye.seated import (
    BLUE_IN_SHAPE,
    TWO_MOVES,
    as_installed,
    choose,
    layout_of,
    placed,
    shown_table,
    tap,
    tap_action,
)
from tests.support import eye_reference as reference
from tests.support.driver import at_title, text_faults

RED_TO_WIN = "0,0 0,3 1,0 1,5 2,0 2,6 2,1 3,2 2,4 3,4 0,5 0,6"


def test_the_coach_marks_a_threat_as_soon_as_the_set_up_makes_one():
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:6]))
    assert "DANGER" not in player.words()
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:8]))
    assert "DANGER Blue needs A▶" in player.words()
    assert shown_table(player).threatened == squares("1,1 1,5 3,0 3,4")


def test_a_tap_on_the_warning_plays_the_threat_out():
    player = placed(BLUE_IN_SHAPE, "pocketpc")
    status = player.status()
    player.click(*layout_of(player).alert.centre)
    player.wait(2000)
    assert shown_table(player).state.winner == 1
    player.wait(3000)
    assert shown_table(player).state.status() == player.status() == status


@pytest.mark.parametrize("platform", TITLES)
def test_the_coach_asks_before_a_turn_ends_into_a_threat(platform):
    player = placed(BLUE_IN_SHAPE, platform)
    status = player.status()
    tap_action(player, "move 2,4 3,3")
    assert "After this, Blue can win with wheel A." in player.words()
    assert text_faults(player.session) == []
    player.press("RETURN" if platform != "pocketpc" else "BUTTON_A")
    assert player.status() == status
    player.wait(500)
    tap(player, "3,3")
    choose(player, "Play it")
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


@pytest.mark.parametrize("platform", TITLES)
def test_the_lesson_can_be_played_through_by_pointer(platform):
    player = at_title("eye", platform)
    read = ""
    choose(player, "Lesson")
    for task in TASKS:
        assert text_faults(player.session) == []
        for action in task.answer:
            tap_action(player, action, players=2)
        player.session.tick(6000)
        assert text_faults(player.session) == []
        read += player.words()
        choose(player, "Finish" if task is TASKS[-1] else "Next")
    assert "Four counters in the right shape are a threat on any colour." in read
    assert "New game" in player.words()


def test_the_lesson_can_be_played_by_its_hints_and_punishes_a_failed_block():
    player = at_title("eye", "c64")
    choose(player, "Lesson")
    while "BLOCK" not in player.words():
        player.keys("E RETURN" if "Hint" in player.words() else "RETURN")
        player.session.tick(6000)
    tap_action(player, "move 0,0 1,0", players=2)
    player.session.tick(9000)
    assert "Blue got there first" in player.words()
    player.press("RETURN")
    assert "7/9 BLOCK" in player.words()


def lost_game(platform="st", storage=None):
    player = placed(TWO_MOVES, platform, storage)
    for action in ("seat blue computer", "move 2,4 3,3", "end"):
        player.act(action)
    player.session.tick(3000)
    player.wait(4000)
    return player


@pytest.mark.parametrize("platform", TITLES)
def test_the_review_marks_the_loss_shows_the_defence_and_plays_on(platform):
    player = lost_game(platform)
    choose(player, "Review", "Mark")
    assert "LOST HERE" in player.words()
    assert "After this, Blue can win next turn" in player.words()
    assert text_faults(player.session) == []
    choose(player, "LOST HERE")
    player.session.tick(9000)
    assert "Now Blue can force no win next turn" in player.words()
    assert text_faults(player.session) == []
    choose(player, "More", "Try it again")
    assert player.status() == placed(TWO_MOVES).status()


def test_the_review_steps_by_move_and_by_turn():
    player = placed(RED_TO_WIN)
    for action in ("move 0,5 1,4", "turn a cw", "end", "turn a acw", "resign"):
        player.act(action)
    player.wait(6000)
    choose(player, "Review")
    assert "0,5→1,4 ?" in player.words()
    review = player.session.stack.scenes[-1]
    visited = []
    for key in ("UP", "UP", "UP", "DOWN", "DOWN", "LEFT", "LEFT", "RIGHT"):
        player.press(key)
        visited.append(review._shown)
    assert visited == [15, 12, 11, 12, 15, 14, 13, 14]
    player.press("SPACE")
    choose(player, "Play on from here")
    assert player.session.timeline.action_count == 14


def test_the_wheels_in_a_review_show_their_step_and_change_nothing():
    player = lost_game()
    choose(player, "Review", "◀")
    review = player.session.stack.scenes[-1]
    colours = review._table().colours
    tap(player, "b cw", players=4)
    assert "After wheel B clockwise" in player.words()
    assert review._table().colours != colours
    tap(player, "b cw", players=4)
    assert review._table().colours == colours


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
    choose(later, "History")
    assert {
        "Gentle": "2 won, 1 lost",
        "Sharp": "0 won, 0 lost",
        "Ruthless": "0 won, 1 lost",
    }.items() <= {
        item.label: item.value
        for item in later.session.stack.scenes[-1].items(later.session.context())
    }.items()
    choose(later, "Ruthless", "Lost", "Mark")
    assert "MISSED WIN" in later.words()
    choose(later, "More", "Try it again")
    assert later.status() == placed(RED_TO_WIN).status()


def test_the_coach_asks_before_a_shape_is_left_open_and_shows_the_block():
    player = placed(" ".join(BLUE_IN_SHAPE.split()[:6]))
    tap(player, "0,5")
    assert "Block the empty ! square" in player.words()
    choose(player, "Show me")
    player.press("SPACE")
    assert [3, 4] in player.status()["counters"]["red"]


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
