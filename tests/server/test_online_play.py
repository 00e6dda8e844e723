"""Eye between two computers, as their players see it."""

import time

import pytest

from retroplay.errors import Error, UsageError
from retroplay.games.kit.requests import Act, Hint, Invite, Restart, Save, ToTitle, Undo
from retroplay.online import accounts, transport
from retroplay.online.addresses import parse_link
from retroplay.server import backups
from retroplay.storage.storage import Storage
from tests.support.driver import text_faults
from tests.support.window_driver import opened


class Computer:
    """A window with a data folder of its own."""

    def __init__(self, folder, monkeypatch):
        self._folder = folder
        self._monkeypatch = monkeypatch

    def __getattr__(self, name):
        return getattr(self._host, name)

    def open(self, command_line):
        self._monkeypatch.setenv("RETROPLAY_HOME", str(self._folder))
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
    ann.click_on("To the game")
    computer = Computer(home / "bob", monkeypatch).open(f"eye --platform pocketpc --join {link}")
    computer.until(lambda: "will be public" in computer.words())
    computer.keys("RETURN")
    assert "Give a name first" in computer.words()
    assert not computer.in_game
    computer.type("Bob")
    computer.keys("RETURN")
    computer.until(lambda: computer.online)
    assert "Keep this link" in computer.words()
    assert computer.online.links["blue"] in computer.words().replace(" ", "")
    computer.click_on("To the game")
    return computer


def test_logging_out_leaves_the_game_and_hides_it(ann, bob):
    ann.keys("TAB")
    choose(ann, "Account", "Log out")
    choose(ann, "I am Ann")
    assert ann.program.session.running is None
    assert ann.program.session.context().online_games() == ()


def test_a_link_opened_after_a_logging_out_waits_for_its_player(ann, home):
    link = ann.online.links["blue"]
    accounts.log_out(ann.program.storage, ann.settings.get("server.address"))
    choose(ann.open(f"eye --join {link}"), "Add a player")
    ann.program.set_text("Bob")
    ann.keys("RETURN")
    ann.until(lambda: "will be public" in ann.words())
    ann.keys("RETURN")
    ann.until(lambda: ann.online)
    (seat,) = (home / "ann/players").glob("*/online/seats/*.json")
    assert ann.online.key == seat.stem


def test_logging_out_in_another_window_ends_this_ones_game(ann, bob):
    accounts.log_out(ann.program.storage, ann.settings.get("server.address"))
    ann.do(Act("place 0,0"))
    ann.until(lambda: "Log in" in ann.words())
    assert [seat.unsent for seat in ann.program.club.client.seats.all()] == [()]


def test_a_game_is_listened_to_only_while_it_is_on_the_screen(ann):
    connection = ann.program.club.client.connect(ann.online.key)
    assert connection.watched
    ann.do(ToTitle())
    assert not connection.watched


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
    bob.open("eye").wait(20)
    bob.click_on("Online games")
    assert "v Ann" in bob.words()
    assert "Their turn" in bob.words()
    server.now += 5 * 86_400
    ann.do(Act("place 0,0"))
    ann.until(lambda: not ann.online.unsent)
    bob.open("")
    bob.until(lambda: "your turn in 1" in bob.words())
    bob.open("eye --platform c64")
    bob.until(lambda: "It is your turn against Ann" in bob.words())
    bob.keys("G")
    bob.click_on("v Ann")
    assert bob.actions == []
    bob.until(lambda: bob.actions == ["place 0,0"])


def test_a_move_made_offline_survives_closing_the_window(ann, bob, server, start_server):
    server.close()
    ann.do(Act("place 0,0"))
    ann.until(lambda: "Offline: move not sent" in ann.words())
    bob.until(lambda: "Offline: trying again" in bob.words())
    ann.open("tiles")
    start_server(port=server.port)
    ann.until(lambda: not ann.program.club.client.seats.all()[0].unsent)
    bob.until(lambda: bob.actions == ["place 0,0"] and not bob.online.offline)


def test_a_move_whose_reply_is_lost_is_played_once(ann, bob, monkeypatch):
    real = transport._result
    lost = []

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
    bob.keys("TAB")
    choose(bob, "Resign", "Yes")
    ann.until(lambda: "Rematch" in ann.words())
    assert "You won" in ann.words()
    bob.until(lambda: "Rematch" in bob.words())
    assert "Ann won" in bob.words()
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
