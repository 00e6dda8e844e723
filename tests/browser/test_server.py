"""The page and a club's server: registering, reporting, and a friend's link."""

import time
from contextlib import closing

import pytest

from retroplay.games.kit.requests import Act, Invite
from retroplay.host.web.site.files import site_files
from retroplay.online import accounts, transport
from retroplay.storage.storage import Storage
from tests.server.conftest import Running
from tests.support.browser import UPRIGHT, Tab
from tests.support.window_driver import opened

HIDE = """() => {
  window.requestAnimationFrame = () => 0;
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def server(site, tmp_path):
    with closing(Running(tmp_path / "scores.sqlite3", True, 0, site_files(site, ".."))) as running:
        yield running


def finish_a_game_and_report_it(tab):
    tab.keys("Tab")
    tab.run("session.start({})")
    while tab.status()["stage"] != "over":
        tab.run("session.stack.key_down('SPACE')\nsession.stack.key_up('SPACE')")
        tab.wait(1500)
    tab.run(
        "from retroplay.games.kit.requests import Report\n"
        "session.stack.serve(Report(session.context().new_score))"
    )
    tab.until("'Reported as Ann' in program.notice")


def test_a_phone_registers_and_reports_to_the_server_that_serves_it(profile, server):
    tab = Tab(profile(UPRIGHT), f"{server.address}/play/?game=3dris&loader=off&mute")
    assert tab.page.locator("#club").evaluate("link => link.href") == f"{server.address}/"
    tab.tap_on("Start")
    tab.tap_on("Account")
    for field, text in (("Name", "Anx"), ("Password", "correct horse")):
        tab.tap_on(field)
        tab.page.tap("#field")
        tab.page.keyboard.insert_text(text)
        tab.keys("Backspace n Enter" if field == "Name" else "Enter")
    tab.tap_on("Register user")
    tab.until("session.context().account().name == 'Ann'")
    finish_a_game_and_report_it(tab)
    tab.keys("Tab")
    tab.tap_on("Leave")
    with tab.page.context.expect_page() as club:
        tab.tap_on("Club's page")
    club.value.wait_for_url(f"{server.address}/")
    assert "Ann" in club.value.inner_text("body")


@pytest.mark.slow
def test_a_static_site_uses_a_server_elsewhere_and_says_when_it_is_down(profile, url, server):
    tab = Tab(profile(), f"{url}?game=3dris&loader=off&mute")
    tab.keys("Tab")
    tab.click_on("Account")
    for field, text in (("Server", server.address), ("Name", "Ann"), ("Password", "correct horse")):
        tab.click_on(field)
        tab.page.keyboard.type(text)
        tab.keys("Enter")
    tab.click_on("Register user")
    tab.until("session.context().account().name == 'Ann'")
    finish_a_game_and_report_it(tab)
    server.close()
    tab.run("from retroplay.games.kit.requests import LogIn")
    tab.run("session.stack.serve(LogIn('Ann', 'correct horse'))")
    tab.until(f"'Cannot reach {server.address}' in program.notice")


@pytest.mark.slow
def test_a_friends_link_opens_their_game_and_their_turn_reaches_a_hidden_tab(profile, server):
    ann = opened("eye --loader off")
    ann.settings.set("server.address", server.address)
    transport.wait(accounts.register(Storage.on_disk(), server.address, "Ann", "p"))
    ann.session.stack.carry_out([Invite({}, ("blue",))])
    until(ann, lambda: ann.session.context().online)
    link = ann.session.context().online.links["blue"]
    ann.keys("ESCAPE")

    tab = Tab(profile(UPRIGHT), link)
    tab.join_as("Bob")
    assert "#" not in tab.page.url, "the seat's secret has left the address"
    tab.page.evaluate(HIDE)
    while ann.session.context().online.my_turn:
        ann.session.stack.carry_out([Act(ann.session.timeline.actions()[0])])
    until(ann, lambda: tab.page.title().startswith("Your turn"))
    before = ann.session.timeline.action_count
    tab.run(
        "from retroplay.games.kit.requests import Act\n"
        "session.stack.serve(Act(session.timeline.actions()[0]))"
    )
    until(ann, lambda: ann.session.timeline.action_count == before + 1)
    tab.reload()
    tab.until("'Online' in program.spoken()")
    tab.keys("g Enter")
    tab.until(f"session.timeline and session.timeline.action_count == {before + 1}")


def until(host, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, host.words()
        host.program.tick(100)
        time.sleep(0.02)
