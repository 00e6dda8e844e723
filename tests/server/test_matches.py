"""Online games, through the server's routes."""

import asyncio
import json
import queue
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

import pytest

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.rng import Rng
from retroplay.online.seat_files import SeatFiles
from retroplay.records.match import parse_match
from retroplay.records.record import parse_record
from retroplay.records.timeline import Timeline
from retroplay.server import backups, match_routes, matches
from retroplay.server.stored_match import IDLE_S
from retroplay.storage.storage import Storage

SAMPLES = Path(__file__).parents[1] / "samples/formats/online-games"


class Table:
    """A match on a server, with the secret of each seat."""

    def __init__(self, server, token=None, friends=("blue",), **options):
        self.server = server
        form = {"game": "eye", "options": options, "friends": friends}
        self.first = server.post("matches", form, token or server.user("Ann")).json
        self.id = self.first["id"]
        own = {seat["seat"]: self.first["secret"] for seat in self.first["seats"]}
        self.secrets = own | self.first["friends"]

    def act(self, seat, number, action):
        form = {"number": number, "action": action}
        return self.server.post(f"matches/{self.id}/actions", form, self.secrets[seat])

    def news(self, seat, query=""):
        headers = {"Authorization": f"Bearer {self.secrets[seat]}"}
        return self.server.request("GET", f"/api/v1/matches/{self.id}{query}", headers=headers)


def test_only_a_seats_own_secret_moves_for_it_and_only_on_its_turn(server):
    table, other = Table(server), Table(server, server.user("Eve"))
    table.secrets |= {"stranger": other.secrets["red"], "nobody": ""}
    assert table.act("blue", 0, "place 0,0").refusal == (403, "not-your-turn")
    assert table.act("blue", 0, "resign red").refusal == (403, "not-your-turn")
    assert table.act("blue", 0, "RESIGN  Red").refusal == (403, "not-your-turn")
    assert table.act("blue", 0, "resign").refusal == (403, "not-your-turn")
    for seat in ("stranger", "nobody"):
        assert (
            table.act(seat, 0, "place 0,0").refusal == table.news(seat).refusal == (403, "bad-link")
        )
    assert table.act("red", 0, "place 0,0").json["turn"] == "blue"
    assert table.act("blue", 0, "place 0,0").refusal == (409, "out-of-date")


def test_the_rules_check_every_action(server):
    table = Table(server)
    table.act("red", 0, "place 0,0")
    assert table.act("blue", 1, "place 0,0").json["message"] == "That square is taken"
    for action in ("seat red computer", "turn a cw", "draw", "", "x" * 99, "place\0"):
        assert table.act("blue", 1, action).refusal == (422, "illegal")
    for number, action in ((True, "end"), (1, None), ("1", "end")):
        assert table.act("blue", number, action).refusal == (400, "bad-request")
    assert {table.act("blue", number, "place 0,1").status for number in (-1, 2, 10**30)} == {409}
    assert table.news("blue").json["actions"] == ["place 0,0"]


def test_a_resent_action_is_applied_once_however_late_or_often(server):
    table = Table(server)
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: table.act("red", 0, "place 0,0").status, range(6))) == {200}
    table.act("blue", 1, "place 0,1")
    assert table.act("red", 0, "place 0,0").json["actions"] == ["place 0,0", "place 0,1"]


@pytest.fixture
def holds(monkeypatch):
    """Gets an item each time that the server begins to hold a request."""
    begun = queue.Queue()
    real = asyncio.wait

    def wait(futures, timeout):
        begun.put(timeout)
        return real(futures, timeout=timeout)

    monkeypatch.setattr(asyncio, "wait", wait)
    return begun


def test_a_request_for_news_is_held_until_the_game_changes(server, holds):
    table = Table(server)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(table.news, "blue", f"?version={table.first['version']}&wait=99")
        assert holds.get(timeout=15) == 25
        assert not held.done()
        table.act("red", 0, "place 0,0")
        news = held.result(timeout=15).json
        assert news["actions"] == ["place 0,0"]
        held = pool.submit(table.news, "blue", f"?version={news['version']}&wait=25")
        holds.get(timeout=15)
        server.close()
        assert held.result(timeout=5).status == 200


