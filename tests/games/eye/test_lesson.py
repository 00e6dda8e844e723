"""Eye's lesson, as a person takes it."""

import pytest

from retroplay.games.eye.scenes.lesson_tasks import TASKS
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.storage import Storage
from tests.games.eye.seated import choose, from_menu, tap_action
from tests.support.driver import at_title


def in_lesson(platform="spectrum", storage=None):
    player = at_title("eye", platform, storage)
    choose(player, "Practice", "Lesson")
    return player


def answer(player, actions):
    for action in actions:
        tap_action(player, action, players=2)
    player.session.tick(9000)


def at_task(heading, platform="spectrum", storage=None):
    player = in_lesson(platform, storage)
    for task in TASKS:
        if task.heading == heading:
            return player
        answer(player, task.answer)
        choose(player, "NEXT")
    raise AssertionError(heading)


@pytest.mark.parametrize("platform", TITLES)
def test_it_can_be_played_through_by_pointer(platform):
    player = in_lesson(platform)
    for task in TASKS:
        answer(player, task.answer)
        assert task.praise in player.words()
        choose(player, "Finish" if task is TASKS[-1] else "Next")
    assert "Problems" in player.words()


def test_it_can_be_played_by_the_games_own_hint_key():
    player = in_lesson("c64")
    for task in TASKS:
        for _ in task.answer:
            player.keys("T RETURN")
            player.session.tick(9000)
        assert task.praise in player.words()
        player.press("RETURN")
    assert "Problems" in player.words()


def test_a_failed_block_is_punished_and_tried_again():
    player = at_task("BLOCK")
    answer(player, ["move 0,0 1,0"])
    assert "Blue got there first" in player.words()
    player.press("RETURN")
    assert "Stand on the ! square" in player.words()


def test_it_teaches_ending_a_turn_with_the_games_own_key():
    player = at_task("END")
    answer(player, ["move 2,4 3,3", "move 3,3 2,4", "move 2,4 3,3"])
    assert "Not yet" in player.words()
    choose(player, "Try again")
    answer(player, ["move 2,4 3,3"])
    player.keys("E")
    player.session.tick(2000)
    assert "Well done!" in player.words()


def test_a_hint_replaces_a_refusal_and_the_screen_names_the_hints_mark():
    player = at_task("END")
    answer(player, ["move 0,5 0,4"])
    assert "one ring in or out" in player.words()
    player.keys("T")
    assert "Put it in the cross-hairs" in player.words()


def test_falling_into_blues_trap_is_not_cheered():
    player = at_task("THREATS")
    answer(player, ["move 2,4 3,3"])
    assert "BLUE WINS" in player.words()
    assert "It was a trap!" in player.words()


def test_it_keeps_its_place_over_a_restart():
    at_task("WHEELS", storage=Storage.on_disk())
    later = in_lesson("st", Storage.on_disk())
    assert "Turn either wheel" in later.words()
    from_menu(later, "Begin the lesson again")
    assert "Put a counter on red" in later.words()


@pytest.mark.parametrize(
    ("platform", "device", "words"),
    [
        ("spectrum", "keys", "go there with 5678 and press SPACE"),
        ("c64", "keys", "go there with UNHJ and press RETURN"),
        ("spectrum", "touch", "tap it"),
        ("st", "mouse", "click it"),
        ("pocketpc", "mouse", "click it"),
    ],
)
def test_it_names_the_controls_in_use(platform, device, words):
    player = in_lesson(platform)
    player.app.device = device
    assert (
        f"cross-hairs: {words}."
        in player.session.stack.top.sentence(player.session.context()).words
    )


def test_a_stylus_alone_can_take_a_hint_and_leave():
    player = in_lesson("pocketpc")
    from_menu(player, "Hint")
    assert "Place a counter in the cross-hairs" in player.words()
    from_menu(player, "Leave the lesson")
    assert "Problems" in player.words()
