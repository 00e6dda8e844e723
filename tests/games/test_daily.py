"""Today's game: one deal a day, whose first try counts."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

import retroplay
from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.requests import Daily, ToTitle
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.days import DaysPage
from retroplay.platforms.catalogue import TITLES
from retroplay.records.timeline import Timeline
from retroplay.storage.record_files import read_record
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.driver import TODAY, at_title, text_faults
from tests.support.window_driver import opened

PENTILES = find_game("pentiles")
DEALS = {"pentiles": {"level": 2}, "tiles": {"boards": 5}, "3dris": {"mode": "sprint"}}


def on_day(day, game="pentiles", platform="bbc"):
    """A new run of the program on that day, in its game."""
    player = at_title(game, platform, replace(Storage.on_disk(), today=lambda: day))
    player.session.stack.carry_out([Daily()])
    return player


def give_up(player, seconds=0):
    player.wait(seconds * 1000)
    player.act("finish")
    player.wait(5000)
    return player.session.player_data


@pytest.mark.parametrize(("game", "options"), DEALS.items())
def test_a_date_deals_the_same_game_everywhere(game, options, tmp_path):
    retroplay.start(game, daily="2026-03-14").save(tmp_path / "api.json")
    record, played = read_record(tmp_path / "api.json"), on_day(TODAY, game).session.timeline
    assert (record.seed, record.options) == (played.seed, played.options)
    assert (record.seed, Timeline.replayed(record).day) == (20260314, TODAY)
    assert options.items() <= record.options.items()
    assert (record.assisted, played.assisted) == (True, False)


@pytest.mark.parametrize(
    "given", [TODAY, datetime(2026, 3, 14, 23), " 2026-03-14 ", "Today", "", True]
)
def test_ways_to_name_a_day(given):
    assert daily.parse_day(given, TODAY) == TODAY


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("eye", {"daily": True}, "no daily game"),
        ("tiles", {"daily": "25/12/2026"}, "such as 2026-12-25"),
        ("tiles", {"daily": "2026-02-30"}, "such as 2026-12-25"),
        ("tiles", {"daily": "0001-01-01"}, "from 2000"),
        ("tiles", {"daily": 20261225}, "such as 2026-12-25"),
        ("tiles", {"daily": True, "seed": 1}, "does not go with a seed"),
        ("tiles", {"daily": True, "players": 2}, "does not go with options"),
    ],
)
def test_a_mistake_names_its_cause(game, arguments, cause):
    with pytest.raises(retroplay.Error, match=cause):
        retroplay.start(game, **arguments)


@pytest.mark.parametrize(
    ("level", "seed"), [(1, 20260314), (2, 20260230), (2, 120260314), (2, 314)]
)
def test_other_games_belong_to_no_day(level, seed):
    assert Timeline(PENTILES, {"level": level}, seed).day is None


def test_the_first_try_counts_in_the_table_of_days_alone():
    first = on_day(TODAY)
    (score,) = give_up(first, seconds=20).days()
    assert (score.day, score.points) == (TODAY, first.session.timeline.seen.final_score)
    assert "Streak: 1 day" in first.words()
    second = on_day(TODAY)
    data = give_up(second)
    assert second.session.timeline.seen.final_score > score.points
    assert "Practice" in second.words()
    assert (data.days(), data.table("Level 2")) == ((score,), ())


def test_an_unfinished_first_try_is_resumed_even_after_other_games():
    player = on_day(TODAY)
    player.act(player.actions()[0])
    left = player.session.timeline.record()
    for _ in range(3):
        player.session.start({})
        player.act(player.actions()[0])
    player.session.stack.carry_out([ToTitle()])
    assert on_day(TODAY).session.timeline.record() == left


def test_a_try_that_was_helped_or_whose_save_was_deleted_is_spent(home):
    player = on_day(TODAY)
    player.act(player.actions()[0])
    player.wait(20)
    (home / "saves/pentiles/automatic.json").unlink()
    assert on_day(TODAY).session.timeline.assisted
    helped = on_day(TODAY + timedelta(1))
    helped.act(helped.hint())
    helped.wait(20)
    assert on_day(TODAY + timedelta(1)).session.timeline.assisted


def test_a_try_finished_after_midnight_counts_for_its_own_day():
    player = on_day(TODAY)
    player.session.player_data._storage = replace(
        player.session.storage, today=lambda: TODAY + timedelta(1)
    )
    assert [score.day for score in give_up(player).days()] == [TODAY]


def test_a_sprint_that_fills_the_pit_spends_the_first_try():
    player = on_day(TODAY, "3dris", "pocketpc")
    while not player.session.timeline.seen.over:
        player.act("drop")
        player.wait(1000)
    player.wait(5000)
    assert ("First try: no score" in player.words(), player.session.player_data.days()) == (
        True,
        (),
    )
    assert on_day(TODAY, "3dris").session.timeline.assisted


def test_another_day_is_practice():
    player = on_day(TODAY)
    player.session.stack.carry_out([Daily(TODAY - timedelta(1))])
    assert (player.session.timeline.seed, give_up(player).days()) == (20260313, ())


@pytest.mark.parametrize(
    ("days_ago", "streak"), [((), 0), ((0,), 1), ((1, 2), 2), ((0, 1, 3), 2), ((2, 3), 0)]
)
def test_a_streak_survives_until_a_whole_day_is_missed(days_ago, streak):
    new_year = date(2027, 1, 1)
    assert daily.streak({new_year - timedelta(days) for days in days_ago}, new_year) == streak


def test_the_page_of_days_fits_every_machine():
    for days_ago in range(12):
        player = on_day(TODAY - timedelta(11 - days_ago))
        give_up(player)
    for platform in TITLES:
        page = at_title("pentiles", platform, player.session.storage)
        page.session.stack.carry_out([Push(DaysPage())])
        assert text_faults(page.session) == []
        assert all(words in page.words() for words in ("Streak: 12 days", "Practise", "Fri 13 Mar"))


def test_studying_the_deal_begins_the_first_try_though_a_glance_does_not():
    for ms, resumed_ms in ((2000, 0), (30_000, 30_000)):
        player = on_day(TODAY)
        player.wait(ms)
        player.session.start({})
        player.act(player.actions()[0])
        player.session.to_title()
        again = on_day(TODAY).session.timeline
        assert (again.now_ms, again.assisted) == (resumed_ms, False)


def test_a_hint_before_any_move_spends_the_first_try():
    player = on_day(TODAY)
    player.hint()
    player.session.to_title()
    assert on_day(TODAY).session.timeline.assisted


@pytest.mark.parametrize("game", DEALS)
def test_the_flag_starts_todays_game(game):
    timeline = opened(f"{game} --daily --loader off").session.timeline
    assert (timeline.day, timeline.assisted) == (date.today(), False)


@pytest.mark.parametrize(
    "line", ["--daily", "eye --daily", "tiles --daily --seed 1", "tiles --daily --boards 1"]
)
def test_the_flag_goes_only_with_a_scoring_game(line):
    status, _, err = command(line)
    assert (status, "daily" in err) == (2, True)


@pytest.mark.parametrize("game", DEALS)
def test_every_title_leads_to_todays_game(game):
    player = at_title(game, find_game(game).home)
    player.press("TAB")
    player.click_on("Today's game")
    player.press("RETURN")
    assert (player.session.timeline.day, player.session.timeline.assisted) == (TODAY, False)
