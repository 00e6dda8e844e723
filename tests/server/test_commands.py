from pathlib import Path

import pytest
from click.testing import CliRunner

from retroplay.cli.serve import serve
from retroplay.cli.server_database import note_served
from retroplay.errors import Error
from retroplay.server.database import Database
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
    for module in ("serve", "server_database"):
        monkeypatch.setattr(f"retroplay.cli.{module}.at_terminal", lambda: True)


def refused(group, *arguments, typed=None):
    with pytest.raises(Error) as error:
        run(group, *arguments, typed=typed)
    return str(error.value)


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
