"""Scores, planes, the two timers and the end, against the manual's worked numbers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import IllegalAction
from retroplay.games.threedris import rules
from retroplay.games.threedris.rules.events import (
    Cleared,
    Dropped,
    Entered,
    GameOver,
    Locked,
    SpeedChanged,
)
from retroplay.games.threedris.rules.levels import LEVELS
from tests.games.threedris.positions import BAR, POST, after, planes, position, status

FLOOR_BUT_A_BAR = planes([0], but=[(x, 0) for x in range(4)])
EVERY_ACTION = [*rules.MOVES, *rules.TURNS, "drop", "accelerate on", "accelerate off"]


def height(state, *steps):
    return after(state, *steps).seen.piece.pivot[2]


def test_a_drop_down_an_empty_ten_layer_pit_scores_10():
    state = position()
    dropped, events = rules.act(state, "drop")
    landing = state.seen.landing
    assert dropped.seen.score == 10
    assert set(dropped.seen.pit.cubes) == {(x, y, 0) for x, y, _ in state.seen.piece.cubes}
    assert events == (
        Dropped(state.seen.piece, landing),
        Locked(landing, 10),
        Entered(dropped.seen.piece),
    )


def test_a_piece_left_to_fall_locks_on_the_blocked_hop_and_scores_1():
    assert status(position(), 29_999)["score"] == 0
    assert status(position(), 30_000)["score"] == 1
    assert status(position(), "accelerate on", 1000)["score"] == 1


def test_three_planes_of_5_by_5_score_150_and_need_not_touch():
    cubes = [*planes([0, 1, 3], but=[(0, 0)]), (4, 4, 2), (3, 3, 4)]
    state, events = rules.act(position(cubes=cubes, piece=POST, at=(0, 0, 1)), "drop")
    (cleared,) = [event for event in events if isinstance(event, Cleared)]
    assert (cleared.layers, cleared.points, len(cleared.before.cubes)) == (
        (0, 1, 3),
        150,
        len(cubes) + 4,
    )
    assert (state.seen.score, state.seen.planes) == (151, 3)
    assert status(state)["cubes"] == [[0, 0, 0], [3, 3, 1], [4, 4, 0]]


def test_a_dot_marks_each_cube_with_a_hole_anywhere_below():
    cubes = [(0, 0, 0), (0, 0, 1), (0, 0, 3), (0, 0, 4), (4, 4, 9)]
    assert position(cubes=cubes).seen.pit.dotted == ((0, 0, 3), (0, 0, 4), (4, 4, 9))


@pytest.mark.parametrize(
    ("level", "speed", "hop_ms"),
    [(0, 0, 3000), (1, 0, 3000), (2, 0, 4000), (3, 0, 5000), (2, 3, 2456), (0, 99, 1)],
)
def test_hop_times(level, speed, hop_ms):
    state = position(level, speed=speed)
    assert status(state)["hop_ms"] == hop_ms
    assert height(state, hop_ms - 1) == height(state)
    assert height(state, hop_ms) == height(state) - 1


@pytest.mark.parametrize(
    ("level", "score", "seconds"),
    [(0, 0, 60), (1, 0, 70), (2, 0, 80), (3, 0, 90), (2, 1990, 75), (2, 2000, 70), (0, 50_000, 10)],
)
def test_speed_steps(level, score, seconds):
    state = position(level, cubes=[(0, 0, 0)], score=score)
    assert status(state)["speed_step_s"] == seconds
    assert status(state, seconds * 1000 - 1)["speed"] == 0
    assert status(state, seconds * 1000)["speed"] == 1


def test_points_that_make_a_step_overdue_bring_it_at_once():
    state = after(position(score=998), 56_000)
    assert status(state)["speed"] == 0
    state, events = rules.act(state, "drop")
    assert events[-1] == SpeedChanged(0, 1)
    assert [status(state, ms)["speed"] for ms in (54_999, 55_000)] == [1, 2]


def test_emptying_the_pit_brings_speed_back_to_0_for_good():
    state, events = rules.act(
        position(cubes=FLOOR_BUT_A_BAR, piece=BAR, at=(1, 0, 9), speed=7), "drop"
    )
    assert SpeedChanged(7, 0) in events
    assert (status(state)["cubes"], status(state)["speed"]) == ([], 0)
    assert status(state, "drop")["speed"] == 0


def test_a_step_cannot_take_speed_past_the_number_of_cubes():
    state = position(cubes=[(0, 0, 0), (0, 1, 0)], speed=2, score=10_000)
    assert status(state, 10_000)["speed"] == 2


def test_acceleration_lasts_until_released_or_the_next_piece():
    state = after(position(), "accelerate on")
    assert [height(state, ms) for ms in (99, 100, 300)] == [9, 8, 6]
    assert [height(state, 300, "accelerate off", ms) for ms in (2999, 3000)] == [6, 5]
    assert [height(state, 50, "drop", ms) for ms in (2999, 3000)] == [9, 8]
    assert height(position(speed=26), "accelerate on", LEVELS[0].hop_ms(26)) == 8


def test_accelerating_late_in_a_hop_makes_one_hop_at_once():
    assert [height(position(), 2500, "accelerate on", ms) for ms in (0, 99, 100)] == [8, 8, 7]


def test_the_game_ends_when_a_piece_cannot_enter():
    state, events = rules.wait(position(), 10**12)
    assert events[-1] == GameOver(state.seen.final_score)
    assert (status(state)["stage"], status(state)["piece"], rules.actions(state)) == (
        "over",
        [],
        [],
    )
    assert rules.wait(state, 5000) == (state, ())
    with pytest.raises(IllegalAction, match="over"):
        rules.act(state, "drop")


def test_planes_clear_before_the_next_piece_needs_room():
    cubes = [(0, 0, 8), *planes([9], but=[(x, 0) for x in range(4)])]
    state = after(position(cubes=cubes, piece=BAR, at=(1, 0, 9)), "drop")
    assert (state.seen.over, state.seen.final_score, state.seen.planes) == (False, None, 1)


def test_status_is_json_with_the_documented_keys():
    found = status(position(), "drop")
    assert json.loads(json.dumps(found)) == found
    assert " ".join(found) == "stage pit cubes piece next score speed hop_ms speed_step_s planes"


def test_seen_changes_only_when_something_shows():
    state = position()
    assert {rules.visible(state)} == {rules.visible(after(state, 2999))}


steps = st.lists(
    st.tuples(st.sampled_from(EVERY_ACTION), st.integers(0, 4000)), min_size=20, max_size=60
)
seeded = settings(derandomize=True, deadline=None, max_examples=25)


@seeded
@given(st.integers(0, 3), st.integers(0, 99), steps, st.sampled_from([7, 16, 20, 33, 1000]))
def test_the_game_is_the_same_at_any_frame_rate(level, seed, script, frame_ms):
    state = position(level, seed=seed, score=20_000)  # so that speed steps come often
    for action, ms in script:
        if action in rules.actions(state):
            state = after(state, action)
        whole = rules.wait(state, ms)
        events = ()
        for frame in [0, *[frame_ms] * (ms // frame_ms), ms % frame_ms]:
            state, happened = rules.wait(state, frame)
            events += happened
        assert (state, events) == whole


@seeded
@given(st.integers(0, 3), st.integers(0, 99), steps)
def test_listed_actions_are_the_legal_ones_and_no_cube_is_lost(level, seed, script):
    state = after(position(level, seed=seed), *["drop"] * 3)
    width, depth, top = LEVELS[level].pit_size
    for action, ms in script:
        if action in rules.actions(state):
            state = after(state, action, ms)
        else:
            with pytest.raises(IllegalAction):
                rules.act(state, action)
        seen = state.seen
        cubes = seen.pit.cubes + (seen.piece.cubes if seen.piece else ())
        assert len(set(cubes)) == len(cubes)
        assert all(0 <= x < width and 0 <= y < depth and 0 <= z < top for x, y, z in cubes)
        assert (
            len(seen.pit.cubes) == seen.pieces * seen.level.piece_size - seen.planes * width * depth
        )


@pytest.mark.parametrize("level", range(4))
def test_the_status_gives_the_cubes_of_the_piece_that_comes_next(level):
    state = position(level=level)
    while coming := status(state)["next"]:
        state = after(state, "drop")
        if piece := status(state)["piece"]:
            corner = [min(along) for along in zip(*piece, strict=True)]
            assert [[a - b for a, b in zip(cube, corner, strict=True)] for cube in piece] == coming
    assert status(state)["stage"] == "over"
