"""How words are fitted to a page."""

from retroplay.games.kit.widgets.page import set_paragraph
from tests.support.driver import at_title


def test_a_line_breaks_between_sentences_if_it_can():
    screen = at_title("eye", "c64").session.context().screen
    paragraph = set_paragraph(screen, "6 counters each. 4 on your colour win.", 100, 100)
    assert paragraph.lines == ("6 counters each.", "4 on your colour win.")
