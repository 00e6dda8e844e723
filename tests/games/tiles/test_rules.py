import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import IllegalAction
from retroplay.games.tiles import GAME, rules
from retroplay.games.tiles.rules import events
from tests.games.tiles.hunting import COVERED, places
from tests.support.solo import new_game


def start(players=1, seed=1):
    return new_game(GAME, seed, players=players)


def action_for(state, marks):
    x, y = next(place for place in places(state.board, marks) if place in state.seen.covered)
    return f"turn {x},{y}"


def after(state, *steps):
    """A number waits that many ms; "a" turns an arrow, and any other mark a tile of its kind."""
    for step in steps:
        if isinstance(step, int):
            state, _ = rules.wait(state, step)
        else:
            state, _ = rules.act(state, action_for(state, "<>^v" if step == "a" else step))
    return state


def status(state, *keys):
    return [rules.visible(state).status()[key] for key in keys]


@pytest.fixture(scope="module")
def boards():
    return [start(seed=seed).board for seed in range(600)]


def test_the_first_status():
    assert json.loads(json.dumps(start(players=2).seen.status())) == {
        "stage": "play",
        "tiles": COVERED,
        "last": None,
        "turn": 1,
        "goes": [0, 0],
        "seconds": [0, 0],
        "scores": None,
        "winner": None,
    }


def test_the_mix_of_a_board(boards):
    counts = [Counter("".join(board)) for board in boards]
    assert {
        (count["$"], count["N"], count["-"], count["+"], count.total()) for count in counts
    } == {(1, 3, 3, 3, 100)}
    bombs = Counter(count["*"] for count in counts)
    assert sorted(bombs) == [1, 2, 3, 4, 5]
    assert all(90 < times < 150 for times in bombs.values())
    assert len({places(board, "$")[0] for board in boards}) > 95


def test_no_arrow_lies(boards):
    for board in boards:
        [(column, row)] = places(board, "$")
        assert all(column < x for x, _ in places(board, "<"))
        assert all(column > x for x, _ in places(board, ">"))
        assert all(row < y for _, y in places(board, "^"))
        assert all(row > y for _, y in places(board, "v"))


def test_either_of_two_true_arrows_is_as_likely(boards):
    across = []
    for board in boards:
        [(column, row)] = places(board, "$")
        across += [
            board[y][x] in "<>" for x, y in places(board, "<>^v") if x != column and y != row
        ]
    assert sum(across) / len(across) == pytest.approx(0.5, abs=0.01)


def test_an_arrow_is_one_go_and_is_named_by_column_then_row():
    state = start()._replace(board=("v" * 10,) * 7 + ("vvv>vvvvvv",) + ("v" * 10,) * 2)
    state, happened = rules.act(state, "turn 3,7")
    assert status(state, "goes", "last", "turn") == [[1], "arrow", 1]
    assert places(state.seen.tiles, "<>^v") == places(state.seen.tiles, ">") == [(3, 7)]
    assert happened == (events.Turned((3, 7), ">", "arrow", 1),)


@pytest.mark.parametrize(
    ("steps", "goes", "last"),
    [
        ("-", 0, "bonus"),
        ("aaa-", 0, "bonus"),
        ("a" * 12 + "-", 3, "bonus"),
        ("+", 11, "plus"),
        ("+-", 2, "bonus"),
    ],
)
def test_a_go_is_counted_before_a_bonus_or_a_plus(steps, goes, last):
    assert status(after(start(), *steps), "goes", "last") == [[goes], last]


@pytest.mark.parametrize(("ms", "score"), [(0, 3), (1999, 3), (7999, 21), (10**15, 3 * 10**12)])
def test_the_score_is_goes_times_whole_seconds_of_at_least_one(ms, score):
    state = after(start(), "a", ms, "a", "$")
    assert status(state, "stage", "last", "scores", "winner") == ["over", "coin", [score], None]
    assert state.seen.final_score == score


def test_a_bomb_resets_everything_and_is_shown_for_a_second():
    before = after(start(), "a", 5900)
    state = after(before, "*", 999)
    assert status(state, "stage", "last", "goes", "seconds") == ["showing", "bomb", [0], [0]]
    assert (len(places(state.seen.tiles, "*")), places(state.seen.tiles, "$")) == (1, [])
    fresh, happened = rules.wait(state, 1)
    assert status(fresh, "stage", "tiles") == ["play", COVERED]
    assert happened == (events.BoardLaid("bomb", state.seen.tiles),)
    assert fresh.board != before.board
    assert [after(fresh, ms).seen.seconds for ms in (999, 1000)] == [(0,), (1,)]


def test_newpos_shows_the_coin_with_the_clock_held():
    before = after(start(), "a", 5900)
    state, happened = rules.act(before, action_for(before, "N"))
    assert happened[1:] == (events.CoinShown(before.coin),)
    assert places(state.seen.status()["tiles"], "$") == [before.coin]
    assert status(after(state, 999), "stage", "last", "seconds") == ["showing", "newpos", [5]]
    assert rules.wait(state, 1000)[1] == (events.BoardLaid("newpos", state.seen.tiles),)
    assert status(after(state, 1099), "stage", "tiles", "goes", "seconds") == [
        "play",
        COVERED,
        [2],
        [5],
    ]
    assert after(state, 1100).seen.seconds == (6,)


