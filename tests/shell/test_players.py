"""Players, backups and the pages about accounts, in the frame."""

from dataclasses import dataclass

import pytest

import retroplay
from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import Save
from retroplay.host.program import Viewport
from retroplay.session.launch import Launch
from retroplay.shell.app import App
from retroplay.shell.backups import OFFER
from retroplay.storage.record_files import write_record
from retroplay.storage.storage import Storage
from tests.support.frame import frame_words, tap
from tests.support.online_pages import frame_pages
from tests.support.window_driver import Host, opened

SIZES = [
    Viewport(1280, 800, False, False),
    Viewport(390, 520, True, True),
    Viewport(560, 340, True, True),
]


@dataclass
class Browser:
    """Stands in for static/storage.js."""

    behind: bool = False
    failure: str = ""
    lasting: bool = False
    shared: bool = False


def in_browser(backing):
    storage = Storage.on_disk(backing=backing)
    app = App(storage)
    app.fit(Viewport(1280, 800, False, True))
    app.open(Launch(find_game("eye"), loads=False))
    return Host(app, storage.settings)


def play_a_move(host):
    host.session.start({"computer": []})
    host.session.act("place 0,0")
    host.wait(20)


def choose(host, *labels):
    for label in labels:
        host.click_on(label)


def enter(host, text):
    host.program.set_text(text)
    host.keys("RETURN")


def test_someone_who_plays_alone_is_not_asked_who_they_are():
    host = opened("")
    assert "Playing" not in host.words()
    host.keys("TAB")
    assert "Player" not in host.words()


def test_adding_a_player_in_play_keeps_the_game_for_whoever_was_playing():
    host = opened("eye --loader off")
    play_a_move(host)
    host.keys("TAB")
    choose(host, "Account", "Add a player")
    enter(host, " ")
    assert "at least one visible" in host.words()
    enter(host, "Zoë")
    assert (host.session.running, host.session.player_data.unfinished()) == (None, None)
    assert "Playing: Zoë" in opened("").words()
    host.keys("TAB")
    choose(host, "Player", "Player 1")
    assert host.session.player_data.unfinished()


def test_the_launcher_switches_and_renames_and_a_flag_chooses():
    Storage.on_disk().add_player("Bob")
    play_a_move(opened("eye --loader off --as bob"))
    host = opened("")
    assert "Continue" not in host.words()
    choose(host, "Playing: Player 1", "Bob")
    assert "Continue" in host.words()
    host.keys("W")
    choose(host, "Change your name")
    enter(host, "Rob")
    host.program.notice = ""
    host.keys("ESCAPE")
    assert "Playing: Rob" in host.words()


def test_a_programs_save_key_goes_by_who_is_playing():
    storage = Storage.on_disk()
    bob = storage.add_player("Bob")
    storage.players.choose(bob)
    play = retroplay.start("eye", "c64")
    play.press("S")
    assert [path.parents[2] for path in storage.folder.rglob("saved-*")] == [bob.folder]


def test_opening_an_earlier_save_says_that_continue_keeps_the_longer_game(tmp_path):
    host = opened("eye --loader off")
    play_a_move(host)
    write_record(tmp_path / "early.json", host.session.timeline.record())
    assert opened(f"eye --loader off --load {tmp_path}/early.json").program.notice == ""
    host.session.act("place 0,1")
    host.wait(20)
    assert "further on" in opened(f"eye --loader off --load {tmp_path}/early.json").words()


def test_game_saved_is_said_only_once_a_browser_has_stored_it():
    browser = Browser()
    host = in_browser(browser)
    play_a_move(host)
    said = []
    for failure, behind, saves in (
        ("", True, True),
        ("Not storing", True, False),
        ("Not storing", True, True),
        ("", False, False),
    ):
        browser.failure = failure
        browser.behind = behind
        if saves:
            host.session.serve(Save())
        host.wait(40)
        said.append(host.program.notice)
    assert said == ["Saving...", "Not storing", "Not storing", "Game saved"]


@pytest.mark.parametrize("lasting", [True, False])
def test_a_backup_is_offered_between_games_where_the_files_may_be_deleted(lasting):
    host = in_browser(Browser(lasting=lasting))
    host.wait(4000)
    play_a_move(host)
    host.wait(4000)
    assert host.program.notice == ""
    host.session.to_title()
    host.wait(3000)
    assert (host.program.notice == OFFER) != lasting


def test_a_browsers_menu_backs_up_and_restores(home, tmp_path, monkeypatch):
    host = in_browser(Browser())
    play_a_move(host)
    host.keys("TAB")
    choose(host, "Back up now", "Back up")
    (backup,) = (home / "screenshots").glob("*.zip")
    choose(host, "Back")
    assert "Back up now" not in host.words()
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path / "phone"))
    phone = in_browser(Browser())
    phone.keys("TAB")
    choose(phone, "Files", "Restore")
    assert phone.program.take_errand() == "pick file"
    phone.program.transfers.open(backup.name, backup.read_bytes())
    assert "Files restored" in phone.words()
    assert phone.session.player_data.unfinished()


@pytest.mark.parametrize("size", SIZES, ids=lambda size: str(size.width))
def test_no_page_about_accounts_is_clipped(size):
    for app in frame_pages():
        app.fit(size)
        app.notice = ""
        for _ in app.top.page.labels():
            app.tick(0)
            canvas = app.top.sheet().canvas
            assert "".join(app.top.page.words.split()) in "".join(frame_words(app).split())
            places = [rect for _, rect in canvas.written]
            assert all(canvas.rect.contains(rect.x, rect.y) for rect in places)
            assert all(canvas.rect.contains(rect.right - 1, rect.bottom - 1) for rect in places)
            tap(app, "DOWN")
