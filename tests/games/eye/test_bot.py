from itertools import count, islice
from random import Random

import pytest
from hypothesis import given, settings, strategies

from retroplay.games.eye import bot, rules
from retroplay.games.eye.bot.model import Line, Model, position_of
from retroplay.games.kit.rng import Rng
from tests.games.eye.positions import (
    after,
    before_reds_turn,
    new_game,
    random_turn,
    reds_turn,
    variations,
)
from tests.support import eye_matches, eye_reference
from tests.support.eye_newcomer import greedy

RED, BLUE, YELLOW, GREEN = range(4)
ALL_VARIATIONS = eye_matches.ALL_VARIATIONS


def thought(state, strength, seed=0):
    return eye_matches.Computer(strength)(state, Random(seed))


def outcomes(state, evictions):
    """By brute force through the rules, every state that the turn can reach, with its actions."""
    found = {state: ()}
    queue = [state]
    for parent in queue:
        for action in rules.actions(parent) if parent.turn == state.turn else ():
            if action == "end" or (action.startswith("evict") and len(found[parent]) >= evictions):
                continue
            if (child := after(parent, action)) not in found:
                found[child] = (*found[parent], action)
                queue.append(child)
    return found


def won_this_turn(start, state):
    return state.winner == start.turn and state.turns_played == start.turns_played


def won_by_the_computer(state):
    """Strengths 2 and up share their search for a win, and 2 is quickest when there is none."""
    return won_this_turn(state, after(state, *thought(state, 2)))


@pytest.mark.parametrize(("players", "cases"), [(2, 5), (3, 10), (4, 14)])
@pytest.mark.parametrize("variation", [{}, ALL_VARIATIONS], ids=["plain", "varied"])
def test_no_win_with_at_most_one_eviction_is_missed(players, cases, variation):
    turns = (random_turn(seed, players=players, **variation) for seed in count())
    small = (turn for turn in turns if turn.moves_left == 2 and len(turn.evictable) <= 1)
    missed = (turn for turn in small if not won_by_the_computer(turn))
    for state in islice(missed, cases):
        assert not any(won_this_turn(state, outcome) for outcome in outcomes(state, evictions=1))


def test_longer_wins_are_found_wherever_the_reference_player_finds_them():
    turns = (random_turn(seed) for seed in count())
    long = (turn for turn in turns if turn.moves_left >= 3 and len(turn.evictable) <= 1)
    for state in islice(filter(eye_reference.has_win, long), 15):
        assert after(state, *thought(state, 3)).winner == state.turn


def test_it_evicts_to_win():
    state = reds_turn("0,0 1,0 2,0 2,1 0,3 0,5", "3,0 1,1 3,3 3,4 1,6 3,7", controls={"red": "red"})
    assert not any(outcome.winner == RED for outcome in outcomes(state, evictions=0))
    assert after(state, *thought(state, 3)).winner == RED


def test_it_puts_two_seats_out_in_one_turn_to_win():
    waiting = before_reds_turn("1,3 2,3 2,7", "0,1 0,2 2,2", "", "0,6 2,5 2,6", phase=17)
    state = after(waiting._replace(turn=BLUE, out=(YELLOW,)), "end")
    finished = after(state, *thought(state, 3))
    assert (finished.winner, len(finished.out)) == (GREEN, 3)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(variations, strategies.integers(0, 1 << 32))
def test_the_quick_model_reaches_exactly_what_the_rules_reach(options, seed):
    def position(state):
        return outcome(position_of(state)._replace(winner=state.winner))

    def outcome(position):
        return position if position.winner is None else position.winner

    state = random_turn(seed, **options)
    if state.over:
        return
    # A spare move keeps the rules from going on to the next seat's opening check.
    state = state._replace(allowance=3, moves_left=3)
    model = Model(state)
    start = Line(position_of(state))
    seat = state.turn
    lines = list(model.lines(start, seat, moves=2))
    lines += [
        model.evicted(start, seat, source, to)
        for source in state.evictable
        for to in state.destinations(source)
    ]
    for line in lines:
        played = after(state, *line.actions)
        assert (seat in played.out) == (not line.position.counters[seat])
        assert seat in played.out or position(played) == outcome(line.position)

    def moves_on(parent):
        actions = rules.actions(parent) if parent.turn == seat else []
        return [after(parent, action) for action in actions if action.startswith(("move", "turn"))]

    reached = [
        last
        for first in moves_on(state)
        for last in (first, *moves_on(first))
        if seat not in last.out
    ]
    assert set(map(position, reached)) <= {outcome(line.position) for line in lines}


