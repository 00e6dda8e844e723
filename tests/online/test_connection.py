"""A seat's connection, with a made-up server whose replies arrive when the test says."""

import errno
import json
from pathlib import Path

import pytest

from retroplay.errors import Error
from retroplay.games.kit.requests import Rematch
from retroplay.online.calls import Reply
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
        self.connection = self.client.connect("sample")

    def _fetch(self, call, done):
        self.calls.append((call, done))

    def take(self, method):
        """Return the function that answers the oldest call with this method."""
        self.client.poll()
        found = next(each for each in self.calls if each[0].method == method)
        self.calls.remove(found)

        def answer(body, status=200, retry_after=""):
            is_error = isinstance(body, Error)
            found[1](body if is_error else Reply(status, json.dumps(body).encode(), retry_after))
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
    seat = {**sample, "match": match(), "friends": [], "unsent": []}
    (folder / "sample.json").write_text(json.dumps(seat))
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


def tries(window, seconds, *reply):
    """Answer every call in the same way for so long, and list the times of the moves' tries."""
    times = []
    while window.now < seconds:
        window.client.poll()
        for call, _ in list(window.calls):
            window.take(call.method)(*reply)
            if call.method == "POST":
                times.append(window.now)
        window.now += 0.25
    return times


def test_tries_grow_further_apart_and_never_stop(window):
    window.connection.watched = True
    window.connection.send("place 0,0")
    times = tries(window, 130, Error("cannot reach it"))
    assert times == [0, 0.5, 1.5, 3.5, 7.5, 15.5, 31.5, 61.5, 91.5, 121.5]


def test_retry_after_holds_even_against_opening_the_game(window):
    window.connection.send("place 0,0")
    refusal = ({"error": "too-many", "message": "wait"}, 429, "45")
    assert tries(window, 1, *refusal) == [0]
    window.connection.refresh()
    assert tries(window, 60, *refusal) == [45]


def test_a_move_is_written_once_a_full_disk_is_freed(window, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        window.connection.send("place 0,0")
        assert "Still trying to save your online move" in window.storage.pending.tick(0)
    window.storage.close()
    assert Window().connection.actions == ["place 0,0"]


def test_a_second_window_keeps_the_firsts_unsent_move(window):
    other = Window()
    window.connection.send("place 0,0")
    other.take("GET")(match(version=11))
    assert Window().connection.actions == other.connection.actions == ["place 0,0"]


def test_of_two_windows_moves_the_first_stands_and_the_second_is_told(window):
    other = Window()
    window.connection.send("place 0,0")
    other.connection.send("place 1,1")
    assert Window().connection.actions == other.connection.actions == ["place 0,0"]
    assert "another window" in other.connection.take_refusal()


def test_old_news_in_a_second_window_does_not_undo_a_rematch(window):
    other = Window()
    window.take("GET")(match("resign", state="over"))
    window.client.start(Rematch(), "eye", "sample")
    window.take("POST")(match(id="next"))
    window.connection.send("place 0,0")
    other.take("GET")(match("resign", state="over"))
    assert Window().connection.actions == ["place 0,0"]


def test_listing_reads_only_the_open_games_and_the_last_to_end(window, home, monkeypatch):
    folder = home / "online/seats"
    ended = {**json.loads((folder / "sample.json").read_bytes()), "match": match(state="abandoned")}
    for number in range(20):
        (folder / f"{number}.json").write_text(json.dumps(ended))
    assert len(window.client.games("eye")) == len(list(folder.glob("*.json"))) == 4
    assert len(Window().client.seats.all()) == 21
