"""The replay viewer's steps and seeks, and the Load page's pictures."""

from dataclasses import replace

import pytest

from retroplay.games.catalogue import all_games, find_game
from retroplay.host.program import Touch, Viewport
from retroplay.platforms.catalogue import find_platform
from retroplay.records.timeline import Timeline
from retroplay.session.playback import Playback
from retroplay.storage.storage import Storage
from tests.support.driver import text_faults
from tests.support.frame import text_of, touch_in_machine
from tests.support.random_play import play_on
from tests.support.window_driver import opened, viewer_of


def watching(record):
    storage = Storage.in_memory()
    return viewer_of(record, find_platform("st"), storage)


def status_after(record, count):
    end_ms = record.actions[count - 1].ms if count else 0
    return Timeline.replayed(
        replace(record, actions=record.actions[:count], end_ms=end_ms)
    ).seen.status()


def long_game(actions):
    """Moves to and fro in a pit where nothing falls."""
    timeline = Timeline(find_game("3dris"), {"mode": "practice"}, 1)
    for number in range(actions):
        timeline.wait(100)
        moves = [action for action in timeline.actions() if action.split()[0] in ("move", "turn")]
        timeline.act(moves[number * 7 % len(moves)])
    return timeline.record()


@pytest.fixture
def acts(monkeypatch):
    """Every action that any timeline has applied since this list was last cleared."""
    applied, apply = [], Timeline._apply
    monkeypatch.setattr(
        Timeline, "_apply", lambda self, action: applied.append(action) or apply(self, action)
    )
    return applied


@pytest.mark.parametrize("game", all_games())
def test_the_arrows_step_by_action(game):
    record = play_on(Timeline(find_game(game), {}, 3), 5).record()
    host, last = watching(record), len(record.actions)
    for key, counts in (("RIGHT", range(1, last + 1)), ("LEFT", [*reversed(range(last)), 0])):
        for count in counts:
            host.keys(key)
            host.wait(200)
            assert host.status() == status_after(record, count)
            assert f"Action {count} of {last}" in host.words()
            assert count == 0 or record.actions[count - 1].text in host.words()
    assert text_faults(host.stack) == []


def test_actions_in_one_millisecond_are_separate_steps():
    timeline = Timeline(find_game("tiles"), {}, 1)
    for action in ("turn 1,0", "turn 8,1", "turn 4,6"):
        timeline.act(action)
    host = watching(timeline.record())
    host.keys("RIGHT RIGHT RIGHT RIGHT RIGHT LEFT")
    assert host.session.timeline.action_count == 2


def test_a_seek_replays_only_from_a_checkpoint_and_agrees_with_playing(acts):
    record = long_game(1000)
    sought, played = (Playback(record, find_platform("st"), Storage.in_memory()) for _ in range(2))
    for ms in (6_850, 6_900, 50_000, 99_999, sought.length_ms):
        played.advance(ms - played.position_ms)
        acts.clear()
        sought.seek(ms)
        assert len(acts) < 64
        assert sought.session.timeline.record() == played.session.timeline.record()
        assert sought.session.timeline.seen == played.session.timeline.seen


def test_dragging_the_bar_seeks_once_a_frame(acts):
    host = watching(long_game(1000))
    acts.clear()
    for x in range(120, 321):
        host.program.point(Touch(x, 369 if x == 120 else 200, (-1, -1), "left"))
    host.wait(20)
    assert len(acts) < 64
    assert host.session.timeline.action_count == pytest.approx(500, abs=20)


def test_the_launcher_and_load_page_open_without_replaying_a_save(acts):
    record = long_game(1000)
    Storage.on_disk().saves.autosave(record)
    acts.clear()
    assert "Continue" in opened("3dris --loader off").words()
    opened("").words()
    host = opened("3dris --loader off")
    host.keys("TAB")
    host.click_on("Load")
    blank = host.program.frame().rgb()
    assert acts == []
    host.program.think()
    assert 0 < len(acts) < 200
    host.wait(20)
    assert (len(acts), (host.program.frame().rgb() != blank).any()) == (1000, True)


def after_two_actions(game, platform):
    record = play_on(Timeline(find_game(game), {}, 3), 5).record()
    host = viewer_of(record, find_platform(platform), Storage.in_memory())
    host.keys("RIGHT RIGHT SPACE")
    return host


def machines_words(host):
    return text_of(host.session.stack.canvas())


@pytest.mark.parametrize("game", all_games())
def test_a_replay_waits_behind_how_to_play_and_then_goes_on(game):
    host = after_two_actions(game, "st")
    for _ in range(2):
        host.keys("TAB")
        host.click_on("How to play")
    host.wait(2000)
    host.keys("RIGHT")
    assert " 2/" in machines_words(host)
    host.keys("ESCAPE")
    assert "Replay at x1" in host.words()
    assert host.session.timeline.action_count == 2
    host.wait(4000)
    assert host.session.timeline.action_count > 2


def test_a_replays_help_is_turned_and_closed_by_touch():
    host = after_two_actions("tiles", "pocketpc")
    app = host.program
    app.fit(Viewport(390, 720, touch=True, browser=True))
    for _ in range(2):
        host.click_on("Menu")
        host.click_on("How to play")
        for place, then in ((120, 200), " 2/"), ((225, 12), "Goes"):
            app.now_ms += 500
            for button in ("left", None):
                app.point(touch_in_machine(app, *place, button, finger=True))
            assert then in machines_words(host)
        assert "Replay at x1" in host.words()


def test_a_replays_menu_loads_a_saved_game():
    saved = long_game(7)
    Storage.on_disk().saves.autosave(saved)
    host = viewer_of(long_game(20), find_platform("c64"), Storage.on_disk())
    host.keys("TAB")
    host.click_on("Load")
    host.keys("RETURN")
    assert host.in_game
    assert (host.session.timeline.action_count, host.session.platform.name) == (7, "c64")


def test_a_replays_menu_offers_nothing_of_a_player_who_has_logged_out():
    Storage.on_disk().saves.autosave(long_game(7))
    Storage.on_disk().players.vacate()
    host = viewer_of(long_game(20), find_platform("c64"), Storage.on_disk())
    host.keys("TAB")
    words = host.words()
    assert "How to play" in words
    assert [name for name in ("Load", "Today's game", "Account") if name in words] == []


def test_a_save_loaded_from_a_replay_opens_on_the_replays_machine():
    Storage.on_disk().saves.autosave(long_game(7))
    host = opened("3dris --platform st --loader off")
    host.program.watch(long_game(20), find_platform("c64"))
    host.keys("TAB")
    host.click_on("Load")
    host.keys("RETURN")
    assert (host.session.timeline.action_count, host.session.platform.name) == (7, "c64")