def test_newpos_always_moves_the_coin():
    state = start()
    for _ in range(500):
        before, state = state, after(state, "N", 1000)
        assert places(state.board, "$") != places(before.board, "$")


def test_two_players_take_turns_each_with_a_clock_of_their_own():
    state = after(start(players=2), 2500, "a", 4000)
    assert status(state, "turn", "goes", "seconds") == [2, [1, 0], [2, 4]]
    assert status(after(state, "a", 500), "turn", "goes", "seconds") == [1, [1, 1], [3, 4]]


def test_plus_and_bonus_touch_only_the_player_who_turned_them():
    assert after(start(players=2), "+").seen.goes == (11, 0)
    assert after(start(players=2), "+", "-").seen.goes == (11, 0)
    assert after(start(players=2), "+", "+", "a", "-").seen.goes == (12, 2)


def test_a_bomb_resets_both_players_and_the_turn_still_passes():
    state = after(start(players=2), 3000, "a", 2000, "a", "*", 1000)
    assert status(state, "turn", "goes", "seconds") == [2, [0, 0], [0, 0]]


def test_the_turn_passes_after_a_newpos():
    assert status(after(start(players=2), 3000, "N", 2000), "turn", "goes", "seconds") == [
        2,
        [1, 0],
        [3, 1],
    ]


@pytest.mark.parametrize(
    ("steps", "goes", "scores", "winner"),
    [
        ((2000, "$"), [1, 5], [2, 5], 1),
        ((2000, "a", 3000, "$"), [6, 1], [12, 3], 2),
        ((9000, "$"), [1, 5], [9, 5], 2),
        ((5000, "$"), [1, 5], [5, 5], None),
    ],
)
def test_the_other_player_gets_five_goes_and_the_lower_score_wins(steps, goes, scores, winner):
    state = after(start(players=2), *steps[:-1])
    state, happened = rules.act(state, action_for(state, "$"))
    assert status(state, "goes", "scores", "winner") == [goes, scores, winner]
    assert (happened[-1], state.seen.final_score) == (events.Ended(tuple(scores), winner), None)


@pytest.mark.parametrize("text", ["TURN 3,7", "  turn  3 , 7\n", "Turn 3 7", "turn3,07"])
def test_actions_ignore_case_and_spacing(text):
    assert rules.act(start(), text) == rules.act(start(), "turn 3,7")


@pytest.mark.parametrize(
    ("steps", "action", "message"),
    [
        ("", "turn 10,0", "0 to 9"),
        ("", "turn 0,-1", "0 to 9"),
        ("", "turn 37", "column and a row"),
        ("", "turn 1,2,3", "column and a row"),
        ("", "turn 1," + "9" * 5000, "column and a row"),
        ("", "", "column and a row"),
        ("a", action_for(start(), "<>^v"), "already turned"),
        ("*", "turn 9,9", "new board"),
        ("N", "turn 9,9", "new board"),
        ("$", "turn 9,9", "over"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_why(steps, action, message):
    state = after(start(), *steps)
    assert action not in rules.actions(state)
    with pytest.raises(IllegalAction, match=message) as refusal:
        rules.act(state, action)
    assert len(str(refusal.value)) < 44


def test_a_finished_game_stands_still():
    state = after(start(), "$")
    assert (rules.actions(state), rules.wait(state, 5000)) == ([], (state, ()))


def test_what_is_seen_is_the_same_whatever_lies_beneath_and_within_a_second():
    assert rules.visible(start(seed=1)) == rules.visible(after(start(seed=2), 999))


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.integers(1, 2), st.randoms(use_true_random=False))
def test_random_play_reveals_no_covered_tile_and_time_can_be_sliced(players, random):
    state, turned = start(players, random.randrange(1000)), set()
    for _ in range(60):
        if legal := rules.actions(state):
            assert len(legal) == 100 - len(turned)
            action = random.choice(legal)
            state, _ = rules.act(state, action)
            turned.add((int(action[-3]), int(action[-1])))

        stage, last, tiles = status(state, "stage", "last", "tiles")
        shown = turned | ({state.coin} if (stage, last) == ("showing", "newpos") else set())
        assert set(places(tiles, "<>^v-+*N$")) == shown
        assert all(tiles[y][x] == state.board[y][x] for x, y in shown)
        assert state.seen.coin == (state.coin if state.coin in shown else None)

        first, second = random.randrange(900), random.randrange(900)
        halfway, early = rules.wait(state, first)
        sliced, late = rules.wait(halfway, second)
        assert rules.wait(state, first + second) == (sliced, early + late)
        state, turned = sliced, set() if early + late else turned
