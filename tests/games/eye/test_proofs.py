"""The exact searches of the coach and the review, held against plain searches by the real rules."""

from random import Random

import pytest

from retroplay.games.eye import rules
from retroplay.games.eye.bot.analysis import remarks
from retroplay.games.eye.bot.proof import finished, saving_plan
from retroplay.games.eye.bot.threats import threat_of_mover
from retroplay.games.eye.rules import board
from retroplay.games.eye.rules.holding import mover_can_win
from tests.games.eye.positions import after, new_game, random_turn
from tests.support import eye_reference as reference
from tests.support.eye_matches import Computer
from tests.support.eye_newcomer import coached, early_losses, greedy


def can_decide(state, victim):
    """Try every sequence of the mover's moves, without evictions."""
    seat = state.turn
    waiting = [state]
    seen = {state}
    for now in waiting:
        for action in rules.actions(now):
            if action.startswith(("move", "turn")):
                later = after(now, action)
                ours = [
                    each
                    for _, each in rules.stages(now, action)
                    if each.turns_played == state.turns_played
                ]
                if ours[-1].winner == seat or (victim in ours[-1].out and ours[-1].winner is None):
                    return True
                if (
                    later.turns_played == state.turns_played
                    and not later.over
                    and later not in seen
                ):
                    seen.add(later)
                    waiting.append(later)
    return False


def test_the_quick_test_for_a_win_agrees_with_trying_every_turn():
    states = [state for seed in range(250) if not (state := random_turn(seed)).over]
    wins = [reference.has_win(state) for state in states]
    assert [mover_can_win(state) for state in states] == wins
    assert 5 < sum(wins) < 100


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("options", [{}, {"any_time": True, "steal": True, "swap_every": 2}])
def test_a_threat_is_found_exactly_when_there_is_one_and_it_works(players, options):
    found = []
    for seed in range(60):
        state = random_turn(seed, players=players, **options)
        if state.over or state.allowance > 2:
            continue
        victim = state.seats_in_order[1]
        if threat := threat_of_mover(state, victim):
            end = after(state, *threat.actions)
            assert end.winner == state.turn or victim in end.out
        if not state.evictable and (players > 2 or seed < 15):
            assert bool(threat) == can_decide(state, victim)
        found.append(bool(threat))
    assert 0 < sum(found) < len(found)


def test_a_defence_is_found_exactly_when_there_is_one():
    verdicts = []
    for random in map(Random, range(60)):
        shape = random.choice(board.squares_by_colour(random.randrange(4), False))
        others = random.sample(sorted(set(board.SQUARES) - shape), 8)
        counters = frozenset(others[2:]), shape.union(others[:2])
        state = rules.arranged(new_game(), counters, random.randrange(board.PHASES), (None,) * 8)
        if state.over or mover_can_win(state):
            continue
        state = state._replace(allowance=(moves := random.choice([1, 1, 2])), moves_left=moves)
        exists = any(not (end.over or mover_can_win(end)) for end, _ in reference.every_turn(state))
        plan = finished(saving_plan(state, 1, 100_000))
        assert bool(plan) == exists
        assert not plan or not reference.has_win(after(state, *plan))
        verdicts.append(exists)
    assert 0 < sum(verdicts) < len(verdicts)


def states_of_a_game(seed, players):
    states = [new_game()]
    random = Random(seed)
    while not states[-1].over:
        for action in players[states[-1].turn](states[-1], random):
            states.append(after(states[-1], action))
    return states


def analysed(states):
    found = []
    finished(remarks(states, found))
    return found


def test_a_game_lost_in_its_last_turn_is_marked_there_with_a_defence_that_works():
    states = states_of_a_game(1, (greedy, Computer(2)))
    [remark] = analysed(states)
    assert (remark.kind, remark.turns, states[remark.action_count].turn) == ("lost", 1, 0)
    assert not reference.has_win(after(states[remark.action_count], *remark.better))


def test_a_game_lost_in_the_set_up_is_marked_at_the_placement():
    states = states_of_a_game(0, (greedy, Computer(2)))
    [remark] = analysed(states)
    assert (remark.kind, remark.action_count) == ("lost", 10)
    assert all(end.over or mover_can_win(end) for end, _ in reference.every_turn(states[12]))
    saved = after(states[10], *remark.better)
    for reply in rules.actions(saved):
        assert any(
            end.winner == 0 or not (end.over or mover_can_win(end))
            for end, _ in reference.every_turn(after(saved, reply))
        )


def test_a_missed_win_is_marked_with_the_win():
    states = [new_game()]
    set_up = "0,0 0,3 1,0 1,5 2,0 2,6 2,1 3,2 2,4 3,4 0,5 0,6"
    for action in (*(f"place {name}" for name in set_up.split()), "move 0,5 1,4", "end", "resign"):
        states.append(after(states[-1], action))
    assert [remark[:3] for remark in analysed(states)] == [(12, "missed", ("move 2,1 3,0",))]


@pytest.mark.slow
def test_the_coach_saves_a_newcomer_from_most_early_losses():
    assert early_losses(greedy, 2, 20) >= 10
    assert early_losses(coached(greedy), 2, 20) <= 4
