"""Eye's items in the one menu, and its ending."""

import pytest

from retroplay.storage.storage import Storage
from tests.games.eye.seated import QUIET, choose, from_menu, placed
from tests.support.driver import at_title
from tests.support.online_pages import at_the_links


@pytest.mark.parametrize("platform", ["spectrum", "pocketpc"])
def test_resigning_asks_first(platform):
    player = placed(QUIET, platform)
    from_menu(player, "Resign", "No")
    assert player.status()["stage"] == "play"
    choose(player, "Resign", "Yes")
    assert player.status()["winner"] == "blue"


def test_a_person_can_resign_while_the_computer_is_to_move():
    player = placed("0,0", computer=["blue"])
    player.keys("TAB")
    player.click_on("Resign")
    player.click_on("Yes")
    assert player.status()["winner"] == "blue"


def test_an_early_draw_is_refused_with_the_reason():
    player = placed(QUIET)
    from_menu(player, "Claim a draw")
    assert "A draw takes 60 turns" in player.words()
    assert player.status()["stage"] == "play"


def test_who_plays_hands_a_seat_to_the_computer_and_back():
    player = placed(QUIET)
    from_menu(player, "Who plays", "Red")
    assert player.session.timeline.seen.computers == {0}
    choose(player, "Blue", "Red")
    assert player.session.timeline.seen.computers == {1}


def test_the_menu_sets_the_coach_and_the_pace():
    player = placed(QUIET, "c64")
    from_menu(player, "Coach and pace")
    player.keys("RIGHT DOWN RIGHT")
    settings = player.session.storage.settings
    assert (settings.get("eye.coach"), settings.get("eye.pace")) == (False, "quick")


def test_escape_puts_a_counter_back_and_then_opens_the_menu():
    player = placed(QUIET, "spectrum")
    player.keys("RIGHT DOWN DOWN SPACE")
    assert "white diamond" in player.words()
    player.press("ESCAPE")
    assert not player.in_frame
    player.press("ESCAPE")
    assert "Who plays" in player.words()


def test_on_the_st_escape_ends_the_game_as_the_manual_has_it():
    player = placed(QUIET, "st")
    player.keys("ESC")
    assert "End this game?" in player.words()
    assert not player.in_frame
    player.keys("RETURN")
    assert player.status()["stage"] == "play"
    player.keys("ESC Y")
    assert "New game" in player.words()


def test_a_stored_key_for_the_menu_that_has_gone_is_passed_over(home):
    player = at_title("eye", "spectrum", Storage.on_disk())
    choose(player, "Define keys")
    player.keys("RETURN Q")
    file = next(home.rglob("*.toml"))
    file.write_text(file.read_text().replace('up = "Q"', 'up = "Q"\noptions = "Z"'))
    assert "options" in file.read_text()
    later = at_title("eye", "spectrum", Storage.on_disk())
    keymap = later.session.context().keymap
    assert (keymap.problems, keymap.command("Q")) == ([], "up")


def test_the_ending_says_why_shows_the_board_or_plays_again_with_the_same_options():
    player = placed(QUIET, steal=True)
    player.act("resign")
    player.wait(6000)
    assert "Red resigns" in player.words()
    choose(player, "Board")
    assert "BLUE WINS" in player.words()
    choose(player, "GO ON", "Again")
    assert player.status()["stage"] == "setup"
    assert player.session.timeline.options["steal"]


def test_an_online_game_offers_no_hint():
    session = at_the_links("c64").session
    playing = session.stack.scenes[0]
    assert "Hint" not in [hint.does for hint in playing.hints(session.context())]
    assert [label for label, _ in playing.buttons(session.context())] == ["Place"]
