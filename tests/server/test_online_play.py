"""Eye between two computers, as their players see it."""

import time
from dataclasses import replace

import pytest

from retroplay.errors import Error, UsageError
from retroplay.games.kit.requests import Act, Hint, Invite, Restart, Save, Undo
from retroplay.games.kit.screens.account import UserSettings
from retroplay.online import accounts, transport
from retroplay.online.addresses import parse_link
from retroplay.platforms.catalogue import TITLES
from retroplay.server import backups
from retroplay.storage.storage import Storage
from tests.support.driver import text_faults
from tests.support.window_driver import opened


class Computer:
    """A window with a data folder of its own."""

    def __init__(self, folder, monkeypatch):
        self._folder, self._monkeypatch = folder, monkeypatch

    def __getattr__(self, name):
        self.use()
        return getattr(self._host, name)

    def use(self):
        self._monkeypatch.setenv("RETROPLAY_HOME", str(self._folder))

    def open(self, command_line):
        self.use()
        self._host = opened(f"{command_line} --loader off")
        return self

    @property
    def online(self):
        return self.session.context().online

    @property
    def actions(self):
        return [action.text for action in self.session.timeline.record().actions]

    def do(self, *requests):
        self.session.stack.carry_out(list(requests))

    def until(self, condition):
        deadline = time.monotonic() + 15
        while not condition():
            assert time.monotonic() < deadline, self.words()
            self.program.tick(100)
            time.sleep(0.002)


@pytest.fixture
def ann(server, home, monkeypatch):
    computer = Computer(home / "ann", monkeypatch).open("eye --platform spectrum")
    computer.settings.set("server.address", server.address)
    transport.wait(accounts.register(Storage.on_disk(), server.address, "Ann", "p"))
    computer.do(Invite({}, ("blue",)))
    computer.until(lambda: computer.online)
    return computer


@pytest.fixture
def bob(ann, home, monkeypatch):
    ann.click_on("Copy blue's link")
    link = ann.program.take_copied()
    ann.keys("ESCAPE")
    (home / "bob").mkdir()
    (home / "bob/settings.toml").write_text('player_name = "Bob"')
    computer = Computer(home / "bob", monkeypatch).open(f"eye --platform pocketpc --join {link}")
    computer.until(lambda: computer.online)
    return computer


def test_inviting_asks_for_a_log_in_first():
    host = opened("eye --loader off")
    host.session.stack.carry_out([Invite({}, ("blue",))])
    assert isinstance(host.session.stack.scenes[-1], UserSettings)


def test_the_whole_link_is_legible_on_every_machine(ann):
    ann.do(Invite({"players": 4}, ("blue", "yellow", "green")))
    ann.until(lambda: len(ann.online.links) == 4)
    assert "only on this computer" in ann.words().lower()
    connection = ann.session.running.connection
    connection.watched = connection._stale = False
    connection._seat = replace(
        connection._seat, address="https://games.wolverhampton.example/our-club"
    )
    link = ann.online.links["blue"]
    for _ in TITLES:
        ann.keys("CTRL+K")
        ann.program.notice = ""
        assert link in ann.words().replace(" ", "")
        assert text_faults(ann.session) == []


def test_each_sees_the_others_moves_and_neither_gets_help(ann, bob):
    bob.do(Act("place 0,0"))
    assert (bob.actions, bob.online.words) == ([], "Waiting for Ann")
    ann.do(Act("place 0,0"))
    bob.until(lambda: bob.online.my_turn)
    bob.do(Act("place 0,1"))
    ann.until(lambda: ann.online.my_turn)
    for request in (Undo(), Hint(), Restart(), Save()):
        ann.do(request)
        assert ann.program.notice.startswith("An online game has no undo")
    ann.do(Act("seat blue computer"))
    ann.program.release_all()
    assert not ann.session.paused
    assert ann.actions == bob.actions == ["place 0,0", "place 0,1"]
    assert ann.online.rivals == "Bob"
    assert ann.session.player_data.saves() == ()


