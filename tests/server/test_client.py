import json
import os
import shutil
import socket
import stat
import threading
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from retroplay.errors import Error, UsageError
from retroplay.online import accounts, logins, reports
from retroplay.online.addresses import checked_address, needs_plain_http_warning, parse_link
from retroplay.online.calls import ServerRefusal
from retroplay.online.transport import wait
from retroplay.storage.scores import Scores
from retroplay.storage.storage import Storage
from tests.support.random_play import finished_game

SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"


def scored(seed):
    game = finished_game("3dris", seed)
    return Scores(None).add(game, "Ann", "c64", date(2026, 3, 1)), game.record()


def logged_in_as(address):
    user = logins.logged_in_user(Storage.on_disk(), address)
    return user and user.name


def retry(address):
    return wait(
        reports.retry(
            Storage.on_disk(), address, reports.kept_reports(Storage.on_disk(), address).own
        )
    )


@contextmanager
def impostor(*replies):
    """Answers each request with the next raw reply (None is silence), and lists their headers."""
    heard, finished = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            heard.append(self.headers)
            if (reply := replies[len(heard) - 1]) is None:
                finished.wait()
            else:
                self.wfile.write(reply)

    with HTTPServer(("127.0.0.1", 0), Handler) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{listener.server_port}", heard
        finally:
            finished.set()
            listener.shutdown()


def answer(status, **body):
    return f"HTTP/1.0 {status} X\r\n\r\n{json.dumps(body)}".encode()


@pytest.mark.parametrize(
    ("given", "address", "warns"),
    [
        (" localhost:8000/ ", "http://localhost:8000", False),
        ("http://127.0.0.1:80", "http://127.0.0.1", False),
        ("[::1]:8000", "http://[::1]:8000", False),
        ("Scores.Example.org/club/", "https://scores.example.org/club", False),
        ("HTTP://192.0.2.7:8000", "http://192.0.2.7:8000", True),
        ("http://localhost.example.org", "http://localhost.example.org", True),
        ("http://127.0.0.1.example.org", "http://127.0.0.1.example.org", True),
    ],
)
def test_addresses_have_one_spelling_and_plain_http_is_noticed(given, address, warns):
    assert (checked_address(given), needs_plain_http_warning(given)) == (address, warns)


@pytest.mark.parametrize(
    "given",
    [
        "",
        "file:///x",
        "http://",
        "http://a b",
        "http://a:x",
        "http://localhost@a",
        "a/\r\nb",
        "http://[",
        "a..b",
    ],
)
def test_what_is_not_an_address(given):
    with pytest.raises(UsageError):
        checked_address(given)


@pytest.mark.parametrize(
    "given",
    [
        "https://example.org/club/join#seat=0123-4567-89AB-CDEF-GHJK",
        " <https://example.org/club/join#seat=0123-4567-89ab-cdef-ghjk>.\n",
        "example.org/club/join#seat=0123-4567-\n89AB-CDEF-GHJK",
        "https://example.org/club/play/?platform=c64#seat=0123456789ABCDEFGHJK",
    ],
)
def test_a_link_is_read_as_people_paste_it(given):
    assert parse_link(given) == ("https://example.org/club", "0123-4567-89AB-CDEF-GHJK")


@pytest.mark.parametrize(
    "given", ["", "https://example.org/join", "https://example.org/join#seat=0123-4567"]
)
def test_part_of_a_link_is_refused(given):
    with pytest.raises(UsageError, match="not a whole link"):
        parse_link(given)


def test_register_report_log_out_and_log_in(server, home):
    assert (
        wait(accounts.register(Storage.on_disk(), server.address, " Ann ", "correct horse")).name
        == "Ann"
    )
    (account,) = (home / "online").glob("account-*")
    if os.name != "nt":  # Windows has no such modes, and keeps the whole profile private
        assert stat.S_IMODE(account.stat().st_mode) == 0o600
    assert "horse" not in account.read_text()
    score, record = scored(1)
    reported = wait(reports.report(Storage.on_disk(), server.address, score, record))
    assert reported == (
        "3dris",
        "Level 0",
        score.points,
        1,
        f"{server.address}/scores/1",
        "Ann",
        False,
    )

    token = json.loads(account.read_text())["token"]
    storage = Storage.on_disk()
    wait(accounts.revoke(storage, accounts.log_out(storage, server.address)))
    assert logged_in_as(server.address) is None
    assert server.post("logout", token=token).status == 401
    with pytest.raises(ServerRefusal, match="password is wrong"):
        wait(accounts.log_in(Storage.on_disk(), server.address, "ann", "wrong"))
    wait(accounts.log_in(Storage.on_disk(), server.address, "ann", "correct horse"))
    assert logged_in_as(server.address + "/") == "Ann"


