import asyncio
import json
import shutil
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.records.record import TimedAction, parse_record, record_bytes
from retroplay.records.timeline import Timeline
from retroplay.server import report_routes, tables
from retroplay.server.app import listen
from retroplay.server.database import Database
from retroplay.server.report_routes import REPORT_LIMITS
from tests.host.xvfb import until
from tests.support import match_load, server_load
from tests.support.random_play import finished_game
from tests.support.threedris_matches import sprinted

SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"


def test_the_server_counts_each_game_for_itself(server):
    token = server.user("Ann")
    for name, options, table in [
        ("3dris", {"level": 2}, "Level 2"),
        ("pentiles", {}, "Level 1"),
        ("tiles", {}, "One player"),
    ]:
        game = finished_game(name, 1, **options)
        claim = json.loads(record_bytes(game.record())) | {"score": 999_999, "points": 999_999}
        reply = server.post("scores?platform=C64", claim, token).json
        assert (reply["points"], reply["table"], reply["platform"]) == (
            game.seen.final_score,
            table,
            "c64",
        )
        download = server.get(f"/scores/{reply['id']}/record.json").body
        assert parse_record(download) == game.record()
        assert b"999999" not in download


def test_places_follow_each_games_own_order(server):
    token = server.user("Ann")
    for name, table, highest_first in [("3dris", "Level 0", True), ("tiles", "One player", False)]:
        points = [
            server.report(token, finished_game(name, seed).record()).json["points"]
            for seed in range(5)
        ]
        best = server.tables.best(name, table, 10)
        assert [entry.points for entry in best] == sorted(points, reverse=highest_first)
        assert [server.tables.entry(entry.id).place for entry in best] == [1, 2, 3, 4, 5]


def test_of_equal_scores_the_earlier_stands_higher(server):
    user, _ = server.accounts.register("Ann", "", None)
    for name, table in [("3dris", "Level 0"), ("tiles", "One player")]:
        record = finished_game(name, 1).record()
        records = [replace(record, seed=seed) for seed in range(3)]
        added = [server.tables.add(user, each, table, 7, "st") for each in records]
        assert [entry.place for entry in added] == [1, 2, 3]
        assert server.tables.best(name, table, 10) == added


@pytest.mark.parametrize(
    ("name", "table", "sign"), [("3dris", "Level 0", -1), ("tiles", "One player", 1)]
)
def test_every_page_of_a_table_agrees_with_sorting_it(server, name, table, sign):
    users = [server.accounts.register(each, "", None)[0] for each in ("Ann", "Bob")]
    record = finished_game(name, 1).record()
    random = Random(name)
    added = [
        server.tables.add(users[seed % 2], replace(record, seed=seed), table, points, "st")
        for seed, points in enumerate(random.choices(range(4), k=24))
    ]
    server.accounts.remove(users[0])
    server.tables.remove(added[1].id)
    left = sorted(added[3::2], key=lambda entry: (sign * entry.points, entry.id))
    assert server.tables.size(name, table) == len(left)
    for skip in range(len(left) + 2):
        page = server.tables.best(name, table, 4, skip)
        assert page == [server.tables.entry(entry.id) for entry in left[skip : skip + 4]]


@pytest.mark.parametrize(("limit", "value"), [("SCORES_A_DAY", 1), ("BYTES_A_DAY", 100)])
def test_each_user_has_a_share_of_the_disk_each_day(server, monkeypatch, limit, value):
    monkeypatch.setattr(tables, limit, value)
    ann = server.user("Ann")
    first, second, third = (finished_game("tiles", seed).record() for seed in range(3))
    assert server.report(ann, first).status == 201
    server.now += 86_000
    refused = server.post(
        "scores?platform=st", record_bytes(second), ann, {"Origin": "https://games.example"}
    )
    assert (refused.refusal, refused.headers["Retry-After"]) == ((429, "too-many"), "400")
    assert refused.headers["Access-Control-Expose-Headers"] == "Retry-After"
    assert "score" in server.report(ann, first).json
    assert server.report(server.user("Bob"), third).status == 201
    server.now += 400
    assert server.report(ann, second).status == 201


def test_a_users_pictures_take_turns_and_hold_up_nobody_elses(server, monkeypatch):
    real = Timeline.replaying
    begun = []
    released = threading.Event()

    def endless_for_anns(record):
        begun.append(record.seed)
        while record.seed < 3 and not released.is_set():
            yield None
        yield from real(record)

    ann = server.user("Ann")
    for seed, token in enumerate((ann, ann, server.user("Bob")), 1):
        server.report(token, finished_game("tiles", seed).record())
    monkeypatch.setattr(Timeline, "replaying", endless_for_anns)
    with ThreadPoolExecutor(2) as pool:
        anns = [pool.submit(server.get, f"/scores/{number}/screen.png") for number in (1, 2)]
        try:
            until(lambda: begun, "the first picture")
            assert server.get("/scores/3/screen.png").status == 200
            assert (begun[1:], [each.done() for each in anns]) == ([3], [False, False])
        finally:
            released.set()
    assert [each.result().status for each in anns] == [200, 200]