def test_after_a_restore_moves_are_checked_against_the_restored_game(server, home):
    table = Table(server)
    backups.back_up(server.database.path, home / "backup")
    table.act("red", 0, "place 0,0")
    backups.restore(server.database.path, home / "backup")
    assert table.act("red", 0, "place 0,1").json["turn"] == "blue"
    assert table.act("blue", 1, "place 0,0").json["actions"] == ["place 0,1", "place 0,0"]


def test_the_client_reads_back_exactly_what_the_server_sends(server):
    table = Table(server)
    for seat, mine in (("red", ("red",)), ("blue", ("blue",))):
        sent = table.news(seat).json
        match = parse_match(sent)
        assert json.loads(json.dumps(match.document())) == sent
        assert (match.yours, match.called("red"), match.called("blue")) == (mine, "Ann", "Blue")
    for damage in ({"id": "../x"}, {"state": "won"}, {"revision": 99}, {"actions": [1]}):
        with pytest.raises(Error):
            parse_match(sent | damage)


def test_four_players_random_game_is_the_same_on_the_server(server):
    table = Table(server, friends=("blue", "green"), players=4, steal=True)
    timeline, rng = Timeline(find_game("eye"), {"players": 4, "steal": True}, 0), Rng(3)
    seating = timeline.game.seating
    while seat := seating.mover(timeline.seen):
        number, legal = timeline.action_count, timeline.actions()
        choice, rng = rng.below(len(legal))
        action = legal[choice]
        if number >= 40 and number % 5 == 0:
            seat = next(each for each in table.secrets if seating.resignation(timeline.seen, each))
            action = seating.resignation(timeline.seen, seat)
        timeline.act(action)
        reply = table.act(seat, number, action).json
        assert reply["turn"] == seating.mover(timeline.seen)
    assert (reply["state"], reply["winner"]) == ("over", seating.winner(timeline.seen))
    assert parse_record(server.get(f"/matches/{table.id}/record.json").body) == timeline.record()


def test_a_rematch_swaps_the_seats_and_keeps_the_links(server):
    table = Table(server)
    server.post("matches/join", {"name": "Bob"}, table.secrets["blue"])
    assert server.post(f"matches/{table.id}/rematch", token=table.secrets["red"]).refusal == (
        422,
        "illegal",
    )
    assert table.act("blue", 0, "resign blue").json["winner"] == "red"
    offered = server.post(f"matches/{table.id}/rematch", token=table.secrets["blue"]).json
    assert table.news("red").json["rematch"] == offered["id"] != table.id
    accepted = server.post(f"matches/{table.id}/rematch", token=table.secrets["red"]).json
    assert (
        accepted["id"]
        == server.post("matches/join", {}, table.secrets["blue"]).json["id"]
        == offered["id"]
    )
    seats = [(seat["seat"], seat["name"], seat["yours"]) for seat in accepted["seats"]]
    assert seats == [("red", "Bob", False), ("blue", "Ann", True)]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"friends": []}, "keep at least one"),
        ({"friends": ["red", "blue"]}, "keep at least one"),
        ({"friends": ["green", {}]}, "seats red, blue"),
        ({"game": "tiles"}, "cannot be played online"),
        ({"options": {"computer": ["red"]}}, "computer takes no seat"),
        ({"options": {"problem": 1}}, "problem"),
        ({"options": {"players": 9}}, "from 2 to 4"),
    ],
)
def test_a_game_that_cannot_be_played_online_is_refused(server, change, reason):
    form = {"game": "eye", "friends": ["blue"]} | change
    reply = server.post("matches", form, server.user("Ann"))
    assert reply.refusal == (400, "bad-request")
    assert reason in reply.json["message"]
    assert server.post("matches", form).refusal == (401, "not-logged-in")


