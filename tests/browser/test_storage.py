"""The player's files in a browser: reloads, a killed tab, two tabs, and storage that is refused."""

from contextlib import closing, suppress

import pytest

from tests.server.conftest import Running
from tests.support.browser import PATIENCE_MS, ROOT, UPRIGHT, Tab, static_host

EYE = "?game=eye&loader=off&mute"
PLAY = """
session.start({{}}, {seed})
for _ in range({moves}):
    session.act(session.timeline.actions()[0])
session.autosave()"""
SAVES = "sorted((s.record.seed, len(s.record.actions)) for s in session.player_data.saves())"
STORED = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("retroplay"));
  return result(database.transaction("files").objectStore("files").getAllKeys());
}"""


def test_saves_scores_and_settings_survive_a_reload_and_a_killed_tab(profile, url):
    context = profile()
    tab = Tab(context, f"{url}?game=3dris&loader=off&mute")
    tab.run("session.start({})")
    while tab.status()["stage"] != "over":
        tab.keys("Space")
        tab.wait(1500)
    points = tab.status()["score"]
    tab.keys("Tab")
    tab.click_on("Picture and sound")
    tab.keys("ArrowRight")
    tab.open(url + EYE)
    tab.run(PLAY.format(seed=1, moves=2))
    tab.page.evaluate(STORED)  # waits for the write
    with tab.page.expect_event("crash"), suppress(Exception):
        tab.page.goto("chrome://kill")

    tab = Tab(context, url + EYE)
    assert (tab.ask(SAVES), tab.ask("session.storage.settings.get('look')")) == ([[1, 2]], "crt")
    tab.run("from retroplay.games.catalogue import find_game")
    assert tab.ask(
        "[s.points for s in session.storage.scores.table(find_game('3dris'), 'Level 0')]"
    ) == [points]


def test_two_tabs_lose_nothing_of_each_others(profile, url):
    context = profile()
    one = Tab(context, url + EYE)
    two = Tab(context, url + EYE)
    one.run(PLAY.format(seed=1, moves=3) + "\nsession.storage.settings.set('volume', 3)")
    two.until("session.player_data.saves()")
    two.run(PLAY.format(seed=2, moves=2) + "\nsession.storage.settings.set('calm', True)")
    one.until(f"{SAVES} == [(1, 3), (2, 2)]")

    # In a true race, neither tab has heard of the other's write when it makes its own.
    one.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    one.run(PLAY.format(seed=3, moves=4))
    one.page.evaluate(STORED)
    two.run(PLAY.format(seed=4, moves=1))
    two.until(f"(3, 4) in {SAVES}")
    one.page.close()
    two.reload()
    assert {tuple(save) for save in two.ask(SAVES)} == {(1, 3), (2, 2), (3, 4), (4, 1)}
    assert two.ask("[session.storage.settings.get(key) for key in ('volume', 'calm')]") == [3, True]


HOLD_UP = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("retroplay"));
  const store = database.transaction("files", "readwrite").objectStore("files");
  const hold = () => (store.count().onsuccess = hold);
  hold();
}"""
"""Keeps every other write waiting until the page has gone, as a busy disk may."""


def test_a_reload_loses_nothing_that_was_still_being_stored(profile, url):
    tab = Tab(profile(), url + EYE)
    tab.run(PLAY.format(seed=1, moves=2))
    tab.page.evaluate(HOLD_UP)
    tab.run("session.act(session.timeline.actions()[0])\nsession.storage.settings.set('volume', 3)")
    tab.reload()
    assert (tab.ask(SAVES), tab.ask("session.storage.settings.get('volume')")) == ([[1, 3]], 3)
    assert "/player/settings.toml" in tab.page.evaluate(STORED)
    assert tab.page.evaluate("localStorage.length") == 0


SAVE = "from retroplay.games.kit.requests import Save\nsession.serve(Save())"
FAULTS = """
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...given) {
  if (sessionStorage.refusing) throw new DOMException("", "UnknownError");
  const request = open.apply(this, given);
  request.addEventListener("success", () => (window.connection ??= request.result));
  return request;
};
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value) {
  if (window.full) throw new DOMException("", "QuotaExceededError");
  return put.call(this, value);
};
"""


def faulty(profile):
    context = profile()
    context.add_init_script(FAULTS)
    return context


def stored(tab):
    return tab.page.evaluate(STORED)