def test_continue_says_whose_turn_it_is_days_later(ann, bob, server):
    bob.open("eye").click_on("Continue")
    assert "v Ann" in bob.words()
    assert "Their turn" in bob.words()
    server.now += 5 * 86_400
    ann.do(Act("place 0,0"))
    ann.until(lambda: not ann.online.unsent)
    bob.open("")
    bob.until(lambda: "your turn in 1" in bob.words())
    bob.open("eye --platform c64").click_on("Continue")
    bob.until(lambda: "Your turn" in bob.words())
    bob.click_on("v Ann")
    assert bob.actions == []
    bob.until(lambda: bob.actions == ["place 0,0"])


def test_a_move_made_offline_survives_closing_the_window(ann, bob, server, start_server):
    server.close()
    ann.do(Act("place 0,0"))
    ann.until(lambda: "Offline: move not sent" in ann.words())
    bob.until(lambda: "Offline: trying again" in bob.words())
    ann.open("eye")
    start_server(port=server.port)
    ann.until(lambda: not ann.session.context().online_games()[0].unsent)
    bob.until(lambda: bob.actions == ["place 0,0"] and not bob.online.offline)


def test_a_move_whose_reply_is_lost_is_played_once(ann, bob, monkeypatch):
    real, lost = transport._result, []

    def losing(call):
        reply = real(call)
        if call.method == "POST" and not lost:
            lost.append(call)
            return Error("cannot reach the server")
        return reply

    monkeypatch.setattr(transport, "_result", losing)
    ann.do(Act("place 0,0"))
    ann.until(lambda: lost and not ann.online.unsent and not ann.online.offline)
    bob.until(lambda: bob.online.my_turn)
    assert ann.actions == bob.actions == ["place 0,0"]


def test_the_game_follows_a_restored_server(ann, bob, server, home):
    backups.back_up(server.database.path, home / "backup")
    ann.do(Act("place 0,0"))
    bob.until(lambda: bob.online.my_turn)
    backups.restore(server.database.path, home / "backup")
    bob.do(Act("place 0,1"))
    bob.until(lambda: bob.actions == [])
    assert bob.online.words == "Waiting for Ann"


def choose(computer, *labels):
    for label in labels:
        computer.wait(600)
        computer.click_on(label)


def test_resigning_and_a_rematch(ann, bob):
    bob.until(lambda: not bob.program.notice)
    choose(bob, "Menu", "Resign", "Yes")
    ann.until(lambda: "You won" in ann.words())
    bob.until(lambda: "Ann won" in bob.words())
    assert text_faults(ann.session) == text_faults(bob.session) == []
    choose(bob, "Rematch")
    bob.until(lambda: bob.online.mine == ("red",))
    bob.do(Act("place 1,1"))
    ann.until(lambda: "Rematch offered" in ann.words())
    choose(ann, "Accept")
    ann.until(lambda: ann.actions == ["place 1,1"])
    assert (ann.online.mine, ann.online.my_turn) == (("blue",), True)


def test_a_bad_link_opens_no_window(ann):
    link = ann.online.links["blue"]
    wrong = link.replace(parse_link(link)[1], "0000-0000-0000-0000-0000")
    with pytest.raises(Error, match="opens no game here"):
        opened(f"eye --join {wrong}")
    for arguments in (
        f"tiles --join {link}",
        f"eye --players 3 --join {link}",
        f"eye --join {link[:-3]}",
    ):
        with pytest.raises(UsageError):
            opened(arguments)


def test_a_game_goes_on_under_the_menu(ann, bob):
    ann.do(Act("place 0,0"))
    ann.keys("TAB")
    bob.keys("TAB")
    ann.until(lambda: not ann.online.unsent)
    bob.until(lambda: bob.program.caption().startswith("Your turn"))
    assert (bob.in_game, bob.actions) == (False, ["place 0,0"])


def test_no_move_is_taken_until_the_rivals_have_been_shown(ann, bob):
    ann.do(Act("place 0,0"))
    bob.until(lambda: bob.online.my_turn)
    bob.do(Act("place 0,1"))
    ann.until(lambda: ann.online.my_turn)
    bob.until(lambda: not bob.online.unsent)
    bob.do(Act("resign blue"))
    deadline = time.monotonic() + 15
    while len(ann.session.running.connection.actions) < 3:
        assert time.monotonic() < deadline
        bob.program.club.client.poll()
        ann.program.club.client.poll()
    ann.do(Act("place 0,2"))
    assert ann.actions == ["place 0,0", "place 0,1"]
