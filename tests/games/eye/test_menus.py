"""Eye's game menu, seat menu and game-over menu."""

import pytest

from retroplay.games.eye.scenes.game_menu import GameMenu
from retroplay.storage.storage import Storage
from tests.games.eye.test_playing import set_up
from tests.support.driver import text_faults


def choose(player, *labels):
    for label in labels:
        player.wait(500)
        while label not in player.words() and isinstance(player.session.stack.scenes[-1], GameMenu):
            player.press("DOWN")
        player.click_on(label)
        assert text_faults(player.session) == []


@pytest.mark.parametrize("platform", ["spectrum", "pocketpc"])
def test_resigning_asks_first(platform):
    player = set_up(platform)
    choose(player, "Menu", "Resign", "No", "Back to the game")
    assert player.status()["stage"] == "play"
    choose(player, "Menu", "Resign", "Yes")
    assert player.status()["winner"] == "blue"


def test_an_early_draw_is_refused_with_the_reason():
    player = set_up()
    choose(player, "Menu", "Claim a draw")
    assert "A draw takes 60 turns" in player.words()
    assert player.status()["stage"] == "play"


def test_the_menu_saves():
    player = set_up(storage=Storage.on_disk())
    choose(player, "Menu", "Save")
    assert "saved" in [save.kind for save in player.session.player_data.saves()]


def test_the_seat_menu_hands_a_seat_to_the_computer_and_back():
    player = set_up()
    choose(player, "Menu", "Who plays", "Red")
    assert player.session.timeline.seen.computers == {0}
    choose(player, "Blue", "Red")
    assert player.session.timeline.seen.computers == {1}


def test_the_ending_says_why_shows_the_board_or_plays_again_with_the_same_options():
    player = set_up(steal=True)
    player.act("resign")
    player.wait(6000)
    assert "Red resigns" in player.words()
    choose(player, "Board")
    assert "BLUE WINS" in player.words()
    player.press("SPACE")
    choose(player, "Again")
    assert player.status()["stage"] == "setup"
    assert player.session.timeline.options["steal"]
