from datetime import date
from pathlib import Path

import pytest
from click.testing import CliRunner

from retroplay.cli.scores import scores
from retroplay.cli.serve import serve
from retroplay.cli.server_database import note_served
from retroplay.errors import Error, UsageError
from retroplay.online.accounts import file_name_for
from retroplay.online.addresses import PLAIN_HTTP_WARNING
from retroplay.online.calls import Reply
from retroplay.server.database import Database
from retroplay.storage.documents import write_document
from retroplay.storage.record_files import write_record
from retroplay.storage.scores import Scores
from retroplay.storage.storage import Storage
from tests.support.random_play import finished_game

SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"


def invoke(group, *arguments, typed=None):
    result = CliRunner().invoke(
        group, [str(argument) for argument in arguments], typed, catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    return result


def run(group, *arguments, typed=None):
    return invoke(group, *arguments, typed=typed).stdout


@pytest.fixture
def terminal(monkeypatch):
    for module in ("scores", "serve", "server_database"):
        monkeypatch.setattr(f"retroplay.cli.{module}.at_terminal", lambda: True)


def log_in(server, name):
    """Without the cost of hashing a password."""
    known = server.accounts.credentials(name)
    token = server.accounts.new_token(known[0]) if known else server.user(name)
    login = {"address": server.address, "name": name, "token": token}
    write_document(
        Storage.on_disk().online_folder / f"account-{file_name_for(server.address)}.json", 1, login
    )
    run(scores, "address", server.address)


def refused(group, *arguments, typed=None):
    with pytest.raises(Error) as error:
        run(group, *arguments, typed=typed)
    return str(error.value)


def add_score(home, seed, name="Ann", level=0):
    return Scores(home / "scores").add(
        finished_game("3dris", seed, level=level), name, "c64", date(2026, 3, 1)
    )


def test_the_tables_are_printed_with_names_made_safe(home):
    score = add_score(home, 1)
    stored = home / "scores/3dris/3dris-1.json"
    stored.write_text(stored.read_text().replace("Ann", r"\u001b]0;Ann\u0007\nx"))
    lines = [line.split() for line in run(scores).splitlines()]
    assert ["3Dris,", "Level", "0"] in lines
    assert ["1", str(score.points), "2026-03-01", "Commodore", "64", "]0;Ann", "x"] in lines
    assert ["Tiles:", "no", "scores", "yet"] in lines


@pytest.mark.parametrize(
    "command", ["register Ann", "login Ann", "logout", "report 3dris", "retry"]
)
def test_there_is_no_default_server(home, command):
    add_score(home, 1)
    with pytest.raises(UsageError, match="no score server is set"):
        run(scores, *command.split())


def test_a_password_does_not_go_over_plain_http_unasked(monkeypatch):
    sent = []
    reply = Reply(200, b'{"name": "Ann", "token": "t"}')
    monkeypatch.setattr(
        "retroplay.online.transport._result", lambda call: sent.append(call) or reply
    )
    run(scores, "address", "http://scores.example.org")
    for command in ("register", "login"):
        with pytest.raises(Error, match="nothing was sent"):
            run(scores, command, "Ann", typed="secret\n")
    assert sent == []
    assert (
        PLAIN_HTTP_WARNING
        in invoke(scores, "login", "Ann", "--allow-plain-http", typed="secret\n").stderr
    )
    assert len(sent) == 1
    assert "nothing is sent" in run(scores, "address", "--clear")


def test_from_an_order_id_to_a_reported_score(home, start_server):
    order_ids = run(serve, "order-ids", 3).split()
    server = start_server(open_registration=False)
    score = add_score(home, 1, level=2)
    add_score(home, 2, level=0)
    assert "not logged in" in run(scores, "address", server.address)
    with pytest.raises(UsageError, match="--level: Level 0, Level 2"):
        run(scores, "report", "3dris")
    with pytest.raises(Error, match="log in first"):
        run(scores, "report", "3DRIS", "--level", 2)
    assert "Registered as Ann" in run(scores, "register", typed=f"Ann\nsecret\n{order_ids[0]}\n")
    assert f"Reported {score.points}: place 1 in 3Dris, Level 2" in run(scores, "retry")
    assert "place 1 in 3Dris, Level 0" in run(scores, "report", "3dris", "--level", 0)
    assert run(serve, "order-ids").split() == order_ids[1:]
    assert run(serve, "users").split()[-2:] == ["2", "Ann"]
    run(serve, "set-password", "ann", typed="new\nnew\n")
    assert "Logged in as Ann" in run(scores, "login", "ann", typed="new\n")
    run(scores, "logout", "--everywhere")
    assert "not logged in" in run(scores, "address")


def test_the_operator_removes_revokes_and_backs_up_while_it_runs(home, server):
    ann, bob = server.user("Ann"), server.user("Bob")
    for seed, token in enumerate([ann, ann, bob, bob]):
        server.report(token, finished_game("3dris", seed).record())
    run(serve, "backup", home / "copy.sqlite3")
    with pytest.raises(Error, match="exists"):
        run(serve, "backup", home / "copy.sqlite3")
    run(serve, "remove-user", "ANN")
    run(serve, "remove-score", 3)
    run(serve, "revoke", "bob")
    assert [server.get(f"/scores/{n}/record.json").status for n in (1, 2, 3, 4)] == [
        404,
        404,
        404,
        200,
    ]
    assert [server.post("logout", token=token).status for token in (ann, bob)] == [401, 401]
    before = run(serve, "--database", home / "copy.sqlite3", "users")
    assert before == run(serve, "users", "--database", home / "copy.sqlite3")
    assert [line.split()[1:] for line in before.splitlines()[1:]] == [["2", "Ann"], ["2", "Bob"]]
    for arguments, reason in [
        (("remove-user", "Eve"), "no user 'Eve'"),
        (("remove-score", 10**30), "no score"),
        (("users", "--database", home / "typo"), "no database"),
        (("--port", server.port), f"cannot listen on .*port {server.port}: \\w"),
    ]:
        with pytest.raises(Error, match=reason):
            run(serve, *arguments)


def test_a_kept_report_belongs_to_one_user_on_one_server(home, start_server):
    server = start_server()
    add_score(home, 1)
    log_in(server, "Ann")
    server.close()
    assert "kept for Ann" in refused(scores, "report", "3dris")
    server = start_server(port=server.port)
    log_in(server, "Bob")
    assert "other users or servers: 1\nNo reports are waiting for Bob" in run(
        scores, "retry", "--yes"
    )
    log_in(start_server(), "Ann")
    assert "other users or servers: 1" in run(scores, "retry")
    log_in(server, "Ann")
    assert "Level 0, as Ann. " in run(scores, "retry")


def test_the_first_releases_kept_reports_go_only_to_whoever_played(home, server, request):
    for seed, name in ((1, "Ann"), (2, "bob"), (3, "Cy")):
        record = Scores(home / "scores").record(add_score(home, seed, name))
        write_record(home / f"online/reports/c64/3dris-{seed}.json", record)
    log_in(server, "Bob")
    assert "may not be Bob's: 2" in run(scores, "retry")
    request.getfixturevalue("terminal")
    assert "Ann's Level 0 game of 2026-03-01 is kept. Send it as Bob?" in run(
        scores, "retry", typed="n\ny\n"
    )
    assert [path.name for path in (home / "online/reports/c64").iterdir()] == ["3dris-1.json"]


def test_reporting_anothers_score_asks_first_and_a_repeat_succeeds(home, server, terminal):
    add_score(home, 1, "Ann")
    log_in(server, "Bob")
    assert refused(scores, "report", "3dris", typed="\n") == "nothing was sent"
    first = invoke(scores, "report", "3dris", typed="y\n")
    assert "this score is Ann's, and you are logged in as Bob" in first.stderr
    where = f"place 1 in 3Dris, Level 0, as Bob. {server.address}/scores/1"
    assert where in first.stdout
    again = run(scores, "report", "3dris", "--yes")
    assert again.startswith("Already reported")
    assert where in again


def test_a_game_outside_the_top_ten_can_be_reported(home, server):
    games = sorted(
        (finished_game("3dris", seed) for seed in range(12)),
        key=lambda game: -game.seen.final_score,
    )
    for game in games:
        Scores(home / "scores").add(game, "Ann", "c64", date(2026, 3, 1))
    log_in(server, "Ann")
    assert f"Reported {games[11].seen.final_score}:" in run(scores, "report", "3dris", "--last")
    assert f"Reported {games[10].seen.final_score}:" in run(
        scores, "report", "3dris", "--place", 11
    )


def test_a_user_is_renamed_or_after_a_question_removed_and_their_games_freed(server, terminal):
    ann, bob, record = server.user("Ann"), server.user("Bob"), finished_game("3dris", 1).record()
    server.report(ann, record)
    match = server.post("matches", {"game": "eye", "friends": ["blue"]}, ann).json
    assert "is taken" in refused(serve, "rename-user", "Ann", "BOB")
    assert run(serve, "rename-user", "ann", "Anne") == "Ann is now Anne.\n"
    assert server.report(ann, record).json["score"]["name"] == "Anne"
    assert refused(serve, "remove-user", "Anne", typed="\n") == "nothing was removed"
    assert server.report(bob, record).status == 409
    assert "scores (1)" in run(serve, "remove-user", "Anne", typed="y\n")
    assert server.report(bob, record).status == 201
    assert server.get(f"/matches/{match['id']}").status == 404
    match = server.post("matches", {"game": "eye", "friends": ["blue"]}, bob).json
    run(serve, "remove-match", f"{server.address}/matches/{match['id']}")
    assert server.get(f"/matches/{match['id']}").status == 404


def test_restoring_keeps_what_it_replaces_and_reuses_no_number(home, server):
    ann, records = server.user("Ann"), [finished_game("3dris", seed).record() for seed in range(3)]
    run(serve, "backup", home / "monday")
    server.report(ann, records[0])
    kept = run(serve, "restore", home / "monday").split()[-1].rstrip(".")
    assert server.get("/scores/1").status == 404
    ann = server.accounts.new_token(server.accounts.named("Ann"))
    assert server.report(ann, records[1]).json["id"] == 2
    run(serve, "restore", kept)
    assert [server.get(f"/scores/{number}").status for number in (1, 2)] == [200, 404]
    ann = server.accounts.new_token(server.accounts.named("Ann"))
    assert server.report(ann, records[2]).json["id"] == 3
    assert len(list((home / "server").glob("scores-replaced-*.sqlite3"))) == 2


def test_restoring_takes_only_a_sound_backup_and_mends_a_damaged_database(home):
    run(serve, "order-ids", 1)
    database, released = home / "server/scores.sqlite3", (SAMPLES / "club.sqlite3").read_bytes()
    before = database.read_bytes()
    for name, data in {
        "empty": b"",
        "text": b"scores" * 999,
        "cut": released[:20_000],
        "old": released,
    }.items():
        (home / name).write_bytes(data)
    for name in ("empty", "text", "cut", "missing", "server/scores.sqlite3"):
        assert str(Path(name)) in refused(serve, "restore", home / name)
    assert (database.read_bytes(), len(list(database.parent.iterdir()))) == (before, 1)
    database.write_bytes(b"damaged" * 999)
    kept = run(serve, "restore", home / "old").split()[-1].rstrip(".")
    assert (Path(kept).read_bytes(), (home / "old").read_bytes()) == (b"damaged" * 999, released)
    assert run(serve, "users").split()[-2:] == ["1", "Bob"]


def test_a_command_names_its_database_and_uses_no_wrong_one(home, request):
    usual, moved, typo = (
        home / "server/scores.sqlite3",
        home / "monday.sqlite3",
        home / "mondya.sqlite3",
    )
    assert invoke(serve, "order-ids", 1).stderr == f"Made a new, empty database: {usual}\n"
    assert invoke(serve, "users").stderr == f"Database: {usual}\n"
    note_served(Database(moved).path)
    for command in (["users"], ["order-ids", 1], ["restore", moved]):
        assert f"last ran on {moved}" in refused(serve, *command)
    for path in (typo, home / "elsewhere/monday.sqlite3"):
        for command in (["order-ids", 1], ["order-ids"], ["--port", 0]):
            assert f"did you mean {moved}?" in refused(serve, *command, "--database", path)
        assert not path.exists()
    run(serve, "order-ids", 1, "--database", typo, "--new")
    run(serve, "order-ids", 1, "--database", home / "another.db")
    request.getfixturevalue("terminal")
    assert (
        refused(serve, "order-ids", 1, "--database", home / "third", typed="\n")
        == "no database was made"
    )


def test_a_missing_extra_names_the_remedy(monkeypatch):
    monkeypatch.setattr("retroplay.cli.serve.find_spec", lambda name: name != "uvicorn")
    with pytest.raises(Error, match=r'pip install "\.\[server\]"'):
        run(serve)
