"""The launcher and the menu on a phone's screen."""

from itertools import combinations

import pytest

from retroplay.games.kit.requests import ToLauncher
from retroplay.host.program import Viewport
from retroplay.platforms.catalogue import MACHINES
from tests.support.driver import text_faults
from tests.support.window_driver import opened, viewer_of

PHONES = [(390, 676), (668, 390), (320, 524), (792, 330)]


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_every_page_fills_the_screen_with_targets_of_44_px(width, height):
    def check(host):
        host.program.fit(Viewport(width, height, touch=True))
        assert text_faults(host.stack) == []
        cards = [control.rect for control in host.program.controls()]
        screen = host.stack.canvas().rect
        scale = min(width / screen.width, height / screen.height)
        assert screen.width / screen.height == pytest.approx(width / height, rel=0.01)
        assert min(min(card.width, card.height) for card in cards) * scale >= 44
        assert all(
            screen.contains(card.x, card.y) and card.bottom <= screen.bottom for card in cards
        )
        for a, b in combinations(cards, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y

    host = opened("tiles --loader off")
    host.session.start({})
    host.keys("RETURN TAB")
    game = host.session
    check(host)
    for label in ("Load", "Keys", "Picture and sound", "Account", "Leave"):
        host.click_on(label)
        check(host)
        host.click_on("Back")
    host.program.serve(ToLauncher())
    host.keys("RIGHT RIGHT")
    check(host)
    assert "Continue" in host.words()
    check(viewer_of(game.timeline.record(), game.platform, game.storage))


@pytest.mark.parametrize("size", [(390, 720), (720, 390)])
def test_the_menu_has_its_headings_and_every_arrow_moves(size):
    host = opened("eye --loader off")
    host.session.start({})
    host.program.fit(Viewport(*size, touch=True, browser=True))
    host.keys("TAB")
    assert {"EYE", "PLAY", "SET UP"} <= {text for text, _ in host.stack.canvas().written}
    host.keys("RIGHT DOWN LEFT RETURN")
    assert "WHO PLAYS" in host.words()


def test_a_browser_is_offered_no_chord_and_no_quit():
    host = opened("eye --loader off")
    host.session.start({})
    host.keys("TAB")
    assert "Ctrl+Z" in host.words()
    host.program.fit(Viewport(1280, 720, browser=True))
    assert "Ctrl" not in host.words()
    host.click_on("Leave")
    assert "Launcher" in host.words() and "Quit" not in host.words()


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_the_launcher_names_every_machine(width, height):
    host = opened("")
    host.program.fit(Viewport(width, height, touch=True))
    names = {text for text, _ in host.stack.canvas().written}
    assert {machine.short_title for machine in MACHINES.values()} <= names


@pytest.mark.parametrize("window", [Viewport(560, 380), Viewport(568, 320, touch=True)])
def test_the_launcher_and_a_paused_replay_cut_nothing_short_in_a_small_window(window):
    launcher = opened("")
    game = opened("tiles --loader off").session
    game.start({})
    game.act(game.timeline.actions()[0])
    replay = viewer_of(game.timeline.record(), game.platform, game.storage)
    replay.keys("RIGHT")
    for host in (launcher, replay):
        host.program.fit(window)
        assert text_faults(host.stack) == []
