"""Logging in and reporting from inside a game."""

import time

import pytest

from retroplay.errors import Error
from retroplay.online import accounts
from retroplay.online.transport import wait
from tests.support.window_driver import opened

PASSWORD = "correct horse"


def play_a_game(host):
    host.session.start({})
    host.keys("SPACE " * 14)
    host.wait(3000)


def finished_game(server=None, platform="pocketpc"):
    """A game of 3Dris whose score has been named, on the page of scores."""
    host = opened(f"3dris --platform {platform} --loader off")
    if server:
        host.settings.set("server.address", server.address)
    play_a_game(host)
    host.keys("RETURN A RETURN")
    return host


def at_the_account(server):
    host = opened("pentiles --loader off")
    host.settings.set("server.address", server.address)
    host.keys("TAB")
    choose(host, "Account")
    return host


def choose(host, *labels):
    for label in labels:
        host.click_on(label)


def fill_in(host, fields):
    for label, text in fields.items():
        host.click_on(label)
        host.program.set_text(text)
        host.keys("RETURN")


def reply(host):
    """The game's frames go on while it waits."""
    deadline = time.monotonic() + 60
    while host.program.notice.startswith("Asking"):
        assert time.monotonic() < deadline, "the server never answered"
        host.program.tick(0)
        time.sleep(0.005)
    return host.program.notice


def send(host, button, name):
    fill_in(host, {"Name": name, "Password": PASSWORD})
    host.click_on(button)
    return reply(host)


def test_the_pocket_pc_registers_and_reports_with_yes_on_its_own_screen(start_server):
    server = start_server(open_registration=False)
    server.user("Taken")
    host = finished_game()
    score = host.status()["score"]
    host.keys("RETURN")
    host.click_on("User settings")
    assert "Nothing is sent anywhere" in host.words()
    order_id = server.accounts.make_order_ids(1)[0]
    fill_in(host, {"Server": server.address, "Order ID": order_id})
    assert "taken" in send(host, "Register user", "TAKEN")
    assert PASSWORD not in host.words()
    fill_in(host, {"Name": "Ada"})
    host.click_on("Register user")
    reply(host)
    assert host.in_game
    assert "You are Ada." in host.words()
    host.keys("ESCAPE RETURN")
    host.click_on("YES")
    assert str(score) in reply(host)
    assert b"Ada" in server.get("/").body
    stored = host.program.storage.online_folder.rglob("*.json")
    assert not any(PASSWORD in path.read_text() for path in stored)


def test_an_ending_offers_report_at_once_and_it_waits_for_a_login(server):
    host = opened("3dris --platform c64 --loader off")
    host.settings.set("server.address", server.address)
    play_a_game(host)
    host.click_on("Report")
    assert send(host, "Register user", "Ada").startswith("Reported as Ada")
    assert host.in_game


def test_a_dead_token_leads_straight_to_log_in(server):
    host = finished_game(server, "c64")
    wait(accounts.register(host.program.storage, server.address, "Ada", PASSWORD))
    host.program.club.client.account()
    host.wait(100)
    choose(host, "Report")
    assert not host.in_game, "a Commodore 64 shows no web address"
    server.accounts.revoke_all(server.accounts.named("Ada"))
    choose(host, "Yes")
    deadline = time.monotonic() + 60
    while "LOG IN" not in host.words():  # the check of the login may be answered before the report
        assert time.monotonic() < deadline, host.words()
        host.program.tick(0)
        time.sleep(0.005)
    fill_in(host, {"Password": PASSWORD})
    host.click_on("Log in")
    assert reply(host).startswith("Reported as Ada")


def test_two_members_share_a_browser(server):
    host = at_the_account(server)
    send(host, "Register user", "Ann")
    choose(host, "Log out", "Log in or register")
    assert "*" not in host.words()
    assert send(host, "Log in", "Ann").startswith("Logged in as Ann")
    host.session.start_daily()
    host.session.act("finish")
    host.keys("TAB")
    choose(host, "Account", "Report a game")
    host.keys("RETURN")
    choose(host, "Yes")
    assert reply(host).startswith("Reported as Ann")
    choose(host, "Back", "Log out", "Log in or register")
    assert "Bob is now playing" in send(host, "Register user", "Bob")
    data = host.session.player_data
    assert (data.today().counts, data.latest_scores(9)) == (True, ())
    assert opened("").program.storage.player.name == "Bob"


def test_after_a_logging_out_nothing_is_played_until_somebody_says_who_they_are(server):
    host = at_the_account(server)
    send(host, "Register user", "Ann")
    host.session.start_daily()
    host.session.act("finish")
    choose(host, "Log out")
    host.keys("ESCAPE TAB N T")
    assert "WHO IS PLAYING?" in host.words()
    with pytest.raises(Error, match="who is playing"):
        host.program.transfers.open("bob.zip", b"PK")
    assert opened("pentiles --loader off --as Ann").in_game
    next_day = opened("pentiles --daily --loader off")
    choose(next_day, "Add a player")
    next_day.program.set_text("Bob")
    next_day.keys("RETURN")
    assert not next_day.session.timeline.assisted
    assert "Playing: Bob" in opened("").words()


def test_a_waiting_score_is_not_reported_for_whoever_logs_in_next(server):
    host = finished_game(server, "c64")
    wait(accounts.register(host.program.storage, server.address, "Ann", PASSWORD))
    accounts.log_out(host.program.storage, server.address)
    host.click_on("Report")
    assert "Bob is now playing" in send(host, "Register user", "Bob")
    assert server.tables.size("3dris", "Level 0") == 0


def test_plain_http_to_another_host_asks_before_a_password_goes(server):
    host = at_the_account(server)
    fill_in(host, {"Server": "http://scores.invalid", "Name": "Ada", "Password": PASSWORD})
    host.click_on("Register user")
    assert "Send it anyway?" in host.words()
    host.keys("RETURN")
    assert host.program.notice == ""
