"""What a screen reader hears as the arrows move. tests/browser follows it into the page."""

import pytest

from tests.support.window_driver import opened


def heard_after(host, keys):
    """The lines that the keys have added, which are those that a screen reader says."""
    before = host.program.spoken().splitlines()
    host.keys(keys)
    return [line for line in host.program.spoken().splitlines() if line not in before]


def in_the_menu():
    host = opened("tiles --platform spectrum --loader off")
    host.session.start({})
    host.keys("RETURN TAB")
    return host


def test_each_item_of_the_menu_is_heard_alone_with_its_place():
    host = in_the_menu()
    labels = host.program.top.page.labels()
    for place, label in enumerate(labels[1:], 2):
        [line] = heard_after(host, "DOWN")
        assert line.startswith(label)
        assert f", {place} of {len(labels)}." in line


def test_a_changed_value_is_heard_with_its_note():
    [line] = heard_after(in_the_menu(), "K")
    assert line.startswith("Machine: ZX Spectrum 128K, ")
    assert "The same position" in line


def test_a_question_is_not_said_again_with_each_answer():
    host = opened("")
    assert heard_after(host, "ESCAPE") == ["Quit?", "No, 2 of 2."]
    assert heard_after(host, "UP") == ["Yes, quit, 1 of 2."]


def test_the_keys_page_says_which_key_does_what():
    host = in_the_menu()
    host.click_on("Keys")
    [line] = heard_after(host, "RIGHT")
    assert line.startswith("Down is 6.")


def test_the_load_page_says_which_save_is_selected():
    host = in_the_menu()
    host.click_on("Save")
    host.keys("TAB")
    host.click_on("Load")
    [line] = heard_after(host, "RIGHT")
    assert line.startswith(("Saved: ", "Last game: "))
    assert line.endswith("2 of 2.")


@pytest.mark.parametrize(
    ("keys", "start"),
    [("DOWN", "Game: Pentiles, 2 of 4."), ("LEFT", "Machine: "), ("RIGHT", "New game, 1 of ")],
)
def test_the_launcher_says_what_is_selected(keys, start):
    [line] = heard_after(opened(""), keys)
    assert line.startswith(start)