@pytest.mark.parametrize("strength", [3, 4])
@pytest.mark.parametrize("blue", ["0,1 1,1 2,1 2,2 0,4 0,6", "0,1 1,1 2,1 2,2 3,7 2,7"])
def test_it_blocks_a_win(blue, strength):
    state = reds_turn("0,3 1,3 3,4 3,5 1,6 2,0", blue)
    assert eye_reference.has_win(after(state, "turn a cw", "turn a acw"))
    assert not eye_reference.has_win(after(state, *thought(state, strength)))


@pytest.mark.parametrize("strength", [1, 2, 3, 4])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_finishes_the_set_up_and_plays_whole_legal_turns(players, strength):
    state = new_game(players=players, **ALL_VARIATIONS)
    random = Random(strength)
    for _ in range(8):
        state = after(state, *eye_matches.at_random(state, random))
    while not state.over and state.turns_played < 2:
        seat = state.turn
        *earlier, last = thought(state, strength)
        for action in earlier:
            state = after(state, action)
            assert state.turn == seat
        state = after(state, last)
        assert state.over or state.turn != seat


@pytest.mark.parametrize("strength", [1, 2, 3, 4])
def test_following_one_action_at_a_time_finishes_the_turn(strength):
    state = reds_turn(
        "0,5 1,5 2,5 0,3 1,3 0,6", "3,4 2,4 3,0 0,0 2,6 3,7", controls={"pink": "red"}
    )
    followed = []
    while state.turn == RED and not state.over:
        followed.append(thought(state, strength)[0])
        state = after(state, followed[-1])
        assert len(followed) <= 2 + 3
    assert followed[0].startswith("evict")


def slices_and_actions(state):
    thinking = bot.think(state, Rng(7))
    slices = 0
    try:
        while True:
            next(thinking)
            slices += 1
    except StopIteration as finished:
        return slices, finished.value


def test_a_hint_is_the_best_play_whatever_the_strength_and_a_seat_plays_at_two():
    state = eye_matches.fair_set_up(Random(1))
    seated = after(state, "seat red computer")
    best = slices_and_actions(seated._replace(strength=bot.BEST_STRENGTH))
    for strength in (None, 1, 2, 3):
        assert slices_and_actions(state._replace(strength=strength)) == best
    seat = slices_and_actions(seated)
    assert seat == slices_and_actions(seated._replace(strength=2))
    assert best[0] > seat[0] > 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_gentle_always_blocks_a_newcomer_who_fills_their_own_colour_in_the_set_up(players):
    for seed in range(12):
        seats = [eye_matches.Computer(1)] * players
        newcomer = seed % players
        seats[newcomer] = eye_reference.own_colour_placement
        state = eye_matches.play(new_game(players=players), seats, Random(seed), until="play")
        assert state.held_colour(newcomer) != newcomer


def test_gentle_loses_to_a_beginner_about_half_the_time():
    results = eye_matches.match(eye_matches.Computer(1), greedy, 24, lambda _: new_game())
    assert 7 <= results["lost"] <= 17


def test_the_best_strength_beats_the_blocker():
    best = eye_matches.Computer(bot.BEST_STRENGTH)
    results = eye_matches.match(best, eye_reference.blocker, 2, eye_matches.fair_set_up)
    assert results["won"] == 2


@pytest.mark.parametrize("strength", [2, 3])
def test_a_strength_beats_the_one_below_but_not_always(strength):
    computers = eye_matches.Computer(strength), eye_matches.Computer(strength - 1)
    results = eye_matches.match(*computers, 20, lambda _: new_game())
    assert 13 <= results["won"] < 20


@pytest.mark.parametrize(
    "placer", [eye_reference.greedy_placement, eye_reference.own_colour_placement]
)
def test_as_blue_it_survives_the_first_turn_where_careless_placing_does_not(placer):
    assert eye_matches.first_turn_losses(placer, eye_matches.at_random, games=2) > 0
    assert eye_matches.first_turn_losses(placer, eye_matches.Computer(4), games=2) == 0