def test_failed_reports_are_kept_until_the_server_is_back(start_server):
    server = start_server()
    wait(accounts.register(Storage.on_disk(), server.address, "Ann", "p"))
    score, record = scored(1)
    wait(reports.report(Storage.on_disk(), server.address, score, record))
    server.close()
    for seed in (1, 2, 3, 3):
        with pytest.raises(Error, match=r"cannot reach .* kept for Ann to try again"):
            wait(reports.report(Storage.on_disk(), server.address, *scored(seed)))
    outcome = retry(server.address)
    assert (outcome.reported, len(outcome.problems)) == ([], 1)
    assert len(reports.kept_reports(Storage.on_disk(), server.address).own) == 3

    server = start_server(port=server.port)
    outcome = retry(server.address)
    assert (sorted(each.earlier for each in outcome.reported), outcome.problems) == (
        [False, False, True],
        [],
    )
    assert [entry.platform for entry in server.tables.best("3dris", "Level 0", 9)] == ["c64"] * 3
    with pytest.raises(ServerRefusal, match=r"as Ann: .*assisted$"):
        wait(
            reports.report(Storage.on_disk(), server.address, score, replace(record, assisted=True))
        )
    assert reports.kept_reports(Storage.on_disk(), server.address) == ([], [], 0)


def test_a_token_goes_to_no_other_address_and_follows_no_redirect():
    with impostor() as (other, overheard):
        redirect = f"HTTP/1.0 307 X\r\nLocation: {other}/\r\n\r\n".encode()
        with impostor(answer(200, name="Ann", token="secret"), redirect) as (address, heard):
            wait(accounts.log_in(Storage.on_disk(), address, "Ann", "p"))
            with pytest.raises(Error, match="redirects to"):
                wait(reports.report(Storage.on_disk(), address, *scored(1)))
        with pytest.raises(Error, match="log in first"):
            wait(reports.report(Storage.on_disk(), other, *scored(1)))
    assert (heard[1]["Authorization"], overheard) == ("Bearer secret", [])


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (None, "timed out"),
        (b"SSH-2.0\r\n", "did not answer as"),
        (b"HTTP/1.0 502 X\r\n\r\n<html>", "status 502"),
        (answer(200, name="Ann", token="a\r\nX: b"), "did not answer as"),
        (answer(400, error="x", message="\x1b[2Jno\nway"), "no way"),
    ],
)
def test_a_silent_or_strange_server_is_one_plain_line(reply, reason, monkeypatch):
    if reply is None:
        monkeypatch.setattr("retroplay.online.calls.REPLY_S", 0.05)
    with impostor(reply) as (address, _), pytest.raises(Error, match=reason) as error:
        wait(accounts.log_in(Storage.on_disk(), address, "Ann", "p"))
    assert str(error.value).isprintable()
    assert logged_in_as(address) is None


def test_https_to_a_plain_server_says_so(server):
    with pytest.raises(Error, match="may begin with http://"):
        wait(accounts.log_in(Storage.on_disk(), f"https://127.0.0.1:{server.port}", "Ann", "p"))


def test_a_dropped_handshake_does_not_advise_plain_http():
    def hang_up():
        with listener.accept()[0] as connection:
            connection.recv(65536)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=hang_up).start()
        address = f"https://127.0.0.1:{listener.getsockname()[1]}"
        with pytest.raises(Error, match="the secure connection was dropped"):
            wait(accounts.log_in(Storage.on_disk(), address, "Ann", "p"))


def test_a_proxys_retry_after_is_read():
    busy = b"HTTP/1.0 503 X\r\nRetry-After: 90\r\n\r\n<html>"
    with impostor(busy) as (address, _), pytest.raises(Error) as error:
        wait(accounts.log_in(Storage.on_disk(), address, "Ann", "p"))
    assert error.value.retry_after_s == 90


def test_version_1_opens_whole(home):
    shutil.copytree(SAMPLES / "online", home / "online")
    assert logged_in_as("https://scores.example.org") == "Zoë"
    assert [
        path.parts[-2:]
        for path in reports.kept_reports(Storage.on_disk(), "https://scores.example.org").unclaimed
    ] == [("bbc", "pentiles-5.json")]