@pytest.mark.slow
def test_game_saved_is_said_only_once_it_is_stored(profile, url):
    tab = Tab(faulty(profile), url + EYE)
    tab.run(PLAY.format(seed=1, moves=2))
    tab.until("not program.storage.pending.backing.behind")
    tab.page.evaluate("connection.close()")
    tab.run(SAVE)
    tab.until("program.notice == 'Game saved'")
    tab.page.evaluate("window.full = true")
    for _ in range(2):
        tab.run(SAVE)
        tab.until("'no room' in program.notice")
    assert len([path for path in stored(tab) if "saved-" in path]) == 1
    tab.page.evaluate("window.full = false")
    tab.until("program.notice == 'Game saved'")
    assert len([path for path in stored(tab) if "saved-" in path]) == 3


@pytest.mark.slow
def test_a_failed_first_open_is_tried_again_and_both_games_are_kept(profile, url):
    tab = Tab(faulty(profile), url + EYE)
    tab.run(PLAY.format(seed=1, moves=3))
    tab.until("not program.storage.pending.backing.behind")
    tab.page.evaluate("sessionStorage.refusing = 'yes'")
    tab.reload()
    tab.until("'not storing your saves' in program.notice")
    tab.run(PLAY.format(seed=2, moves=2))
    assert tab.ask(SAVES) == [[2, 2]]
    tab.page.evaluate("sessionStorage.clear()")
    tab.until("'saved after all' in program.notice")
    tab.reload()
    assert tab.ask(SAVES) == [[1, 3], [2, 2]]


@pytest.mark.slow
def test_what_release_0_2_0_stored_opens_and_a_backup_takes_it_elsewhere(profile, url):
    """The rows are the sample folder's files, in the shape that release gave them."""
    home = ROOT / "tests/samples/formats/release-0.2.0/home"
    files = [path for path in home.rglob("*") if path.is_file()]
    rows = {f"/player/{path.relative_to(home).as_posix()}": path.read_text() for path in files}
    context = profile()
    context.route("https://club.example.org/**", lambda route: route.abort())
    tab = Tab(context)
    tab.page.goto(f"{url}licences.txt")
    tab.page.evaluate(
        """rows => new Promise((done) => {
          const request = indexedDB.open("retroplay", 1);
          request.onsuccess = () => done(request.result.close());
          request.onupgradeneeded = () => {
            const store = request.result.createObjectStore("files", { keyPath: "path" });
            for (const [path, text] of Object.entries(rows)) {
              const bytes = new TextEncoder().encode(text);
              store.put({ path, bytes, time: 1.7e12, version: Math.random(), replaces: undefined });
            }
          };
        })""",
        rows,
    )
    tab.open(url + EYE)
    saves = tab.ask(SAVES)
    assert (len(saves), tab.ask("session.context().account().name")) == (4, "Ann")
    assert tab.ask("len(session.context().online_games())") == 2
    tab.until("'Back up' in program.notice")
    tab.keys("Tab")
    tab.click_on("Files")
    with tab.page.expect_download() as download:
        tab.click_on("Back up")

    other = profile(UPRIGHT)
    other.route("https://club.example.org/**", lambda route: route.abort())
    phone = Tab(other, url + EYE)
    phone.tap_on("Menu")
    phone.tap_on("Files")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap_on("Restore")
    chooser.value.set_files(download.value.path())
    phone.until("'Files restored' in program.notice")
    phone.reload()
    assert (phone.ask(SAVES), phone.ask("session.context().account().name")) == (saves, None)


@pytest.mark.slow
@pytest.mark.parametrize("agrees", [False, True])
def test_in_another_sites_frame_a_token_is_stored_only_by_agreement(profile, url, tmp_path, agrees):
    (tmp_path / "index.html").write_text(
        f'<body style="margin: 0"><iframe src="{url}{EYE}" width=720 height=500 frameborder=0>'
    )
    server = Running(tmp_path / "scores.sqlite3", True, 0, None)
    with closing(server), static_host(tmp_path) as other_site:
        page = profile().new_page()
        page.goto(other_site)
        frame = page.frames[1]
        frame.wait_for_selector("#player", timeout=PATIENCE_MS)

        def press(label):
            frame.get_by_role("button", name=label).last.dispatch_event("click")

        press("Menu")
        press("Account")
        for label, text in {"Server": server.address, "Name": "Ann", "Password": "p"}.items():
            press(label)
            frame.get_by_label(label, exact=True).fill(text)
            press("OK")
        if agrees:
            press("Stay logged in")
        press("Register user")
        frame.get_by_role("button", name="Log out").wait_for()
        frame.wait_for_function(
            "retroplay.app.app.storage.pending.backing.behind === false", timeout=PATIENCE_MS
        )
        paths = frame.evaluate(STORED)
    assert any("/online/user-" in path for path in paths)
    assert any("account-" in path for path in paths) == agrees
