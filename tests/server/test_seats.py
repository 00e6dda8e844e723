"""Whose a seat is: invitations, a friend's own secret, and members' accounts."""

import gzip
import json
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from retroplay.records.match import parse_match, secret_from
from retroplay.server import holders, match_routes
from retroplay.server.matches import MOST_OPEN
from retroplay.server.stored_match import IDLE_S
from tests.server.test_daily import DAY, a_try, at
from tests.server.test_matches import SAMPLES, Table


def new_secret():
    return secret_from(secrets.token_bytes(20))


def take_seat(table, seat="blue", **form):
    """Join as today's client does. Return the invitation, and leave the new secret in `table`."""
    invitation = table.secrets[seat]
    table.secrets[seat] = new_secret()
    reply = table.server.post("matches/join", {"secret": table.secrets[seat], **form}, invitation)
    assert reply.status == 200, reply.json
    return invitation


def names(reply):
    return [(seat.name, seat.user) for seat in parse_match(reply.json).seats]


def mine(server, token):
    return server.post("matches/mine", token=token).json["matches"]


def test_a_friends_own_secret_spends_the_invitation(server):
    table = Table(server)
    table.act("red", 0, "place 0,0")
    table.secrets["host"] = invitation = take_seat(table, name="Bob")
    for refused in (
        table.act("host", 1, "resign blue"),
        table.news("host"),
        server.get_as(invitation, "matches/latest"),
        server.post("matches/join", {"name": "Eve"}, invitation),
        server.post("matches/join", {"secret": new_secret()}, invitation),
        server.post("matches/join", {"secret": table.secrets["red"]}, invitation),
        server.post("matches/join", {"secret": invitation}, invitation),
    ):
        assert refused.refusal == (403, "bad-link")
        assert "has been used" in refused.json["message"]
    again = server.post("matches/join", {"secret": table.secrets["blue"].lower()}, invitation)
    assert names(again) == [("Ann", 1), ("Bob", None)]
    assert table.act("blue", 1, "resign blue").status == 200
    assert server.post(f"matches/{table.id}/rematch", token=invitation).status == 403
    rematch = server.post(f"matches/{table.id}/rematch", token=table.secrets["blue"])
    assert parse_match(rematch.json).yours == ("red",)


def test_one_invitation_seats_one_of_a_crowd(server):
    invitation = Table(server).secrets["blue"]
    forms = [{"secret": new_secret()} for _ in range(5)]
    with ThreadPoolExecutor(5) as pool:
        replies = pool.map(lambda form: server.post("matches/join", form, invitation), forms)
    assert sorted(reply.status for reply in replies) == [200, 403, 403, 403, 403]


def test_looking_at_a_link_changes_nothing_and_the_host_cannot_take_it(server):
    ann = server.user("Ann")
    table = Table(server, ann)
    invitation = table.secrets["blue"]
    checked = server.post("matches/join", {"secret": new_secret(), "token": ann}, invitation)
    assert checked.refusal == (409, "own-invitation")
    look = server.get_as(invitation, "matches/latest")
    assert (look.json["invitation"], look.json["version"]) == (True, table.first["version"])
    assert names(look) == [("Ann", 1), (None, None)]
    server.post("matches/join", {"name": "Ann"}, invitation)  # as release 0.2.0 checks one
    take_seat(table)
    look = server.get_as(table.secrets["blue"], "matches/latest")
    assert (look.json["invitation"], names(look)[1]) == (False, ("", None))


def test_a_bad_secret_or_token_spends_nothing(server):
    table = Table(server)
    invitation = table.secrets["blue"]
    bad = ("", "1234", "U" * 20, "é" * 20, 7, invitation, table.secrets["red"])
    forms = [{"secret": secret} for secret in bad]
    forms += [{"token": server.user("Bob")}, {"secret": new_secret(), "token": "\ud800"}]
    assert {server.post("matches/join", form, invitation).status for form in forms} == {400}
    dead = server.post("matches/join", {"secret": new_secret(), "token": "dead"}, invitation)
    assert dead.refusal == (401, "not-logged-in")
    assert server.get_as(invitation, "matches/latest").json["invitation"]


def test_a_players_own_link_opens_on_further_devices(server, monkeypatch):
    monkeypatch.setattr(holders, "MOST_SECRETS", 2)
    table = Table(server)
    take_seat(table, name="Bob")
    table.secrets["phone"] = own = take_seat(table)
    assert names(table.news("phone")) == names(table.news("blue")) == [("Ann", 1), ("Bob", None)]
    assert server.post("matches/join", {"secret": new_secret()}, own).refusal == (409, "over-limit")


def test_a_members_seat_is_theirs_through_a_rename_and_a_rematch(server):
    table = Table(server)
    take_seat(table, name="Typed", token=server.user("Bob"))
    take_seat(table, name="Eve", token=server.user("Eve"))  # Bob's own link, in other hands
    before = table.act("blue", 0, "resign blue")
    assert names(before) == [("Ann", 1), ("Bob", 2)]
    server.accounts.rename(server.accounts.named("Bob"), "Robert")
    assert table.news("red").json["version"] > before.json["version"]
    rematch = server.post(f"matches/{table.id}/rematch", token=table.secrets["red"])
    assert names(rematch) == [("Robert", 2), ("Ann", 1)]
    for path in (f"/matches/{table.id}", "/games/eye", "/players/1", "/players/2"):
        page = server.get(path).body
        assert b'players/2"><bdi>Robert' in page
        assert b"guest" not in page
    server.accounts.remove(server.accounts.named("Robert"))
    assert names(table.news("red")) == [("Ann", 1), ("", None)]


