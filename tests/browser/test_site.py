"""`retroplay web`: what it builds, where it writes, and what it says when it cannot."""

import gzip
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import ThreadingHTTPServer
from threading import Event
from urllib.request import ProxyHandler, Request, build_opener

import ifaddr
import pytest
import segno

from retroplay.host.web.site import runtime
from retroplay.host.web.site.files import SiteFile, site_files
from retroplay.host.web.site.local_server import addresses
from tests.support.cli import command


@pytest.fixture
def built(site, home):
    """The player's own cache holds a finished build."""
    shutil.copytree(site, home / "cache" / "web" / site.name)


def test_the_first_download_is_under_9_mb_and_carries_the_licences(site):
    files = [file for name, file in site_files(site).items() if name]
    assert sum(len(file.response("gzip")[1]) for file in files) < 9e6
    names = re.findall(r"======== (\w+)", (site / "licences.txt").read_text(encoding="utf-8"))
    assert set(names) == {"Pyodide", "Python", "numpy", "construct", "platformdirs", "tomlkit"}


def test_a_folder_keeps_its_other_files_and_loses_only_the_old_site(built, tmp_path):
    folder = tmp_path / "pages"
    (folder / "app-0123456789ab").mkdir(parents=True)
    (folder / "CNAME").write_text("example.org")
    for _ in range(2):
        assert command("web -o", folder).status == 0
    assert (folder / "CNAME").read_text() == "example.org"
    assert [path.name for path in folder.glob("app-*")] == re.findall(
        r'data-app="(.*?)"', (folder / "index.html").read_text()
    )


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    status, _, err = command("web -o", tmp_path)
    assert (status, "has its own index.html" in err, (tmp_path / "index.html").read_text()) == (
        1,
        True,
        "mine",
    )


def test_it_serves_on_loopback_and_prints_the_address(built):
    arguments = [sys.executable, "-m", "retroplay", "web", "--port", "0"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            request = Request(f"{address}?game=eye", headers={"Accept-Encoding": "gzip"})
            with build_opener(ProxyHandler({})).open(request) as reply:
                assert b"<canvas" in gzip.decompress(reply.read())
        finally:
            server.terminate()


def test_another_host_is_printed_with_a_qr_code(built, monkeypatch):
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda _: None)
    status, out, _ = command("web --port 0 --host localhost")
    first, *rows = out.splitlines()
    top_and_bottom = {" ": "11", "▀": "01", "▄": "10", "█": "00"}
    dark = [[int(top_and_bottom[mark][half]) for mark in row] for row in rows for half in (0, 1)]
    expected = segno.make_qr(re.search(r"http://127\S+", first)[0]).matrix_iter(border=4)
    assert (status, dark[:-1]) == (0, [list(row) for row in expected])


def test_the_address_for_every_interface_is_the_home_networks(monkeypatch):
    found = ("127.0.0.1", "172.17.0.1", "192.168.1.5")
    cards = [ifaddr.Adapter("", "", [ifaddr.IP(address, 24, "")]) for address in found]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
    assert addresses("0.0.0.0", 80) == [f"http://{address}:80/" for address in reversed(found)]


def test_visitors_who_arrive_together_share_one_compression(monkeypatch):
    calls = []
    others_came = Event()

    def compress(data, _):
        calls.append(data)
        if len(calls) > 1:
            others_came.set()
        others_came.wait(0.1)
        return b"small"

    monkeypatch.setattr(gzip, "compress", compress)
    with ThreadPoolExecutor(4) as visitors:
        replies = list(visitors.map(SiteFile("a.wasm", b"large").response, ["gzip"] * 4))
    assert ([body for _, body in replies], calls) == ([b"small"] * 4, [b"large"])


def test_a_missing_npm_is_one_line(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    status, _, err = command("web --build")
    assert (status, err.count("\n"), "Node.js" in err) == (1, 1, True)


@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (
            "import sys; sys.exit('npm error code ENOTFOUND')",
            "needs the network: npm error code ENOTFOUND",
        ),
        ("open('pyodide-1.tgz', 'w').write('tampered with')", "does not have its pinned hash"),
    ],
)
def test_a_failed_or_altered_download_is_refused_and_leaves_nothing(npm, words, monkeypatch, home):
    run = subprocess.run
    monkeypatch.setattr(runtime, "program", str)
    monkeypatch.setattr(
        subprocess, "run", lambda _, **named: run([sys.executable, "-c", npm], **named)
    )
    status, _, err = command("web --build")
    assert (status, words in err.splitlines()[-1]) == (1, True)
    assert list((home / "cache" / "web").iterdir()) == []
