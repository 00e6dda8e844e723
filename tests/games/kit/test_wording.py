"""How words are fitted to a page: paragraphs, footers and the keys that a picture lights."""

import pytest

from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.widgets.keyboard_picture import keys_named
from retroplay.games.kit.widgets.page import set_paragraph
from tests.support.driver import at_title


def test_a_line_breaks_between_sentences_if_it_can():
    screen = at_title("eye", "c64").session.context().screen
    paragraph = set_paragraph(screen, "6 counters each. 4 on your colour win.", 100, 100)
    assert paragraph.lines == ("6 counters each.", "4 on your colour win.")


def test_a_crowded_footer_loses_its_obvious_caption_before_its_spacing():
    player = at_title("eye", "bbc")
    assert "Move" in player.words()
    player.session.stack.carry_out([Push(KeyMenu())])
    assert "←↑↓→ SPACE Change ESC Back TAB Menu" in player.words()


@pytest.mark.parametrize(
    ("label", "keys"),
    [
        ("UNHJ", "U N H J"),
        ("1-3", "1 2 3"),
        ("Y / N", "Y N"),
        ("SHIFT+S", "SHIFT S"),
        ("ENTER", "RETURN"),
    ],
)
def test_a_label_names_the_keys_to_light(label, keys):
    assert keys_named([label], steering="UNHJ") == set(keys.split())
