"""Whose accounts and seats are whose, as the clients of a real server see it."""

import json
import shutil
from zipfile import ZipFile

import pytest

from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import Invite, LogIn, Report
from retroplay.online.joining import Invitation
from retroplay.online.transport import wait
from retroplay.online.worker import LogInFirst
from retroplay.server import backups
from tests.support.cli import command
from tests.support.device import Device
from tests.support.driver import TODAY
from tests.support.random_play import finished_game

EYE = find_game("eye")


@pytest.fixture
def device(server, home, monkeypatch):
    return lambda name: Device(home / name, server.address, monkeypatch)


@pytest.fixture
def ann(device):
    return device("ann").register("Ann")


def standings(device):
    return [game.standing for game in device.games()]


def test_another_account_gets_another_player_and_a_rename_does_not(ann, server):
    first = ann.storage.folder
    ann.register("Bob")
    assert ann.storage.folder != first
    assert ann.storage.players.last() == ann.storage.player
    server.accounts.rename(server.accounts.named("Ann"), "Anne")
    ann.log_in("anne")
    assert (ann.storage.folder, ann.client.account().name) == (first, "Anne")
    assert [player.name for player in ann.storage.players.all()] == ["Ann", "Bob"]


def test_a_rename_arrives_without_a_new_login(ann, server):
    server.accounts.rename(server.accounts.named("Ann"), "Anne")
    ann.now += 60
    ann.client.account()
    ann.client.poll()
    assert ann.client.account().name == "Anne"


def test_logging_out_offline_locks_the_seats_and_keeps_an_unsent_move(
    ann, device, server, start_server
):
    connection, link = ann.invite()
    own_link = connection.game.links["red"]
    other_window = device("ann").client.connect(connection.game.key)
    server.close()
    connection.send("place 0,0")
    ann.client.log_out()
    start_server(port=server.port)
    assert ann.games() == ()
    other_window.send("resign")
    assert (other_window.game.state, other_window.actions) == ("locked", [])
    assert "Ann's seat" in ann.join(own_link).reason
    assert ann.register("Bob").games() == ()
    assert ann.join(link).actions == []
    ann.log_in("Ann")
    (game,) = ann.games()
    assert (game.standing, game.unsent) == ("Waiting for Bob", False)


def test_logging_in_elsewhere_brings_back_the_open_games(ann, device):
    connection, link = ann.invite()
    bob = device("bob").register("Bob")
    bob.join(link)
    phone = device("phone")
    assert "open: 1" in phone.log_in("Bob").words
    connection.send("place 0,0")
    assert standings(phone) == standings(bob) == ["Your turn"]
    assert phone.games()[0].links != bob.games()[0].links


def test_forgotten_games_come_back_when_they_stop_an_invitation(ann, monkeypatch):
    monkeypatch.setattr("retroplay.server.matches.MOST_OPEN", 1)
    ann.client.forget(ann.invite()[0].game.key)
    assert isinstance(ann.do(Invite({}, ("blue",))), str)
    assert len(ann.games()) == 1


def test_a_dead_token_asks_for_a_login_and_loses_no_report_or_move(ann, device, server):
    ann.invite()
    phone = device("phone")
    phone.log_in("Ann")
    (game,) = phone.games()
    server.accounts.revoke_all(server.accounts.named("Ann"))
    phone.client.connect(game.key).send("place 0,0")
    assert (phone.games(), phone.client.account().name) == ((), None)
    score = ann.storage.scores.add(finished_game("3dris", 1), "", "st", TODAY)
    outcome = ann.do(Report(score))
    assert isinstance(outcome, LogInFirst)
    assert (outcome.request, ann.client.account().reports_kept) == (Report(score), 1)
    phone.log_in("Ann")
    assert standings(phone) == ["Waiting for Blue"]


def test_looking_at_a_link_changes_nothing_and_taking_it_shuts_the_host_out(ann, device):
    connection, link = ann.invite()
    assert "for your friend" in ann.join(link)
    bob = device("bob")
    assert isinstance(bob.join(link), Invitation)
    assert ann.games()[0].names["blue"] is None
    own_link = bob.join(link, "Bob").game.links["blue"]
    assert own_link != link
    assert (ann.games()[0].rivals, list(connection.game.links)) == ("Bob", ["red"])
    assert "has been used" in device("hosts other browser").join(link)
    assert device("bobs phone").join(own_link).game.mine == ("blue",)


