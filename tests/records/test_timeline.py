from dataclasses import replace

import pytest

from retroplay.errors import Error, IllegalAction, UsageError
from retroplay.games.catalogue import all_games, find_game
from retroplay.records.counting import new_seed
from retroplay.records.record import TimedAction, parse_record, record_bytes
from retroplay.records.timeline import Timeline
from tests.support.random_play import play_on

every_game = pytest.mark.parametrize("name", all_games())


def started(name, seed=1, **options):
    return Timeline(find_game(name), options, seed)


def position(timeline):
    return timeline.seen, timeline.now_ms, timeline.record().actions


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_a_restored_game_is_the_same_and_goes_on_the_same(name, seed):
    original = play_on(started(name, seed), 20, seed)
    original.wait(1234)
    restored = Timeline.replayed(parse_record(record_bytes(original.record())))
    assert position(restored) == position(original)
    assert position(play_on(restored, 30)) == position(play_on(original, 30))


@every_game
@pytest.mark.parametrize(
    "action", ["fly", "", None, 7, "drop\x1b", "x" * 10_000], ids=lambda a: repr(a)[:9]
)
def test_an_illegal_action_changes_nothing(name, action):
    timeline = play_on(started(name), 2)
    before = position(timeline)
    with pytest.raises(IllegalAction):
        timeline.act(action)
    assert position(timeline) == before


def test_stray_white_space_is_not_recorded():
    timeline = started("eye")
    timeline.act(" place\t0,3\n")
    assert timeline.record().actions == (TimedAction(0, "place 0,3"),)


@pytest.mark.parametrize(
    ("options", "seed"), [({"players": 5}, 1), ({"playrs": 2}, 1), ({}, -1), ({}, "1")]
)
def test_options_and_seed_are_checked(options, seed):
    with pytest.raises(UsageError):
        started("eye", seed, **options)


@pytest.mark.parametrize("ms", [-1, 0.5, "1", None, 10**30])
def test_a_wait_is_checked(ms):
    with pytest.raises(UsageError):
        started("eye").wait(ms)


def test_the_clock_stops_at_the_barriers_last_step_however_the_wait_is_divided():
    at_once = Timeline(find_game("pentiles"), {"level": 3}, 1, revision=2)
    by_steps = at_once.copy()
    at_once.wait(10**7)
    at_once.wait(1000)
    while not by_steps.seen.over:
        by_steps.wait(777)
    assert at_once.now_ms == by_steps.now_ms <= 304_000
    assert at_once.now_ms % 16_000 == 0
    assert Timeline.replayed(replace(at_once.record(), end_ms=10**8)).record() == at_once.record()


def test_a_replay_names_the_first_illegal_action():
    actions = tuple(TimedAction(0, text) for text in ("place 0,0", "place 0,0", "fly"))
    with pytest.raises(Error, match="action 2 of the record, 'place 0,0', is illegal"):
        Timeline.replayed(replace(started("eye").record(), actions=actions))


def test_undo_takes_back_the_last_human_action_the_reply_and_the_clock():
    timeline = started("eye")
    timeline.act("place 0,0", by_computer=True)
    with pytest.raises(Error, match="nothing to undo"):
        timeline.undo()
    assert not timeline.assisted
    timeline.wait(900)
    before = position(timeline)
    timeline.act("place 0,1")
    timeline.wait(500)
    timeline.act("place 0,2", by_computer=True)
    timeline.undo()
    assert position(timeline) == before


def test_a_long_game_can_be_undone_a_step_at_a_time_and_then_played_another_way():
    timeline, positions = started("pentiles"), []
    for step in range(140):
        timeline.wait(step)
        positions.append(position(timeline))
        timeline.act(("move left", "move right")[step % 2])
    for earlier in reversed(positions[60:]):
        timeline.undo()
        assert position(timeline) == earlier
    play_on(timeline, 20).undo()
    assert position(timeline) == position(Timeline.replayed(timeline.record()))


def test_3dris_rewinds_five_seconds():
    timeline = started("3dris")
    timeline.act("drop")
    timeline.wait(4000)
    before = position(timeline)
    timeline.wait(1000)
    timeline.act("drop")
    timeline.wait(4000)
    timeline.undo()
    assert position(timeline) == before
    timeline.undo()
    assert position(timeline) == position(started("3dris"))
    with pytest.raises(Error, match="nothing to undo"):
        timeline.undo()


def test_new_seeds_differ_and_have_nine_digits():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) > 1
    assert {len(str(seed)) for seed in seeds} == {9}


@every_game
def test_the_last_action_is_listed_the_same_alone_and_among_the_others(name):
    timeline = play_on(started(name), 6)
    for _ in range(2):
        assert timeline.since(timeline.action_count - 1) == timeline.since(0)[-1:]
        timeline = timeline.at(3)
