"""The player's files in a browser: reloads, a killed tab, two tabs, and storage that is refused."""

from contextlib import suppress

import pytest

from tests.support.browser import Tab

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


@pytest.mark.slow
def test_refused_storage_is_mentioned_and_play_goes_on(profile, url):
    context = profile()
    context.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    tab = Tab(context, url + EYE)
    assert "not storing your saves" in tab.page.inner_text("#notice")
    tab.run(PLAY.format(seed=1, moves=2))
    assert tab.ask(SAVES) == [[1, 2]]
