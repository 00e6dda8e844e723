import io
import re
from urllib.parse import urljoin

import pytest
from PIL import Image

from retroplay.games.catalogue import all_games, find_game
from retroplay.platforms.catalogue import find_platform
from retroplay.server.score_pages import PAGE_LENGTH
from retroplay.session.kinds import Replay
from retroplay.session.session import Session
from retroplay.storage.storage import Storage
from tests.server.chromium import open_tab
from tests.support.random_play import finished_game

MARKUP = "<b id=x>'\"&amp;{{7*7}}"
WIDEST = "W" * 24


def test_a_long_table_has_pages(server):
    token = server.user("Ann")
    for seed in range(PAGE_LENGTH + 1):
        server.report(token, finished_game("3dris", seed).record())
    first, second = (
        server.get(f"/games/3dris/level-0?page={page}").body.decode() for page in (1, 2)
    )
    assert re.findall(r'<li .*value="(\d+)"', first + second) == [
        str(n + 1) for n in range(PAGE_LENGTH + 1)
    ]
    assert 'href="?page=2"' in first
    assert server.get(f"/games/3dris/level-0?page={10**30}").body.decode() == second
    (last,) = re.findall(r'id="score-(\d+)"', second)
    assert (
        f'games/3dris/level-0?page=2#score-{last}"'.encode() in server.get(f"/scores/{last}").body
    )
    player = [server.get(f"/players/1?page={page}").body.decode() for page in (1, 2)]
    assert re.findall(r'id="score-(\d+)"', "".join(player)) == [
        str(n) for n in range(PAGE_LENGTH + 1, 0, -1)
    ]


def test_addresses_that_people_shorten_or_end_with_a_slash_lead_somewhere(server):
    for path, target in [
        ("/games/3dris", "/games/3dris/level-0"),
        ("/games/3dris/", "/games/3dris"),
        ("/games/tiles/one-player/?page=2", "/games/tiles/one-player?page=2"),
        ("/games/eye/", "/games/eye"),
        ("/x//example.org/", "/x//example.org"),
    ]:
        location = server.get(path).headers["Location"]
        assert urljoin(f"http://club/sub{path}", location) == f"http://club/sub{target}".replace(
            "//e", "/e"
        )
    assert server.post("logout/", token=server.user("Ann")).status == 200


def test_with_a_built_site_the_front_page_opens_with_play_and_a_link_opens_it(start_server):
    class File:
        def response(self, accept_encoding):
            return {"Content-Type": "text/html"}, b"the games"

    bare, server = start_server(), start_server(site={"": File()})
    assert re.search(rb"<main>.*?<a href=\"([^\"]*)", server.get("/").body, re.S)[1] == b"./play/"
    assert [server.get(path).headers["Location"] for path in ("/join", "/JOIN", "/play")] == [
        "play/"
    ] * 3
    assert (server.get("/play/").body, server.get("/play/other").status) == (b"the games", 404)
    assert b"play/" not in bare.get("/").body
    assert b"--join" in bare.get("/join").body
    assert b"has not built" in bare.get("/play/").body


def test_the_front_page_says_what_each_game_is(server):
    page = server.get("/").body.decode()
    assert "rebuilt from their manuals" in page
    for game in all_games().values():
        assert game.blurb in page
        assert f'src="./posters/{game.name}.png"' in page
    poster = Image.open(io.BytesIO(server.get("/posters/eye.png").body))
    assert len(poster.convert("RGB").getcolors(2**24)) > 2
    assert server.get("/posters/chess.png").status == 404


def test_a_wrong_address_gets_a_page_that_leads_back(server):
    paths = [
        "/games/eye/x",
        "/games/3dris/level-9",
        "/scores/1",
        f"/scores/{10**30}/screen.png",
        "/scores/x",
        "/docs",
    ]
    replies = [server.get(path) for path in paths]
    assert [reply.status for reply in replies] == [404, 404, 404, 404, 400, 404]
    assert all(b"All the scores" in reply.body for reply in replies)
    assert all(
        "default-src 'none'" in reply.headers["Content-Security-Policy"] for reply in replies
    )


