"""Two windows hold one seat and do things at random. The first move made at a turn is played."""

import json
import os
import random
from contextlib import suppress

import pytest

from retroplay.errors import Error
from retroplay.online import logins
from retroplay.online.calls import Reply
from retroplay.online.logins import Login, User
from retroplay.storage.pending import RETRY_EVERY_MS
from retroplay.storage.storage import Storage
from tests.online.test_connection import SAMPLE, Window, match

OWNER = User(1, "Ann")


class Table:
    """The windows, a made-up server that takes any action in its turn, and a disk that may fill."""

    def __init__(self, seed, home, monkeypatch):
        self.rng = random.Random(seed)
        self.actions = []
        self.version = 1
        self.owed = {}
        """The move owed at each turn. With a full disk the windows cannot agree, so any will do."""
        self.full = False
        sample = json.loads(SAMPLE.read_bytes())
        self.address = sample["address"]
        seat = {**sample, "match": self.match(), "owner": OWNER._asdict(), "unsent": []}
        (home / "online/seats").mkdir(parents=True)
        (home / "online/seats/sample.json").write_text(json.dumps(seat))
        monkeypatch.setattr(os, "fsync", self.fsync)
        self.log_in(None)
        self.windows = [Window(), Window()]

    def fsync(self, handle):
        if self.full:
            raise OSError("No space left on device")

    def match(self):
        return match(*self.actions, version=self.version)

    def step(self):
        deeds = [self.move, self.answer, self.lose, self.news, self.reopen, self.fill]
        deeds += [self.log_out, self.log_in]
        (deed,) = self.rng.choices(deeds, [5, 6, 3, 3, 2, 1, 1, 3])
        window = self.rng.choice(self.windows)
        deed(window)
        self.turn(window)

    def turn(self, window):
        window.now += 40
        window.storage.pending.tick(RETRY_EVERY_MS)
        window.client.poll()

    def move(self, window):
        """Only a window that has no move waiting lets its player make one."""
        if window.connection.game.unsent:
            return
        number = len(window.connection.actions)
        action = f"move {self.rng.random()}"
        window.connection.send(action)
        if not logins.logged_in_user(window.storage, self.address):
            assert action not in window.connection.actions
        elif self.full:
            self.owed[number] = None
        else:
            self.owed.setdefault(number, action)

    def answer(self, window, arrives=True):
        if not window.calls:
            return
        call, done = window.calls.pop(self.rng.randrange(len(window.calls)))
        reply = self.reply(call) if arrives or self.rng.random() < 0.5 else None
        done(reply if arrives else Error("cannot reach the server"))

    def reply(self, call):
        if call.method == "POST":
            form = json.loads(call.body)
            if form["number"] == len(self.actions):
                self.actions.append(form["action"])
                self.version += 1
            elif self.actions[form["number"]] != form["action"]:
                return Reply(409, b'{"error": "out-of-date", "message": "the game has moved on"}')
        return Reply(200, json.dumps(self.match()).encode())

    def lose(self, window):
        self.answer(window, arrives=False)

    def news(self, window):
        self.version += 1
        window.connection.refresh()

    def reopen(self, window):
        self.full = False
        self.turn(window)
        self.windows[self.windows.index(window)] = Window()

    def fill(self, window):
        self.full = not self.full

    def log_out(self, window):
        logins.drop_login(window.storage, self.address)

    def log_in(self, window):
        storage = Storage.on_disk()
        with suppress(Error):
            logins.store_user(storage, self.address, OWNER)
            logins.store_login(storage, Login(self.address, "Ann", "token"), lasting=True)

    def lost(self):
        """Close both windows, and let a new one send what it finds."""
        for window in list(self.windows):
            self.reopen(window)
        self.log_in(None)
        last = Window()
        for _ in range(10):
            self.turn(last)
            self.answer(last)
        played = dict(enumerate(self.actions))
        return [
            n
            for n, action in self.owed.items()
            if n not in played or action not in (None, played[n])
        ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("INTERLEAVINGS", "20"))))
def test_an_unsent_move_reaches_the_server(seed, home, monkeypatch):
    table = Table(seed, home, monkeypatch)
    for _ in range(60):
        table.step()
    assert table.lost() == []
