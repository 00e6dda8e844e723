"""A seat's connection, with a made-up server whose replies arrive when the test says."""

import json
import shutil
from pathlib import Path

import pytest

from retroplay.errors import Error
from retroplay.online.calls import Reply
from retroplay.online.seats import read_seat
from retroplay.online.worker import OnlineWorker
from retroplay.storage.storage import Storage

SAMPLE = Path(__file__).parents[1] / "samples/formats/online-games/seat.json"


class Window:
    """A client with one seat, whose calls wait in a list."""

    def __init__(self):
        self.now = 0.0
        self.calls = []
        self.storage = Storage.on_disk()
        self.client = OnlineWorker(self.storage, self._fetch, lambda: self.now)
        self.connection = self.client.connect(read_seat(self.storage, "sample").key)

    def _fetch(self, call, done):
        self.calls.append((call, done))

    def take(self, method):
        """Return the function that answers the oldest call with this method."""
        self.client.poll()
        found = next(each for each in self.calls if each[0].method == method)
        self.calls.remove(found)

        def answer(body, status=200):
            is_error = isinstance(body, Error)
            found[1](body if is_error else Reply(status, json.dumps(body).encode()))
            self.client.poll()

        return answer


def match(*actions, **changes):
    """The sample's match, after these actions."""
    first = json.loads(SAMPLE.read_bytes())["match"]
    return {**first, "actions": actions, "version": 10 + len(actions), **changes}


@pytest.fixture
def window(home):
    folder = home / "online/seats"
    folder.mkdir(parents=True)
    sample = json.loads(SAMPLE.read_bytes())
    (folder / "sample.json").write_text(json.dumps({**sample, "match": match(), "unsent": []}))
    shutil.copy(
        folder / "sample.json", folder / f"{read_seat(Storage.on_disk(), 'sample').key}.json"
    )
    return Window()


def test_a_reply_that_a_later_one_overtook_is_ignored(window):
    slow = window.take("GET")
    window.connection.send("place 0,0")
    window.take("POST")(match("place 0,0"))
    slow(match())
    assert window.connection.actions == ["place 0,0"]
    assert window.connection.take_refusal() is None


def test_a_restored_servers_older_game_is_followed(window):
    window.take("GET")(match("place 0,0"))
    window.connection.refresh()
    window.take("GET")(match())
    assert window.connection.actions == []
    assert "other moves" in window.connection.take_refusal()


def test_news_keeps_an_unsent_move_only_while_it_follows_from_the_game(window):
    window.connection.send("place 0,0")
    window.take("GET")(match(version=11))
    assert window.connection.actions == ["place 0,0"]
    window.connection.refresh()
    window.take("GET")(match("place 1,1", version=12))
    assert window.connection.actions == ["place 1,1"]


def test_a_refused_move_is_taken_back_but_a_delayed_one_is_kept(window):
    window.connection.send("place 0,0")
    window.take("POST")({"error": "unavailable", "message": "busy"}, 503)
    assert window.connection.actions == ["place 0,0"]
    window.now += 60
    window.take("POST")({"error": "illegal", "message": "not there"}, 422)
    assert window.connection.actions == []
    assert window.connection.take_refusal() == "not there"


def test_an_unsent_move_is_dropped_when_the_game_ends(window):
    window.connection.send("place 0,0")
    window.take("GET")(match(state="abandoned", version=11))
    assert not window.connection.game.unsent


def test_news_of_another_match_is_ignored(window):
    window.take("GET")(match("place 0,0", id="other"))
    assert window.connection.actions == []


def test_the_client_looks_only_in_its_storages_folder(window, monkeypatch, tmp_path):
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path / "elsewhere"))
    assert window.client.games("eye")
