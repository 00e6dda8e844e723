from datetime import date

import pytest

from retroplay.cli.scores import scores
from retroplay.cli.serve import serve
from retroplay.errors import Error, UsageError
from retroplay.online.addresses import PLAIN_HTTP_WARNING
from retroplay.online.calls import Reply
from retroplay.storage.record_files import write_record
from retroplay.storage.scores import Scores
from tests.server.test_commands import invoke, refused, run
from tests.support.cli import command
from tests.support.random_play import finished_game


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("retroplay.cli.scores.at_terminal", lambda: True)


def log_in(server, name):
    run(scores, "address", server.address)
    known = server.accounts.credentials(name)
    return run(scores, "login" if known else "register", name, typed="p\n")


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


@pytest.mark.parametrize("line", ["register Ann", "login Ann", "logout", "report 3dris", "retry"])
def test_there_is_no_default_server(home, line):
    add_score(home, 1)
    with pytest.raises(UsageError, match="no score server is set"):
        run(scores, *line.split())


def test_a_password_does_not_go_over_plain_http_unasked(monkeypatch):
    sent = []
    reply = Reply(200, b'{"name": "Ann", "token": "t"}')
    monkeypatch.setattr(
        "retroplay.online.transport._result", lambda call: sent.append(call) or reply
    )
    run(scores, "address", "http://scores.example.org")
    for verb in ("register", "login"):
        with pytest.raises(Error, match="nothing was sent"):
            run(scores, verb, "Ann", typed="secret\n")
    assert sent == []
    assert (
        PLAIN_HTTP_WARNING
        in invoke(scores, "login", "Ann", "--allow-plain-http", typed="secret\n").stderr
    )
    assert b"secret" in sent[0].body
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
    assert f"Reported {score.points}: place 1 in 3Dris, Level 2" in run(scores, "retry", "--yes")
    assert "place 1 in 3Dris, Level 0" in run(scores, "report", "3dris", "--level", 0)
    assert run(serve, "order-ids").split() == order_ids[1:]
    assert run(serve, "users").split()[-2:] == ["2", "Ann"]
    run(serve, "set-password", "ann", typed="new\nnew\n")
    assert "Logged in as Ann" in run(scores, "login", "ann", typed="new\n")
    run(scores, "logout", "--everywhere")
    assert "not logged in" in run(scores, "address")


def test_a_kept_report_goes_only_to_its_account_even_after_a_rename(home, start_server):
    server = start_server()
    add_score(home, 1)
    log_in(server, "Ann")
    server.close()
    assert "kept for Ann" in refused(scores, "report", "3dris")
    log_in(start_server(), "Ann")
    assert "other users or servers: 1" in run(scores, "retry", "--yes")
    server = start_server(port=server.port)
    run(serve, "rename-user", "Ann", "Anne")
    assert "The player is now Ann 2" in log_in(server, "Ann")
    assert run(scores, "retry", "--yes") == "No reports are waiting for Ann.\n"
    assert "The player is now Ann," in log_in(server, "Anne")
    assert "Level 0, as Anne. " in run(scores, "retry")


def test_reports_with_no_owner_are_sent_only_after_a_question(home, server, request):
    for seed, name in ((1, "Ann"), (2, "bob")):
        record = Scores(home / "scores").record(add_score(home, seed, name))
        write_record(home / f"online/reports/c64/3dris-{seed}.json", record)
    log_in(server, "Bob")
    assert "have no owner: 2" in run(scores, "retry")
    request.getfixturevalue("terminal")
    asked = run(scores, "retry", typed="n\ny\n")
    assert "Ann's Level 0 game of 2026-03-01 is kept. Send it as Bob?" in asked
    assert [path.name for path in (home / "online/reports/c64").iterdir()] == ["3dris-1.json"]


def test_a_score_is_its_players_whatever_name_it_bears_and_a_repeat_succeeds(home, server):
    add_score(home, 1, "Ace")
    log_in(server, "Ann")
    log_in(server, "Bob")
    assert "no score at 3Dris" in refused(scores, "report", "3dris")
    where = f"place 1 in 3Dris, Level 0, as Ann. {server.address}/scores/1"
    assert where in run(scores, "report", "3dris", "--as", "ann")
    again = command("--as Ann scores report 3dris").out
    assert again.startswith("Already reported")
    assert where in again
    assert "logged in as Bob" in run(scores, "address")
    assert "the players are Ann, Bob" in refused(scores, "--as", "Cy")


def test_logging_out_works_with_no_network(home, server):
    log_in(server, "Ann")
    server.close()
    done = invoke(scores, "logout")
    assert "You were Ann" in done.stdout
    assert "could not be told" in done.stderr
    assert not any("token" in path.read_text() for path in (home / "online").rglob("*.json"))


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