def test_open_games_are_limited_and_idle_ones_close(server):
    token, form = server.user("Ann"), {"game": "eye", "friends": ["blue"]}
    tables = [Table(server, token) for _ in range(matches.MOST_OPEN)]
    assert server.post("matches", form, token).refusal == (409, "over-limit")
    tables[0].act("red", 0, "resign red")
    Table(server, token)
    rematch = server.post(f"matches/{tables[0].id}/rematch", token=tables[0].secrets["blue"])
    assert "Ann has 20 open games" in rematch.json["message"]
    server.now += IDLE_S - 60
    assert tables[1].act("red", 0, "place 0,0").status == 200
    server.now += 120
    assert tables[2].act("red", 0, "place 0,0").refusal == (410, "abandoned")
    assert [table.news("blue").json["state"] for table in tables[:3]] == [
        "over",
        "open",
        "abandoned",
    ]
    assert server.post("matches", form, token).status == 201


def test_a_game_at_the_length_limit_can_only_be_resigned(server, monkeypatch):
    monkeypatch.setattr(matches, "MOST_ACTIONS", 1)
    table = Table(server)
    table.act("red", 0, "place 0,0")
    assert table.act("blue", 1, "place 0,1").refusal == (409, "over-limit")
    assert table.act("red", 1, "resign red").json["winner"] == "blue"


def test_requests_are_limited_for_each_seat_and_wrong_links_for_each_address(
    start_server, monkeypatch
):
    monkeypatch.setattr(match_routes, "REQUESTS_A_MINUTE", 3)
    table = Table(start_server())
    assert [table.news("red").status for _ in range(4)] == [200, 200, 200, 429]
    guesses = [table.server.post("matches/join", {}, f"{number}").status for number in range(61)]
    assert guesses == [403] * 60 + [429]
    assert table.news("blue").status == 200


def test_secrets_are_long_and_neither_stored_nor_shown(server, home):
    table = Table(server)
    table.act("red", 0, "resign red")
    stored = b"".join(path.read_bytes() for path in (home / "server").iterdir())
    public = server.get(f"/matches/{table.id}").body + json.dumps(table.news("blue").json).encode()
    for secret in table.secrets.values():
        assert len(secret.replace("-", "")) * 5 == 100
        assert secret.encode() not in stored + public
    assert server.get("/join").headers["Referrer-Policy"] == "no-referrer"


def test_a_game_has_a_page_and_once_it_is_over_a_replay(server):
    table = Table(server)
    page = f"/matches/{table.id}"
    server.post("matches/join", {"name": "<b>Bob"}, table.secrets["blue"])
    table.act("red", 0, "place 0,0")
    assert b"<bdi>&lt;b&gt;Bob</bdi>'s turn" in server.get(page).body
    assert {server.get(f"{page}/{name}").status for name in ("record.json", "screen.png")} == {403}
    table.act("blue", 1, "resign blue")
    assert b"<bdi>Ann</bdi> won" in server.get(page).body
    assert b"1 of 2: <bdi>Ann</bdi>, place 0,0" in server.get(f"{page}?after=1").body
    screens = [
        server.get(f"{page}/screen.png{query}").body for query in ("?after=0", "?after=1", "")
    ]
    assert len(set(screens)) == 3
    assert all(table.id.encode() in server.get(path).body for path in ("/games/eye", "/players/1"))


def test_a_site_elsewhere_may_use_the_api(server):
    asking = {
        "Origin": "https://games.example",
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    assert server.request("OPTIONS", "/api/v1/matches", headers=asking).status == 200
    refused = server.post("matches", headers={"Origin": "https://games.example"})
    assert (refused.status, refused.headers["Access-Control-Allow-Origin"]) == (401, "*")


def test_a_stored_seat_and_schema_2_open_whole(home, start_server):
    for sample, place in (
        ("schema-2.sqlite3", "server/scores.sqlite3"),
        ("seat.json", "online/seats/a.json"),
    ):
        (home / place).parent.mkdir(parents=True)
        shutil.copy(SAMPLES / sample, home / place)
    server, seat = start_server(), SeatFiles(Storage.on_disk()).read("a")
    server.now = datetime(2026, 12, 26).timestamp()
    assert (seat.actions, seat.view().rivals) == (["place 0,0", "place 0,1", "place 0,2"], "Bob")
    reply = server.post(
        f"{seat.route}/actions", {"number": 2, "action": seat.unsent[0]}, seat.secret
    )
    assert reply.json["actions"] == seat.actions
    assert (server.tables.entry(2).name, server.tables.entry(2).points) == ("Zoë", 63)