def test_a_guest_whose_reply_is_lost_still_gets_the_seat(ann, device):
    _, link = ann.invite()
    bob = device("bob")
    bob.lose = lambda call: call.method == "POST"
    assert "cannot reach" in bob.join(link, "Bob")
    assert device("bob").join(link).game.names["blue"] == "Bob"


def test_a_members_spent_invitation_does_not_open_their_seat_after_they_log_out(ann, device):
    _, link = ann.invite()
    bob = device("bob").register("Bob")
    bob.client.forget(bob.join(link).game.key)
    bob.client.log_out()
    assert "Bob's seat" in device("bob").join(link).reason


def test_a_damaged_seat_is_reported_and_kept_and_its_link_still_opens(ann, device, home):
    _, link = ann.invite()
    device("bob").join(link, "Bob")
    (path,) = (home / "bob/online/seats").glob("*.json")
    path.write_text("{")
    bob = device("bob")
    assert bob.games() == ()
    assert [path.name in news for news in bob.news] == [True]
    assert bob.join(link).game.mine == ("blue",)
    assert [each.read_text() for each in path.parent.glob("*.damaged")] == ["{"]


def test_a_finished_game_enters_the_history_once_and_a_refused_resignation_never(ann, device):
    connection, link = ann.invite()
    bobs = device("bob").join(link, "Bob")
    connection.send("place 0,0")
    bobs.send("resign blue")  # numbered as if Ann had not moved
    bobs.poll()
    ann.games()
    device("bob").games()
    assert device("bob").storage.saves.finished(EYE) == ()
    bob = device("bob")
    bob.client.connect(bobs.game.key).send("resign")
    bob.games()
    for name in ("ann", "bob", "ann", "bob"):
        reopened = device(name)
        assert reopened.games()[0].state == "over"
        (finished,) = reopened.storage.saves.finished(EYE)
        assert finished.summary.status["winner"] == "red"


def test_a_restore_from_before_a_rematch_strands_nobody(ann, device, server, home):
    connection, link = ann.invite()
    bob = device("bob")
    bobs = bob.join(link, "Bob")
    connection.send("resign")
    bob.games()
    backups.back_up(server.database.path, home / "backup")
    wait(bobs.rematch())
    assert standings(bob) == ["Your turn"]
    backups.restore(server.database.path, home / "backup")
    assert standings(bob) == ["You won"]


def test_a_guest_takes_the_seat_again_if_a_restore_has_forgotten_them(
    ann, device, server, start_server, home
):
    _, link = ann.invite()
    backups.back_up(server.database.path, home / "backup")
    bob = device("bob")
    bob.join(link, "Bob")
    server.close()
    shutil.rmtree(home / "server")
    backups.restore(server.database.path, home / "backup")
    start_server(port=server.port)
    assert standings(bob) == ["Waiting for Ann"]


def test_a_backup_has_a_guests_seat_but_no_token_and_no_accounts_seat(
    ann, device, home, monkeypatch
):
    cy = device("cy").register("Cy")
    ann.join(cy.invite()[1], "A guest")
    ann.join(cy.invite()[1])
    ann.invite()
    monkeypatch.setenv("RETROPLAY_HOME", str(home / "ann"))
    command("backup", home / "ann.zip")
    with ZipFile(home / "ann.zip") as archive:
        packed = b"".join(map(archive.read, archive.namelist())).decode()
    seats = ann.client.seats.all()
    (login,) = (home / "ann/online").glob("account-*")
    assert [seat.place.name for seat in seats if seat.secret in packed] == ["A guest"]
    assert json.loads(login.read_text())["token"] not in packed
    shutil.rmtree(home / "ann")
    command("restore", home / "ann.zip")
    assert standings(device("ann")) == ["Waiting for Cy"]


def test_a_login_for_one_visit_is_kept_apart(ann, device, home):
    device("frame").do(LogIn("Ann", "p", lasting=False))
    holders = [path for path in (home / "frame").rglob("*.json") if "token" in path.read_text()]
    assert [path.parent.name for path in holders] == ["this-visit"]
