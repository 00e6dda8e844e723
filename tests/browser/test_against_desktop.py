"""A whole game of Eye between a desktop window and a phone's browser, through a real server."""

from contextlib import closing

import pytest

from retroplay.games.catalogue import find_game
from retroplay.games.eye.rules import board
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.web.site.files import site_files
from retroplay.online import accounts
from retroplay.online.seat_files import SeatFiles
from retroplay.online.transport import wait
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.screen import screen_for
from retroplay.records.record import parse_record
from retroplay.storage.record_files import read_record
from retroplay.storage.storage import Storage
from tests.host import xvfb
from tests.host.test_window import placing_in
from tests.server.conftest import Running
from tests.support.browser import UPRIGHT, Tab

SET_UP = "0,0 1,1 1,2 1,5 2,4 3,0 0,5 3,4 3,6 0,3 2,7 2,6"
GAME = [*(f"place {square}" for square in SET_UP.split()), "move 0,0 1,0", "turn a cw"]
"""Red and blue act in turn, and blue wins."""


def pixels(action, platform):
    """Where to click for an action. A wheel's button is clicked twice: to preview, and to turn."""
    screen = screen_for(find_platform(platform).display, presentation_of(find_game("eye")).tones)
    verb, *words = action.split()
    spots = (
        [" ".join(words)] * 2 if verb == "turn" else [board.SQUARES_BY_NAME[word] for word in words]
    )
    return [layout_for(screen, 2).centre(spot) for spot in spots]


def play_on_desktop(window, action):
    xvfb.until(lambda: window.caption().startswith("Your turn"), "red's turn in the window")
    left, top, across, down = placing_in(window.picture(), "spectrum")
    for x, y in pixels(action, "spectrum"):
        window.click(round(left + (x + 0.5) * across), round(top + (y + 0.5) * down))


def play_on_phone(tab, action):
    tab.until("session.context().online.my_turn")
    for pixel in pixels(action, "pocketpc"):
        tab.wait(500)
        tab.page.touchscreen.tap(*tab.on_page(*pixel))
    tab.until("not session.context().online.unsent")


@pytest.mark.slow
def test_a_spectrum_on_a_desktop_plays_a_pocket_pc_on_a_phone(site, profile, home, monkeypatch):
    with (
        closing(Running(home / "server/scores.sqlite3", True, 0, site_files(site, ".."))) as server,
        xvfb.display() as display,
    ):
        monkeypatch.setenv("DISPLAY", display)
        eye = '[eye]\ncoach = false\nset_up = "blue=friend"\n'
        settings = f'[server]\naddress = "{server.address}"\n{eye}'
        (home / "settings.toml").write_text(settings)
        wait(accounts.register(Storage.on_disk(), server.address, "Ann", "p"))
        with closing(
            xvfb.Running("eye --platform spectrum --loader off --mute --scale 2")
        ) as window:
            window.keys("Return Return")
            (seat,) = xvfb.until(lambda: SeatFiles(Storage.on_disk()).all(), "the invitation")
            link = seat.view().links["blue"].replace("#", "?platform=pocketpc#")
            tab = Tab(profile(UPRIGHT), link)
            tab.join_as("Bob")
            assert "Waiting for Ann" in tab.ask("session.context().online.words")
            window.keys("Escape")
            for number, action in enumerate(GAME):
                if number == len(GAME) - 1:
                    tab.reload()
                    tab.until("'Online' in program.spoken()")
                    tab.keys("g Enter")
                    tab.until("session.context().online")
                play_on_phone(tab, action) if number % 2 else play_on_desktop(window, action)
            (kept,) = xvfb.until(
                lambda: list(home.glob("saves/eye/finished/*.json")), "the window's ending"
            )
            window.quit()

        page = f"/matches/{seat.match.id}"
        record = parse_record(server.get(f"{page}/record.json").body)
        assert [action.text for action in record.actions] == GAME
        assert [action.text for action in read_record(kept).actions] == GAME
        assert tab.ask("session.context().online.standing") == "You won"
        tab.page.goto(f"{server.address}{page}")
        assert "Bob won" in tab.page.inner_text(".outcome")
        tab.page.click("text=Watch the replay")
        tab.started()
        tab.until("type(session.running).__name__ == 'Replay'")
