from concurrent.futures import ThreadPoolExecutor

import pytest

from retroplay.errors import Error
from retroplay.names import same_name
from retroplay.online import accounts
from retroplay.online.transport import wait
from retroplay.server.errors import Refusal
from retroplay.server.passwords import hashed
from retroplay.server.throttle import Throttle, take_all
from retroplay.storage.storage import Storage

ANN = {"name": "Ann", "password": "correct horse"}


def test_an_order_id_is_needed_works_once_and_survives_a_taken_name(start_server):
    server = start_server(open_registration=False)
    first, second = server.accounts.make_order_ids(2)
    assert server.post("register", ANN).refusal == (403, "bad-order-id")
    assert server.post("register", ANN | {"order_id": first}).status == 201
    assert server.post("register", ANN | {"name": "Bob", "order_id": first}).refusal == (
        403,
        "bad-order-id",
    )
    taken = server.post("register", ANN | {"name": "ANN", "order_id": second})
    assert taken.refusal == (409, "name-taken")
    assert taken.json["message"] == "the name ANN is taken; choose another"
    as_typed = second.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert server.post("register", ANN | {"name": "Bob", "order_id": as_typed}).status == 201
    assert server.accounts.unused_order_ids() == []


@pytest.mark.parametrize("is_open", [True, False])
def test_registering_again_after_a_lost_reply_logs_in(start_server, is_open):
    server = start_server(open_registration=is_open)
    spent, unused = server.accounts.make_order_ids(2)
    form = ANN | {"order_id": spent}
    first, again = (server.post("register", form) for _ in range(2))
    assert (first.status, again.status) == (201, 201)
    assert server.get_as(again.json["token"], "account").json == {"id": 1, "name": "Ann"}
    for change in ({"password": "a guess"}, {"name": "ANN"}):
        refused = server.post("register", form | change)
        assert refused.refusal == ((409, "name-taken") if is_open else (403, "bad-order-id"))
    if not is_open:
        assert server.post("register", form | {"order_id": unused}).refusal == (409, "name-taken")


def test_registering_is_no_way_round_the_limit_on_guesses(server):
    server.user("Ann")
    statuses = [server.post("register", ANN | {"password": f"{n}"}).status for n in range(11)]
    assert statuses == [409] * 10 + [429]


def test_an_account_keeps_its_number_through_a_rename(server):
    registered = server.post("register", ANN).json
    server.accounts.rename(server.accounts.named("Ann"), "Anne")
    assert server.post("login", ANN | {"name": "Anne"}).json["id"] == registered["id"]
    assert server.get_as(registered["token"], "account").json == {"id": 1, "name": "Anne"}
    assert server.get_as("dead", "account").refusal == (401, "not-logged-in")


def test_one_order_id_admits_one_of_a_crowd(start_server):
    server = start_server(open_registration=False)
    (order_id,) = server.accounts.make_order_ids(1)
    forms = [ANN | {"name": f"P{n}", "order_id": order_id} for n in range(5)]
    with ThreadPoolExecutor(5) as pool:
        assert sorted(pool.map(lambda form: server.post("register", form).status, forms)) == [
            201,
            *[403] * 4,
        ]


def test_names_that_look_alike_are_one(server):
    server.user("Zoë Straße")
    for name in ("ZOË STRASSE", " zoe\u0308  straße ", "\uff3aoë Straße", "Zoë Straße\ufe0f"):
        with pytest.raises(Refusal, match="is taken"):
            server.user(name)
        assert same_name(name, "\u200fZoë Straße")
    assert not same_name("Zoe Straße", "Zoë Straße")


