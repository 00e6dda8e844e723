"""The tables of today's game."""

from dataclasses import replace
from datetime import UTC, date, datetime

from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.records.timeline import Timeline
from tests.support.random_play import play_on

DAY = date(2026, 3, 14)


def at(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute, tzinfo=UTC).timestamp()


def a_try(way, day=DAY):
    game = find_game("tiles")
    return play_on(Timeline(game, daily.options_of(game), daily.seed_of(day)), 10_000, way).record()


def test_everyone_reports_the_same_deal_once_and_each_day_has_its_table(server):
    server.now = at(14, 12)
    ann, bob = server.user("Ann"), server.user("Bob")
    replies = [server.report(token, a_try(way)).json for way, token in enumerate((ann, bob))]
    assert [(reply["table"], reply["daily"]) for reply in replies] == [("Daily", "2026-03-14")] * 2
    second_try = server.report(ann, a_try(2))
    assert (second_try.refusal, "score" in second_try.json) == ((409, "already-reported"), False)
    assert server.report(ann, a_try(0)).json["score"]["id"] == replies[0]["id"]
    best = server.tables.best("tiles", "Daily", 9, day=DAY)
    assert [entry.points for entry in best] == sorted(reply["points"] for reply in replies)
    assert server.get("/").body.count(b'id="score-') == 2

    server.now = at(16, 12)
    assert server.report(ann, a_try(0, date(2026, 3, 16))).json["place"] == 1
    assert server.get("/").body.count(b'id="score-') == 1
    assert b'href="2026-03-14">Earlier' in server.get("/games/tiles/daily/2026-03-16").body
    assert server.get("/games/tiles/daily/2026-03-14").body.count(b'id="score-') == 2
    assert {
        server.get(f"/games/{path}").status for path in ("tiles/daily/soon", "eye/daily/today")
    } == {404}


def test_a_copy_of_another_users_game_is_refused_and_costs_them_no_try(server):
    server.now = at(14, 12)
    ann, bob, cy = map(server.user, ("Ann", "Bob", "Cy"))
    game = a_try(0)
    server.tables.remove(server.report(ann, game).json["id"])
    for copy in (game, replace(game, end_ms=game.end_ms + 1)):
        refused = server.report(bob, copy)
        assert (refused.refusal, "score" in refused.json) == ((409, "already-reported"), False)
    assert server.report(bob, a_try(1)).status == 201
    later = tuple(action._replace(ms=action.ms + 1) for action in game.actions)
    same_moves = replace(game, actions=later, end_ms=game.end_ms + 1)
    assert server.report(cy, same_moves).status == 201


def test_a_day_is_open_and_hidden_for_as_long_as_it_is_that_day_anywhere(server):
    def published():
        links = b"".join(server.get(path).body for path in ("/", "/scores/1", "/players/1"))
        statuses = {
            server.get(f"/scores/1/{name}").status for name in ("record.json", "screen.png")
        }
        return statuses, b"record.json" in links or b"screen.png" in links

    ann, bob, cy = map(server.user, ("Ann", "Bob", "Cy"))
    server.now = at(13, 9, 59)
    assert server.report(ann, a_try(0)).refusal == (422, "wrong-day")
    server.now = at(13, 10)  # midnight in Kiribati
    assert server.report(ann, a_try(0)).status == 201
    server.now = at(15, 11, 59)
    assert server.report(bob, a_try(1)).status == 201
    assert published() == ({403}, False)
    server.now = at(15, 12)  # midnight on Baker Island
    assert published() == ({200}, True)
    assert server.report(cy, a_try(0)).refusal == (422, "wrong-day")
