"""What a restore takes back, and what it must not."""

import pytest

from retroplay.cli.serve import serve
from retroplay.server.accounts import Accounts
from retroplay.server.database import Database
from tests.server.test_commands import run
from tests.server.test_matches import Table
from tests.server.test_seats import mine, names, take_seat


@pytest.fixture
def backup(home):
    return home / "monday"


def hash_of(accounts, name):
    return accounts.credentials(name).password_hash


def test_it_revokes_tokens_keeps_newer_passwords_and_names_whom_it_brings_back(server, backup):
    tokens = [server.user(name) for name in ("Ann", "Bob", "Cy")]
    table = Table(server, tokens[0])
    table.secrets["thief"] = mine(server, tokens[0])[0]["secret"]
    run(serve, "backup", backup)
    server.accounts.set_password(server.accounts.named("Ann"), "newer")
    server.accounts.remove(server.accounts.named("Bob"))
    said = run(serve, "restore", backup)
    assert [line for line in said.splitlines() if "Brought" in line] == [
        "Brought back Bob, with the password in the backup."
    ]
    assert {server.get_as(token, "account").status for token in tokens} == {401}
    assert [table.news(seat).status for seat in ("red", "thief")] == [200, 403]
    assert [hash_of(server.accounts, name) for name in ("Ann", "Bob")] == ["newer", "no password"]


def test_a_backup_that_is_newer_than_the_database_keeps_its_own_passwords(home, backup):
    stale = Accounts(Database(home / "server/scores.sqlite3"))
    ann, _ = stale.register("Ann", "older", None)
    run(serve, "backup", backup)
    Accounts(Database(backup)).set_password(ann, "newer")
    run(serve, "restore", backup)
    assert hash_of(stale, "Ann") == "newer"


def test_a_stranger_with_the_same_number_gives_nobody_a_password(home, backup):
    Accounts(Database(backup)).register("Ann", "hers", None)
    with Database(backup).writing() as connection:
        connection.execute("UPDATE users SET registered = '2026-01-01 00:00:00'")
    afresh = Accounts(Database(home / "server/scores.sqlite3"))
    afresh.register("Ann", "a stranger's", None)
    assert "Brought back Ann" in run(serve, "restore", backup)
    assert hash_of(afresh, "Ann") == "hers"


def test_it_says_when_the_replaced_file_cannot_be_read(home, backup):
    database = home / "server/scores.sqlite3"
    Accounts(Database(database)).register("Ann", "hers", None)
    run(serve, "backup", backup)
    database.write_bytes(b"damaged" * 999)
    said = run(serve, "restore", backup)
    assert "every password is the backup's" in said
    assert "Brought back Ann" in said


def test_from_before_a_rematch_both_players_find_their_game_again(server, backup):
    table = Table(server)
    bob = server.user("Bob")
    run(serve, "backup", backup)
    invitation = take_seat(table, token=bob)
    table.act("red", 0, "resign red")
    lost = server.post(f"matches/{table.id}/rematch", token=table.secrets["red"]).json["id"]
    run(serve, "restore", backup)
    for secret in table.secrets.values():
        assert server.get_as(secret, f"matches/{lost}").refusal == (404, "not-found")
        latest = server.get_as(secret, "matches/latest")
        assert (latest.json["id"], names(latest)) == (table.id, [("Ann", 1), ("Bob", 2)])
    assert server.get_as(invitation, "matches/latest").status == 403
    assert table.act("red", 0, "place 0,0").status == 200
    assert table.act("blue", 1, "place 0,1").status == 200


def test_nothing_is_written_beside_the_backup(server, home, backup):
    """As on a read-only disk, SQLite cannot make its own files there."""
    server.user("Ann")
    run(serve, "backup", backup)
    server.user("Bob")
    for ending in ("-wal", "-shm"):
        (home / f"monday{ending}").mkdir()
    run(serve, "restore", backup)
    assert [member.name for member in server.accounts.members()] == ["Ann"]


def test_a_backup_with_its_log_beside_it_is_restored_whole(server, home):
    server.user("Ann")
    server.get("/")  # the server now holds the file open, so changes stay in the log
    server.user("Bob")
    run(serve, "restore", server.database.path, "--database", home / "other", "--new")
    assert len(Accounts(Database(home / "other")).members()) == 2