def test_the_final_screen_is_drawn_when_first_asked_for(server):
    token = server.user("Ann")
    for name, platform, portrait in [
        ("3dris", "pocketpc", True),
        ("pentiles", "bbc", False),
        ("tiles", "st", False),
    ]:
        score_id = server.report(token, finished_game(name, 1).record(), platform).json["id"]
        assert server.tables.picture(score_id) is None
        reply = server.get(f"/scores/{score_id}/screen.png")
        picture = Image.open(io.BytesIO(reply.body))
        assert (picture.format, picture.height > picture.width) == ("PNG", portrait)
        assert len(picture.convert("RGB").getcolors(2**24)) > 2
        assert server.tables.picture(score_id) == reply.body
        assert reply.headers["Cache-Control"] == "no-cache"
    cached = {"If-None-Match": reply.headers["ETag"]}
    assert [
        server.request("GET", f"/scores/{n}/screen.png", headers=cached).status for n in (3, 2)
    ] == [
        304,
        200,
    ]


@pytest.mark.parametrize("name", ["3dris", "pentiles", "tiles"])
def test_a_final_screen_says_nothing_of_whoever_is_looking(name):
    for platform in ("spectrum", "pocketpc", "archimedes"):
        session = Session(find_game(name), find_platform(platform), Storage.in_memory())
        session.begin(Replay(finished_game(name, 1)))
        words = " ".join(text for text, _ in session.stack.canvas().written).lower()
        assert not re.search(r"watching|ranked|best( is)? \d|today's best is", words), words


def test_in_chromium_with_no_javascript_on_a_desktop_and_a_phone(server, tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (240, 320), "red").save(picture, "PNG")
    games = sorted(
        (finished_game("3dris", seed) for seed in (1, 2)), key=lambda game: -game.seen.final_score
    )
    for name, game, platform in zip(
        (MARKUP, WIDEST), games, ("pocketpc", "archimedes"), strict=True
    ):
        reply = server.report(server.user(name), game.record(), platform).json
        server.tables.keep_picture(reply["id"], picture.getvalue())

    with open_tab(tmp_path / "profile") as tab:
        tab.visit(server.address)
        table = tab.each("h3 a[href*='3dris/level-0']", "it.href")[0]
        tab.visit(table)
        assert tab.each(".name", "it.innerText") == [MARKUP, WIDEST]
        assert tab.each(".points", "+it.textContent") == [game.seen.final_score for game in games]
        assert tab.each(".platform", "it.innerText") == ["Pocket PC", "Acorn Archimedes"]
        assert tab.each("time", "it.dateTime")[1] == reply["day"]
        assert tab.each("img", "it.decode().then(() => it.naturalWidth)") == [240, 240]

        links = set()
        others = [
            f"{server.address}/{path}"
            for path in ("players/2", "games/eye", "games/3dris/daily", "join")
        ]
        for page in (server.address, table, *others, *tab.each("a.screen", "it.href")):
            tab.visit(page)
            links |= set(tab.each("a", "it.pathname"))
            assert tab.each("script:not([src]), #x", "it.outerHTML") == []
            assert tab.ask("getComputedStyle(document.body).backgroundColor") == "rgb(16, 18, 32)"
            for width, height in ((1280, 800), (320, 640)):
                tab.resize(width, height)
                assert tab.ask("document.documentElement.scrollWidth") <= width
                assert not any(
                    tab.each(".name, .result, .card, pre", "it.scrollWidth > it.clientWidth")
                )
                assert min(tab.each(".key, .tabs a, h3 a, .name a", "it.offsetHeight")) >= 44
                assert max(tab.each("#join", "it.offsetTop"), default=0) < height / 2
    assert "/scores/2/record.json" in links
    assert {server.get(link).status for link in links} == {200, 307}
