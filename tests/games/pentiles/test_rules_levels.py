"""Levels 2 and 3: hands, changes, purchases and the barrier; and what holds at every level."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import IllegalAction
from retroplay.games.pentiles import rules
from retroplay.games.pentiles.rules import events
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.rules.slide import slide_towards
from tests.games.pentiles.playing import after, arranged, parked, slid, start

MOVES = ["move left", "move right", "move up", "move down"]
WALL = tuple(Piece("V", 0, x, 6) for x in range(0, 18, 3))
"""It leaves a gap of two cells, which only U and P can pass."""


def holding(hand, level=2, **seen):
    return arranged(start(level=level), hand=tuple(hand), **seen)


def waited(state, seconds):
    return rules.wait(state, seconds * 1000)[0]


def test_hands_are_five_shapes_drawn_evenly():
    firsts = [start(seed, level=2).seen for seed in range(320)]
    assert {(seen.stage, len(seen.hand), seen.pieces_left) for seen in firsts} == {
        ("choose", 5, 12)
    }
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
    state, happened = rules.act(state, "choose 4")
    assert (state.seen.stage, state.seen.chosen, state.seen.score) == ("rotate", 4, 0)
    assert happened == (events.Chosen(4, Piece(hand[3], 0, 8, 0, values[3])),)
    assert after(slid(state, (0, 4)), "fix").seen.score == values[3]


def test_no_changes_for_four_pieces_then_one_round_for_six_then_any_number():
    state, rounds = start(level=2), []
    for _ in range(12):
        rounds.append(0)
        while "change 2" in rules.actions(state) and rounds[-1] < 9:
            state = after(state, "change 2")
            rounds[-1] += 1
        state = parked(state, 1)
    assert rounds == [0] * 4 + [1] * 6 + [9] * 2


def test_a_change_redraws_only_its_slots_at_five_points_each():
    redrawn = set()
    for seed in range(5):
        before = arranged(parked(start(seed, level=2), 4), hand=tuple("TTTTT"))
        state, happened = rules.act(before, "change 1,4")
        hand = state.seen.hand
        assert (hand[1], hand[2], hand[4]) == ("T", "T", "T")
        assert (state.seen.score, happened) == (
            before.seen.score - 10,
            (events.Changed((1, 4), 10),),
        )
        assert after(state, "finish").seen.score_lines.spent == -10
        redrawn |= {hand[0], hand[3]}
    assert len(redrawn) > 3


def test_up_to_three_more_pieces_are_sold_at_100_each():
    state = parked(start(level=2), 12)
    for _ in range(3):
        assert (state.seen.pieces_left, rules.actions(state)) == (0, ["buy", "finish"])
        assert after(state, "finish").seen.ending == "declined"
        bought, happened = rules.act(state, "buy")
        assert happened == (events.Bought(100), events.Offered(bought.seen.hand))
        assert (bought.seen.score, bought.seen.pieces_left) == (state.seen.score - 100, 1)
        assert bought.seen.can_change
        state = parked(bought, 1)
    assert (state.seen.ending, state.seen.score_lines.spent) == ("no_pieces", -300)


@pytest.mark.parametrize(("last", "event"), [((0, 16), events.ForSale), ((18, 6), events.Ended)])
def test_a_piece_is_offered_for_sale_only_if_some_shape_could_use_it(last, event):
    state = after(holding("PPPPP", fixed=WALL, pieces_left=1), "choose 1")
    assert isinstance(rules.act(slid(state, last), "fix")[1][-1], event)


def test_a_hand_that_cannot_reach_red_ends_the_game_once_it_cannot_be_changed():
    outcomes = set()
    for seed in range(20):
        state = arranged(start(seed, level=3), hand=tuple("XXXXX"), fixed=WALL)
        state = waited(state, 16)
        assert not state.seen.over
        seen = after(state, "change 1,2").seen
        assert seen.over == set(seen.hand).isdisjoint("UP")
        outcomes.add(seen.ending)
    assert outcomes == {None, "blocked"}


def test_only_level_three_has_a_barrier_and_an_unmarked_zone():
    seens = [waited(start(level=level), 100).seen for level in (1, 2, 3)]
    assert [(seen.barrier, seen.zone_marked) for seen in seens] == [
        (0, True),
        (0, True),
        (6, False),
    ]


def test_the_barrier_grows_every_16_seconds():
    state, happened = rules.wait(start(level=3), 15_999)
    assert (state.seen.barrier, happened) == (0, ())
    state, happened = rules.wait(state, 16_001)
    assert (state.seen.barrier, happened) == (2, (events.BarrierGrew(1), events.BarrierGrew(2)))


@pytest.mark.parametrize(("hand", "seconds"), [("XTVWZ", 288), ("XXXXU", 304), ("PFFFF", 304)])
def test_the_barrier_ends_the_game_at_the_moment_it_stops_the_whole_hand(hand, seconds):
    seen = waited(holding(hand, level=3), 10**12).seen
    assert (seen.ending, seen.seconds, seen.score) == ("barrier", seconds, 600 - seconds - 1500)


@pytest.mark.parametrize(
    ("actions", "seconds"),
    [([], 304), (["accept"], 288), (["rotate", "accept"], 304), (["rotate"] * 2, 304)],
)
def test_only_orientations_still_open_count_against_the_barrier(actions, seconds):
    assert (
        waited(after(holding("UPPPP", level=3), "choose 1", *actions), 400).seen.seconds == seconds
    )


def test_the_barrier_stops_a_piece():
    state = waited(after(holding("XXXXX", level=3), "choose 1"), 160)
    with pytest.raises(IllegalAction, match="barrier"):
        rules.act(state, "move down")
    assert "move down" in rules.actions(after(state, "move right"))


def test_the_barrier_waits_for_a_piece_and_then_catches_up():
    state = waited(slid(after(holding("XXXXX", level=3), "choose 1"), (2, 3)), 160)
    assert state.seen.barrier == 3
    assert after(state, "move right").seen.barrier == 4
    state, happened = rules.act(state, "move down")
    assert (state.seen.barrier, happened[-1]) == (10, events.BarrierGrew(10))


def test_a_piece_already_below_a_closed_barrier_is_the_last():
    state = waited(slid(after(holding("XXXXX", level=3), "choose 1"), (8, 10)), 1000)
    assert (state.seen.barrier, state.seen.over) == (20, False)
    assert after(state, "fix").seen.ending == "barrier"


def test_a_slide_allows_for_a_barrier_that_catches_up():
    state = waited(slid(after(holding("XXXXX", level=3), "choose 1"), (2, 3)), 160)
    for corner in [(0, 0), (2, 0), (0, 9), (17, 2)]:
        slid(state, corner)


@pytest.mark.parametrize("text", ["CHANGE 1,4", " change  4 , 1 ", "Change 1 4", "change1,4"])
def test_actions_ignore_case_and_spacing(text):
    state = parked(start(level=2), 4)
    assert rules.act(state, text) == rules.act(state, "change 1,4")


@pytest.mark.parametrize(
    ("level", "pieces", "actions", "message"),
    [
        (1, 0, ["choose 1"], "one piece at a time"),
        (1, 0, ["buy"], "no pieces for sale"),
        (1, 0, ["move north"], "left, right, up or down"),
        (1, 0, ["jump"], "no action 'jump'"),
        (1, 0, ["accept", "accept"], "already ended"),
        (2, 0, ["rotate"], "Choose a piece first"),
        (2, 0, ["choose 0"], "from 1 to 5"),
        (2, 0, ["choose -1"], "from 1 to 5"),
        (2, 0, ["choose 1,2"], "only one"),
        (2, 0, ["choose 1", "choose 2"], "Place this piece first"),
        (2, 0, ["buy"], "pieces that you have"),
        (2, 3, ["change 1"], "until piece 5"),
        (2, 4, ["change"], "from 1 to 5"),
        (2, 4, ["change 2,2"], "only once"),
        (2, 4, ["change 1", "change 2"], "one round"),
        (2, 12, ["fix"], "Buy a piece or finish"),
    ],
)
def test_a_refusal_says_why(level, pieces, actions, message):
    state = after(parked(start(level=level), pieces), *actions[:-1])
    with pytest.raises(IllegalAction, match=message) as refusal:
        rules.act(state, actions[-1])
    assert len(str(refusal.value)) < 44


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


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.integers(1, 3), st.integers(3, 6), st.randoms(use_true_random=False))
def test_random_play_keeps_the_promises(level, depth, random):
    state = start(random.randrange(1000), level=level, depth=depth)
    for _ in range(50):
        legal = rules.actions(state)
        for action in [
            "choose 2",
            "change 1,5",
            "rotate",
            "accept",
            *MOVES,
            "fix",
            "buy",
            "finish",
        ]:
            assert is_legal(state, action) == (action in legal)
        if state.seen.over:
            break
        for action in slide_towards(state.seen, (random.randrange(20), random.randrange(2, 19))):
            state = state if state.seen.over else after(state, action)
        if choices := rules.actions(state)[:-1]:
            state = after(state, "fix" if "fix" in choices else random.choice(choices))

        first, second = random.randrange(9000), random.randrange(9000)
        halfway, early = rules.wait(state, first)
        sliced, late = rules.wait(halfway, second)
        assert rules.wait(state, first + second) == (sliced, early + late)
        state = sliced

        status = state.seen.status()
        cells = status["fixed"] + status["piece"] + [[x, 3] for x in range(status["barrier"])]
        assert len(cells) == len({(x, y) for x, y in cells if 0 <= x < 20 and 0 <= y < 19})
