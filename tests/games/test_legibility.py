"""Every page of every pair can be read: see `tests/support/legibility.py` for what that takes."""

import pytest

from retroplay.games.catalogue import all_games
from retroplay.games.kit.commands import PAUSE_KEY
from retroplay.platforms.catalogue import TITLES
from tests.support.crawl import every_page
from tests.support.driver import at_title, in_play
from tests.support.eye_boards import coach_boards, lesson_boards, problem_boards, review_boards
from tests.support.legibility import text_faults
from tests.support.online_pages import account_pages, match_pages
from tests.support.pages import at_the_end

# The 128K has the 48K's screen and keys.
MACHINES = [
    pytest.param(name, marks=[pytest.mark.slow] * (name == "spectrum128")) for name in TITLES
]
pytestmark = pytest.mark.parametrize("platform", MACHINES)
every_game = pytest.mark.parametrize("game", all_games())


def faults_from(session, seen):
    return {
        f"{type(session.stack.scenes[-1]).__name__}: {fault}"
        for canvas in every_page(session, seen)
        for fault in text_faults(session, canvas)
    }


@every_game
def test_every_page_is_legible(game, platform):
    seen = set()
    faults = faults_from(at_title(game, platform).session, seen)
    player = in_play(game, platform)
    faults |= faults_from(player.session, seen)
    for key in (PAUSE_KEY, "ESCAPE"):
        player = in_play(game, platform)
        player.press(key)
        faults |= faults_from(player.session, seen)
    faults |= faults_from(at_the_end(game, platform).session, seen)
    assert sorted(faults) == []
    assert len(seen) >= 12


@pytest.mark.parametrize(
    "pages",
    [account_pages, match_pages, lesson_boards, problem_boards, coach_boards, review_boards],
)
def test_the_pages_that_no_menu_leads_to_are_legible(pages, platform):
    faults = [text_faults(session, canvas) for session, canvas in pages(platform)]
    assert sorted(set().union(*faults)) == []
    assert len(faults) >= 7


@every_game
def test_the_play_screen_mentions_tab_and_says_when_a_hint_has_unranked_the_game(game, platform):
    player = in_play(game, platform)
    assert player.session.platform.controls.stylus or "TAB" in player.words()
    assert "ranked" not in player.words().lower()
    player.hint()
    assert text_faults(player.session) == []
    assert not player.session.game.scoring or "ranked" in player.words().lower()


def test_eyes_review_mentions_tab(platform):
    for session, canvas in review_boards(platform):
        assert session.platform.controls.stylus or "TAB" in [text for text, _ in canvas.written]
