"""Typing a line by keyboard and by the on-screen keys."""

import pytest

from retroplay.games.kit.events import Typed
from retroplay.games.kit.scene import Push
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.host.program import Viewport
from tests.support.driver import at_title


def asking(platform="st", **more):
    player, answers = at_title("tiles", platform), []
    player.session.stack.carry_out(
        [Push(TextEntry("Name", "Who?", lambda text: answers.append(text) or [], 5, **more))]
    )
    return player, answers


def type_in(player, text):
    for character in text:
        player.session.stack.send(Typed(character))


def test_typing_replaces_the_old_text_and_stops_at_the_limit():
    player, answers = asking(text="Old")
    type_in(player, "Augusta")
    player.keys("DELETE RETURN")
    assert answers == ["Augu"]


def test_escape_gives_no_answer():
    player, answers = asking()
    type_in(player, "Ada")
    player.press("ESCAPE")
    assert (answers, len(player.session.stack.scenes)) == ([], 1)


def test_a_stylus_can_type_both_cases():
    player, answers = asking("pocketpc")
    for label in ("A", "Small", "d", "a", "OK"):
        player.click_on(label)
    assert answers == ["Ada"]


def test_a_secret_is_never_drawn():
    player, _ = asking(secret=True)
    type_in(player, "zq9")
    assert "***" in player.words()
    assert "zq9" not in player.words()


@pytest.mark.parametrize("order", ["text first", "key first"])
def test_space_on_the_selected_ok_keeps_the_remembered_name(order):
    player, answers = asking(text="Ada")
    steps = [
        lambda: player.session.stack.type_text(" "),
        lambda: player.session.stack.key_down("SPACE"),
    ]
    for step in steps if order == "text first" else reversed(steps):
        step()
    assert answers == ["Ada"]


def test_space_straight_after_a_letter_is_a_space():
    player, answers = asking()
    player.keys("J SPACE O RETURN")
    assert answers == ["J O"]


def test_a_stick_reaches_the_letters_and_comes_back_to_ok():
    player, answers = asking()
    player.keys("JOY_UP JOY_LEFT JOY_LEFT JOY_LEFT JOY_FIRE JOY_DOWN JOY_RIGHT JOY_FIRE")
    assert answers == ["M"]


def test_after_a_tap_on_a_letter_the_phones_main_button_is_ok():
    player, answers = asking("spectrum")
    player.click_on("A")
    stack = player.session.stack
    assert stack.top.buttons(player.session.context())[-1] == ("OK", "select")
    player.press("JOY_FIRE")
    assert answers == ["A"]


def on_a_phone(platform, typed):
    player, answers = asking(platform, text="Old")
    player.app.fit(Viewport(390, 720, touch=True, browser=True))
    player.app.set_text(typed)
    return player, answers


def test_a_button_of_the_pocket_pcs_case_cancels_on_a_phone():
    player, answers = on_a_phone("pocketpc", "Old")
    player.click_on("Cancel")
    assert (answers, len(player.session.stack.scenes)) == ([], 1)


@pytest.mark.parametrize(("platform", "key"), [("pocketpc", "BUTTON_B"), ("c64", "ESCAPE")])
def test_a_finger_is_asked_before_it_loses_its_typing(platform, key):
    player, answers = on_a_phone(platform, "Ada")
    player.keys(f"{key} RETURN")
    assert "Ada_" in player.words()
    player.keys(f"{key} Y")
    assert (answers, len(player.session.stack.scenes)) == ([], 1)
