"""The set-up page, with questions of every kind."""

import pytest

from retroplay.games.kit.options import Number
from retroplay.games.kit.requests import Redraw
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp, yes_or_no
from retroplay.storage.storage import Storage
from tests.support.driver import at_title

SITTERS = [Answer("", "Person", False), Answer("", "Computer", True, figure="computer")]
USUAL = {"players": 2, "red": False, "blue": False, "swap": 0, "steal": False}


def questions(answers):
    counts = [Answer(str(count), str(count), count, f"{count} can play.") for count in (2, 3)]
    yield Question("players", "Players", "", counts)
    for seat in ("red", "blue", "green")[: answers["players"]]:
        yield Question(seat, seat.title(), f"Who plays {seat}?", SITTERS, seat=seat)
    yield Question("swap", "Swap", "How often?", Number("swap", "", 0, 0, 255), zero="Never")
    yield yes_or_no("steal", "Stealing", "May colours be stolen?")


def setting_up(platform="bbc", **arguments):
    player, started = at_title("eye", platform, **arguments), {}
    player.session.stack.carry_out(
        [Push(SetUp(questions, lambda answers: started.update(answers) or Redraw()))]
    )
    return player, started


def started_with(keys, platform="bbc", **arguments):
    player, started = setting_up(platform, **arguments)
    player.keys(keys)
    player.click_on("Start")
    return started


def test_start_is_selected_so_one_press_begins():
    player, started = setting_up()
    player.press("RETURN")
    assert started == USUAL


def test_the_note_follows_the_cursor_and_the_answer():
    player, _ = setting_up()
    for keys, note in [
        ("UP", "May colours be"),
        ("UP UP RIGHT", "Who plays blue?"),
        ("UP RIGHT", "3 can play."),
    ]:
        player.keys(keys)
        assert note in player.words()


@pytest.mark.parametrize("platform", ["bbc", "spectrum"])
@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ("5 6", 56),
        ("2 5 5", 255),
        ("2 5 6", 255),
        ("3 0 0", 255),
        ("1 2 DELETE", 1),
        ("LEFT", 255),
        ("7 UP DOWN 9", 9),
    ],
)
def test_a_number_is_typed_and_stops_at_its_limit(platform, keys, number):
    assert started_with(f"UP UP {keys}", platform)["swap"] == number


def test_too_large_a_number_is_explained():
    player, _ = setting_up()
    player.keys("UP UP 3 0 0")
    assert player.app.notice == "The most is 255"


def test_an_answers_own_key_works_from_start():
    assert started_with("3 Y") == USUAL | {"players": 3, "green": False, "steal": True}


@pytest.mark.parametrize(("platform", "key"), [("c64", "F1"), ("st", "X")])
def test_the_manuals_key_hands_a_seat_to_the_computer(platform, key):
    assert started_with(key, platform) == USUAL | {"blue": True}
    assert started_with(f"DOWN DOWN {key}", platform) == USUAL | {"red": True}


def test_answers_are_remembered_by_the_next_run_and_the_command_line_overrides_them(home):
    started_with("3 UP UP 4 2", storage=Storage.on_disk())
    assert started_with("", storage=Storage.on_disk()) == USUAL | {
        "players": 3,
        "green": False,
        "swap": 42,
    }
    assert started_with("", storage=Storage.on_disk(), settled={"players": 2}) == USUAL | {
        "swap": 42
    }


def test_remembered_answers_that_make_no_sense_are_ignored():
    storage = Storage.in_memory()
    storage.settings.override("eye.set_up", "players=9&swap=999&steal=True&&=&what")
    assert started_with("", storage=storage) == USUAL | {"steal": True}


@pytest.mark.parametrize("platform", ["spectrum", "c64", "st", "archimedes", "pocketpc"])
def test_clicking_a_label_changes_nothing_and_clicking_a_value_does(platform):
    player, started = setting_up(platform)
    for words in ("Players", "Swap", "Stealing", "Never", "Blue", "Start"):
        player.click_on(words)
    assert started == USUAL | {"swap": 1, "blue": True}


@pytest.mark.parametrize("keys", ["UP 1 2 3 4 DOWN RETURN", "UP RETURN 1 2 3 4 RETURN RETURN"])
def test_a_typed_seed_deals_that_game_unranked(keys):
    player = at_title("tiles", "st")
    player.session.stack.carry_out([Push(SetUp(lambda answers: iter([]), seeded=True))])
    player.keys(keys)
    assert (player.session.timeline.seed, player.session.timeline.assisted) == (1234, True)


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ("7 7 7 7 8", {"players": 3, "green": False}),
        ("7 7 8 8", {"swap": 2}),
        ("7 7 1 7 RETURN 8", {"swap": 17, "steal": True}),
        ("7 7 SPACE 7 5 RETURN 8", {"swap": 75, "steal": True}),
    ],
)
def test_digits_that_moved_the_cursor_to_a_number_go_on_moving_it(keys, answers):
    assert started_with(keys, "spectrum") == USUAL | answers


@pytest.mark.parametrize(("keys", "depth"), [("UP UP 5", 5), ("UP UP 3 6", 6), ("7 7 3 6", 3)])
def test_an_answers_digit_gives_it_unless_digits_are_moving_the_cursor(keys, depth):
    player = at_title("pentiles", "spectrum")
    player.keys(f"RETURN {keys}")
    player.click_on("Start")
    assert player.session.timeline.options["depth"] == depth


def test_a_stylus_types_a_number_on_the_screens_keyboard():
    player, started = setting_up("pocketpc")
    for words in ("Swap", "Type", "3", "0", "0", "OK"):
        player.wait(500)
        player.click_on(words)
    assert player.app.notice == "The most is 255"
    player.wait(500)
    player.click_on("Start")
    assert started["swap"] == 255


@pytest.mark.parametrize(("text", "notice"), [("X", "Type a whole number, such as 12"), ("", "")])
def test_text_that_is_no_number_leaves_the_number_as_it_was(text, notice):
    player, started = setting_up()
    player.keys(f"UP UP RIGHT RETURN DELETE {text} RETURN")
    assert player.app.notice == notice
    player.click_on("Start")
    assert started["swap"] == 1
