"""Registering and reporting from inside a game."""

import time

import pytest

from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.account import UserSettings
from retroplay.online import accounts
from retroplay.online.transport import wait
from retroplay.storage.documents import write_document
from retroplay.storage.folders import scores_folder
from retroplay.storage.storage import Storage
from tests.support.window_driver import opened

PASSWORD = "correct horse"


def play_a_game(host):
    host.session.start({})
    host.keys("SPACE " * 14)
    host.wait(3000)


def finished_game():
    host = opened("3dris --loader off")
    play_a_game(host)
    host.keys("RETURN A RETURN")
    return host


def fill_in(host, fields):
    for label, text in fields.items():
        host.click_on(label)
        host.type(text)
        host.keys("RETURN")


def reply(host):
    """The game's frames go on while it waits."""
    deadline = time.monotonic() + 60
    while host.program.notice.startswith("Asking"):
        assert time.monotonic() < deadline, "the server never answered"
        host.program.tick(0)
        time.sleep(0.005)
    return host.program.notice


def test_a_user_registers_and_reports_a_score_with_yes(start_server):
    server = start_server(open_registration=False)
    server.user("Taken")
    host = finished_game()
    score = host.status()["score"]
    host.keys("RETURN")
    host.click_on("User settings")
    assert "Nothing is sent anywhere" in host.words()
    order_id = server.accounts.make_order_ids(1)[0]
    fill_in(
        host,
        {"Server": server.address, "Name": "TAKEN", "Password": PASSWORD, "Order ID": order_id},
    )
    assert PASSWORD not in host.words()
    host.click_on("Register user")
    assert "taken" in reply(host)
    fill_in(host, {"Name": "Ada"})
    host.click_on("Register user")
    reply(host)
    assert "You are Ada." in host.words()
    host.keys("ESCAPE RETURN")
    host.click_on("YES")
    assert str(score) in reply(host)
    assert b"Ada" in server.get("/").body
    assert not any(
        PASSWORD in path.read_text() for path in Storage.on_disk().online_folder.rglob("*.json")
    )


def test_a_game_too_low_for_the_table_is_reported_from_its_ending_or_later(server):
    host = opened("3dris --loader off")
    host.settings.set("server.address", server.address)
    wait(accounts.register(Storage.on_disk(), server.address, "Ada", "p"))
    for seed in range(10):
        entry = {
            "table": "Level 0",
            "name": "",
            "points": 9999,
            "day": "2026-03-14",
            "platform": "st",
        }
        write_document(scores_folder() / f"3dris/3dris-{seed}.json", 1, entry | {"added_ms": seed})
    play_a_game(host)
    host.click_on("Report")
    host.wait(500)
    host.click_on("Yes")
    assert reply(host).startswith("Reported as Ada")
    host.session.stack.carry_out([Push(UserSettings())])
    host.click_on("Report a game")
    host.keys("RETURN Y")
    assert "takes place 1" in reply(host)
    assert server.tables.size("3dris", "Level 0") == 1


def test_plain_http_to_another_host_asks_before_a_password_goes():
    host = finished_game()
    host.keys("RETURN")
    host.click_on("User settings")
    fill_in(host, {"Server": "http://scores.invalid", "Name": "Ada", "Password": PASSWORD})
    host.click_on("Register user")
    assert "Send it anyway?" in host.words()
    host.keys("RETURN")
    assert host.program.notice == ""


@pytest.mark.parametrize("game", ["3dris", "pentiles", "tiles"])
def test_every_score_games_title_has_the_item_that_the_front_page_names(game):
    for platform in ("spectrum", "archimedes", "pocketpc"):
        assert "User settings" in opened(f"{game} --platform {platform} --loader off").words()