def test_a_login_brings_back_the_accounts_open_games(server):
    ann = server.user("Ann")
    bob = server.user("Bob")
    Table(server, ann)
    server.now += IDLE_S
    Table(server, ann).act("red", 0, "resign red")
    table = Table(server, ann, friends=("blue", "green"), players=4)
    take_seat(table, token=bob)
    (anns,) = mine(server, ann)
    (bobs,) = mine(server, bob)
    assert [parse_match(each).yours for each in (anns, bobs)] == [("red", "yellow"), ("blue",)]
    assert (list(anns["friends"]), bobs["friends"]) == (["green"], {})
    assert mine(server, ann) == [anns]
    assert mine(server, server.user("Eve")) == []
    assert server.post("matches/mine").refusal == (401, "not-logged-in")

    first = dict(table.secrets)
    table.secrets = {"red": anns["secret"], "blue": bobs["secret"], **anns["friends"]}
    assert not set(first.values()) & set(table.secrets.values())
    take_seat(table, "green")
    assert table.act("red", 0, "place 0,0").status == 200
    statuses = [server.get_as(first[seat], "matches/latest").status for seat in table.secrets]
    assert statuses == [200, 200, 403]


def test_secrets_had_through_a_token_go_when_every_token_is_revoked(server):
    ann = server.user("Ann")
    table = Table(server, ann)
    table.secrets["thief"] = mine(server, ann)[0]["secret"]
    table.secrets["first thief"] = take_seat(table, "thief")
    server.post("logout", token=ann)
    assert table.news("first thief").status == 200
    server.accounts.set_password(server.accounts.named("Ann"), "another hash")
    assert [table.news(seat).status for seat in ("red", "thief", "first thief")] == [200, 403, 403]


def test_further_secrets_are_limited_and_never_displace_the_first(server, monkeypatch):
    monkeypatch.setattr(holders, "MOST_SECRETS", 1)
    table = Table(server)
    tokens = [server.accounts.new_token(server.accounts.named("Ann")) for _ in range(2)]
    old, new = (mine(server, token)[0] for token in tokens)
    tried = [old["secret"], old["friends"]["blue"], new["secret"], *table.secrets.values()]
    statuses = [server.get_as(secret, "matches/latest").status for secret in tried]
    assert statuses == [403, 403, 200, 200, 200]


def test_every_game_that_counts_towards_the_limit_can_be_seen_and_ended(server):
    ann = server.user("Ann")
    form = {"game": "eye", "friends": ["blue"]}
    for _ in range(MOST_OPEN):
        server.post("matches", form, ann)  # and the reply is lost
    assert server.post("matches", form, ann).refusal == (409, "over-limit")
    games = mine(server, ann)
    assert len(games) == MOST_OPEN
    resignation = {"number": 0, "action": "resign red"}
    server.post(f"matches/{games[0]['id']}/actions", resignation, games[0]["secret"])
    assert server.post("matches", form, ann).status == 201


def test_rematches_are_limited_for_each_player_and_for_each_host(start_server, monkeypatch):
    def offer(table, seat):
        match = parse_match(server.get_as(table.secrets[seat], "matches/latest").json)
        table.id = match.id
        table.act(seat, 0, f"resign {match.yours[0]}")
        return server.post(f"matches/{table.id}/rematch", token=table.secrets[seat])

    monkeypatch.setattr(match_routes, "OFFERS_AN_HOUR", 2)
    monkeypatch.setattr(match_routes, "REMATCHES_AN_HOUR", 4)
    server = start_server()
    ann = server.user("Ann")
    table, other = (Table(server, ann) for _ in range(2))
    assert [offer(table, "blue").status for _ in range(3)] == [200, 200, 429]
    assert offer(table, "red").status == 200
    accepted = server.post(f"matches/{table.id}/rematch", token=table.secrets["blue"])
    assert accepted.status == 200
    assert [offer(other, "blue").status for _ in range(2)] == [200, 429]
    assert offer(Table(server, server.user("Bob")), "blue").status == 200


@pytest.mark.parametrize(("version", "friend"), [(2, ("Cy", None)), (3, ("Bob", 2))])
def test_a_club_of_each_schema_opens_whole(home, start_server, version, friend):
    """Release 0.2.0 wrote schema 2. Each has a day's game, a rematch and an unopened link."""
    known = json.loads((SAMPLES / f"club-{version}.json").read_text())
    stored = gzip.decompress((SAMPLES / f"club-{version}.sqlite3.gz").read_bytes())
    (home / "server").mkdir()
    (home / "server/scores.sqlite3").write_bytes(stored)
    server = start_server()
    server.now = at(14, 13)

    played = server.get_as(known["host"], f"matches/{known['played']}")
    assert (names(played), played.json["winner"]) == ([("Ann", 1), friend], "red")
    rematch = server.post("matches/join", {"secret": new_secret()}, known["friend"])
    assert (names(rematch), rematch.json["actions"]) == ([friend, ("Ann", 1)], ["place 0,0"])
    assert not server.get_as(known["friend"], "matches/latest").json["invitation"]
    assert server.get_as(known["unopened"], "matches/latest").json["invitation"]
    assert server.get_as(known.get("spent", ""), "matches/latest").status == 403
    assert len(mine(server, known["token"])) == 2

    bob = server.post("login", {"name": "Bob", "password": "sample"}).json["token"]
    assert server.report(bob, a_try(0)).refusal == (409, "already-reported")
    assert server.report(bob, a_try(1)).status == 201
    assert server.tables.size("tiles", "Daily", DAY) == 2
