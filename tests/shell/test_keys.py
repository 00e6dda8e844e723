"""The Keys page, and the machines' keyboards that it draws."""

from itertools import combinations

import pytest

from retroplay.games.catalogue import all_games
from retroplay.host.program import Viewport
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.input.controls import STICK
from retroplay.shell.pages.keyboard import keyboard_of
from tests.support.driver import at_title, in_play
from tests.support.window_driver import opened

WITH_KEYBOARDS = [name for name in TITLES if name != "pocketpc"]
KEY_COUNTS = {"spectrum": 40, "plus3": 58, "bbc": 74, "c64": 66, "cpc": 74, "st": 95}
"""As the makers gave them."""


def at_keys(player):
    player.press("TAB")
    player.click_on("Keys")
    return player


@pytest.mark.parametrize("name", WITH_KEYBOARDS)
def test_a_keyboard_has_every_key_of_its_machine_and_none_overlap(name):
    platform = find_platform(name)
    keyboard = keyboard_of(platform)
    keys = [*keyboard.keys, *keyboard.keypad_keys]
    assert set(platform.controls.keys) - set(STICK) <= {each for key in keys for each in key.names}
    assert len(keys) == KEY_COUNTS.get(name, len(keys))
    for a, b in combinations(keys, 2):
        apart = a.x + a.width <= b.x or b.x + b.width <= a.x
        assert apart or a.y + a.height <= b.y or b.y + b.height <= a.y


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("platform", ["spectrum", "pocketpc"])
def test_every_command_is_listed_whole(game, platform):
    player = at_keys(at_title(game, platform))
    commands = player.session.context().keymap.commands
    lines = {text for text, _ in player.app.top.sheet().canvas.written}
    assert {command.label for name, command in commands.items() if name != "back"} <= lines


def test_a_key_that_the_player_lacks_is_shown_with_the_one_that_stands_for_it():
    player = at_keys(at_title("pentiles", "bbc"))
    player.click_on("Fix")
    player.press("ESCAPE")
    assert "Fix is COPY. On your keyboard, press End." in player.words()


def test_a_chosen_key_works_until_all_are_reset():
    player = at_keys(in_play("tiles", "bbc"))
    player.keys("RETURN P")
    assert "in use" in player.app.notice
    player.keys("COMMA")
    assert player.session.context().keymap.command("COMMA") == "up"
    player.keys("DELETE Y")
    assert player.session.context().keymap.command("COMMA") is None


@pytest.mark.parametrize("size", [(390, 676), (668, 390), (320, 524)])
def test_a_phone_reaches_every_command_page_by_page(size):
    player = at_keys(at_title("eye", "st"))
    player.app.fit(Viewport(*size, True, True))
    labels = {command.label for command in player.session.context().keymap.commands.values()}
    for _ in range(8):
        labels -= {text for text, _ in player.app.top.sheet().canvas.written}
        player.click_on("More")
    assert labels <= {"Back"}


def test_a_click_on_an_arrows_cap_moves_and_a_long_name_stays_whole_while_its_key_is_awaited():
    host = opened("eye --loader off")
    host.keys("TAB")
    host.click_on("Keys")
    host.program.activate([each.label for each in host.program.controls()].index("Choose: →"))
    host.click_on("Wheel A anticlockwise")
    assert "Wheel A anticlockwise" in [text for text, _ in host.stack.canvas().written]
