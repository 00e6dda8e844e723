"""The computer player, in small seeded cases. The benchmark plays the long matches."""

import pytest

from retroplay.errors import IllegalAction
from retroplay.games.threedris import GAME, rules
from tests.games.threedris.positions import BAR, POST, after, planes, position
from tests.support.solo import Solo
from tests.support.threedris_matches import play


def plan_for(state):
    return Solo(GAME).decide(state)


def follow_hints(state):
    for _ in range(40):
        action = plan_for(state)[0]
        state = after(state, action)
        if action == "drop":
            return state
    pytest.fail("the hints go round in circles")


@pytest.mark.parametrize("level", range(4))
def test_it_keeps_the_pit_low_while_the_clock_runs(level):
    seen = play(Solo(GAME), level, seed=1, pieces=80, charge_ms=GAME.pace_ms)
    assert seen.pieces == 80
    assert max((z for _, _, z in seen.pit.cubes), default=0) < 5


@pytest.mark.parametrize("level", range(4))
def test_hints_put_each_piece_where_the_whole_plan_does(level):
    state = position(level, seed=2)
    for _ in range(20):
        plan = plan_for(state)
        assert plan.index("drop") == len(plan) - 1
        planned = after(state, *plan)
        state = follow_hints(state)
        assert state.seen.pit == planned.seen.pit


@pytest.mark.parametrize("level", range(4))
def test_hints_reach_a_drop_from_anywhere_in_a_ruined_pit(level):
    state = position(level, seed=3)
    while not state.seen.over:
        assert follow_hints(state).seen.pieces == state.seen.pieces + 1
        state = after(state, rules.actions(state)[0], 2 * state.seen.hop_ms)


def test_it_stands_a_bar_in_a_well_for_four_planes():
    state = position(cubes=planes(range(4), but=[(4, 4)]), piece=BAR, at=(1, 2, 9))
    assert after(state, *plan_for(state)).seen.planes == 4


def test_it_steers_round_a_tower():
    cubes = [*planes([0], but=[(x, 4) for x in range(4)]), *[(0, 2, z) for z in range(1, 10)]]
    state = position(cubes=cubes, piece=BAR, at=(1, 0, 9))
    assert after(state, *plan_for(state)).seen.planes == 1


def test_a_trapped_piece_is_dropped():
    cubes = [*planes(range(4), but=[(0, 0)]), (0, 0, 4)]
    assert plan_for(position(cubes=cubes, piece=POST, at=(0, 0, 1))) == ("drop",)


def test_there_is_no_hint_after_the_end():
    with pytest.raises(IllegalAction, match="over"):
        plan_for(after(position(), 10**9))
