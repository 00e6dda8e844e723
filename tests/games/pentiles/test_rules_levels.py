"""Levels 2 and 3: hands, changes, extra pieces and the barrier; and what holds at every level."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import IllegalAction
from retroplay.games.pentiles import rules
from retroplay.games.pentiles.rules.slide import slide_towards
from tests.games.pentiles.playing import after, slid, start, waited, wasted

MOVES = ["move left", "move right", "move up", "move down"]


def holding(hand, level=2):
    return start(level=level).with_seen(hand=tuple(hand))


def test_hands_are_five_shapes_drawn_evenly():
    firsts = [start(seed, level=2).seen for seed in range(320)]
    assert {(len(seen.hand), seen.pieces_left) for seen in firsts} == {(5, 12)}
    counts = Counter(shape for seen in firsts for shape in seen.hand)
    assert len(counts) == 8
    assert all(150 < count < 250 for count in counts.values())


@pytest.mark.parametrize(
    ("hand", "values"),
    [
        ("TUVWX", (10, 10, 10, 10, 10)),
        ("TUTWW", (20, 10, 20, 20, 20)),
        ("TTUTU", (50, 50, 20, 50, 20)),
        ("TTTXT", (100, 100, 100, 10, 100)),
        ("TTTTT", (200, 200, 200, 200, 200)),
    ],
)
def test_copies_raise_the_value_which_is_scored_even_outside_the_zone(hand, values):
    state = holding(hand)
    assert state.seen.values == values
    state = after(state, "choose 4")
    assert (state.seen.piece.shape, state.seen.score) == (hand[3], 0)
    assert wasted(state, 1).seen.score == values[3]


def test_no_changes_for_four_pieces_then_one_round_for_six_then_any_number():
    state = start(level=2)
    rounds = []
    for _ in range(12):
        if state.seen.stage == "buy":
            state = after(state, "buy 0")
        rounds.append(0)
        while "change 2" in rules.actions(state) and rounds[-1] < 9:
            state = after(state, "change 2")
            rounds[-1] += 1
        state = wasted(state, 1)
    assert rounds == [0] * 4 + [1] * 6 + [9] * 2


def test_a_change_gives_its_slots_other_shapes_at_five_each_off_the_total_alone():
    redrawn = set()
    for seed in range(30):
        before = wasted(start(seed, level=2), 4).with_seen(hand=tuple("TTTTT"))
        state = after(before, "change 1,4")
        hand = state.seen.hand
        assert (hand[1], hand[2], hand[4]) == ("T", "T", "T")
        assert state.seen.score == before.seen.score
        assert after(state, "finish").seen.score == after(before, "finish").seen.score - 10
        redrawn |= {hand[0], hand[3]}
    assert redrawn == set("UVWZFPX")


@pytest.mark.parametrize("level", [2, 3])
@pytest.mark.parametrize("count", range(4))
def test_extras_are_ordered_once_before_the_eighth_hand_at_50_each_used_or_not(level, count):
    state = wasted(start(level=level), 7)
    assert state.seen.hand == ()
    assert rules.actions(state) == ["buy 0", "buy 1", "buy 2", "buy 3", "finish"]
    bought = after(state, f"buy {count}")
    assert (bought.seen.stage, bought.seen.pieces_left) == ("choose", 5 + count)
    assert bought.seen.score == state.seen.score
    assert after(bought, "finish").seen.score == after(state, "finish").seen.score - 50 * count
    seen = wasted(bought, 5 + count).seen
    assert (seen.ending, seen.score_lines.spent) == ("no_pieces", -50 * count)


def test_only_level_three_has_a_barrier_and_an_unmarked_zone():
    seens = [wasted(waited(start(level=level), 100), 1).seen for level in (1, 2, 3)]
    assert [seen.barrier for seen in seens] == [0, 0, 5]
    assert [seen.zone_marked for seen in seens] == [True, True, False]


@pytest.mark.parametrize(
    ("ms", "length"), [(0, 1), (23_999, 1), (24_000, 2), (407_999, 17), (408_000, 19), (10**7, 19)]
)
def test_the_barrier_grows_only_at_a_fix_by_a_cell_in_24_seconds(ms, length):
    state, _ = rules.wait(start(level=3), ms)
    assert (state.seen.barrier, state.seen.over) == (0, False)
    state = wasted(state, 1)
    assert (state.seen.barrier, state.seen.over) == (length, length == 19)
    assert waited(state, 1000).seen.barrier == length


def test_the_fix_that_closes_the_barrier_counts():
    state = slid(after(holding("XXXXX", level=3), "choose 1"), (8, 5))
    seen = after(waited(state, 408), "fix").seen
    assert (seen.ending, seen.score) == ("barrier", 200 + 25 + 600 - 408 - 55 * 25)


def test_the_longest_open_barrier_stops_a_piece_on_row_12_and_leaves_it_a_way_round():
    state = wasted(waited(start(level=3), 407), 1).with_seen(hand=tuple("XXXXX"))
    state = after(state, "choose 1", "move up", "move up")
    with pytest.raises(IllegalAction, match="barrier"):
        rules.act(state, "move up")
    assert len(after(slid(state, (8, 5)), "fix").seen.red) == 55


@pytest.mark.parametrize("text", ["CHANGE 1,4", " change  4 , 1 ", "Change 1 4", "change1,4"])
def test_actions_ignore_case_and_spacing(text):
    state = wasted(start(level=2), 4)
    assert rules.act(state, text) == rules.act(state, "change 1,4")


@pytest.mark.parametrize(
    ("level", "pieces", "actions", "message"),
    [
        (1, 0, ["choose 1"], "one piece at a time"),
        (1, 0, ["buy 1"], "no pieces for sale"),
        (1, 0, ["move north"], "left, right, up or down"),
        (1, 0, ["jump"], "no action 'jump'"),
        (1, 0, ["move up", "accept"], "already ended"),
        (2, 0, ["rotate"], "Choose a piece first"),
        (2, 0, ["choose 0"], "from 1 to 5"),
        (2, 0, ["choose -1"], "from 1 to 5"),
        (2, 0, ["choose 1,2"], "only one"),
        (2, 0, ["choose 1", "choose 2"], "Place this piece first"),
        (2, 0, ["buy 1"], "only before piece 8"),
        (2, 3, ["change 1"], "until piece 5"),
        (2, 4, ["change"], "from 1 to 5"),
        (2, 4, ["change 2,2"], "only once"),
        (2, 4, ["change 1", "change 2"], "one round"),
        (2, 7, ["fix"], "how many"),
        (2, 7, ["buy"], "buy 0 to buy 3"),
        (2, 7, ["buy 4"], "buy 0 to buy 3"),
        (2, 7, ["buy 1", "buy 1"], "only before piece 8"),
    ],
)
def test_a_refusal_says_why(level, pieces, actions, message):
    state = after(wasted(start(level=level), pieces), *actions[:-1])
    with pytest.raises(IllegalAction, match=message):
        rules.act(state, actions[-1])


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.text())
def test_nonsense_gets_a_short_printable_refusal(text):
    with pytest.raises(IllegalAction) as refusal:
        rules.act(start(), f"x{text}")
    assert len(str(refusal.value)) < 44
    assert str(refusal.value).isprintable()


def is_legal(state, action):
    try:
        rules.act(state, action)
    except IllegalAction:
        return False
    return True


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.integers(1, 3), st.integers(3, 6), st.randoms(use_true_random=False))
def test_random_play_keeps_the_promises(level, depth, random):
    state = start(random.randrange(1000), level=level, depth=depth)
    tried = ["choose 2", "change 1,5", "rotate", "accept", *MOVES, "fix", "buy", "buy 2", "finish"]
    for _ in range(50):
        legal = rules.actions(state)
        assert {action for action in tried if is_legal(state, action)} == set(tried) & set(legal)
        if state.seen.over:
            break
        target = (random.randrange(-1, 20), random.randrange(12))
        state = after(state, *slide_towards(state.seen, target))
        choices = rules.actions(state)[:-1]
        state = after(state, "fix" if "fix" in choices else random.choice(choices))

        first = random.randrange(9000)
        second = random.randrange(9000)
        halfway, _ = rules.wait(state, first)
        assert rules.wait(state, first + second) == rules.wait(halfway, second)
        state = halfway

        status = state.seen.status()
        assert all(map(state.seen.zone.holds, status["fixed"]))
        cells = status["fixed"] + status["piece"] + [[x, 12] for x in range(status["barrier"])]
        assert len(cells) == len({(x, y) for x, y in cells if 0 <= x < 20 and 0 <= y < 19})
