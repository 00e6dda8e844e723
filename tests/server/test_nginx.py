"""The server behind real nginx, with TLS and a sub-path, configured as docs/club.md says."""

import re
import shutil
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from retroplay.errors import Error
from retroplay.online import accounts, joining, logins, reports
from retroplay.online.calls import ask
from retroplay.online.seat_files import SeatFiles
from retroplay.online.transport import wait
from retroplay.storage.scores import Scores
from retroplay.storage.storage import Storage
from tests.host.xvfb import until
from tests.judges.programs import run
from tests.support.driver import TODAY
from tests.support.random_play import finished_game

DOCS = Path(__file__).parents[2] / "docs/club.md"
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def address(server, home):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        pytest.skip("nginx is not installed")
    key = (
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:prime256v1",
        "-nodes",
        "-keyout",
        home / "key.pem",
    )
    names = ("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1")
    run("openssl", "req", "-x509", *key, *names, "-out", home / "fullchain.pem")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.S)[1]
    for documented, own in [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("/etc/ssl/club", str(home)),
        (":8000", f":{server.port}"),
    ]:
        assert documented in site
        site = site.replace(documented, own)
    paths = "".join(f"{name}_temp_path {home};" for name in _TEMPORARY)
    (home / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {home}/nginx.pid; events {{}}\n"
        f"http {{ access_log {home}/access.log; {paths}\n{site} }}"
    )
    with subprocess.Popen(
        [nginx, "-p", home, "-c", "nginx.conf", "-e", home / "error.log"]
    ) as process:
        try:
            until(lambda: accepts(port) or process.poll() is not None, "nginx")
            assert process.poll() is None, (home / "error.log").read_text()
            yield f"https://127.0.0.1:{port}/club"
        finally:
            process.terminate()


def test_a_club_behind_nginx(address, home, monkeypatch):
    with pytest.raises(Error, match="cannot trust"):
        wait(accounts.register(Storage.on_disk(), address, "Ann", "p"))
    monkeypatch.setenv("SSL_CERT_FILE", str(home / "fullchain.pem"))
    wait(accounts.register(Storage.on_disk(), address, "Ann", "p"))
    game = finished_game("3dris", 1)
    reported = wait(
        reports.report(
            Storage.on_disk(), address, Scores(None).add(game, "Ann", "c64", TODAY), game.record()
        )
    )

    browser = build_opener(ProxyHandler({}), HTTPSHandler(context=ssl.create_default_context()))
    assert b"Ann" in browser.open(reported.page).read()
    assert f'class="address">{address}<'.encode() in browser.open(address).read()
    assert browser.open(f"{address}/games/3dris/").url == f"{address}/games/3dris/level-0"

    red = wait(joining.invite(SeatFiles(Storage.on_disk()), address, "eye", {}, ("blue",)))
    link = red.view().links["blue"]
    assert b"--join" in browser.open(link).read()
    blue = wait(joining.accept(SeatFiles(Storage.on_disk()), link, "Bob"))
    with ThreadPoolExecutor(1) as pool:
        news = ask(address, f"{blue.route}?version={blue.match.version}&wait=20", None, blue.secret)
        held = pool.submit(wait, news)
        wait(
            ask(
                address, f"{red.route}/actions", b'{"number": 0, "action": "place 0,0"}', red.secret
            )
        )
        assert held.result()["actions"] == ["place 0,0"]

    log = (home / "access.log").read_text()
    assert "/club/join" in log
    assert not any(
        secret in log
        for secret in (red.secret, blue.secret, logins.login_at(Storage.on_disk(), address).token)
    )