def test_names_in_any_script_are_taken_as_their_owners_write_them(server):
    technologist, persian = (
        "\U0001f469\u200d\U0001f4bb",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    )
    hebrew, scotland = (
        "\u05d3\u05e0\u05d4",
        "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    )
    for name in (technologist, persian, scotland * 4, "\U0001fae8"):
        assert server.accounts.register(name, "", None)[0].name == name
    assert server.accounts.register(f"\u202b{hebrew}\u200f\u202c", "", None)[0].name == hebrew
    for name, reason in [
        (persian.replace("\u200c", ""), "is taken"),
        ("a\u202eb", r"U\+202E \(right-to-left override\)"),
        ("\u200d\u200f", "one visible character"),
        ("x" * 25, "at most 24"),
        ("x" + "\u200d" * 200, "at most 24"),
    ]:
        with pytest.raises(Error, match=reason):
            server.user(name)
    assert (
        wait(accounts.register(Storage.on_disk(), server.address, f"{technologist}2", "p")).name
        == f"{technologist}2"
    )


def test_a_bad_form_is_refused(server):
    names = ("", " ", "x" * 25, "a\0", "a\x1b[2J", "a\u202eb", "\ud800", "\u3164", 7)
    forms = [
        *(ANN | {"name": name} for name in names),
        ANN | {"password": ""},
        {"name": "Ann"},
        b"[" * 4000,
        b"",
    ]
    assert {server.post("register", form).refusal for form in forms} == {(400, "bad-request")}
    assert server.post("register", b" " * 5000).refusal == (413, "too-large")
    assert server.accounts.members() == []


@pytest.mark.parametrize(
    ("route", "form", "reason"),
    [
        ("register", {"name": "Bob"}, 'it has no "password"'),
        ("register", ANN | {"order_id": 7}, 'its "order_id" must be text'),
        ("login", ANN | {"name": "x" * 25}, "a name can have at most 24 characters"),
        ("matches", {"game": "eye", "friends": "blue"}, 'its "friends" must be a list'),
        ("matches", {"game": "eye", "options": []}, 'its "options" must be an object'),
        ("matches/1/actions", {"number": 0.5, "action": ""}, 'its "number" must be a whole number'),
        ("matches/join", {"name": "\u200d"}, "a name needs at least one visible character"),
    ],
)
def test_a_refused_form_names_what_is_wrong(server, route, form, reason):
    reply = server.post(route, form, server.user("Eve"))
    assert reply.refusal == (400, "bad-request")
    assert reply.json["message"].endswith(reason)


def test_a_password_may_hold_anything_that_json_can(server):
    odd = ANN | {"password": "\ud800\0"}
    assert [server.post(route, odd).status for route in ("register", "login")] == [201, 200]


def test_a_new_password_revokes_only_that_users_tokens(server):
    ann = server.user("Ann")
    bob = server.user("Bob")
    server.accounts.set_password(server.accounts.named("Ann"), "another hash")
    assert [server.post("logout", token=token).status for token in (ann, bob)] == [401, 200]


def test_neither_password_nor_token_is_stored(server, home):
    token = server.post("register", ANN).json["token"]
    stored = b"".join(path.read_bytes() for path in (home / "server").iterdir())
    assert b"$argon2id$" in stored
    assert b"correct horse" not in stored
    assert token.encode() not in stored


def test_tokens_are_revoked_singly_or_together(server):
    first = server.post("register", ANN).json["token"]
    second, third = (server.post("login", ANN | {"name": "aNN"}).json["token"] for _ in range(2))
    assert server.post("logout", token=first).json == {"id": 1, "name": "Ann"}
    assert server.post("logout", token=first).refusal == (401, "not-logged-in")
    assert server.post("logout?everywhere=true", token=second).status == 200
    assert server.post("logout", token=third).refusal == (401, "not-logged-in")


def test_failed_logins_are_limited_without_locking_anyone_else_out(server):
    server.post("register", ANN)
    server.post("register", ANN | {"name": "Bob"})
    assert server.post("login", ANN).status == 200  # and does not count
    with ThreadPoolExecutor(13) as pool:
        statuses = pool.map(
            lambda n: server.post("login", ANN | {"password": f"{n}"}).status, range(13)
        )
    assert sorted(statuses) == [401] * 10 + [429] * 3
    refused = server.post("login", ANN | {"name": "ANN"})
    assert refused.refusal == (429, "too-many")
    assert 0 < int(refused.headers["Retry-After"]) <= 600
    assert server.post("login", ANN | {"name": "Bob"}).status == 200
    assert server.post("login", ANN, headers={"X-Forwarded-For": "192.0.2.1"}).status == 200
    server.accounts.set_password(server.accounts.named("Ann"), hashed("new"))
    assert server.post("login", ANN | {"password": "new"}).status == 200


def test_a_try_that_one_limit_refuses_counts_against_no_other():
    wide, narrow = (
        Throttle("tries", limit=2, window_s=60),
        Throttle("guesses", limit=1, window_s=60),
    )
    take_all([(wide, "address"), (narrow, "Ann")])
    with pytest.raises(Refusal, match="guesses"):
        take_all([(wide, "address"), (narrow, "Ann")])
    take_all([(wide, "address"), (narrow, "Bob")])


def test_a_limit_lifts_as_its_window_passes():
    times = iter([0, 30, 45, 60, 61])
    throttle = Throttle("tries", limit=2, window_s=60, clock=lambda: next(times))
    throttle.take("key")
    throttle.take("key")
    with pytest.raises(Refusal, match="try again in 15 s"):
        throttle.take("key")
    throttle.take("key")
    with pytest.raises(Refusal, match="try again in 29 s"):
        throttle.take("key")