@pytest.mark.parametrize("item", [b'[0,"drop"],', b"0,", b"{},"])
def test_far_too_many_actions_are_refused_before_they_are_parsed(item, monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(Error, match="more actions than the limit of 100,000"):
        parse_record(b'{"actions": [' + item * (3_000_000 // len(item)), REPORT_LIMITS)


def test_the_quickest_sprint_comes_first_and_is_shown_as_a_time(server):
    token, runs = server.user("Ann"), [sprinted(1, 400), sprinted(2, 30)]
    assert [server.report(token, run.record()).json["place"] for run in runs] == [1, 1]
    best = server.tables.best("3dris", "Sprint 0", 10)
    assert [entry.points for entry in best] == [runs[1].now_ms, runs[0].now_ms]
    assert (
        f"Ann: 0:{runs[1].now_ms / 1000:05.2f}".encode() in server.get(f"/scores/{best[0].id}").body
    )


def test_what_is_not_proved_is_refused_with_the_reason(server):
    token, good = server.user("Ann"), finished_game("3dris", 1).record()
    refused = {
        "is illegal": replace(good, actions=(TimedAction(0, "fly"), *good.actions)),
        "unfinished": replace(good, actions=(), end_ms=10),
        "assisted": replace(good, assisted=True),
        "computer played": replace(
            good, actions=tuple(a._replace(by_computer=True) for a in good.actions)
        ),
        "practice": finished_game("pentiles", 1, deal="TUV").record(),
        "two-player": finished_game("tiles", 1, players=2).record(),
        "Eye has no score": Timeline(find_game("eye"), {}, 1).record(),
        "newer retroplay": replace(good, revision=99),
        "limit of 24 hours": replace(good, end_ms=REPORT_LIMITS.game_ms + 1),
        "limit of 100,000": replace(good, actions=(TimedAction(0, "drop"),) * 100_001),
    }
    for reason, record in refused.items():
        reply = server.report(token, record)
        assert reply.refusal == (422, "not-proved")
        assert reason in reply.json["message"]
    assert server.report(token, good, platform="amiga").refusal == (400, "bad-request")
    assert server.post("scores", record_bytes(good), token).refusal == (400, "bad-request")
    assert server.report("wrong", good).refusal == (401, "not-logged-in")
    assert server.report(token, good).json["place"] == 1


def test_too_large_a_record_is_refused_before_it_arrives(server):
    token, route = server.user("Ann"), "scores?platform=st"
    assert server.post(route, None, token, {"Content-Length": 10**10}).refusal == (413, "too-large")
    unannounced = iter([b" " * REPORT_LIMITS.size, b" "])
    assert server.post(route, unannounced, token).refusal == (413, "too-large")


def test_a_game_is_reported_once_whoever_sends_it_and_however_it_is_altered(server):
    ann, bob, record = server.user("Ann"), server.user("Bob"), finished_game("tiles", 1).record()
    score_id = server.report(ann, record).json["id"]
    first, *rest = record.actions
    altered = replace(record, actions=(first._replace(ms=first.ms - 1), *rest))
    assert server.report(ann, record, "bbc").refusal == (409, "already-reported")
    assert server.report(bob, altered).refusal == (409, "already-reported")
    server.tables.remove(score_id)
    assert server.report(ann, record).refusal == (409, "already-reported")


def test_only_its_owner_is_told_where_a_game_already_stands(server):
    ann, record = server.user("Ann"), finished_game("tiles", 1).record()
    first = server.report(ann, record).json
    assert set(first) == {"id", "game", "table", "name", "points", "platform", "day", "place"}
    assert server.report(ann, record).json["score"] == first
    assert "score" not in server.report(server.user("Bob"), record).json
    assert "score" not in server.report(ann, replace(record, actions=record.actions[:-1])).json


def test_what_is_cheap_to_refuse_is_never_replayed(server, monkeypatch):
    token, record = server.user("Ann"), finished_game("tiles", 1).record()
    server.report(token, record)
    monkeypatch.setattr(Timeline, "replaying", None)
    assert server.report(token, record).status == 409
    assert server.report(token, replace(record, seed=2, assisted=True)).status == 422


def test_a_replay_is_given_up_at_its_limit(server, monkeypatch):
    monkeypatch.setattr(report_routes, "REPLAY_CPU_S", 0.02)
    reply = server.report(server.user("Ann"), server_load.costly_record(10_000))
    assert reply.refusal == (422, "not-proved")
    assert "longer to replay" in reply.json["message"]


def test_a_users_reports_take_turns_and_hold_up_nobody_else(server, monkeypatch):
    real, begun, released = Timeline.replaying, [], threading.Event()

    def endless_for_seed_1(record):
        begun.append(record.seed)
        while record.seed == 1 and not released.is_set():
            yield None
        yield from real(record)

    ann, bob = server.user("Ann"), server.user("Bob")
    slow, quick = (finished_game("tiles", seed).record() for seed in (1, 2))
    monkeypatch.setattr(Timeline, "replaying", endless_for_seed_1)
    monkeypatch.setattr(report_routes, "REPLAY_CPU_S", 30)
    with ThreadPoolExecutor(4) as pool:
        anns = [pool.submit(server.report, ann, slow) for _ in range(4)]
        until(lambda: begun, "the first replay")
        bobs, waiting = server.report(bob, quick), [not each.done() for each in anns]
        released.set()
    assert (bobs.status, waiting, begun) == (201, [True] * 4, [1, 2])
    assert sorted(each.result().status for each in anns) == [201, 409, 409, 409]


def test_reports_are_limited_for_each_user(server):
    ann, record = server.user("Ann"), finished_game("3dris", 1).record()
    assert {server.post("scores?platform=st", b"{}", ann).status for _ in range(30)} == {422}
    assert server.report(ann, record).refusal == (429, "too-many")
    assert server.report(server.user("Bob"), record).status == 201


def test_a_failing_database_is_not_described_to_visitors(server):
    token = server.user("Ann")
    server.database.path.unlink()
    reply = server.report(token, finished_game("3dris", 1).record())
    assert reply.refusal == (503, "unavailable")
    assert b"sqlite" not in reply.body


def test_version_1_of_the_database_opens_whole(home, start_server):
    shutil.copytree(SAMPLES / "server", home / "server")
    server = start_server(open_registration=False)
    (entry,) = server.tables.best("pentiles", "Level 1", 10)
    assert (entry.name, entry.points, entry.platform, str(entry.day)) == (
        "Zoë",
        -912,
        "bbc",
        "2026-03-01",
    )
    token = server.post("login", {"name": "zoë", "password": "sample"}).json["token"]
    assert server.report(token, parse_record(server.tables.record(entry.id))).refusal == (
        409,
        "already-reported",
    )
    assert server.post("logout", token="sample-token").json == {"id": 1, "name": "Zoë"}
    assert (
        server.post(
            "register", {"name": "Bob", "password": "p", "order_id": "5AMP-1E00-0001"}
        ).status
        == 201
    )
    with server.database.reading() as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_the_first_releases_club_gains_owners_for_its_games(home, start_server):
    """Release 0.1.0 wrote the sample, then removed Bob's score 4, and Cy, who had score 5."""
    (home / "server").mkdir()
    shutil.copy(SAMPLES / "club.sqlite3", home / "server/scores.sqlite3")
    server = start_server()
    entries = [server.tables.entry(number) for number in (1, 2, 3)]
    assert [(each.name, each.points, each.place) for each in entries] == [
        ("Ann", 63, 1),
        ("Ann", 55, 1),
        ("Bob", 19, 2),
    ]
    assert server.tables.picture(1) is None  # it showed false things, so it is drawn again
    ann, bob = (
        server.post("login", {"name": n, "password": "sample"}).json["token"]
        for n in ("Ann", "Bob")
    )
    largest_seed = parse_record(server.tables.record(2))
    assert server.report(ann, largest_seed).json["score"]["id"] == 2
    assert server.report(bob, finished_game("tiles", 4).record()).status == 409
    server.accounts.remove(server.accounts.named("Ann"))
    assert server.report(bob, largest_seed).json["id"] == 6
    assert server.post("matches", {"game": "eye", "friends": ["blue"]}, bob).status == 201


def test_connections_send_small_replies_at_once():
    async def accept_one(listener):
        accepted = asyncio.Queue()
        async with await asyncio.start_server(
            lambda _, writer: accepted.put_nowait(writer), sock=listener
        ):
            with (
                socket.create_connection(listener.getsockname()),
                closing(await accepted.get()) as writer,
            ):
                return writer.get_extra_info("socket").getsockopt(
                    socket.IPPROTO_TCP, socket.TCP_NODELAY
                )

    assert asyncio.run(accept_one(listen("127.0.0.1", 0)))


@pytest.mark.parametrize(
    ("change", "reason"),
    [("user_version = 99", "newer retroplay"), ("application_id = 5", "other program")],
)
def test_a_database_that_is_not_ours_to_use_is_left_untouched(home, change, reason):
    path = Path(shutil.copy(SAMPLES / "server/scores.sqlite3", home))
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(Error, match=reason):
        Database(path)
    assert path.read_bytes() == before


def test_a_crowd_and_a_kill_lose_and_double_nothing(home):
    killed, resent = server_load.kill_and_restart(
        home, server_load.make_reports(clients=10, each=3)
    )
    assert 10 <= killed.acknowledged < 30
    assert killed.lost == 0
    assert (resent.stored, resent.lost, resent.doubled) == (30, 0, 0)


def test_online_games_and_a_kill_lose_and_double_nothing(home):
    result = match_load.play_through_a_kill(home, games=8, length=12, think_s=0.05)
    assert 0 < result.acknowledged_before_kill < result.actions
    assert (result.lost_by_kill, result.lost, result.doubled) == (0, 0, 0)
